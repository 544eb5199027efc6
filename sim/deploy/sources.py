"""Notices when the game's source is saved, and builds it as it then stands."""

import os
import pickle
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import fair_buttons
import sim
import spit
from sim.deploy.game import game_files
from sim.errors import InputError

_GAME = Path(spit.__file__).parent
_FOLDERS = (_GAME, Path(fair_buttons.__file__).parent, Path(sim.__file__).parent)
_FILES = (_GAME.with_name("code.py"), _GAME.with_name("lib") / "requirements.txt")


def stamps() -> dict[str, tuple[int, int]]:
    """The time and size of every file that a build may read."""
    paths = list(map(str, _FILES))
    for top in _FOLDERS:
        for folder, inner, names in os.walk(top, followlinks=True):
            inner[:] = [name for name in inner if not name.startswith((".", "__pycache__"))]
            paths += [os.path.join(folder, name) for name in names if not name.startswith(".")]
    found = {}
    for path in paths:
        with suppress(OSError):  # An editor may be in the middle of replacing it.
            status = os.stat(path)
            found[path] = status.st_mtime_ns, status.st_size
    return found


def build_afresh() -> dict[str, bytes]:
    """`game_files`, from a new process: this one has imported the code as it used to be."""
    with TemporaryDirectory() as folder:
        result = Path(folder, "files")
        # -B: Python would take a cached module for a later save of the same second and size.
        command = [sys.executable, "-P", "-B", "-m", __name__, str(result)]
        build = subprocess.run(command, stderr=subprocess.PIPE, text=True, errors="replace")
        if build.returncode:
            raise InputError(build.stderr.strip() or f"the build ended with {build.returncode}")
        print(build.stderr, end="", file=sys.stderr)
        files: dict[str, bytes] = pickle.loads(result.read_bytes())
    return files


if __name__ == "__main__":
    try:
        Path(sys.argv[1]).write_bytes(pickle.dumps(game_files()))
    except InputError as error:
        sys.exit(str(error))
