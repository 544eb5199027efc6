"""Both players running off cards as fast as fingers can."""

from math import ceil
from random import Random

from sim.bench.figure import Figure, MeasurementError
from sim.bench.firmware.pictures import WatchedPanel
from sim.bench.firmware.play import pictures_of
from sim.bench.firmware.running import Bench, run_until
from sim.rig.simulator import Simulator
from sim.rig.switches import TYPICAL
from spit.play.cards import RANKS

_APART_US = 150_000
_HOLD_US = 60_000
_START_US = 1_000_000
_PLAYS = 23
# How long after south north begins, in each run. The two also drift by 200 us a card.
_OFFSETS_US = (-2_000, 3_000, 8_000, 13_000, 75_000)
_DRIFT_US = 200


def _side(suits: str) -> str:
    """One pile that runs up from the two, on an ace."""
    spit, *run = [rank + suit for suit in suits for rank in RANKS]
    return f"{''.join(reversed(run[1:]))}/{run[0]},-,-,-,- - {spit}"


def measure(bench: Bench) -> list[Figure]:
    position, delays_ms = f"{_side('cd')} | {_side('hs')}", []
    for offset_us in _OFFSETS_US:
        chance, edges = Random(offset_us), []
        for card in range(_PLAYS):
            south_us = _START_US + card * _APART_US
            edges += TYPICAL.tap(chance, south_us, "south.1", _HOLD_US)
            edges += TYPICAL.tap(
                chance, south_us + offset_us + card * _DRIFT_US, "north.1", _HOLD_US
            )
        end_us = _START_US + (_PLAYS + 2) * _APART_US
        with (
            Simulator(position=position, seed=1) as first,
            Simulator(position=position, seed=1) as host,
        ):
            first.add_edges(edges)
            run_until(first, end_us)
            host.add_edges(edges)
            cards = pictures_of(host, first.log)
        if len(cards) != 2 * _PLAYS:
            raise MeasurementError(f"{2 * _PLAYS} taps made {len(cards)} plays")
        with bench.board({"SPIT_POSITION": position, "SPIT_SEED": 1}) as board:
            board.panel = WatchedPanel([picture for pair in cards for picture in pair])
            board.add_edges(edges)
            run_until(board, end_us)
        delays_ms += [max(picture.delay_us for picture in pair) / 1000 for pair in cards]
    p99_ms = sorted(delays_ms)[ceil(0.99 * len(delays_ms)) - 1]
    return [
        Figure(
            f"Both tapping every 150 ms: p99 of {len(delays_ms)} plays", p99_ms, "ms", at_most=33
        ),
        Figure("  slowest", max(delays_ms), "ms"),
    ]
