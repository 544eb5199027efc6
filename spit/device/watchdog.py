"""Resets a handheld whose loop has stopped turning, unless USB is plugged in.

While a computer writes to the drive, the loop can starve for as long as the copy lasts, and a
reset then would corrupt the drive. So the watchdog must be off before the first write. USB's 5 V
gives that warning. `usb_connected` may not: it is false until a computer is ready to write, and
again while one sleeps.
"""

from __future__ import annotations

import board
import digitalio
import microcontroller
import supervisor
from watchdog import WatchDogMode

_TIMEOUT_S = 8


class Watchdog:
    def __init__(self) -> None:
        assert microcontroller.watchdog is not None
        self._timer = microcontroller.watchdog
        self._timer.timeout = _TIMEOUT_S
        # Every Pico has this pin, but not every board.
        pin = getattr(board, "VBUS_SENSE", None)
        self._usb_power = digitalio.DigitalInOut(pin) if pin else None

    def feed(self) -> None:
        """Start or go on guarding. Until `stop`, the next call must come within 8 s."""
        on_usb = self._usb_power.value if self._usb_power else supervisor.runtime.usb_connected
        # Setting the mode that it already has does nothing, and nor does feeding it when off.
        self._timer.mode = None if on_usb else WatchDogMode.RESET
        self._timer.feed()

    def stop(self) -> None:
        self._timer.mode = None
