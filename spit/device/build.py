"""What `settings.toml` says of the hardware. It touches none, so `deploy` can check it too."""

from __future__ import annotations

from spit.device import controllers
from spit.device.wiring import CAPTURES, Wiring

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.device.wiring import Chip
    from spit.stored.settings import Settings

LEAST_HZ = 1_000_000


class Build:
    def __init__(self, settings: Settings, chip: Chip) -> None:
        self._settings = settings
        self.wiring = Wiring(settings, chip)
        self.capture = settings.choice("CAPTURE", CAPTURES)
        self.spi_hz = settings.number("SPI_HZ", 31_250_000, LEAST_HZ, 62_500_000)
        self.controller = controllers.controller(settings.choice("DISPLAY", controllers.NAMES))
        self.is_inverted = settings.choice("INVERT", self.controller.inversions) == "on"
        self.is_bgr = settings.choice("COLOR_ORDER", self.controller.orders) == "bgr"
        self.is_turned = settings.choice("ROTATION", ("0", "180")) == "180"
        self.is_page = settings.choice("PAGE", ("off", "on")) == "on"
        # Another board's battery pin measures another kind of battery.
        self.has_gauge = chip.is_pico and not self.is_page

    def check_capture(self, name: str) -> None:
        """`name` is that of the capture which the wiring gets."""
        if self.capture == "pio" and name != "PIO":
            why = "needs rp2pio, no PSRAM, and buttons on 8 runs of pins at most"
            self._settings.reject("CAPTURE", why)
