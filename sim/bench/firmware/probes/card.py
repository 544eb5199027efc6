"""Runs on the board in place of code.py, and times a card drawn each way."""

import time

import board
import busdisplay
import busio
import displayio
import fourwire
import microcontroller

from spit.device import pins
from spit.device.assembly import assemble
from spit.device.build import Build
from spit.device.panel import Panel
from spit.device.wiring import Chip
from spit.panel.painter import Painter
from spit.scene.kinds import CARD
from spit.scene.scene import Scene
from spit.scene.spots import PILE_CARD
from spit.stored.settings import read

_CARDS = 52


def _pin(number: int) -> microcontroller.Pin:
    pin: microcontroller.Pin = getattr(board, f"GP{number}")
    return pin


def _by_displayio_ns() -> int:
    """Its best case: a flat-coloured tile, from a palette bitmap that is in RAM already."""
    spi = busio.SPI(_pin(pins.SCK), _pin(pins.MOSI))
    bus = fourwire.FourWire(
        spi,
        command=_pin(pins.DC),
        chip_select=_pin(pins.CS),
        baudrate=62_500_000,
        polarity=1,
        phase=1,
    )
    display = busdisplay.BusDisplay(bus, b"", width=320, height=240, auto_refresh=False)
    width, height = 56, 72
    sheet = displayio.Bitmap(2 * width, height, 16)
    tiles = displayio.TileGrid(
        sheet, pixel_shader=displayio.Palette(16), tile_width=width, tile_height=height
    )
    group = displayio.Group()
    group.append(tiles)
    display.root_group = group
    display.refresh()
    start_ns = time.monotonic_ns()
    for card in range(_CARDS):
        tiles[0] = (card + 1) % 2
        display.refresh()
    return (time.monotonic_ns() - start_ns) // _CARDS


def _by_the_game_ns(panel: Panel) -> int:
    """Each card differs from the last in its rank, its suit and the depth of its pile."""
    scene = Scene()
    painter, box = Painter(scene, panel), (3, 168, PILE_CARD[0], PILE_CARD[1])
    place = scene.add(CARD, 0, (box, box))
    place.show(_CARDS - 5, 4)
    while painter.draw():
        pass
    start_ns = time.monotonic_ns()
    for card in range(_CARDS):
        place.show_now(card * 5 % _CARDS, card % 5)
        painter.draw()
    return (time.monotonic_ns() - start_ns) // _CARDS


device = assemble(Build(read(), Chip()))
time.sleep(device.panel.settling_s())
game_ns = _by_the_game_ns(device.panel)
# displayio sends rows, and the game may have left the panel taking columns.
device.panel.send(0, 0, 0, 1, device.panel.buffer[:2])
device.panel.deinit()
print("card", _by_displayio_ns(), game_ns)
time.sleep(0.05)  # For the line to go out.
assert device.capture
device.capture.start(print)
time.sleep(1)
