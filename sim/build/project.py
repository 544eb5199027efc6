"""The files of somebody's own program: one file, or a folder that is laid out as a drive."""

import os
from pathlib import Path

from sim.errors import InputError

_MOST_MB = 3  # A Pico 2's drive, which is the largest that the rigs have.
_MOST_FILES = 3000
_NOT_THE_PROGRAMS = ("__pycache__", "System Volume Information", "$RECYCLE.BIN")


def project_files(program: Path) -> dict[str, Path]:
    """Each file by its path on the drive, `code.py` last. Hidden files are left out."""
    if not program.is_dir():
        return {"code.py": program}
    if not (program / "code.py").is_file():
        raise InputError(f"{program}: this folder has no code.py")
    found, size = {}, 0
    for folder, inner, names in os.walk(program, followlinks=True):
        inner[:] = sorted(filter(_is_wanted, inner))
        for path in filter(Path.is_file, (Path(folder, n) for n in sorted(names) if _is_wanted(n))):
            found[path.relative_to(program).as_posix()] = path
            size += path.stat().st_size
            if size > _MOST_MB << 20 or len(found) > _MOST_FILES:
                raise InputError(
                    f"{program}: over the limit of {_MOST_MB} MB in {_MOST_FILES:,} files; "
                    "give a folder with only what goes on CIRCUITPY"
                )
    found["code.py"] = found.pop("code.py")
    return found


def _is_wanted(name: str) -> bool:
    return not name.startswith(".") and name not in _NOT_THE_PROGRAMS
