"""Rewrites a board's tracebacks with the source's files, lines and names."""

import re

from sim.build import cache
from sim.build.places import STAMP, Build

_FRAME = re.compile(rf"({STAMP})(\W*,\s*line\s+)(\d+)(,\s*in\s+)([\w<>]+)")
# Where the firmware's own messages have a name, and where they have a class's.
_NAME = re.compile(
    r"(AttributeError:.{0,99}attribute\W+|NameError:\s+name\W+|ImportError:.{0,9}import\s+name\s+"
    r"|TypeError:\s+(?=\w+\(\)\s))(\w+)"
)
_CLASS = re.compile(r"((?:Attribute|Type)Error:[^']{0,30}')(\w+)")


class Tracer:
    """Give it a console's lines in order. A frame of a build that it does not know is left alone.

    `untraced` collects the stamps of those, and `digests` each traced file as it was when linked.
    """

    def __init__(self) -> None:
        self.untraced: list[str] = []
        self.digests: set[tuple[str, str]] = set()
        self._words: dict[str, str] = {}

    def traced(self, line: str) -> str:
        if "Traceback" in line:
            self._words = {}
        line = _FRAME.sub(self._frame, line)
        if stamps := re.findall(STAMP, line):
            self.untraced += stamps
            self._words = {}
        return _CLASS.sub(self._word, _NAME.sub(self._word, line))

    def _word(self, found: re.Match[str]) -> str:
        return found[1] + self._words.get(found[2], found[2])

    def _frame(self, found: re.Match[str]) -> str:
        stamp, before_line, number, before_name, name = found.groups()
        if not (build := _build_of(stamp)):
            return found[0]
        origin, self._words = build.origins[stamp], build.words
        path, line = origin.place(int(number))
        self.digests.add((path, origin.digests[path]))
        return f"{path}{before_line}{line}{before_name}{build.words.get(name, name)}"


def is_known(line: str) -> bool:
    """Whether the cache has the build of every stamp in it."""
    return all(map(_build_of, re.findall(STAMP, line)))


def _build_of(stamp: str) -> Build | None:
    return next((build for build in cache.builds() if stamp in build.origins), None)
