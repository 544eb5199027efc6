"""How quickly a page is shown, and how quickly it answers."""

from itertools import pairwise
from random import Random

from sim.bench.figure import Figure, MeasurementError
from sim.bench.firmware.running import Bench, run_until
from sim.rig.simulator import Simulator
from sim.rig.switches import TYPICAL
from spit.scene.sound import CLICK

_APART_US = 1_000_000
_HOLD_US = 60_000
# Each press, and the page that it opens, or None if it moves within one. It ends on the title.
TOUR = (
    *(("south.5", "options"), ("south.4", None), ("south.4", None), ("south.5", "more options")),
    *(("south.2", None), ("south.2", None), ("north.1", "options, turned"), ("menu", "options")),
    *(
        ("north.1", "records"),
        ("north.1", "records"),
        ("north.3", "question"),
        ("north.1", "records"),
    ),
    *(("north.5", "options"), ("menu", "title")),
    *(("south.4", "players"), ("south.4", "animals"), ("south.5", "more animals")),
    *(("south.5", "animals"), ("menu", "players"), ("menu", "title")),
)
_PAUSE = (("south.left", ""), ("north.left", ""), ("menu", "pause"), ("menu", "countdown"))


def measure(bench: Bench) -> list[Figure]:
    steps = TOUR + _PAUSE
    firsts, lasts, moves, chance = [], [], [], Random(1)
    with Simulator(seed=1) as host, bench.board({"SPIT_SEED": 1}) as board:
        for number, (button, page) in enumerate(steps, 1):
            time_us = number * _APART_US
            edges = TYPICAL.tap(chance, time_us, button, _HOLD_US)
            for rig in (host, board):
                run_until(rig, time_us)
                rig.panel.writes.clear()
                rig.add_edges(edges)
                run_until(rig, time_us + _APART_US - 1000)
            if page == "":
                continue
            if host.screen() != board.screen():
                raise MeasurementError(f"the firmware's picture differs after press {number}")
            first_ms, last_ms = (
                (board.panel.writes[at].time_us - time_us) / 1000 for at in (0, -1)
            )
            if page is None:
                moves.append(last_ms)
            else:
                firsts.append((first_ms, page))
                lasts.append((last_ms, page))
    clicks_ms = [
        (end_us - start_us) / 1000
        for (start_us, hz), (end_us, _) in pairwise(board.tones)
        if abs(hz - CLICK[0]) < 50
    ]
    (first_ms, first_page), (last_ms, last_page) = max(firsts), max(lasts)
    return [
        Figure(
            f"A page's first pixel, slowest of {len(firsts)} ({first_page})",
            first_ms,
            "ms",
            at_most=60,
        ),
        Figure(f"  its last pixel ({last_page})", last_ms, "ms", at_most=250),
        Figure(f"Moving within a page, slowest of {len(moves)}", max(moves), "ms", at_most=50),
        Figure("A 12 ms click, at its longest", max(clicks_ms), "ms"),
    ]
