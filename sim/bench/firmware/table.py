"""How long a whole table takes, as it is laid after a pause: all at once, with no dealing."""

from sim.bench.figure import Figure
from sim.bench.firmware.pictures import WHOLE_SCREEN, Picture, WatchedPanel
from sim.bench.firmware.running import Bench, run_until
from sim.rig.settings import settings_lines
from sim.rig.simulator import Simulator

_SEEDS = (1, 2, 3)
# Both call, and the cards are flipped. Then a pause, and the countdown.
_TAPS = (
    ("south.left", 1_000_000),
    ("north.left", 1_000_000),
    ("menu", 2_000_000),
    ("menu", 2_500_000),
)
_DRAWN_US = 250_000


def measure(bench: Bench) -> list[Figure]:
    return [
        Figure(
            f"The whole table of {game.capitalize()}, slowest of {len(_SEEDS)}",
            max(_laid_us(bench, game, seed) for seed in _SEEDS) / 1000,
            "ms",
            at_most=110,
        )
        for game in ("spit", "speed")
    ]


def _laid_us(bench: Bench, game: str, seed: int) -> int:
    lines = settings_lines(game=game, south="human", seed=seed)
    with Simulator(settings=lines) as host, bench.board(lines) as board:
        for button, time_us in _TAPS:
            host.tap(button, time_us)
            board.tap(button, time_us)
        resumed_us = host.wait_for("resume")["t"]
        run_until(host, resumed_us + _DRAWN_US)
        table = Picture.on(host, "the table", resumed_us, WHOLE_SCREEN)
        board.panel = WatchedPanel([table])
        run_until(board, resumed_us + 2 * _DRAWN_US)
    return table.delay_us
