"""For a build that lacks some pile buttons, or menu. No other loads this."""

from __future__ import annotations

from spit.device.buttons import Buttons
from spit.play.buttons import LEFT, MENU, PER_SEAT, RIGHT, Press

TYPE_CHECKING = False
if TYPE_CHECKING:
    from fair_buttons.capture import Capture

# Longer than both are held for, to slap or to tidy.
BOTH_HELD_US = 2_000_000
_POWER_ON_US = 20_000
_BOTH = 1 << LEFT | 1 << RIGHT


class FewerButtons(Buttons):
    """`wired` has the button of each of the capture's keys.

    With no menu button, a player presses menu by holding both big buttons, and nothing else.
    If they are down at power-on, that counts at once.
    """

    def __init__(self, capture: Capture, wired: list[int]) -> None:
        self._wired = wired
        self._has_menu = MENU in wired
        if not self._has_menu:
            self._hold_presses = MENU
        self._holder = 0
        self._is_rewound = False
        super().__init__(capture)

    def rewind(self, by_us: int) -> None:
        super().rewind(by_us)
        self._is_rewound = True

    def _hear(self, time_us: int, button: int, pressed: bool) -> None:
        button = self._wired[button]
        super()._hear(time_us, button, pressed)
        if self._has_menu:
            return
        seat = button // PER_SEAT
        if seat == self._holder:
            self._hold_us = None
        if pressed and self.down >> seat * PER_SEAT & (1 << PER_SEAT) - 1 == _BOTH:
            if time_us < _POWER_ON_US and not self._is_rewound:
                self.presses.append(Press(time_us, MENU))
            elif self._hold_us is None:
                self._holder, self._hold_us = seat, time_us + BOTH_HELD_US
