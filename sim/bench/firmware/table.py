"""How long a whole table takes: at a deal that a press cuts short, and after a pause."""

from sim.bench.figure import Figure
from sim.bench.firmware.pictures import Picture, WatchedPanel, area
from sim.bench.firmware.running import Bench, run_until
from sim.rig.settings import settings_lines
from sim.rig.simulator import Simulator
from spit.piles.layout import SPIT
from spit.play import SEAT_NAMES
from spit.play.timings import VERDICT_US
from spit.scene.spots import over_button

_SEEDS = (1, 2, 3)
# South is about to go out, and both will have five full piles in the next round.
_LAST_CARD = (
    "7h,-,-,-,- Ac2c3c4c5c6c7c9cTcJcQcKcAh2h3h4h5h6h9hTh 8c | "
    "Kd,-,-,-,- Ad2d3d4d5d6d7d8d9dTdJdQdAs2s3s4s5s6s7s8s 9sTsJsQsKsJhQh8hKh"
)
_SLAP_US = 300_000
_DRAWN_US = 300_000
_SOON_US = 1000


def measure(bench: Bench) -> list[Figure]:
    deals_ms, resumes_ms = zip(*(_tables_ms(bench, seed) for seed in _SEEDS), strict=True)
    return [
        Figure(
            f"The whole table, slowest of {len(_SEEDS)} deals", max(deals_ms), "ms", at_most=110
        ),
        Figure("  after a pause, when its places are made anew", max(resumes_ms), "ms"),
    ]


def _tables_ms(bench: Bench, seed: int) -> list[float]:
    lines = settings_lines(position=_LAST_CARD, seed=seed)
    with Simulator(settings=lines) as host, bench.board(lines) as board:

        def tap(button: str, time_us: int) -> None:
            host.tap(button, time_us)
            board.tap(button, time_us)

        tap("south.1", 100_000)
        dealt_us = host.wait_for("cue")["t"] + _SLAP_US + VERDICT_US
        tap("south.right", dealt_us - VERDICT_US)
        tap("south.left", dealt_us + _SOON_US)
        tables = [_cards_on(host, dealt_us)]
        tap("menu", dealt_us + 2 * _DRAWN_US)
        tap("menu", dealt_us + 4 * _DRAWN_US)
        tables.append(_cards_on(host, host.wait_for("resume")["t"]))
        board.panel = WatchedPanel(tables)
        run_until(board, host.now_us + _DRAWN_US)
    return [table.delay_us / 1000 for table in tables]


def _cards_on(host: Simulator, since_us: int) -> Picture:
    """All twelve, but for any hint on them."""
    run_until(host, since_us + _DRAWN_US)
    mask = area("south", 0, 0, 0, 0)
    for seat in SEAT_NAMES:
        mask |= area(seat, *SPIT[0])
        for x, y, width, height in (over_button(pile)[0] for pile in range(5)):
            mask |= area(seat, x, y, width, height) & ~area(seat, x, y + 42, 19, 20)
    return Picture.on(host, f"the table at {since_us}", since_us, mask)
