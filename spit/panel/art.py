"""Reads `art.bin`, where the pictures and letters stay until they are drawn.

The build makes it. It begins and ends with its own length and the number of slots in its index. A
picture's ENTRY begins with the CRC-32 of its name, and is in the slot of that number or the next
that was empty. So the index takes no RAM. Pixels are big-endian RGB565.

Storage  At the entry's offset
PLAIN    Each frame's rows
COLUMNS  Each frame's columns, so that two pictures side by side can be sent as one
PACKED   Where each band of each frame begins and the last one ends, and then those, each
         compressed by zlib
CUT_OUT  The same for frames. One is a count of strips, three bytes for each, and their pixels
LETTERS  The column at which each letter begins and the last one ends, and then their columns
"""

from __future__ import annotations

import struct
from binascii import crc32
from collections import namedtuple

ART_PATH = "spit/art.bin"
PLAIN, COLUMNS, PACKED, CUT_OUT, LETTERS = range(5)
HEADER, HEADER_BYTES = "<II", 8
ENTRY, ENTRY_BYTES = "<IIHHB", 13
# A strip is this many pixels wide, and has an x, a y and a height of one byte each.
STRIP_WIDTH = 2
# What the panel's buffer holds.
MOST_PLAIN_BYTES = 4400
# A band is as many rows as fit in this. The heap may have no larger gap to unpack one in.
BAND_BYTES = 1152
# Printable ASCII.
FIRST_LETTER, LETTER_COUNT = 32, 95

Picture = namedtuple("Picture", "offset width height storage")


class Art:
    def __init__(self) -> None:
        self.file = open("/" + ART_PATH, "rb")  # noqa: SIM115 (open for as long as the game runs)
        header = self.file.read(HEADER_BYTES)
        length, self._slots = struct.unpack(HEADER, header)
        self.file.seek(length - HEADER_BYTES)
        if self.file.read(HEADER_BYTES + 1) != header:
            raise ValueError("art.bin is cut short: deploy again")
        self.found: dict[str, Picture] = {}

    def find(self, name: str) -> Picture:
        picture = self.found.get(name)
        if not picture:
            key = crc32(name.encode())
            self.file.seek(HEADER_BYTES + key % self._slots * ENTRY_BYTES)
            while (entry := struct.unpack(ENTRY, self.file.read(ENTRY_BYTES)))[0] != key:
                if not entry[0]:
                    raise ValueError("there is no picture called " + name)
            picture = self.found[name] = Picture(*entry[1:])
        return picture

    def seek_frame(self, picture: Picture, frame: int) -> int:
        """For one that is not PLAIN. Returns its length."""
        self.file.seek(picture.offset + 4 * frame)
        start, end = struct.unpack("<II", self.file.read(8))
        self.file.seek(start)
        return int(end - start)
