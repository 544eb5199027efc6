"""Opens the records at power-on, and finishes any rewrite of them that a power cut broke off."""

from __future__ import annotations

import struct

from spit.device.backup import (
    BACKUP_BYTES,
    BACKUP_NAME,
    BLOCK_BYTES,
    HEADER,
    HEADER_BYTES,
    MARK,
    SECTOR_BYTES,
)
from spit.device.storage import Storage
from spit.stored.sector import Sector

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nvm import ByteArray

    from spit.device.backup import Backup


def open_storage(
    nvm: ByteArray, backup: Backup, scratch: memoryview, copy: tuple[int, bytes] | None
) -> Storage:
    """`copy` is the drive's, with its number. If that is above the seal's, it is restored."""
    found = Sector(nvm[:SECTOR_BYTES])
    if not (copy and copy[0] > found.rewrites):
        return Storage(nvm, backup, scratch, found)
    found = Sector(copy[1])
    found.rewrites = copy[0]
    storage = Storage(nvm, backup, scratch, found)
    storage.rewrite(copy[1])
    return storage


def newest_copy(backup: Backup) -> tuple[int, bytes] | None:
    """The number and the slots of the newest whole copy. It begins at any block of the file."""
    copies = []
    try:
        with open("/" + BACKUP_NAME, "rb") as file:
            for start in range(0, BACKUP_BYTES - SECTOR_BYTES + 1, BLOCK_BYTES):
                file.seek(start)
                header = file.read(HEADER_BYTES)
                if header[: len(MARK)] == MARK and len(header) == HEADER_BYTES:
                    _, number, length, checksum = struct.unpack(HEADER, header)
                    slots = file.read(min(length, SECTOR_BYTES))
                    if checksum == backup.checksum(number, slots):
                        copies.append((number, slots))
    except OSError:
        pass  # There is no such file.
    return max(copies) if copies else None
