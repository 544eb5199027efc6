"""Races the big buttons' pins against each other, and checks the presses that the game is given."""

from __future__ import annotations

from spit.device.racer import Racer
from spit.play.buttons import LEFT, PER_SEAT, RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from microcontroller import Pin

    from fair_buttons.pio_capture import PioCapture
    from spit.play.buttons import Press

BIG = (LEFT, RIGHT, PER_SEAT + LEFT, PER_SEAT + RIGHT)
LEADS_US = (1000, 50, 5, 2)
# When each switch closes and opens, from its own first contact. The first to touch bounces for
# longer, so an ordinary debouncer would name the other.
_WINNER_US = (0, 30, 110, 170, 320, 360, 720, 760, 1310, 1380, 1900, 2500, 2580, 2900)
_LOSER_US = (0, 20, 60, 400, 480, 900)
# No race lasts this long, and no finger's press is so short.
_FINGER_US = 6000
_TRIES = 3


class SelfRace:
    """Add the big buttons' presses to `presses`, and take a step of `steps()` on each pass.

    `wired` has the button of each of the capture's keys, and `pins` its pin.
    """

    def __init__(self, capture: PioCapture, wired: list[int], pins: list[Pin]) -> None:
        self.presses: list[Press] = []
        self.races = self.wrong = 0
        self._capture, self._wired, self._pins = capture, wired, pins
        self._keys = [wired.index(button) for button in BIG]
        self._contacts = [capture.debouncer.contacts[key] for key in self._keys]

    def held(self) -> list[int]:
        """The big buttons that a finger has down."""
        now_us = self._capture.now_us
        held = [c for c in self._contacts if c.closed and now_us - c.first_us > _FINGER_US]
        return [self._wired[contact.key] for contact in held]

    def steps(self) -> Generator[None, None, None]:
        """Close it to stop early. Raises RuntimeError or ValueError if PIO has no room."""
        for pair in [(south, north) for south in self._keys[:2] for north in self._keys[2:]]:
            racer = Racer(pair, self._pins, self._capture.inputs)
            try:
                for lead_us in LEADS_US:
                    yield from self._race(racer, pair[0], pair[1], lead_us)
                    yield from self._race(racer, pair[1], pair[0], lead_us)
            finally:
                racer.deinit()
        yield from self._until_all_up()

    def _race(self, racer: Racer, winner: int, loser: int, lead_us: int) -> Iterator[None]:
        """Between two keys. It is run again if a finger got in the way."""
        edges = [(at_us, winner, not n % 2) for n, at_us in enumerate(_WINNER_US)]
        edges += [(lead_us + at_us, loser, not n % 2) for n, at_us in enumerate(_LOSER_US)]
        for _ in range(_TRIES):
            yield from self._until_all_up()
            self.presses.clear()
            began_us = self._capture.now_us
            racer.play(sorted(edges))
            yield from self._until_all_up()
            if all(
                c.edge_us < began_us or c.edge_us - c.first_us < _FINGER_US for c in self._contacts
            ):
                break
        presses = self.presses
        is_right = [self._wired.index(press.button) for press in presses] == [winner, loser]
        self.races += 1
        # An edge that falls just on a sample may be seen by that one or the next.
        self.wrong += not (is_right and abs(presses[1].time_us - presses[0].time_us - lead_us) <= 1)

    def _until_all_up(self) -> Iterator[None]:
        yield
        while any(contact.pressed for contact in self._contacts):
            yield
