"""Events as JSON Lines. They are spelt by hand because CircuitPython's dicts have no order."""

from __future__ import annotations

from spit.play import SEAT_NAMES


class Log:
    """Collects `lines` in time order, to be printed when there is time.

    If it is `verbose`, every press is added, and who is playing.
    """

    TIMES = ("_zero_us",)

    def __init__(self, verbose: bool = False) -> None:
        self.verbose = verbose
        self.lines: list[str] = []
        self._stamps: list[int] = []
        # When capture began. This is wound back with the clock, so the log's times never are.
        self._zero_us = 0

    def add(self, time_us: int, kind: str, keys: str | None = "") -> None:
        """`keys` is the rest of the line, or None for an event that is not logged."""
        if keys is not None:
            stamp = time_us - self._zero_us
            place = len(self.lines)
            while place and self._stamps[place - 1] > stamp:
                place -= 1
            self._stamps.insert(place, stamp)
            self.lines.insert(place, f'{{"t": {stamp}, "event": "{kind}"{keys}}}')

    def print_before(self, undecided_us: int | None) -> None:
        """Print the lines up to `undecided_us`. An event at that time may still be added."""
        while self.lines:
            if undecided_us is not None and self._stamps[0] > undecided_us - self._zero_us:
                return
            self._stamps.pop(0)
            print(self.lines.pop(0))


def seat_key(seat: int | None, key: str = "seat") -> str:
    """A key of the log whose value is a seat's name."""
    return f', "{key}": ' + ("null" if seat is None else f'"{SEAT_NAMES[seat]}"')
