"""Makes the game's presses out of what `fair_buttons` reports."""

from __future__ import annotations

from spit.play.buttons import MENU, MENU_HELD, Press

TYPE_CHECKING = False
if TYPE_CHECKING:
    from fair_buttons.capture import Capture

HOLD_US = 1_000_000


class Buttons:
    """Starts the capture. Polls add to `presses`, in order, and the caller takes them away.

    `down` has a bit for each button that is down.
    """

    _hold_presses = MENU_HELD

    def __init__(self, capture: Capture) -> None:
        self.presses: list[Press] = []
        self._capture = capture
        self.down = 0
        self._hold_us: int | None = None
        capture.start(self._hear)

    def poll(self) -> int:
        """Returns the horizon: no later poll adds a press from before it."""
        horizon_us = self._capture.poll()
        if self._hold_us is not None:
            lost_from_us = self._capture.lost_from_us
            self._note_hold(horizon_us if lost_from_us is None else lost_from_us)
            if lost_from_us is not None:
                self._hold_us = None
        return horizon_us

    def rewind(self, by_us: int) -> None:
        """Put the capture's clock back. No presses may be waiting."""
        self._capture.rewind(by_us)
        if self._hold_us is not None:
            self._hold_us -= by_us

    def _hear(self, time_us: int, button: int, pressed: bool) -> None:
        self._note_hold(time_us)
        if pressed:
            self.presses.append(Press(time_us, button, self.down))
        self.down = self.down | 1 << button if pressed else self.down & ~(1 << button)
        if button == MENU:
            self._hold_us = time_us + HOLD_US if pressed else None

    def _note_hold(self, now_us: int) -> None:
        if self._hold_us is not None and self._hold_us < now_us:
            self.presses.append(Press(self._hold_us, self._hold_presses))
            self._hold_us = None
