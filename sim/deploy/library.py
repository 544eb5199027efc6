"""What `spit-sim deploy --library` does: it puts `fair_buttons` on any board's drive, compiled."""

import os
import shutil
from itertools import count
from pathlib import Path

import fair_buttons
from sim.build import drive as build
from sim.build.compiler import compiled
from sim.deploy.board import read_board
from sim.deploy.command import drive_at, naming_faults
from sim.deploy.manifest import MANIFEST, Known, manifest_of
from sim.deploy.rivals import rivals_of
from sim.deploy.space import bytes_for_files, bytes_for_names
from sim.deploy.update import KEPT
from sim.deploy.writer import SIDECAR_BYTES, Writer
from sim.errors import InputError

_FOLDER = "lib/fair_buttons"
_TICKS = "lib/adafruit_ticks"
_FORMAT_BYTES = 2  # A compiled file begins with a mark, and its format's version.


def deploy_library(path: Path | None, *, dry_run: bool = False) -> None:
    drive = drive_at(path)
    board = read_board(drive)
    with naming_faults(drive):
        _refuse_an_old_game(drive)
        files = _wanted(drive)
        copy = {name: data for name, data in files.items() if _read(drive / name) != data}
        remove, keep = _in_the_way(drive, files, build.library_sources())
        _check_space(drive, copy, keep)
        print(f"{drive}: {board.name}, CircuitPython {board.version}")
        if not board.chip.lower().startswith("rp2"):
            print(f"This {board.chip} has no PIO, so Keys will need fallback=True.")
        if dry_run:
            lines = [f"Would keep your {name} as {kept}" for name, kept in keep.items()]
            lines += [f"Would remove {name}" for name in remove]
            print(
                *lines, *(f"Would copy {name}" for name in copy), "Nothing was written.", sep="\n"
            )
            return
        writer = Writer(drive)
        for name, kept in keep.items():
            print(f"Keeping your {name} as {kept}")
            writer.move(name, kept)
        for name in remove:
            writer.remove(name)
        for name, data in copy.items():
            writer.write(name, data)
    state = "installed. Eject the drive" if copy or remove or keep else "up to date"
    print(f"fair_buttons {fair_buttons.__version__} is {state}.")


def library_files() -> dict[str, bytes]:
    """Compiled, by their paths on a drive."""
    return {
        name.removesuffix(".py") + ".mpy": compiled(name.removeprefix("lib/"), source.decode())
        for name, source in build.library_sources().items()
    }


def _wanted(drive: Path) -> dict[str, bytes]:
    """An `adafruit_ticks` that the board can import stays, since other code may rely on it."""
    files = library_files()
    ticks_format = files[_TICKS + ".mpy"][:_FORMAT_BYTES]
    if (drive / f"{_TICKS}.py").exists() or _read(drive / f"{_TICKS}.mpy").startswith(ticks_format):
        del files[_TICKS + ".mpy"]
    return files


def _in_the_way(
    drive: Path, files: dict[str, bytes], sources: dict[str, bytes]
) -> tuple[list[str], dict[str, str]]:
    """What to remove, and where to move each file that somebody may have written or edited."""
    known = Known(manifest_of(sources))
    ours = [name for name in files if name.startswith(_FOLDER)]
    remove = [f"{_FOLDER}/{path.name}" for path in sorted((drive / _FOLDER).glob("*.mpy"))]
    remove = [name for name in remove if name not in files]
    keep = {}
    for name in rivals_of(ours):
        if "fair_buttons" not in name or not os.path.lexists(drive / name):
            continue
        if known.has(name, _read(drive / name)):
            remove.append(name)
        else:
            folders = (f"{KEPT}-{n}" if n > 1 else KEPT for n in count(1))
            keep[name] = next(f"{f}/{name}" for f in folders if not (drive / f / name).exists())
    return remove, keep


def _refuse_an_old_game(drive: Path) -> None:
    """Release 1.2.0 of the game runs on its own build of the library, in the same folder."""
    game = Known(_read(drive / MANIFEST))
    has_library = any(name.startswith(_FOLDER) for name in game.names)
    if has_library and game.has("code.py", _read(drive / "code.py")):
        raise InputError(
            f"{drive}: the game on this drive needs the fair_buttons that it has; "
            "first run deploy to update the game, or replace its code.py with your own"
        )


def _check_space(drive: Path, copy: dict[str, bytes], keep: dict[str, str]) -> None:
    needed = bytes_for_files(drive, [*map(len, copy.values()), SIDECAR_BYTES])
    needed += bytes_for_names(drive, [*copy, *keep.values()])
    free = shutil.disk_usage(drive).free
    if copy and needed > free:
        raise InputError(
            f"{drive}: the library needs {-(-needed // 1024)} KB but only "
            f"{free // 1024} KB is free; delete some files and empty the bin"
        )


def _read(path: Path) -> bytes:
    return path.read_bytes() if path.is_file() else b""
