"""Keeps the records in `microcontroller.nvm`, safe from a power cut. See docs/records.md.

That memory is one flash sector, and writing over used bytes erases all of it. So a changed page
goes in the next blank slot, and the last slot with a good checksum holds that page as it now is.
Pages that change together follow a slot that lists them, and count only if all are there.

When the slots run out, the pages are copied to the drive, the sector is rewritten, and a numbered
seal is added. A copy with a higher number than the seal shows that a rewrite was cut short.
"""

from __future__ import annotations

import struct

from spit.device.backup import SECTOR_BYTES, Backup
from spit.stored.records import GROUP_PAGE, SEAL_PAGE, SIZE, Records, blank_body, to_slot

TYPE_CHECKING = False
if TYPE_CHECKING:
    from nvm import ByteArray

    from spit.stored.sector import Sector

_BLANK = b"\xff" * SIZE


class Storage:
    def __init__(self, nvm: ByteArray, backup: Backup, scratch: memoryview, found: Sector) -> None:
        """`scratch` holds a sector. By the time that is needed, the heap may have no room."""
        self._nvm = nvm
        self._backup = backup
        self._sector = scratch[:SECTOR_BYTES]
        self._saved, self._free, self._rewrites = found.bodies, found.used_bytes, found.rewrites
        self.records = Records(self._saved)

    def save(self) -> None:
        """Write the pages that changed. It stalls the processor, so no press may be awaited."""
        if not self.records.unsaved:
            return
        self.records.unsaved = False
        saved, slots = self._saved, []
        for page, body in sorted(self.records.bodies().items()):
            if body != (saved.get(page) or blank_body(page)):
                saved[page] = body
                slots.append(to_slot(page, body))
        if len(slots) > 1:
            checksums = b"".join([slot[-4:] for slot in slots])
            slots.insert(0, to_slot(GROUP_PAGE, bytes([len(slots)]) + checksums))
        if self._free + len(slots) * SIZE > SECTOR_BYTES:
            self._rewrites += 1
            pages = b"".join([to_slot(page, body) for page, body in sorted(saved.items())])
            self._backup.write(self._rewrites, pages, self._sector)
            self.rewrite(pages)
        elif slots:
            self._append(b"".join(slots))

    def _append(self, slots: bytes) -> None:
        self._nvm[self._free : self._free + len(slots)] = slots
        self._free += len(slots)

    def rewrite(self, slots: bytes) -> None:
        """Erase the sector, write these, and add the seal."""
        self._free = len(slots)
        self._sector[: self._free] = slots
        for start in range(self._free, SECTOR_BYTES, SIZE):
            self._sector[start : start + SIZE] = _BLANK
        self._nvm[0:SECTOR_BYTES] = self._sector
        self._append(to_slot(SEAL_PAGE, struct.pack("<I", self._rewrites)))
