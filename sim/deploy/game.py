"""The files that `deploy` ships, and those that it recognises on a drive with no manifest."""

from collections.abc import Mapping
from pathlib import Path

from sim import releases
from sim.build import drive
from sim.deploy.manifest import manifest_of
from sim.errors import InputError

_STARTER = Path(__file__).with_name("settings.toml")
_NEW_BOARD = {"code.py": b'print("Hello World!")\n'}


def starter_settings() -> bytes:
    return _STARTER.read_bytes()


def game_files() -> dict[str, bytes]:
    """By their paths on the drive, with `code.py` last."""
    try:
        files = drive.board_files()
    except OSError as error:
        raise InputError(f"{error.filename}: {error.strerror}") from None
    # The owner's settings.toml is never changed, so the current starter goes beside it.
    return {"settings-example.toml": starter_settings()} | files


def familiar_manifest(files: Mapping[str, bytes]) -> bytes:
    """Names what nobody needs a copy of: any release, these files, and a new board's program."""
    versions = [_NEW_BOARD, files]
    for release in releases.archived().values():
        versions += [release.source, release.compiled_only]
    return manifest_of(*versions)
