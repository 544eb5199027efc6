"""`spit-sim trace`: prints the crashes in a board's console text, with the source's places."""

import re
import sys
from pathlib import Path

from sim.build import drive
from sim.build.cache import digest
from sim.build.places import STAMP
from sim.build.tracing import Tracer, is_known
from sim.errors import InputError

# The firmware sets a terminal's title and clears its lines.
_TERMINAL_CODE = re.compile(r"\x1b(\[[0-9;?]*[A-Za-z]|\].{0,200}?(\x07|\x1b\\))")
_PART = re.compile(rf"Traceback \(|above exception|{STAMP}|File\s+\S+,\s*line\s+\d")


def run(path: Path | None) -> int:
    """With no `path`, the text comes from standard input."""
    name, data = (path, path.read_bytes()) if path else ("standard input", sys.stdin.buffer.read())
    # A serial port adds noise, and all that matters here is ASCII.
    text = data.replace(b"\0", b"").decode("utf-8-sig", "ignore")
    lines = _tracebacks(
        [line.rstrip() for line in re.split("[\r\n]", _TERMINAL_CODE.sub("", text))]
    )
    if not lines:
        raise InputError(f"{name} has no traceback; copy the console from 'Traceback' to its end")
    if not all(map(is_known, lines)):
        drive.board_files()  # Another computer may have deployed just what is here.
    tracer = Tracer()
    traced, encoding = "\n".join(map(tracer.traced, lines)), sys.stdout.encoding
    print(traced.encode(encoding, "replace").decode(encoding), flush=True)

    source = drive.source_files()
    for file in sorted({f for f, was in tracer.digests if digest(source.get(f, b"")) != was}):
        print(f"{file} has changed since that build, so its lines may have moved", file=sys.stderr)
    if tracer.untraced:
        raise InputError(
            f"{tracer.untraced[0]} was not traced: its line is cut short, or this computer did not "
            "make that build. Trace it with the version of Spit that is on the board"
        )
    return 0


def _tracebacks(lines: list[str]) -> list[str]:
    """Each one's heading and frames, and the message that follows them."""
    lines = [line for line in lines if line]
    pairs = zip(["", *lines], lines, strict=False)
    return [line for before, line in pairs if _PART.search(line) or _PART.search(before)]
