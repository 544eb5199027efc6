"""Reads a drive's `settings.toml` as its board will, so that no mistake waits for a dark screen."""

from typing import NamedTuple

from fair_buttons.pio_program import plan
from sim.build import games
from sim.deploy.board import Board
from spit.device.build import Build
from spit.device.wiring import FLOOD_EDGES, SLOWEST_PASS_S, Chip
from spit.games.catalogue import playable
from spit.play.buttons import MENU
from spit.shell.start import Start
from spit.stored.options import Options
from spit.stored.records import Records
from spit.stored.settings import Settings

_GPIO_NUMBERS = {
    "rp2040": range(30),
    "rp2350a": range(30),
    "rp2350b": range(48),
    "esp32s3": [*range(22), *range(26, 49)],
}
_PIO_PINS = 32


class Checkup(NamedTuple):
    """`capture` says, in words for the owner, what will watch the buttons."""

    capture: str
    problems: list[str]


def lacks(board: Board) -> str | None:
    """What the game needs and this board's chip is not known to have."""
    if board.chip.lower() in _GPIO_NUMBERS:
        return None
    return (
        f"the game may not start on this {board.chip}: it needs pins named GPIOn in "
        "microcontroller.pin, 4 KB of nvm, a watchdog, keypad, displayio and an RP2040's RAM"
    )


def check_settings(board: Board, settings_file: bytes) -> Checkup:
    name = board.chip.lower()
    chip = Chip(board.board_id, _GPIO_NUMBERS.get(name, range(49)), name.startswith("rp2"))
    settings = Settings(settings_file)
    build = Build(settings, chip)
    buttons = [pin for pin in build.wiring.buttons if pin is not None]
    may_use_pio = chip.is_rp and build.capture != "keypad" and max(buttons) < _PIO_PINS
    capture = "PIO" if may_use_pio and plan(buttons, FLOOD_EDGES, SLOWEST_PASS_S) else "keypad"
    build.check_capture(capture)
    # `boot_out.txt` does not say whether there is PSRAM. No Pico has any.
    if capture == "PIO" and name.startswith("rp2350") and not chip.is_pico:
        capture = "PIO, or keypad if this board uses PSRAM"
    Options(settings, Records({}).chosen)
    has_piles = None not in build.wiring.buttons[:MENU]
    Start(settings, playable(games.entries(), has_piles), games.load)
    return Checkup(capture, settings.problems)
