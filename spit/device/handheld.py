"""The handheld's parts, as `spit.device.assembly` builds them."""

from __future__ import annotations

# Imported here, they stay in RAM with the loop, and the opening that made them can be dropped.
from spit.device.battery import Battery
from spit.device.panel import Panel
from spit.device.piezo import Piezo
from spit.device.storage import Storage
from spit.device.watchdog import Watchdog

TYPE_CHECKING = False
if TYPE_CHECKING:
    from microcontroller import Pin

    from fair_buttons.capture import Capture


class Handheld:
    def __init__(
        self,
        panel: Panel,
        piezo: Piezo,
        battery: Battery,
        storage: Storage,
        watchdog: Watchdog,
        capture: Capture,
        button_pins: list[Pin],
    ) -> None:
        self.panel = panel
        self.piezo = piezo
        self.battery = battery
        self.storage = storage
        self.watchdog = watchdog
        self.button_pins = button_pins
        self.capture: Capture | None = capture

    def stop(self) -> None:
        """Fall silent, let go of the buttons, and keep the watchdog from resetting the REPL."""
        self.watchdog.stop()
        self.piezo.tone(0)
        if self.capture:
            self.capture.deinit()
            self.capture = None
