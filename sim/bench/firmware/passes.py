"""How much longer than usual a pass of the loop takes while something is moving."""

from bisect import bisect_left
from itertools import pairwise
from random import Random
from statistics import median

from sim.bench.figure import Figure, MeasurementError
from sim.bench.firmware import script
from sim.bench.firmware.play import Log, watch_canary
from sim.bench.firmware.running import Bench, run_until
from sim.rig.settings import settings_lines
from sim.rig.simulator import Simulator

_SEED = 1
# When each motion runs, from its event. A played card's begins once the cards have been drawn.
_MOTIONS_US = {
    "deal": ("A deal", 150_000, 800_000),
    "flip": ("A flip", -300_000, 0),
    "play": ("A played card", 20_000, 180_000),
    "slap": ("The stacks sliding", 2_060_000, 2_450_000),
}
# A pass that takes a press is the game's own work, and is timed as such.
_ANSWERED_US = 20_000


def measure(bench: Bench) -> list[Figure]:
    """Through a round of Spit, and the deal of the next."""
    with Simulator(south="hard", north="hard", seed=_SEED) as host:
        host.wait_for("slap", 300_000_000)
        end_us = host.wait_for("deal")["t"] + 1_000_000
    with bench.board(settings_lines(south="human", seed=_SEED), probes="passes") as board:
        board.add_edges(script.contacts(host.log, Random(_SEED)))
        watch_canary(board)
        run_until(board, end_us)

    # What a pass takes when there is nothing to do but look at the buttons.
    least_us = median(end_us - start_us for start_us, end_us in pairwise(board.watched_reads_us))
    figures = [Figure("A pass of the loop, median", least_us / 1000, "ms")]
    for event, (name, from_us, to_us) in _MOTIONS_US.items():
        lengths_us = [
            length_us
            for entry in host.log[1:]
            if entry["event"] == event
            for length_us in _passes_us(
                board.watched_reads_us, entry["t"] + from_us, entry["t"] + to_us, host.log
            )
        ]
        if not lengths_us:
            raise MeasurementError(f"no pass was seen during any {event}")
        figures.append(
            Figure(
                f"{name}: the longest step", (max(lengths_us) - least_us) / 1000, "ms", at_most=4
            )
        )
    return figures


def _passes_us(starts_us: list[int], from_us: int, to_us: int, log: Log) -> list[int]:
    starts_us = starts_us[bisect_left(starts_us, from_us) : bisect_left(starts_us, to_us)]
    return [
        end_us - start_us
        for start_us, end_us in pairwise(starts_us)
        if not any(start_us - _ANSWERED_US < entry["t"] <= end_us for entry in log)
    ]
