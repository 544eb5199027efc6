"""Packs what the page's MicroPython runs: the handheld's drive, and the models of its hardware."""

import gzip
import json
from pathlib import Path

from spit.ui.styles import BODY

from sim.build import drive
from sim.build.linking import link

_SIM = Path(__file__).parents[1]
_ART = "spit/ui/art.bin"
# These packages' own `__init__.py` would import the desktop simulator.
_EMPTY = ("sim/__init__.py", "sim/rig/__init__.py", "sim/web/__init__.py")


def packed() -> bytes:
    """Gzipped: a line of JSON that lists each path and size, and then the files end to end."""
    sources = drive.source_files() | dict.fromkeys(_EMPTY, b"")
    for file in (*_SIM.glob("rig/virtual/*.py"), *_SIM.glob("web/board/*.py")):
        if file.name != "interpreter.py":
            sources[file.relative_to(_SIM.parent).as_posix()] = file.read_bytes()
    sources[_ART] = _without_pictures(sources[_ART])
    # It is the board's own bytecode, with MicroPython's mark in place of CircuitPython's.
    files = {
        path: b"M" + data[1:] if path.endswith(".mpy") else data
        for path, data in sorted(link(sources).items())
    }
    index = json.dumps([[path, len(data)] for path, data in files.items()])
    return gzip.compress(b"".join([index.encode(), b"\n", *files.values()]), mtime=0)


def _without_pictures(art: bytes) -> bytes:
    """The page has sharper ones. The rest stays in its place: the index, widths and shades."""
    index = json.loads(art.partition(b"\n")[0])
    first_sprite = min(offset for offset, _, _ in index.values())
    first_letter, first_widths, _ = index[BODY]
    blanked = bytearray(art)
    for start, end in ((first_sprite, first_widths), (first_letter, index["shades"][0])):
        blanked[start:end] = bytes(end - start)
    return bytes(blanked)
