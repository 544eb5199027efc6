"""What `spit-sim deploy` does and says."""

import shutil
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from sim.build.compiler import READERS
from sim.cli.progress import Progress
from sim.deploy.board import PICO_2, Board, check_board, find_drive, mount_points
from sim.deploy.checkup import check_settings, lacks
from sim.deploy.game import familiar_manifest, game_files, starter_settings
from sim.deploy.manifest import MANIFEST, manifest_of
from sim.deploy.space import bytes_for_files
from sim.deploy.update import Update
from sim.errors import InputError
from sim.formats.archive import zip_of
from sim.formats.saving import write_atomically
from spit.device.wiring import PICO

# USB powers the board wherever its switch stands.
_RESTART = "Eject the drive and unplug USB with the power switch off. Then switch on, or plug in."
_BY_HAND = f"""\
1. If the game is on CIRCUITPY already, delete its spit folder, its rescue folder and the
   adafruit_ files and folders in lib, empty the bin, and restart the board as in step 3.
2. Unpack the zip and drag its contents onto CIRCUITPY, code.py last. On a Mac, Finder can add
   ._ files that overflow the drive, so copy in Terminal instead, from the unpacked folder:
   cp -RX . /Volumes/CIRCUITPY && dot_clean -m /Volumes/CIRCUITPY
3. {_RESTART}"""


def deploy(path: Path | None, *, any_board: bool = False, dry_run: bool = False) -> None:
    """Put the game on the drive at `path`, or on the one that is plugged in."""
    drive = drive_at(path)
    board = check_board(drive, any_board=any_board)
    with naming_faults(drive):
        update = plan(drive, game_files())
        describe(drive, board)
        if dry_run:
            lines = [f"Would keep your {name} as {kept}" for name, kept in update.keep.items()]
            lines += [f"Would remove {name}, from another version" for name in update.remove]
            lines += [f"Would copy {name}" for name in update.copy]
            print(*lines, "Nothing was written.", sep="\n")
            return
        apply(update)
    print(next_step(update))


def drive_at(path: Path | None) -> Path:
    return path or find_drive(mount_points())


def plan(drive: Path, files: Mapping[str, bytes]) -> Update:
    """Refuses an update that would not fit."""
    _check_capacity(drive, files)
    update = Update(drive, files, starter_settings(), [familiar_manifest(files)])
    update.check_space()
    return update


def apply(update: Update) -> None:
    for name, kept_name in update.keep.items():
        print(f"Keeping your {name} as {kept_name}")
    with Progress() as progress:
        update.apply(lambda done: progress.show(done, len(update.copy), "files"))
    if update.remove:
        print(f"Removed {len(update.remove)} of another version's files.")
    if update.copy:
        size_kb = round(sum(map(len, update.copy.values())) / 1024)
        print(f"Copied {len(update.copy)} of the game's files ({size_kb} KB).")


def next_step(update: Update) -> str:
    changed = update.copy or update.keep or update.remove
    return _RESTART if changed else "The game is up to date."


@contextmanager
def naming_faults(drive: Path) -> Iterator[None]:
    """Turns a failure to read or write the drive into a line that says what to do."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(
            f"{error.filename or drive}: {error.strerror}; check that the drive is plugged in "
            "and writable, then run deploy again to finish"
        ) from None


def write_zip(path: Path) -> None:
    """The same files, to drag across by hand. With no `settings.toml`, none can be overwritten."""
    files = game_files()
    try:
        write_atomically(path, zip_of({MANIFEST: manifest_of(files), **files}, _BY_HAND))
    except OSError as error:
        raise InputError(f"--zip {path}: {error.strerror}") from None
    print(f"Wrote {path}.", _BY_HAND, sep="\n")


def describe(drive: Path, board: Board) -> None:
    """Name the board, and whatever may keep the game from running well on it."""
    path = drive / "settings.toml"
    report(drive, board, path, path.read_bytes() if path.is_file() else b"")


def report(source: Path, board: Board, settings_path: Path, settings_file: bytes) -> None:
    """`source` is the drive or the firmware that says what the board is."""
    print(f"{source}: {board.name}, CircuitPython {board.version}")
    if int(board.version.partition(".")[0]) not in READERS:
        print(
            f"{source}: CircuitPython {board.version} is newer than this build knows; if it cannot "
            f"read the compiled files, update Spit or install CircuitPython {max(READERS)}",
            file=sys.stderr,
        )
    if board.board_id not in (PICO, PICO_2):
        print("The game has only been run on the Pico's and the Pico 2's firmware.")
    if missing := lacks(board):
        print(f"{source}: {missing}", file=sys.stderr)
    checkup = check_settings(board, settings_file)
    for problem in checkup.problems:
        print(f"{settings_path}: {problem}", file=sys.stderr)
    print(f"capture: {checkup.capture}")


def _check_capacity(drive: Path, files: Mapping[str, bytes]) -> None:
    """Refuse a drive on which deleting files would not help."""
    needed = bytes_for_files(drive, map(len, files.values()))
    total = shutil.disk_usage(drive).total
    if needed > total:
        raise InputError(
            f"{drive}: this board's drive is too small; it holds {total // 1024} KB, "
            f"and the game takes {-(-needed // 1024)} KB"
        )
