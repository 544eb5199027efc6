"""The library's interface, which follows CircuitPython's `keypad`."""

from __future__ import annotations

from fair_buttons.claim import claim
from fair_buttons.debounce import CONFIRM_US, RELEASE_US
from fair_buttons.event import Event
from fair_buttons.event_queue import EventQueue

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from microcontroller import Pin

__all__ = ["Event", "EventQueue", "Keys"]

# A typical switch makes 37 edges in a press and its release.
_EDGES_PER_EVENT = 24
# However short the queue, the ring has room to keep its oldest events through this many.
_LEAST_RING_EVENTS = 32
_LONGEST_SLEEP_S = 120
_KEYPAD_INTERVAL_S = 0.02
_LONGEST_US = 60_000_000


class Keys:
    """1 to 20 buttons or beams, each on its own pin. docs/fair_buttons.md has the arguments."""

    def __init__(
        self,
        pins: Sequence[Pin],
        *,
        value_when_pressed: bool | Sequence[bool] = False,
        pull: bool | Sequence[bool] = True,
        interval: float | None = None,
        max_events: int = 64,
        debounce_threshold: int | None = None,
        press_us: int = CONFIRM_US,
        release_us: int = RELEASE_US,
        fallback: bool = False,
    ) -> None:
        if not isinstance(pins, (list, tuple)):
            raise TypeError("give the pins as a tuple or a list, such as (board.GP2, board.GP3)")
        if max_events < 1:
            raise ValueError("max_events must be >= 1")
        if interval is not None or debounce_threshold is not None:
            scans = 1 if debounce_threshold is None else debounce_threshold
            _check("debounce_threshold", scans, 1, 127)
            interval_s = _KEYPAD_INTERVAL_S if interval is None else interval
            release_us = int(interval_s * 1e6 + 0.5) * scans
            _check("interval times debounce_threshold, in us,", release_us, 0, _LONGEST_US)
        _check("press_us", press_us, 1, _LONGEST_US)
        _check("release_us", release_us, 0, _LONGEST_US)
        capture = claim(
            pins,
            max(max_events, _LEAST_RING_EVENTS) * _EDGES_PER_EVENT,
            _LONGEST_SLEEP_S,
            fallback=fallback,
            high=_bit_for_each("value_when_pressed", value_when_pressed, len(pins)),
            unpulled=~_bit_for_each("pull", pull, len(pins)),
        )
        # A spike can be caught by one of `keypad`'s scans, so there a press is at least two.
        least_us = 1 if capture.name == "PIO" else capture.debouncer.confirm_us
        capture.debouncer.tune(max(int(press_us), least_us), int(release_us))
        self._key_count = len(pins)
        self._resolution_us = capture.resolution_us
        self._events: EventQueue | None = EventQueue(capture, max_events)

    @property
    def events(self) -> EventQueue:
        return self._queue()

    @property
    def key_count(self) -> int:
        self._queue()
        return self._key_count

    @property
    def resolution_us(self) -> int:
        return self._resolution_us

    @property
    def now_us(self) -> int:
        """The time on the clock that stamps the events."""
        return self._queue()._now_us()

    def reset(self) -> None:
        """Take every key as released, so that each one that is down gives a press now."""
        self._queue()._reset()

    def deinit(self) -> None:
        """Let go of the pins."""
        if self._events is not None:
            self._events._deinit()
            self._events = None

    def __enter__(self) -> Keys:
        return self

    def __exit__(self, *exception: object) -> None:
        self.deinit()

    def _queue(self) -> EventQueue:
        if self._events is None:
            raise ValueError("these Keys have been deinitialized")
        return self._events


def _check(name: str, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        raise ValueError(f"{name} must be {least} to {most}, not {value}")


def _bit_for_each(name: str, given: bool | Sequence[bool], count: int) -> int:
    values = given if isinstance(given, (list, tuple)) else [given] * count
    if len(values) != count:
        raise ValueError(f"{name} has {len(values)} values for {count} pins")
    return sum(1 << key for key in range(count) if values[key])
