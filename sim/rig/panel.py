"""The display controllers: SPI commands in, pixels out."""

from collections import deque
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

WIDTH, HEIGHT = 320, 240

_SWRESET, _SLPIN, _SLPOUT, _INVOFF, _INVON = 0x01, 0x10, 0x11, 0x20, 0x21
_DISPOFF, _DISPON, _CASET, _RASET, _RAMWR = 0x28, 0x29, 0x2A, 0x2B, 0x2C
_MADCTL, _COLMOD, _RAMWRC = 0x36, 0x3A, 0x3C
_MY, _MX, _MV, _BGR = 0x80, 0x40, 0x20, 0x08
# After a reset, or a change between sleeping and waking, the controller hears nothing for 5 ms.
_DEAF_US = 5_000
# These commands must then wait for 120 ms. The data sheet asks that for the first two, and real
# panels have been seen to lose a MADCTL.
_SETTLING_US = 120_000
_NEED_SETTLING = {_SWRESET: (_SLPOUT,), _SLPIN: (_SLPOUT,), _SLPOUT: (_SLPIN, _MADCTL)}
# The bits that each parameter of these commands has, in the ILI9341's data sheet.
_GAMMA = bytes.fromhex("0f3f3f0f1f0f7fff7f0f1f0f3f3f0f")
ILI9341_TUNING = {
    0xC0: b"\x3f",
    0xC1: b"\x17",
    0xC5: b"\x7f\x7f",
    0xC7: b"\xff",
    0xE0: _GAMMA,
    0xE1: _GAMMA,
}


class Write(NamedTuple):
    """An area that was sent, as seen from south, and when its last byte arrived."""

    time_us: int
    x: int
    y: int
    width: int
    height: int


