"""Changes a board's drive one file at a time, so that each is whole or absent if the cable goes.

macOS can put a 4 KB "._" file beside everything that it writes to a FAT drive. Together they
would overflow a Pico's, so each is removed as soon as it may have appeared.
"""

import os
from contextlib import suppress
from pathlib import Path, PurePosixPath

DRAFT = ".spit-draft"
SIDECAR_BYTES = 4096


def sidecar_of(name: str) -> str:
    path = PurePosixPath(name)
    return str(path.with_name("._" + path.name))


def folders_of(name: str) -> list[str]:
    """The folders on the way to `name`, outermost first."""
    return [str(folder) for folder in reversed(PurePosixPath(name).parents[:-1])]


class Writer:
    def __init__(self, drive: Path) -> None:
        self._drive = drive

    def write(self, name: str, data: bytes) -> None:
        with (self._drive / DRAFT).open("wb") as file:
            file.write(data)
            # Without this the computer may hold the data back until after the renaming.
            file.flush()
            os.fsync(file.fileno())
        self.move(DRAFT, name)

    def move(self, name: str, new_name: str) -> None:
        self._remove_sidecar(name)
        for folder in folders_of(new_name):
            if not (self._drive / folder).is_dir():
                (self._drive / folder).mkdir()
                self._remove_sidecar(folder)
        (self._drive / name).replace(self._drive / new_name)
        self._remove_sidecar(new_name)

    def remove(self, name: str) -> None:
        """Remove a file, and the folders that this leaves empty."""
        (self._drive / name).unlink(missing_ok=True)
        with suppress(OSError):
            for folder in reversed(folders_of(name)):
                (self._drive / folder).rmdir()

    def _remove_sidecar(self, name: str) -> None:
        (self._drive / sidecar_of(name)).unlink(missing_ok=True)
