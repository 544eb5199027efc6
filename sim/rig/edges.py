"""A button's contact closing or opening."""

from typing import NamedTuple

from spit.play.buttons import NAMES

# The limit on a time in a script.
LATEST_DAYS = 7
LATEST_US = LATEST_DAYS * 86_400_000_000
# The Pico's header pins, which name the buttons of a program other than the game.
PINS = {f"GP{number}": number for number in (*range(23), 26, 27, 28)}
NAMES_AND_PINS = (*NAMES, *PINS)


class Edge(NamedTuple):
    time_us: int
    button: str
    down: bool


class Level(Edge):
    """A sensor drives a program's pin: low if `down`, and otherwise high."""

    __slots__ = ()
