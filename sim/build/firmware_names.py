"""Writes `firmware_names.txt`, which lists the names that CircuitPython holds in its own flash.

Its first paragraph has those in every UF2 in the cache folder, and its second those in only some.
"""

import re
import struct
from itertools import groupby
from pathlib import Path
from textwrap import fill

from sim.build.spelling import FIRMWARE_NAMES
from sim.firmware import setup, uf2
from sim.firmware.models import PICO, PICO_2

_FLASH_ADDRESS = 0x10000000
_STRING = re.compile(rb"[ -~\t\n\r]*\0")
# Each of the firmware's two tables of names has one of these.
_LANDMARKS = {"__init__", "microcontroller"}


def names_in(firmware: Path) -> set[str]:
    """A table of names is a run of pointers to C strings."""
    flash = bytes(uf2.read_flash(firmware, uf2.model_of(firmware))[: uf2.NVM_OFFSET])

    def string_at(address: int) -> str | None:
        found = address > _FLASH_ADDRESS and _STRING.match(flash, address - _FLASH_ADDRESS)
        return found[0][:-1].decode() if found else None

    strings = [string_at(address) for (address,) in struct.iter_unpack("<I", flash)]
    runs = [set(run) for _, run in groupby(strings, lambda string: string is None)]
    return {
        name for run in runs if run & _LANDMARKS for name in run if name and name.isidentifier()
    }


if __name__ == "__main__":
    found = [names_in(path) for model in (PICO, PICO_2) for path in setup.find_all_firmware(model)]
    in_all = set.intersection(*found)
    paragraphs = (
        fill(" ".join(sorted(names)), 100) for names in (in_all, set.union(*found) - in_all)
    )
    FIRMWARE_NAMES.write_bytes("\n\n".join(paragraphs).encode() + b"\n")
