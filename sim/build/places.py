"""What leads from a line of a linked file back to the source."""

import json
from dataclasses import dataclass
from hashlib import sha256

# `spit/shell/crash.py` reads this. A line has a stamp, and each start's number and short path.
PLACES = "spit/places.txt"
STAMP = r"spit-[0-9a-f]{8}"


@dataclass
class Origin:
    """What a linked file was made from."""

    # Each module's path, after the number of lines that come before its first.
    starts: list[tuple[int, str]]
    digests: dict[str, str]

    def place(self, line: int) -> tuple[str, int]:
        before, path = [start for start in self.starts if start[0] < max(line, 1)][-1]
        return path, line - before


@dataclass
class Build:
    """`origins` are by stamp, and `words` has the source's word for each name that was respelt."""

    files: dict[str, bytes]
    origins: dict[str, Origin]
    words: dict[str, str]

    def add(self, origin: Origin) -> str:
        """Returns the name by which tracebacks are to call that file.

        It is a digest of all that tracing relies on, so no other build's file is mistaken for it.
        """
        facts = json.dumps([vars(origin), self.words], sort_keys=True)
        stamp = "spit-" + sha256(facts.encode()).hexdigest()[:8]
        self.origins[stamp] = origin
        return stamp

    def places(self) -> bytes:
        lines = [
            " ".join([stamp, *(f"{before} {_short(path)}" for before, path in origin.starts)])
            for stamp, origin in self.origins.items()
        ]
        return "\n".join(lines).encode()


def _short(path: str) -> str:
    """The screen has room for a file's folder and its name."""
    return "/".join(path.removesuffix(".py").split("/")[-2:])
