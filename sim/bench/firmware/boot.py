"""From power-on to the first press that is answered."""

from sim.bench.figure import Figure, MeasurementError
from sim.bench.firmware.pictures import WHOLE_SCREEN, Picture, WatchedPanel
from sim.bench.firmware.running import Bench, run_until
from sim.rig.simulator import Simulator
from spit.play.timings import COUNTDOWN_STEP_US, COUNTDOWN_STEPS

_DRAWN_US = 2_000_000
# Sooner than anyone could react to the title.
_EARLY_PRESS_US = 30_000
_LONG_BEFORE_CAPTURE_US = -(10**9)


def measure(bench: Bench) -> list[Figure]:
    with Simulator() as host:
        run_until(host, _DRAWN_US)
        title = Picture.on(host, "the title", _LONG_BEFORE_CAPTURE_US, WHOLE_SCREEN)
    # A new drive's first start is over a second slower: CircuitPython writes boot_out.txt.
    with bench.board() as new_board:
        run_until(new_board, 0)
    answers_s = []
    for button in ("south.2", "south.1"):
        with bench.board() as board:
            board.use_flash(new_board.flash)
            board.panel = WatchedPanel([title])
            board.tap(button, _EARLY_PRESS_US)
            run_until(board, _DRAWN_US)
        if not board.tones:
            raise MeasurementError(f"the title made no sound when {button} was pressed")
        answers_s.append((board.tones[0][0] - board.power_on_us) / 1e6)
    title.since_us = board.power_on_us
    return [
        Figure("Power-on to the first press answered", answers_s[0], "s", at_most=2.5),
        Figure("  to the table, if that press is Play", answers_s[1], "s"),
        Figure("  to a kept game's table, less the countdown", _to_kept_s(bench), "s", at_most=3),
        Figure("  to the title's last pixel", title.delay_us / 1e6, "s"),
        Figure("  to the start of capture", -board.power_on_us / 1e6, "s"),
        Figure("  the same on a drive's first start", -new_board.power_on_us / 1e6, "s"),
    ]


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
    with bench.board() as board:
        board.use_flash(new_board.flash)
        board.panel = WatchedPanel([table])
        board.tap("south.left", _EARLY_PRESS_US)
        run_until(board, countdown_us + _DRAWN_US)
    return (table.delay_us - board.power_on_us) / 1e6