def put_rows(window: NDArray[np.uint16], start: int, pixels: NDArray[np.uint16]) -> None:
    """Fill it row by row, from its pixel of this number on."""
    width = window.shape[1]
    if start % width or pixels.size % width:
        window.flat[start : start + pixels.size] = pixels
    else:  # The same, but several times quicker.
        window[start // width : (start + pixels.size) // width] = pixels.reshape(-1, width)


class Panel:
    """A 240x320 panel mounted on its side. What its controller and glass differ in is a subclass's.

    `bytes_received` leaves out a command that repeats the set-up and changes nothing.

    It refuses a command that comes too soon, unless `insists_on_rests` is cleared, as it must be
    for releases before 1.2.0.
    """

    # The MADCTL bits that the glass undoes, and whether it shows a negative.
    _glass_bits = 0
    _glass_inverts = False

    def __init__(self) -> None:
        self.bytes_received = 0
        self.writes: deque[Write] = deque(maxlen=4096)
        # Memory powers up holding noise, so whatever the program forgets to draw shows.
        self.pixels = np.random.default_rng(0).integers(1 << 16, size=(HEIGHT, WIDTH), dtype="u2")
        self.insists_on_rests = True
        self._dipped = False
        # The last command that needs a rest after it, and when it came.
        self._upheaval: tuple[int, int] | None = None
        self._reset()

    def dip(self) -> None:
        """A dip in power resets the controller, and the program is not told."""
        self._dipped = True
        self._reset()

    def rest(self, duration_us: int) -> None:
        """Let time pass before capture begins, while the host's clock stands at 0."""
        if self._upheaval:
            self._upheaval = self._upheaval[0], self._upheaval[1] - duration_us

    def _reset(self) -> None:
        self.awake = self._on = self._inverted = self._rgb565 = False
        self._madctl = 0
        self._columns, self._rows = (0, 239), (0, 319)
        self._written = 0

    def receive(self, command: int, data: bytes, time_us: int) -> None:
        """Take one command with all the data bytes that followed it."""
        # The program cannot know of a dip, and so cannot be asked to rest after one.
        if self.insists_on_rests and not self._dipped:
            self._check_rest(command, time_us)
        if command in (_RAMWR, _RAMWRC):
            if command == _RAMWR:
                self._written = 0
            self._write(data, time_us)
        elif command == _CASET:
            self._columns = _span(data)
        elif command == _RASET:
            self._rows = _span(data)
        elif command == _MADCTL:
            self._madctl = data[0]
        elif not self._set_up(command, data):
            return
        self.bytes_received += 1 + len(data)

    def _check_rest(self, command: int, time_us: int) -> None:
        if self._upheaval:
            last, last_us = self._upheaval
            needed_us = _SETTLING_US if command in _NEED_SETTLING[last] else _DEAF_US
            if time_us - last_us < needed_us:
                raise ValueError(
                    f"command {command:#04x} came {time_us - last_us} us after {last:#04x}, "
                    f"and the panel needs {needed_us}"
                )
        if command in (_SWRESET, _SLPIN if self.awake else _SLPOUT):
            self._upheaval = command, time_us

    def _set_up(self, command: int, data: bytes) -> bool:
        """Returns whether that changed anything."""
        before = self.awake, self._on, self._inverted, self._rgb565
        if command == _COLMOD:
            self._rgb565 = data[0] & 7 == 5
        elif command == _SWRESET:
            self._reset()
        elif command in (_SLPOUT, _SLPIN):
            self.awake = command == _SLPOUT
        elif command in (_INVON, _INVOFF):
            self._inverted = command == _INVON
        elif command in (_DISPON, _DISPOFF):
            self._on = command == _DISPON
        return before != (self.awake, self._on, self._inverted, self._rgb565)

    def _write(self, data: bytes, time_us: int) -> None:
        if self._dipped and not (self._rgb565 and self._madctl):
            return  # Lost, until the program has set the panel up again.
        if not self._rgb565:
            raise ValueError("pixels were sent before COLMOD chose 16-bit colour")
        # The controller's columns run up the picture and its rows run across it.
        flip_y, flip_x = not (self._madctl ^ self._glass_bits) & _MX, bool(self._madctl & _MY)
        memory = self.pixels[:: -1 if flip_y else 1, :: -1 if flip_x else 1]
        in_rows = self._madctl & _MV
        (left, right), (top, bottom) = self._columns, self._rows
        if not in_rows:
            memory = memory.T
        if not (top <= bottom < memory.shape[0] and left <= right < memory.shape[1]):
            raise ValueError(f"columns {self._columns}, rows {self._rows} are off the panel")
        window = memory[top : bottom + 1, left : right + 1]
        pixels = np.frombuffer(data, dtype=">u2", count=len(data) // 2)
        start, self._written = self._written, self._written + pixels.size
        if self._written > window.size:
            raise ValueError(f"{self._written} pixels were sent to a window of {window.size}")
        if not pixels.size:
            return
        put_rows(window, start, pixels)

        reached = top + start // window.shape[1], top + (self._written - 1) // window.shape[1]
        (x0, x1), (y0, y1) = (self._columns, reached) if in_rows else (reached, self._columns)
        x = WIDTH - 1 - x1 if flip_x else x0
        y = HEIGHT - 1 - y1 if flip_y else y0
        self.writes.append(Write(time_us, x, y, x1 - x0 + 1, y1 - y0 + 1))

    def rgb(self) -> NDArray[np.uint8]:
        """The picture as rows of 8-bit RGB, at full backlight."""
        if not (self.awake and self._on):
            return np.zeros((HEIGHT, WIDTH, 3), np.uint8)
        pixels = self.pixels if self._inverted == self._glass_inverts else ~self.pixels
        red, green, blue = pixels >> 11, pixels >> 5 & 63, pixels & 31
        channels = [red << 3 | red >> 2, green << 2 | green >> 4, blue << 3 | blue >> 2]
        if (self._madctl ^ self._glass_bits) & _BGR:
            channels.reverse()
        return np.dstack(channels).astype(np.uint8)

    def image(self) -> Image.Image:
        return Image.fromarray(self.rgb())


class St7789(Panel):
    """With IPS glass. MADCTL 0x60 has south at the bottom."""

    _glass_inverts = True


class Ili9341(Panel):
    """MADCTL 0x28 has south at the bottom. `tuned` has the power and gamma commands received."""

    _glass_bits = _MX | _BGR

    def _reset(self) -> None:
        super()._reset()
        self.tuned: set[int] = set()

    def _set_up(self, command: int, data: bytes) -> bool:
        if command not in ILI9341_TUNING:
            return super()._set_up(command, data)
        masks = ILI9341_TUNING[command]
        if len(data) != len(masks) or int.from_bytes(data) & ~int.from_bytes(masks):
            raise ValueError(f"{data.hex()} does not fit the fields of command {command:#04x}")
        is_new = command not in self.tuned
        self.tuned.add(command)
        return is_new


PANELS = {"st7789": St7789, "ili9341": Ili9341}


def _span(data: bytes) -> tuple[int, int]:
    return int.from_bytes(data[:2]), int.from_bytes(data[2:4])
