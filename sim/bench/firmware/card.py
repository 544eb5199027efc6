"""One card drawn the game's way, against stock `displayio`."""

from sim.bench.figure import Figure
from sim.bench.firmware.running import Bench, probe, readings, run_until, use_code

_FASTEST_HZ = 62_500_000


def measure(bench: Bench) -> list[Figure]:
    with Bench(bench.firmware, _FASTEST_HZ).board() as board:
        use_code(board, probe("card"))
        run_until(board, 0)
    [[stock_ns, game_ns]] = readings(board, "card")
    return [
        Figure(
            "A card against displayio, both at 62.5 MHz",
            int(stock_ns) / int(game_ns),
            "times",
            at_least=6,
        ),
        Figure("  by the game", int(game_ns) / 1e6, "ms"),
        Figure("  by displayio", int(stock_ns) / 1e6, "ms"),
    ]
