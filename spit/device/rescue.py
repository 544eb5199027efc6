"""Says to deploy again, when the game cannot start because its files are missing or damaged.

Any other file may be the damaged one, so this draws with the firmware's own modules and font, and
the linker puts what it imports into the same file.
"""

from __future__ import annotations

import time
import traceback

import busdisplay
import busio
import displayio
import fourwire
import microcontroller
import pwmio
import terminalio

from spit.device import pins
from spit.device.wiring import Wiring, this_chip
from spit.stored.settings import read

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_MESSAGE = """Spit cannot start: a file
is missing or damaged.

Plug it into a computer
and deploy again:

spit-sim deploy"""
# Reset, sleep out, 16-bit colour and display on. Then south at the bottom, and the inversion.
_START = b"\x01\x80\x7d\x11\x80\x7d\x3a\x01\x55\x29\x00"
_ST7789, _ILI9341 = b"\x36\x01\x60\x21\x00", b"\x36\x01\x28\x20\x00"
# The game may have just woken the panel.
_PANEL_REST_S = 0.01
_LIT_S = 300


def ask_for_deploy(error: Exception) -> None:
    print("".join(traceback.format_exception(error)).strip())
    numbers, facing = _build()
    named: Any = microcontroller.pin  # type: ignore[attr-defined]
    gp: dict[str, Any] = {part: getattr(named, f"GPIO{n}", None) for part, n in numbers.items()}
    time.sleep(_PANEL_REST_S)
    displayio.release_displays()
    spi = busio.SPI(gp["SCK"], gp["MOSI"])
    # A panel with no CS needs this mode, from before its reset.
    mode: dict[str, Any] = {"baudrate": 8_000_000, "polarity": 1, "phase": 1}
    spi.try_lock()
    spi.configure(**mode)
    spi.unlock()
    bus = fourwire.FourWire(spi, command=gp["DC"], chip_select=gp["CS"], reset=gp["RESET"], **mode)
    display = busdisplay.BusDisplay(bus, _START + facing, width=320, height=240, auto_refresh=False)
    display.root_group = _lettering(_MESSAGE.split("\n"))
    display.refresh()
    if gp["BACKLIGHT"]:
        backlight = pwmio.PWMOut(gp["BACKLIGHT"], frequency=20_000, duty_cycle=0x8000)
        time.sleep(_LIT_S)
        backlight.duty_cycle = 0
    while True:
        time.sleep(_LIT_S)


def _build() -> tuple[dict[str, int | None], bytes]:
    """Each part's pin, and the end of the display's set-up."""
    try:
        settings = read()
        is_ili9341 = (settings.text("DISPLAY") or "").lower() == "ili9341"
        return Wiring(settings, this_chip()).parts, _ILI9341 if is_ili9341 else _ST7789
    except Exception:
        parts = ("SCK", "MOSI", "DC", "CS", "RESET", "BACKLIGHT")
        numbers = (pins.SCK, pins.MOSI, pins.DC, pins.CS, pins.RESET, pins.BACKLIGHT)
        return dict(zip(parts, numbers)), _ST7789


def _lettering(lines: list[str]) -> displayio.Group:
    palette = displayio.Palette(2)
    palette[0], palette[1] = 0x000000, 0xFFFFFF
    group = displayio.Group(scale=2, x=10, y=30)
    for row, line in enumerate(lines):
        for column, letter in enumerate(line):
            glyph: Any = terminalio.FONT.get_glyph(ord(letter))
            tile = displayio.TileGrid(
                glyph.bitmap,
                pixel_shader=palette,
                tile_width=glyph.width,
                tile_height=glyph.height,
                default_tile=glyph.tile_index,
                x=6 * column,
                y=12 * row,
            )
            group.append(tile)
    return group
