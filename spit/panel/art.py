"""Reads `art.bin`, where the pictures and letters stay until they are drawn.

The build makes it. It begins and ends with its own length and the number of slots in its index. A
picture's entry is three words: its key, its offset, and its width, height and storage in 12, 12 and
8 bits. It is in the slot that its key gives, or the next that was empty, so the index takes no RAM.
Pixels are big-endian RGB565, and all other numbers are little-endian.

Nothing is compressed: unpacking needs kilobytes of the heap in one piece, which may not be there.

Storage  At the entry's offset
PLAIN    Each frame's rows
COLUMNS  Each frame's columns, so that two pictures side by side can be sent as one
PIECES   Each frame's offset. There is a count of the rectangles that hold all of it but its felt,
         and for each a byte of x, y, width and height, and three of the offset of its rows
CUT_OUT  The same for strips. Each has a byte of x, y and height, and their pixels follow the last
LETTERS  The column at which each letter begins and the last one ends, and then their columns
"""

from __future__ import annotations

import struct
from array import array
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    # Its offset, width, height and storage.
    Picture = tuple[int, int, int, int]

ART_PATH = "spit/art.bin"
PLAIN, COLUMNS, PIECES, CUT_OUT, LETTERS = range(5)
HEADER, HEADER_BYTES = "<II", 8
ENTRY_BYTES = 12
PIECE_BYTES, STRIP_BYTES, STRIP_WIDTH = 7, 3, 2
# What the panel's buffer holds, and what it holds beside a list of pieces.
MOST_PLAIN_BYTES, MOST_PIECE_BYTES = 4400, 3200
# Printable ASCII.
FIRST_LETTER, LETTER_COUNT = 32, 95


class Art:
    def __init__(self) -> None:
        self.file = open("/" + ART_PATH, "rb")  # noqa: SIM115 (open for as long as the game runs)
        header = self.file.read(HEADER_BYTES)
        length, self._slots = struct.unpack(HEADER, header)
        self.file.seek(length - HEADER_BYTES)
        if self.file.read(HEADER_BYTES + 1) != header:
            raise ValueError("art.bin is cut short: deploy again")
        self._entry = array("i", bytes(ENTRY_BYTES))

    def find(self, name: str) -> Picture:
        key, entry = key_of(name), self._entry
        self.file.seek(HEADER_BYTES + key % self._slots * ENTRY_BYTES)
        while self.file.readinto(entry) and entry[0]:
            if entry[0] == key:
                return entry[1], entry[2] & 0xFFF, entry[2] >> 12 & 0xFFF, entry[2] >> 24
        raise ValueError("there is no picture called " + name)


def key_of(name: str) -> int:
    """It is never 0, and a board holds it without allocating."""
    return crc32(name.encode()) >> 3 | 1 << 29
