"""`deploy --uf2`: CircuitPython and the game's whole drive, as one file for a board's boot ROM."""

import os
from pathlib import Path

from sim.deploy.board import Board
from sim.deploy.command import report
from sim.deploy.game import game_files, starter_settings
from sim.deploy.manifest import MANIFEST, manifest_of
from sim.deploy.volume import volume_of
from sim.errors import InputError
from sim.firmware import uf2
from sim.formats.saving import write_atomically

_SETTINGS = "settings.toml"
_STEPS = """\
It replaces every file on the board's CIRCUITPY drive, settings.toml too. The records are kept.
1. Hold BOOTSEL on the {name} while you plug it in, and drag the file onto the drive that appears.
2. Wait for the title screen before you unplug it."""


def write_uf2(path: Path, firmware: Path, settings: Path | None = None) -> None:
    for flag, given in (("--firmware", firmware), ("--settings", settings)):
        if given and os.path.exists(path) and os.path.exists(given) and path.samefile(given):
            raise InputError(f"--uf2 {path}: would overwrite the file given to {flag}")
    model = uf2.model_of(firmware)
    flash = uf2.read_flash(firmware, model)
    drive_bytes = model.flash_bytes - uf2.DRIVE_OFFSET
    settings_file = _read_settings(settings, drive_bytes) if settings else starter_settings()
    files = game_files()
    # With the manifest, a later `deploy` knows these files from the owner's.
    files = {MANIFEST: manifest_of(files), **files, _SETTINGS: settings_file}
    # The records are in the sector between the two.
    areas = {0: bytes(flash[: uf2.NVM_OFFSET]), uf2.DRIVE_OFFSET: volume_of(files, drive_bytes)}

    chip = model.chip.lower().replace("rp2350", "rp2350a")
    board = Board(f"Raspberry Pi {model.name}", model.board_id, uf2.version_in(flash), chip)
    report(firmware, board, settings or Path(_SETTINGS), settings_file)
    try:
        write_atomically(path, uf2.uf2_of(areas, model))
    except OSError as error:
        raise InputError(f"--uf2 {path}: {error.strerror}") from None
    print(f"Wrote {path}.", _STEPS.format(name=model.name), sep="\n")


def _read_settings(path: Path, most_bytes: int) -> bytes:
    """No more than could fit."""
    try:
        with path.open("rb") as file:
            return file.read(most_bytes)
    except OSError as error:
        raise InputError(f"--settings {path}: {error.strerror}") from None
