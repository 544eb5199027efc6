"""UF2 files: the bytes that CircuitPython's puts in a board's flash, and how to write another."""

import re
import struct
from collections.abc import Mapping
from pathlib import Path

from sim.firmware.errors import FirmwareError
from sim.firmware.models import PICO, PICO_2, Model

NVM_OFFSET = 0x0FF000
DRIVE_OFFSET = 0x100000

_OLDEST_VERSION = (9, 2, 1)
_FLASH_ADDRESS = 0x10000000
_BLOCK = struct.Struct("<8s6I476sI")
_MAGIC = b"UF2\nWQ]\x9e"
_END_MAGIC, _HAS_FAMILY = 0x0AB16F30, 0x2000
_PAGE_BYTES, _SECTOR_BYTES = 256, 4096
_FAMILY_BYTES = slice(28, 32)
_RP2350_FAMILIES = range(0xE48BFF57, 0xE48BFF5C)
_LONGEST_FILE_BYTES = 0x1000000
_BANNER = re.compile(
    rb"Adafruit CircuitPython (\d+)\.(\d+)\.(\d+)\S* on [\d-]+; ([ -~]+) with rp2\d{3}"
)


def model_of(path: Path) -> Model:
    """By its family ID. Any other file counts as a Pico's, and `read_flash` says what is wrong."""
    try:
        with path.open("rb") as file:
            family = int.from_bytes(file.read(_BLOCK.size)[_FAMILY_BYTES], "little")
    except OSError:
        return PICO
    return PICO_2 if family in _RP2350_FAMILIES else PICO


def read_flash(path: Path, model: Model = PICO) -> bytearray:
    """The whole flash chip just after this file was copied to a new board."""

    def unfit(cause: str) -> FirmwareError:
        return FirmwareError(
            f"{path}: {cause}; get CircuitPython for the {model.name} from {model.download}"
        )

    try:
        with path.open("rb") as file:
            data = file.read(_LONGEST_FILE_BYTES)
    except OSError as error:
        raise unfit(str(error.strerror)) from None
    if not data.startswith(_MAGIC):
        raise unfit("not a UF2 file")
    if len(data) % _BLOCK.size:
        raise unfit("the UF2 is cut short or damaged")

    flash = bytearray(b"\xff" * model.flash_bytes)
    blocks = list(_BLOCK.iter_unpack(data))
    for magic, _, address, size, _, count, family, payload, _ in blocks:
        offset = address - _FLASH_ADDRESS
        if magic == _MAGIC and family != model.family:
            raise unfit(f"the UF2 is not for an {model.chip}'s Arm cores")
        if magic != _MAGIC or count != len(blocks) or size > len(payload):
            raise unfit("the UF2 is cut short or damaged")
        if 0 <= offset <= len(flash) - size:
            flash[offset : offset + size] = payload[:size]

    banner = _BANNER.search(flash)
    if banner is None:
        raise unfit("the UF2 is not CircuitPython")
    version, board = tuple(map(int, banner.groups()[:3])), banner[4].decode()
    if version < _OLDEST_VERSION:
        found, oldest = (".".join(map(str, numbers)) for numbers in (version, _OLDEST_VERSION))
        raise unfit(f"CircuitPython {found} is too old: Spit needs {oldest} or later")
    if board != f"Raspberry Pi {model.name}":
        # Other builds name their pins and lay out their flash differently.
        raise unfit(f"this CircuitPython is for the {board}")
    return flash


def version_in(flash: bytes | bytearray) -> str:
    """That of the CircuitPython in what `read_flash` gave."""
    banner = _BANNER.search(flash)
    assert banner
    return b".".join(banner.groups()[:3]).decode()


def uf2_of(areas: Mapping[int, bytes], model: Model) -> bytes:
    """A file that writes each area at its offset in flash, where a sector must begin.

    Each is padded to whole sectors. The RP2040's boot ROM erases a sector at every sixteenth block,
    whatever its address (erratum E14), so an area that ended early would spoil all later ones.
    """
    pages = []
    for offset, area in areas.items():
        area += b"\xff" * (-len(area) % _SECTOR_BYTES)
        for at in range(0, len(area), _PAGE_BYTES):
            pages.append((_FLASH_ADDRESS + offset + at, area[at : at + _PAGE_BYTES]))
    total, family = len(pages), model.family
    return b"".join(
        _BLOCK.pack(_MAGIC, _HAS_FAMILY, at, len(page), number, total, family, page, _END_MAGIC)
        for number, (at, page) in enumerate(pages)
    )
