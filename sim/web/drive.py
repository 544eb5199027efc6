"""Packs what the page's MicroPython runs: the handheld's drive, and the models of its hardware."""

import gzip
import json
from pathlib import Path

from sim.build import drive
from sim.build.linking import link
from spit.device.backup import BACKUP_NAME
from spit.panel.art import ART_PATH

_SIM = Path(__file__).parents[1]
# These packages' own `__init__.py` would import the desktop simulator.
_EMPTY = ("sim/__init__.py", "sim/rig/__init__.py", "sim/web/__init__.py")
# The page has a painter of its own, and no flash to back up or to rescue.
_UNUSED = (ART_PATH, BACKUP_NAME, "spit/panel/", "lib/adafruit_display_text/", "rescue/")


def packed() -> bytes:
    """Gzipped: a line of JSON that lists each path and size, and then the files end to end."""
    sources = drive.source_files() | dict.fromkeys(_EMPTY, b"")
    for file in (*_SIM.glob("rig/virtual/*.py"), *_SIM.glob("web/board/*.py")):
        if file.name != "interpreter.py":
            sources[file.relative_to(_SIM.parent).as_posix()] = file.read_bytes()
    # It is the board's own bytecode, with MicroPython's mark in place of CircuitPython's.
    files = {
        path: b"M" + data[1:] if path.endswith(".mpy") else data
        for path, data in sorted(link(sources).items())
        if not path.startswith(_UNUSED)
    }
    index = json.dumps([[path, len(data)] for path, data in files.items()])
    return gzip.compress(b"".join([index.encode(), b"\n", *files.values()]), mtime=0)
