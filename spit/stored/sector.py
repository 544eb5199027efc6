"""Finds the current pages in the flash sector, at power-on, whichever releases wrote it."""

from __future__ import annotations

import struct
from binascii import crc32

from spit.stored.records import GROUP_PAGE, MAGIC, SEAL_PAGE, SIZE, VERSION, blank_body

_PAGE_AT, _BODY_AT, _CHECKSUM_AT = 5, 6, 60
# In a slot of version 1.
_OPTIONS_AT, _SCORES_AT = 5, 16


class Sector:
    """`bodies` has each page's contents, and `used_bytes` is where the blank slots begin.

    `rewrites` is the number on the seal, which is written last when the sector is rewritten.
    """

    def __init__(self, nvm: bytes | bytearray) -> None:
        self.bodies: dict[int, bytes] = {}
        self.used_bytes = 0
        version_1_slot, torn_until = None, 0
        for start in range(0, len(nvm) - SIZE + 1, SIZE):
            slot = bytes(nvm[start : start + SIZE])
            if slot == b"\xff" * SIZE:
                continue
            self.used_bytes = start + SIZE
            version = version_of(slot)
            if version == 1:
                version_1_slot = slot
            elif version == VERSION and slot[_PAGE_AT] == GROUP_PAGE:
                torn_until = _end_if_torn(nvm, start)
            elif version == VERSION and start >= torn_until:
                self.bodies[slot[_PAGE_AT]] = slot[_BODY_AT:_CHECKSUM_AT]
        if version_1_slot:
            self._fill(0, version_1_slot[_OPTIONS_AT:_SCORES_AT])
            self._fill(1, version_1_slot[_SCORES_AT:_CHECKSUM_AT])
        self.rewrites: int = struct.unpack_from("<I", self.bodies.pop(SEAL_PAGE, bytes(4)))[0]

    def _fill(self, page: int, start: bytes) -> None:
        """Version 1 has only the start of the page. A page of version 2 outranks it."""
        self.bodies.setdefault(page, start + blank_body(page)[len(start) :])


def version_of(slot: bytes) -> int | None:
    """None if the slot is torn, or junk."""
    checksum = struct.pack("<I", crc32(slot[:_CHECKSUM_AT]))
    return slot[4] if slot[:4] == MAGIC and slot[_CHECKSUM_AT:] == checksum else None


def _end_if_torn(nvm: bytes | bytearray, start: int) -> int:
    """Where the slots of a group end, if the power was cut before all were written. Or else 0."""
    listed_at = start + _BODY_AT + 1
    for place in range(nvm[start + _BODY_AT]):
        start += SIZE
        slot = bytes(nvm[start : start + SIZE])
        if slot[_CHECKSUM_AT:] != nvm[listed_at + 4 * place : listed_at + 4 * place + 4]:
            return start
    return 0
