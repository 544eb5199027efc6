"""Finds a CIRCUITPY drive, and checks what board and firmware are behind it."""

import os
import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import psutil

from sim.errors import InputError
from spit.device.wiring import PICO

_PICO_W = PICO + "_w"
PICO_2 = PICO + "2"
_PICOS = (PICO, PICO_2, PICO_2 + "_w")
# The first release that can fill a ring from a state machine by DMA.
_OLDEST = (9, 2, 1)
_BANNER = re.compile(r"CircuitPython ((\d+)\.(\d+)\.(\d+)\S*) on [^;\n]*; (.+?) with (\S*)")
_UID = re.compile(r"^UID: ?([0-9A-F]+)", re.MULTILINE)
_BOARD_ID = re.compile(r"^Board ID: ?(\S+)", re.MULTILINE)
# What Linux, macOS and Windows call FAT. WSL passes a drive on by the last two.
_FILE_SYSTEMS = ("vfat", "msdos", "lifs", "fat", "drvfs", "9p")
_CHROMEOS = Path("/mnt/chromeos/removable")


class Board(NamedTuple):
    name: str
    board_id: str
    version: str
    chip: str
    uid: str | None = None


def mount_points() -> list[Path]:
    """Every mounted drive that could be a board's. ChromeOS has them all in one mount."""
    mounts = psutil.disk_partitions(all=True)
    found = [Path(m.mountpoint) for m in mounts if m.fstype.lower().startswith(_FILE_SYSTEMS)]
    return [*found, *_CHROMEOS.glob("*")]


def find_drive(candidates: Iterable[Path]) -> Path:
    """The one candidate that CircuitPython has booted from, whatever its label."""
    candidates = list(candidates)
    drives = sorted({path.resolve() for path in candidates if _holds(path, "boot_out.txt")})
    if len(drives) > 1:
        names = ", ".join(map(str, drives))
        raise InputError(f"found {len(drives)} CircuitPython drives ({names}); give one's path")
    if drives:
        return drives[0]
    for path in candidates:
        _refuse_boot_loader(path)
    raise InputError(
        "found no CIRCUITPY drive; plug the board in with a cable that carries data, "
        "or give the drive's path"
    )


def read_board(drive: Path) -> Board:
    """Refuse a folder that is not the drive of a recent enough CircuitPython."""
    if not os.path.isdir(drive):
        raise InputError(f"{drive}: no such folder")
    if not _holds(drive, "boot_out.txt"):
        _refuse_boot_loader(drive)
        raise InputError(f"{drive}: not a CircuitPython drive, since it has no boot_out.txt")
    path = drive / "boot_out.txt"
    try:
        text = path.read_text(encoding="utf-8", errors="replace")
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    banner = _BANNER.search(text)
    if banner is None:
        raise InputError(f"{path}: names no CircuitPython version; reset the board to rewrite it")
    if tuple(map(int, banner.group(2, 3, 4))) < _OLDEST:
        raise InputError(
            f"{path}: CircuitPython {banner[1]} is too old; install "
            f"{'.'.join(map(str, _OLDEST))} or later from circuitpython.org"
        )
    named, uid = _BOARD_ID.search(text), _UID.search(text)
    board_id = named[1] if named else "no board ID"
    return Board(banner[5], board_id, banner[1], banner[6], uid[1] if uid else None)


def check_board(drive: Path, *, any_board: bool) -> Board:
    """Refuse also a board that cannot run the game."""
    board, path = read_board(drive), drive / "boot_out.txt"
    if board.board_id == _PICO_W:
        raise InputError(
            f"{drive}: a Pico W's drive is too small for the game, since its wireless firmware "
            "takes the room; use a Pico or a Pico H"
        )
    if board.board_id not in _PICOS and not any_board:
        raise InputError(
            f"{path}: {board.name} ({board.board_id}) is not a Raspberry Pi Pico; "
            "add --any-board to copy the game anyway"
        )
    return board


def _holds(folder: Path, name: str) -> bool:
    # Unlike Path.is_file, this is false for another user's drive and for an empty card reader.
    return os.path.isfile(folder / name)


def _refuse_boot_loader(folder: Path) -> None:
    if _holds(folder, "INFO_UF2.TXT"):
        raise InputError(
            f"{folder}: the board is in its boot loader; copy CircuitPython's UF2 file "
            "from circuitpython.org onto it first, or the one that deploy --uf2 writes"
        )
