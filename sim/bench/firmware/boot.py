"""From power-on to the first press that is answered."""

from sim.bench.figure import Figure, MeasurementError
from sim.bench.firmware.pictures import WHOLE_SCREEN, Picture, WatchedPanel, area
from sim.bench.firmware.running import Bench, run_until
from sim.firmware import Emulator
from sim.rig.simulator import Simulator
from spit.piles.layout import SPIT
from spit.play.timings import COUNTDOWN_STEP_US, COUNTDOWN_STEPS

_DRAWN_US = 2_000_000
# Sooner than anyone could react to the title.
_EARLY_PRESS_US = 30_000
_LONG_BEFORE_CAPTURE_US = -(10**9)


def measure(bench: Bench) -> list[Figure]:
    with Simulator() as host:
        run_until(host, _DRAWN_US)
        title = Picture.on(host, "the title", _LONG_BEFORE_CAPTURE_US, WHOLE_SCREEN)
        host.tap("south.left")
        run_until(host, 2 * _DRAWN_US)
        # The piles are dealt onto it while the players are still to call.
        spits = area("south", *SPIT[0]) | area("north", *SPIT[0])
        table = Picture.on(host, "the table", _EARLY_PRESS_US, spits)
    # A new drive's first start is over a second slower: CircuitPython writes boot_out.txt.
    with bench.board() as new_board:
        run_until(new_board, 0)
    board = _pressed_early(bench, new_board, "south.left", [title, table])
    table.since_us = title.since_us = board.power_on_us
    board = _pressed_early(bench, new_board, "south.2", [])
    if not board.tones:
        raise MeasurementError("the title made no sound when it was pressed")
    answered_s = (board.tones[0][0] - board.power_on_us) / 1e6
    return [
        Figure("Power-on to the first press answered", answered_s, "s", at_most=2.25),
        Figure("  to a table, if that is a big button", table.delay_us / 1e6, "s", at_most=2.6),
        Figure("  to a kept game's table, less the countdown", _to_kept_s(bench), "s", at_most=3),
        Figure("  to the title's last pixel", title.delay_us / 1e6, "s"),
        Figure("  to the start of capture", -board.power_on_us / 1e6, "s"),
        Figure("  the same on a drive's first start", -new_board.power_on_us / 1e6, "s"),
    ]


def _pressed_early(
    bench: Bench, before: Emulator, button: str, pictures: list[Picture], waited_us: int = 0
) -> Emulator:
    """That board, switched on again."""
    with bench.board() as board:
        board.use_flash(before.flash)
        board.panel = WatchedPanel(pictures)
        board.tap(button, _EARLY_PRESS_US)
        run_until(board, waited_us + _DRAWN_US)
    return board


def _to_kept_s(bench: Bench) -> float:
    countdown_us = COUNTDOWN_STEPS * COUNTDOWN_STEP_US
    with Simulator(south="human", seed=1) as first:
        run_until(first, _DRAWN_US)
    with Simulator(nvm=first.nvm) as host:
        host.tap("south.left", _EARLY_PRESS_US)
        run_until(host, countdown_us + _DRAWN_US)
        table = Picture.on(host, "the kept table", countdown_us, WHOLE_SCREEN)
    with bench.board(nvm=first.nvm) as new_board:
        run_until(new_board, 0)
    board = _pressed_early(bench, new_board, "south.left", [table], countdown_us)
    return (table.delay_us - board.power_on_us) / 1e6
