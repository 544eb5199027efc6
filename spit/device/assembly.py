"""Builds the handheld's parts from the board and `settings.toml`. It is dropped once they run."""

from __future__ import annotations

import os

import board
import busdisplay
import busio
import displayio
import fourwire
import microcontroller
import pwmio
import supervisor

from fair_buttons.claim import claim
from spit.device import panel
from spit.device.backup import Backup
from spit.device.battery import Battery
from spit.device.build import LEAST_HZ
from spit.device.handheld import Handheld
from spit.device.piezo import Piezo
from spit.device.recovery import newest_copy, open_storage
from spit.device.watchdog import Watchdog
from spit.device.wiring import FLOOD_EDGES, SLOWEST_PASS_S, gpio

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.device.build import Build

_TURNED, _IN_ROWS, _BGR = 0xC0, 0x20, 0x08
# A reset and the 5 ms before the panel listens again, in `busdisplay`'s notation.
_RESET = b"\x01\x80\x06"
# The firmware gives a display a console of its own size, which takes RAM.
_LABEL_ROWS = 18


def assemble(build: Build) -> Handheld:
    # Otherwise a computer that so much as touches the drive restarts the game.
    supervisor.runtime.autoreload = False
    buttons = [gpio(number) for number in build.wiring.buttons]
    wired = [pin for pin in buttons if pin]
    # First, while there is surely room for its ring in one piece.
    capture = claim(wired, FLOOD_EDGES, SLOWEST_PASS_S, build.capture != "keypad")
    build.check_capture(capture.name)
    parts = {part: gpio(number) for part, number in build.wiring.parts.items()}
    screen = _panel(parts, build)
    nvm = microcontroller.nvm
    assert nvm is not None
    backup = Backup(bytes(microcontroller.cpu.uid))
    return Handheld(
        screen,
        Piezo(parts["PIEZO"]),
        Battery(board.VOLTAGE_MONITOR if build.has_gauge else None),
        open_storage(nvm, backup, screen.buffer, newest_copy(backup)),
        Watchdog(),
        capture,
        buttons,
    )


def random_seed() -> int:
    return int.from_bytes(os.urandom(6), "big")


def _panel(pins: dict[str, microcontroller.Pin], build: Build) -> panel.Panel:
    displayio.release_displays()
    light = pins["BACKLIGHT"]
    backlight = pwmio.PWMOut(light, frequency=20_000, duty_cycle=0) if light else None
    spi = busio.SPI(pins["SCK"], pins["MOSI"])
    # Raise the clock before the reset. A panel with no CS would count a later rise as a bit.
    spi.try_lock()
    spi.configure(baudrate=LEAST_HZ, polarity=1, phase=1)
    spi.unlock()
    bus = fourwire.FourWire(
        spi,
        command=pins["DC"],
        chip_select=pins["CS"],
        reset=pins["RESET"],
        baudrate=build.spi_hz,
        # In SPI mode 3 the RP2040 does not rest between bytes.
        polarity=1,
        phase=1,
    )
    display = busdisplay.BusDisplay(bus, _RESET, width=320, height=_LABEL_ROWS, auto_refresh=False)
    display.root_group = displayio.Group()
    bus.send(panel.COLMOD, b"\x55")

    controller = build.controller
    inversion = panel.INVON if build.is_inverted else panel.INVOFF
    setup = ((panel.COLMOD, b"\x55"), (inversion, b""), (panel.DISPON, b""), (panel.SLPOUT, b""))
    order = _BGR if build.is_bgr else 0
    in_rows = [controller.landscape | order, controller.landscape ^ _TURNED | order]
    if build.is_turned:
        in_rows.reverse()
    facings = [bytes([bits]) for bits in in_rows + [bits ^ _IN_ROWS for bits in in_rows]]
    return panel.Panel(spi, bus, display, backlight, controller.tuning + setup, facings)
