"""Watches the buttons with `keypad`, whose timer interrupt scans them every millisecond."""

from __future__ import annotations

import keypad
from adafruit_ticks import ticks_diff, ticks_ms

from fair_buttons.capture import Capture
from fair_buttons.debounce import Debouncer

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from microcontroller import Pin

# A spike can be caught by one scan, so a press is two.
_CONFIRM_US = 2000


class KeypadCapture(Capture):
    """Events from one scan share a stamp, and so become a dead heat and not pin order.

    `wirings` has the keys for each pair of `value_when_pressed` and `pull`.
    """

    name = "keypad"
    resolution_us = 1000

    def __init__(
        self, pins: Sequence[Pin], edges: int, wirings: dict[tuple[bool, bool], list[int]]
    ) -> None:
        super().__init__(Debouncer(len(pins), _CONFIRM_US))
        self._pins = pins
        self._edges = edges
        self._wirings = wirings
        self._event = keypad.Event()
        self._scanners: list[tuple[keypad.Keys, list[int]]] = []

    def deinit(self) -> None:
        for scanner, _ in self._scanners:
            scanner.deinit()

    def _start(self) -> None:
        for (is_high, is_pulled), keys in self._wirings.items():
            # A higher threshold would stamp a bouncy switch later than a clean one.
            scanner = keypad.Keys(
                [self._pins[key] for key in keys],
                value_when_pressed=is_high,
                pull=is_pulled,
                interval=0.001,
                max_events=self._edges,
                debounce_threshold=1,
            )
            self._scanners.append((scanner, keys))
        self._report_held()
        self._ticks_ms = ticks_ms()

    def _read(self) -> int | None:
        # The clock is read first: every scan from before it is then in the queue.
        now_ms = ticks_ms()
        last_us = self.now_us
        self.now_us += ticks_diff(now_ms, self._ticks_ms) * 1000
        self._ticks_ms = now_ms

        event = self._event
        for scanner, _ in self._scanners:
            if scanner.events.overflowed:
                self._report_held()
                return last_us
        for scanner, keys in self._scanners:
            while scanner.events.get_into(event):
                time_us = self.now_us + ticks_diff(event.timestamp, now_ms) * 1000
                self.debouncer.edge(max(time_us, last_us), keys[event.key_number], event.pressed)
        return None

    def _report_held(self) -> None:
        """Begin the queues afresh, with a press for each key that is down."""
        for scanner, _ in self._scanners:
            scanner.events.clear()
            scanner.reset()
