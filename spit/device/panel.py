"""The display. Pixels go straight down the bus, which is far quicker than compositing."""

from __future__ import annotations

import displayio
from adafruit_ticks import ticks_diff, ticks_ms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from busdisplay import BusDisplay
    from busio import SPI
    from fourwire import FourWire
    from pwmio import PWMOut

_SLPIN, SLPOUT, INVOFF, INVON, _DISPOFF, DISPON = 0x10, 0x11, 0x20, 0x21, 0x28, 0x29
_CASET, _RASET, _RAMWR, _MADCTL, COLMOD, _RAMWRC = 0x2A, 0x2B, 0x2C, 0x36, 0x3A, 0x3C
IN_COLUMNS = 2
_LAST_COLUMN, _LAST_ROW = 319, 239
# It needs 120 ms after a reset, falling asleep or waking, or it may lose a command.
_SETTLE_MS = 125
# It holds the flash sector of records, and the largest rank.
BUFFER_BYTES = 4400


class Panel:
    """Draws from either seat's point of view, by having the controller turn its addresses.

    `buffer` is for anyone's brief use. `display` is never refreshed: it is there to turn labels
    into rows of pixels. `setup` is the commands that wake it. `facings` is the MADCTL for each
    seat in rows, and then for each in columns.

    It is made just after a reset. After that, `sleep` or `wake`, send nothing for `settling_s`.
    """

    def __init__(
        self,
        spi: SPI,
        bus: FourWire,
        display: BusDisplay,
        backlight: PWMOut | None,
        setup: tuple[tuple[int, bytes], ...],
        facings: list[bytes],
    ) -> None:
        self.buffer = memoryview(bytearray(BUFFER_BYTES))
        self.display = display
        self.backlight = backlight
        self._spi, self._send = spi, bus.send
        self._setup, self._next_step = setup, 0
        self._facings = facings
        self._facing: int | None = None
        self._columns = self._top = -1
        self._changed_ms: int | None = ticks_ms()
        self._span = bytearray(4)

    def send(self, seat: int, x: int, y: int, width: int, pixels: memoryview) -> None:
        """Big-endian RGB565, in rows. (0, 0) is the far left corner as `seat` sees it.

        To send columns, add IN_COLUMNS to the seat, swap x and y, and give the height. Pictures
        that stand side by side then follow one another.
        """
        send, span = self._send, self._span
        # Each command takes as long as 200 pixels, so one that would change nothing is left out.
        if seat != self._facing:
            self._facing, self._columns, self._top = seat, -1, -1
            send(_MADCTL, self._facings[seat])
        # The bytes are set singly, since `struct.pack_into` would add a twentieth to a card's time.
        columns = x << 9 | width
        if columns != self._columns:
            self._columns, last = columns, x + width - 1
            span[0], span[1] = x >> 8, x & 255
            span[2], span[3] = last >> 8, last & 255
            send(_CASET, span)
        if y != self._top:
            self._top, last = y, _LAST_ROW if seat < IN_COLUMNS else _LAST_COLUMN
            span[0], span[1] = y >> 8, y & 255
            span[2], span[3] = last >> 8, last & 255
            send(_RASET, span)
        send(_RAMWR, pixels)

    def send_more(self, pixels: memoryview) -> None:
        """Go on filling the area that was last begun."""
        self._send(_RAMWRC, pixels)

    def keep_awake(self) -> None:
        """Repeat one step of the set-up.

        A dip in power can reset the panel alone, and there is no wire to ask it. So the whole
        set-up is sent again and again, a little at a time.
        """
        command, data = self._setup[self._next_step]
        self._send(command, data)
        self._next_step = (self._next_step + 1) % len(self._setup)
        self._facing = None

    def settling_s(self) -> float:
        """How long to sleep before sending anything. The caller is trusted to do so."""
        changed_ms, self._changed_ms = self._changed_ms, None
        if changed_ms is None:
            return 0
        return max(_SETTLE_MS - ticks_diff(ticks_ms(), changed_ms), 0) / 1000

    def sleep(self) -> None:
        """The picture is kept, and can still be drawn on."""
        self._send(_DISPOFF, b"")
        self._send(_SLPIN, b"")
        self._changed_ms = ticks_ms()

    def wake(self) -> None:
        for command, data in self._setup:
            self._send(command, data)
        self._changed_ms = ticks_ms()

    def light(self, percent: int) -> None:
        if self.backlight:
            # Squared, so that equal steps look equal.
            self.backlight.duty_cycle = percent * percent * 65535 // 10_000

    def deinit(self) -> None:
        displayio.release_displays()
        self._spi.deinit()
        if self.backlight:
            self.backlight.deinit()
