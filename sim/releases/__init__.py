"""Earlier releases: replays are played on them, and `deploy` knows their files by them.

A replay holds inputs, so a change to a menu, a rule or a pin would make it another game. Each
release is therefore kept here in a zip, which `python -m sim.releases` makes:

    source/, compiled/   What its simulator ran, and what its `deploy` wrote, libraries included.
                         A file in both is in source/. Until 2.0.0, `deploy` could write either
    licences/            Those of its libraries
    sample.json          A replay that it recorded
    next.txt             The version that followed it
"""

from functools import cache
from pathlib import Path
from types import ModuleType
from zipfile import ZipFile

CURRENT = "2.0.0"
FOLDER = Path(__file__).parent


class Release:
    def __init__(self, path: Path) -> None:
        with ZipFile(path) as archive:
            self._files = {name: archive.read(name) for name in archive.namelist()}
        self.source = self._folder("source/")
        self.compiled_only = self._folder("compiled/")
        self.sample = self._files["sample.json"]
        self.next_version = self._files["next.txt"].decode()

    def pin_map(self) -> ModuleType:
        """Its own `spit.device.pins`."""
        module = ModuleType("pins")
        exec(self.source["spit/device/pins.py"], vars(module))
        return module

    def _folder(self, prefix: str) -> dict[str, bytes]:
        inside = (name for name in self._files if name.startswith(prefix))
        return {name.removeprefix(prefix): self._files[name] for name in inside}


@cache
def archived() -> dict[str, Release]:
    """Each earlier release, by its version."""
    return {path.stem: Release(path) for path in sorted(FOLDER.glob("*.zip"))}
