"""Makes the files that a board gets from the source. docs/the-build.md describes each step."""

from collections.abc import Mapping

from sim.build import cache
from sim.build.linker import Linker
from spit.device.backup import BACKUP_BYTES, BACKUP_NAME


def link(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """The drive for this source, by path, in the order in which to write it.

    `spit/` and `fair_buttons` are linked. Other libraries are compiled if something imports them.
    Any other Python file is a root: it is compiled, unless it is at the top as `code.py` is, and
    what it imports from the linked code keeps its path and its names. Data is left as it is.
    """
    sources = {path: data for path, data in files.items() if path.endswith(".py")}
    drive = {path: data for path, data in files.items() if path not in sources}
    build = cache.built(sources, lambda: Linker(sources).build())
    drive = dict(sorted((drive | build.files).items()))
    program = drive.pop("code.py")
    # The backup must lie in one piece, so it is written when the other files have filled the gaps.
    return drive | {BACKUP_NAME: bytes(BACKUP_BYTES), "code.py": program}
