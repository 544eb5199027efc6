"""Brings a drive up to date, in an order that is safe to interrupt at any byte.

The game's own old files are removed, and anyone else's are only ever moved aside. All that goes
does so first: the drive has no room for the sprites twice, and an interrupted update must not
leave old modules to run with new ones. The manifest is written before the files that it names,
so a second run recognises half of a first.
"""

import os
import shutil
from collections.abc import Callable, Iterable, Mapping
from itertools import count
from pathlib import Path, PurePosixPath

from sim.deploy.manifest import MANIFEST, Known, manifest_of
from sim.deploy.rivals import rivals_of
from sim.deploy.space import bytes_for_files, bytes_for_names
from sim.deploy.writer import DRAFT, SIDECAR_BYTES, Writer, folders_of, sidecar_of
from sim.errors import InputError
from spit.device.backup import BACKUP_NAME

KEPT = "before-spit"
_SETTINGS = "settings.toml"
_PROGRAM = "code.py"


class Update:
    """Making one only reads the drive, and lists what `apply` will do.

    `familiar` are manifests of files that need no copy, beside the drive's own.
    """

    def __init__(
        self,
        drive: Path,
        files: Mapping[str, bytes],
        starter_settings: bytes,
        familiar: Iterable[bytes] = (),
    ) -> None:
        self._drive = drive
        manifest = self._read(MANIFEST) or b""
        self._known = Known(manifest, *familiar)
        self.keep: dict[str, str] = {}
        self.copy: dict[str, bytes] = {}
        # FAT ignores case.
        in_use = {name.lower() for name in (*files, _SETTINGS)}
        self.remove = [n for n in self._known.names if n.lower() not in in_use and self._is_ours(n)]

        for name, data in files.items():
            present = self._read(name)
            # The board writes its records there.
            is_backup = name == BACKUP_NAME and len(present or b"") == len(data)
            if present != data and not is_backup:
                self.copy[name] = data
                if present is not None and not self._is_ours(name):
                    self._keep(name)
        if not self._read(_SETTINGS):
            self.copy[_SETTINGS] = starter_settings
        if self.copy:
            self.copy.pop(_PROGRAM, None)
            self.copy[_PROGRAM] = files[_PROGRAM]

        # The old code.py stays to the end, to say on the screen that the update is unfinished.
        replaced = [name for name in self.copy if name != _PROGRAM and name not in self.keep]
        ours = _with_folders([*files, *self.remove, _SETTINGS, MANIFEST, DRAFT])
        doomed = [*map(sidecar_of, ours), DRAFT, *self.remove, *replaced]
        self._doomed = [name for name in doomed if os.path.isfile(drive / name)]
        for name in rivals_of(files):
            if self._outlives_removal(name):
                self._keep(name)

        program = self._read(_PROGRAM)
        is_older = program not in (None, files[_PROGRAM]) and _PROGRAM not in self.keep
        self._manifest = manifest_of(files, {_PROGRAM: program} if program and is_older else {})
        listed = Known(manifest)
        self._manifest_is_behind = bool(self.copy or self.remove) or not all(
            listed.has(name, data) for name, data in files.items()
        )

    def check_space(self) -> None:
        """Refuse unless the update fits at every step."""
        drive = self._drive
        written = [*self.copy.values(), *[self._manifest] * self._manifest_is_behind]
        needed = (
            bytes_for_files(drive, [*map(len, written), *[SIDECAR_BYTES] * bool(written)])
            + bytes_for_names(drive, _with_folders([*self.copy, *self.keep.values()]))
            - bytes_for_files(drive, ((drive / name).stat().st_size for name in self._doomed))
        )
        free = shutil.disk_usage(drive).free
        if needed > free:
            raise InputError(
                f"{drive}: the game needs {-(-needed // 1024)} KB but only "
                f"{free // 1024} KB is free; delete some files and empty the bin"
            )

    def apply(self, on_copy: Callable[[int], None] = lambda done: None) -> None:
        """`on_copy` is told, before each file, how many have been copied."""
        writer = Writer(self._drive)
        for name in self._doomed:
            writer.remove(name)
        for name, kept_name in self.keep.items():
            writer.move(name, kept_name)
        if self._manifest_is_behind:
            writer.write(MANIFEST, self._manifest)
        for done, (name, data) in enumerate(self.copy.items()):
            on_copy(done)
            writer.write(name, data)

    def _read(self, name: str) -> bytes | None:
        try:
            return (self._drive / name).read_bytes()
        except FileNotFoundError:
            return None
        except (IsADirectoryError, NotADirectoryError):
            raise InputError(
                f"{self._drive / name}: a file or folder of the same name is in the way; rename it"
            ) from None

    def _is_ours(self, name: str) -> bool:
        path = self._drive / name
        if not os.path.isfile(path) or not path.resolve().is_relative_to(self._drive.resolve()):
            return False
        # Nobody edits these on the drive, and copies of them would fill it.
        built = (".bin", ".mpy", "/games.json", "/places.txt", "/needs.txt")
        is_built = name.startswith("spit/") and name.endswith(built)
        return is_built or self._known.has(name, path.read_bytes())

    def _outlives_removal(self, name: str) -> bool:
        path = self._drive / name
        if os.path.isdir(path) and (inside := os.listdir(path)):
            return any(self._outlives_removal(f"{name}/{child}") for child in inside)
        return os.path.lexists(path) and name not in self._doomed

    def _keep(self, name: str) -> None:
        path = PurePosixPath(KEPT, name)
        names = (path.with_stem(f"{path.stem}-{n}") if n > 1 else path for n in count(1))
        self.keep[name] = str(next(n for n in names if not os.path.lexists(self._drive / n)))
        self._read(self.keep[name])  # Refuses a file that stands where a folder must go.


def _with_folders(names: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(path for name in names for path in (*folders_of(name), name)))
