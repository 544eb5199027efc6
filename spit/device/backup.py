"""A second copy of the records, in a file on the drive, for while `nvm` is being erased.

CircuitPython's public ways to write a file also rewrite its folder or the FAT, and a power cut then
can cost the whole drive. So this opens the file to read, finds one flash sector that lies wholly
inside it, and lends the firmware's file object the right to write for just that sector.

That depends on how the firmware lays the object out. Unless every check passes, nothing is written.
"""

from __future__ import annotations

import struct
import sys
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import BinaryIO

    from memorymap import AddressRange

BACKUP_NAME = "records.bak"
# Twice a sector, so that it covers a whole one wherever it lies.
BACKUP_BYTES = 8192
SECTOR_BYTES, BLOCK_BYTES, _BLOCKS_IN_A_SECTOR = 4096, 512, 8

# A copy begins with this mark, the number of the rewrite, the slots' length and their checksum.
HEADER, HEADER_BYTES, MARK = "<4sIII", 16, b"COPY"

# The file object: its size, FatFs's flags, its position, and the drive's block at that position.
_FILE_OBJECT, _FILE_OBJECT_BYTES, _FLAGS_AT = "<24xI28xB7xI8xI", 80, 56
_MAY_READ, _MAY_WRITE = 1, 2


class Backup:
    """`board_id` goes into the checksum, so that a drive copied from another board is ignored."""

    def __init__(self, board_id: bytes) -> None:
        self._board_id = board_id

    def write(self, number: int, slots: bytes, sector: memoryview) -> None:
        """`sector` is 4,096 bytes to work in."""
        if not sys.platform.startswith("RP2"):
            return
        checksum = self.checksum(number, slots)
        struct.pack_into(HEADER, sector, 0, MARK, number, len(slots), checksum)
        sector[HEADER_BYTES : HEADER_BYTES + len(slots)] = slots
        try:
            with open("/" + BACKUP_NAME, "rb") as file:
                _write_in_place(file, sector)
        except (ImportError, OSError, ValueError):
            pass  # There is no such file, or the firmware does not let the object be read.

    def checksum(self, number: int, slots: bytes) -> int:
        return crc32(slots, crc32(self._board_id + struct.pack("<I", number)))


def _write_in_place(file: BinaryIO, sector: memoryview) -> None:
    from memorymap import AddressRange

    file_object = AddressRange(start=id(file), length=_FILE_OBJECT_BYTES)
    start = _own_sector(file, file_object)
    if start is None:
        return
    file.seek(start)
    file_object[_FLAGS_AT] = _MAY_READ | _MAY_WRITE
    try:
        file.write(sector)
    finally:
        # This also clears the flag that would have `close` rewrite the folder.
        file_object[_FLAGS_AT] = _MAY_READ
    # The firmware holds the sector back until the drive is next read.
    file.seek(start)
    file.readinto(sector)  # type: ignore[attr-defined]


def _own_sector(file: BinaryIO, file_object: AddressRange) -> int | None:
    """Where in the file a whole flash sector begins, if one does."""
    blocks = []
    # One byte in, since FatFs does not look a block up for a position at its very start.
    for position in range(1, BACKUP_BYTES, BLOCK_BYTES):
        file.seek(position)
        size, flags, seen, block = struct.unpack(_FILE_OBJECT, file_object[0:_FILE_OBJECT_BYTES])
        if (size, flags, seen) != (BACKUP_BYTES, _MAY_READ, position):
            return None
        blocks.append(block)
    for place, first in enumerate(blocks):
        in_a_row = list(range(first, first + _BLOCKS_IN_A_SECTOR))
        # Block 0 is a partition table that the firmware makes up, so sectors begin at block 1.
        if first % _BLOCKS_IN_A_SECTOR == 1 and blocks[place : place + len(in_a_row)] == in_a_row:
            return place * BLOCK_BYTES
    return None
