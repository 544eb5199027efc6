"""Four ways to learn who slapped first, each on a virtual Pico of its own."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterable
from itertools import groupby
from operator import attrgetter

from sim.build import drive
from sim.rig.base import NVM_BYTES
from sim.rig.edges import Edge
from sim.rig.panel import St7789
from sim.rig.virtual.circuit import Pin
from sim.rig.virtual.hardware import Hardware
from sim.rig.virtual.interpreter import Interpreter
from spit.device import pins
from spit.device.wiring import FLOOD_EDGES, SLOWEST_PASS_S, Wiring
from spit.games.spit import GAME
from spit.games.spit.timings import CUE_LATEST_US
from spit.play import HUMAN, SEATS
from spit.play.buttons import FIRST_PILE, LEFT, NAMES, PER_SEAT, RIGHT, Press
from spit.play.clock import Clock
from spit.play.events import Event
from spit.play.match import Match
from spit.play.variant import Variant
from spit.stored.settings import Settings

# The work in an idle pass of the main loop, which is an assumption.
PASS_US = 500
_SOUTH_ABOUT_TO_GO_OUT = "7h,-,-,-,- 5c 8c | 5d,-,-,-,- Js Qh"
_BIG_BUTTONS = [seat * PER_SEAT + key for seat in SEATS for key in (LEFT, RIGHT)]


class InputPath(ABC):
    def __init__(self) -> None:
        wiring = Wiring(Settings(b""))
        hardware = Hardware(wiring.parts, St7789(), deque(), bytes(NVM_BYTES), volts=4.2)
        self.circuit = hardware.circuit
        self._numbers = {name: pins.BUTTONS[name] for name in NAMES}
        self._pins = [Pin(number) for number in self._numbers.values()]
        self._load = Interpreter(drive.source_files(), hardware.modules(), print).load

    def schedule(self, edges: Iterable[Edge], from_us: int = 0) -> None:
        numbers = self._numbers
        self.circuit.schedule([(from_us + t, numbers[button], down) for t, button, down in edges])

    def begin(self, seed: int) -> None:  # noqa: B027
        """The cue has been given."""

    @abstractmethod
    def look(self) -> int | None:
        """One pass of the main loop. Returns the winning seat if this pass decided the race."""


class Shipped(InputPath):
    """The game's own capture, debouncer, dead-heat coin and referee."""

    def __init__(self, capture: str) -> None:
        super().__init__()
        claim = self._load("fair_buttons.claim").claim
        self._capture = claim(self._pins, FLOOD_EDGES, SLOWEST_PASS_S, capture != "keypad")
        self._buttons = self._load("spit.device.buttons").Buttons(self._capture)
        self._match: Match | None = None
        self._winner: int | None = None

    def begin(self, seed: int) -> None:
        out_us = self._capture.now_us - CUE_LATEST_US - 1
        table = GAME.parse(_SOUTH_ABOUT_TO_GO_OUT)
        self._match = GAME.match((HUMAN, HUMAN), Variant(), seed, Clock(out_us), self._hear, table)
        self._match.start()
        self._match.press([Press(out_us, FIRST_PILE)])

    def presses(self) -> list[Press]:
        self._buttons.poll()
        while self._capture.behind:
            self._buttons.poll()
        presses: list[Press] = self._buttons.presses[:]
        self._buttons.presses.clear()
        return presses

    def look(self) -> int | None:
        assert self._match is not None
        self._winner = None
        for time_us, sample in groupby(self.presses(), attrgetter("time_us")):
            self._match.run_until(time_us)
            self._match.press(list(sample))
        return self._winner

    def _hear(self, event: Event) -> None:
        if event.kind == "slap":
            self._winner = event.seat


class PlainKeypad(InputPath):
    """The first press in `keypad`'s queue wins."""

    def __init__(self, interval_ms: int, debounce_threshold: int) -> None:
        super().__init__()
        self._keys = self._load("keypad").Keys(
            [self._pins[button] for button in _BIG_BUTTONS],
            value_when_pressed=False,
            interval=interval_ms / 1000,
            debounce_threshold=debounce_threshold,
        )

    def look(self) -> int | None:
        pressed = [event.key_number for event in iter(self._keys.events.get, None) if event.pressed]
        return _first_seat(pressed)


class PolledDebouncer(InputPath):
    """An `adafruit_debouncer` on each big button, updated every pass. The first to fall wins."""

    def __init__(self, interval_ms: int) -> None:
        super().__init__()
        digitalio, library = self._load("digitalio"), self._load("adafruit_debouncer")
        self._switches = []
        for button in _BIG_BUTTONS:
            pin = digitalio.DigitalInOut(self._pins[button])
            pin.switch_to_input(digitalio.Pull.UP)
            self._switches.append(library.Debouncer(pin, interval=interval_ms / 1000))

    def look(self) -> int | None:
        for switch in self._switches:
            switch.update()
        return _first_seat([place for place, switch in enumerate(self._switches) if switch.fell])


def _first_seat(places: list[int]) -> int | None:
    return _BIG_BUTTONS[places[0]] // PER_SEAT if places else None
