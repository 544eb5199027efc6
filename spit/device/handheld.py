"""The handheld's parts, as `spit.device.assembly` builds them."""

from __future__ import annotations

# Imported here, they stay in RAM with the loop, and the opening that made them can be dropped.
from spit.device.battery import Battery
from spit.device.buttons import Buttons
from spit.device.panel import Panel
from spit.device.piezo import Piezo
from spit.device.storage import Storage
from spit.device.watchdog import Watchdog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

    from fair_buttons.capture import Capture


class Handheld:
    """`button_pins` is by button number, with None for one that is not there."""

    def __init__(
        self,
        panel: Panel,
        piezo: Piezo,
        battery: Battery,
        storage: Storage,
        watchdog: Watchdog,
        capture: Capture,
        button_pins: list[Pin | None],
    ) -> None:
        self.panel = panel
        self.piezo = piezo
        self.battery = battery
        self.storage = storage
        self.watchdog = watchdog
        self.button_pins = button_pins
        self.capture: Capture | None = capture

    def wired_buttons(self) -> list[int]:
        """The button of each of the capture's keys."""
        return [button for button, pin in enumerate(self.button_pins) if pin]

    def start_buttons(self) -> Buttons:
        assert self.capture
        if None not in self.button_pins:
            return Buttons(self.capture)
        from spit.device.fewer_buttons import FewerButtons

        return FewerButtons(self.capture, self.wired_buttons())

    def stop(self) -> None:
        """Fall silent, let go of the buttons, and keep the watchdog from resetting the REPL."""
        self.watchdog.stop()
        self.piezo.tone(0)
        if self.capture:
            self.capture.deinit()
            self.capture = None
