"""The events that are waiting to be read, as in `keypad.EventQueue`."""

from __future__ import annotations

import time

from fair_buttons.clock import Clock
from fair_buttons.event import Event

TYPE_CHECKING = False
if TYPE_CHECKING:
    from fair_buttons.capture import Capture

_LOST = "events overflowed, and the oldest were lost: call events.clear(), and read them sooner"
# By then `keypad` has scanned every contact that has begun.
_SCANNED_S = 0.002


class EventQueue:
    """In order of time. Events wait in the capture, as edges, until the program looks."""

    def __init__(self, capture: Capture, max_events: int) -> None:
        self._capture: Capture | None = capture
        self._max_events = max_events
        self._events: list[Event] = []
        # Their `_timestamp_us` is still the capture's count.
        self._unstamped: list[Event] = []
        self._was_full = False
        self._fault: str | None = None
        self._cleared_count = 0
        self._dropped = 0  # A bit for each key whose press was in doubt at `clear`.
        self._clock = Clock(capture)
        capture.start(self._add)
        self._clock.set()

    def get(self) -> Event | None:
        self._look()
        if self._events:
            return self._events.pop(0)
        if self._fault:
            raise RuntimeError(self._fault)
        return None

    def get_into(self, event: Event) -> bool:
        if not isinstance(event, Event):
            raise TypeError("event must be of type Event, from fair_buttons")
        found = self.get()
        if found:
            event._become(found)
        return found is not None

    def clear(self) -> None:
        """Drop every event so far, and every press that has begun."""
        clock = self._clock
        if self._capture:
            if self._capture.name != "PIO":
                time.sleep(_SCANNED_S)
            clock.catch_up()
            clock.has_lost = False
            if clock.fault():
                clock.set()
            self._cleared_count = clock.count
        self._events.clear()
        self._unstamped.clear()
        self._was_full, self._fault = False, None

    @property
    def overflowed(self) -> bool:
        self._look()
        return self._was_full or self._clock.has_lost

    def __len__(self) -> int:
        """A fault counts as one, or a program that asks before it gets would never hear of it."""
        self._look()
        return len(self._events) or int(self._fault is not None)

    def __bool__(self) -> bool:
        return len(self) > 0

    def _look(self) -> None:
        """Take in every event so far. With none, this makes no garbage."""
        if not self._capture:
            return
        clock = self._clock
        clock.catch_up()
        fault = None
        if self._unstamped:
            fault = clock.fault()
            if not fault:
                self._stamp()
            self._unstamped.clear()
        self._fault = self._fault or (_LOST if clock.has_lost else fault)

    def _stamp(self) -> None:
        for event in self._unstamped:
            event._timestamp_us = self._clock.time_us(event._timestamp_us)
            event._timestamp = self._clock.ticks_ms(event._timestamp_us)
        self._events += self._unstamped

    def _add(self, count: int, key: int, pressed: bool) -> None:
        count += self._clock.rewound_us
        if not pressed and self._dropped >> key & 1:
            self._dropped ^= 1 << key
        elif count == 0:
            return  # As in `keypad`, a key that is down from the start gives only its release.
        elif self._fault or self._clock.has_lost:
            return
        elif count < self._cleared_count:
            self._dropped |= pressed << key
        else:
            self._dropped &= ~(1 << key)
            event = Event(key, pressed, 0)
            event._timestamp_us = count
            # One sample's presses are always added by the same poll.
            last = self._unstamped[-1] if self._unstamped else None
            if pressed and last and last.pressed and last.timestamp_us == count:
                event._tied = last._tied = True
            if len(self._events) + len(self._unstamped) < self._max_events:
                self._unstamped.append(event)
            else:
                self._was_full = True

    def _now_us(self) -> int:
        clock = self._clock
        clock.catch_up()
        fault = clock.fault()
        if fault:
            raise RuntimeError(fault)
        clock.catch_up()  # The check took a millisecond.
        return clock.time_us(clock.count)

    def _reset(self) -> None:
        assert self._capture
        self._look()
        self._capture.debouncer.press_again(self._capture.now_us - 1)
        self._cleared_count = min(self._cleared_count, self._clock.count - 1)

    def _deinit(self) -> None:
        """As in `keypad`, what is in the queue can still be read."""
        if self._capture:
            self._look()
            self._capture.deinit()
            self._capture = None
