"""Prints each figure beside its target. Exit status 1 is a miss."""

import argparse
import sys
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import pairwise
from statistics import fmean, median, quantiles

from sim.bench.figure import HEADING, Figure
from sim.bench.players import snap
from sim.bench.players.contest import Mode, Player, Tally, contest, even_match
from sim.bench.players.models import ADULT, CHILD, SLOPPY_ADULT, SMALL_CHILD, Person
from sim.build import games
from spit.play import RUNGS

MODES = [Mode(entry.title, entry.package, int(entry.value or 0)) for entry in games.MENU]
_Section = Callable[[Mode, int], Iterator[Figure]]
_BLIND_PACES_S = (0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1.0, 1.1)


def misses(mode: Mode, count: int) -> Iterator[Figure]:
    for person, name, at_most in (
        (ADULT, "Blind goes out before the adult", 35),
        (replace(ADULT, skips_empty=True), "  passing over empty piles", None),
    ):
        pace_s = _best_pace_s(mode, person, count)
        blind = contest(mode, replace(person, blind_pace_s=pace_s), ADULT, count)
        yield Figure(f"{name}, at {pace_s} s a tap", _outs(blind), "%", at_most=at_most)
    wins = _wins(contest(mode, SLOPPY_ADULT, ADULT, count))
    yield Figure("The sloppy adult beats the adult", wins, "%", at_least=40)
    seconds = contest(mode, ADULT, ADULT, count).seconds
    yield Figure("A game between adults, median", median(seconds), "s")
    yield Figure("  90th percentile", quantiles(seconds, n=10)[-1], "s")


def even(mode: Mode, count: int) -> Iterator[Figure]:
    yield Figure("The child beats the adult", _wins(contest(mode, CHILD, ADULT, count)), "%")
    child = even_match(mode, CHILD, ADULT, count)
    level = round(median(child.levels))
    yield Figure("  in an even match", _wins(child), "%", at_least=35, at_most=65)
    yield Figure("  going out first", _outs(child), "%", at_least=25)
    yield Figure("  at a median level of", abs(level))
    drummer = replace(CHILD, blind_pace_s=_best_pace_s(mode, CHILD, count, level))
    drummed = even_match(mode, drummer, ADULT, count)
    name = f"  drumming every {drummer.blind_pace_s} s"
    yield Figure(name, _wins(drummed), "%", at_most=round(_wins(child), 1))
    reading, drumming = (_wins(contest(mode, one, ADULT, count, level)) for one in (CHILD, drummer))
    yield Figure("  reading, with the level held there", reading, "%")
    yield Figure("  drumming, with the level held there", drumming, "%", at_most=round(reading, 1))
    levels = even_match(mode, ADULT, ADULT, count).levels
    yield Figure("Two adults' even match: mean size of level", fmean(map(abs, levels)), at_most=2)


def snap_misses(mode: Mode, count: int) -> Iterator[Figure]:
    seconds = contest(mode, snap.ADULT, snap.ADULT, count).seconds
    yield Figure("A game between adults, median", median(seconds), "s", at_least=60, at_most=120)
    yield Figure("  90th percentile", quantiles(seconds, n=10)[-1], "s")
    wins = _wins(contest(mode, snap.GUESSER, snap.ADULT, count))
    yield Figure("The guesser beats the adult", wins, "%", at_most=25)


def snap_even(mode: Mode, count: int) -> Iterator[Figure]:
    for name, child in (("child", snap.CHILD), ("small child", snap.SMALL_CHILD)):
        wins = _wins(contest(mode, child, snap.ADULT, count))
        yield Figure(f"The {name} beats the adult", wins, "%")
        tally = even_match(mode, child, snap.ADULT, count)
        yield Figure("  in an even match", _wins(tally), "%", at_least=35, at_most=65)
        yield Figure("  at a median level of", abs(round(median(tally.levels))))


def snap_ladder(mode: Mode, count: int) -> Iterator[Figure]:
    return ladder(mode, count, snap.SMALL_CHILD, snap.ADULT)


def ladder(
    mode: Mode, count: int, small_child: Player = SMALL_CHILD, adult: Player = ADULT
) -> Iterator[Figure]:
    yield Figure(
        "The small child beats rung1",
        _wins(contest(mode, small_child, RUNGS[0], count)),
        "%",
        at_least=65,
    )
    yield Figure(
        "The adult beats rung8", _wins(contest(mode, adult, RUNGS[-1], count)), "%", at_most=10
    )
    for lower, higher in pairwise(RUNGS):
        wins = _wins(contest(mode, higher, lower, count))
        yield Figure(f"{higher} beats {lower}", wins, "%", at_least=60, at_most=90)


def _best_pace_s(mode: Mode, person: Person, count: int, level: int = 0) -> float:
    """Found on a tenth as many games."""

    def outs(pace_s: float) -> float:
        blind = replace(person, blind_pace_s=pace_s)
        return _outs(contest(mode, blind, ADULT, max(count // 10, 2), level))

    return max(_BLIND_PACES_S, key=outs)


def _wins(tally: Tally) -> float:
    return 100 * fmean(tally.wins)


def _outs(tally: Tally) -> float:
    return 100 * fmean(tally.first_outs)


def main() -> int:
    sections: dict[str, _Section] = {"misses": misses, "even": even, "ladder": ladder}
    for_snap: dict[str, _Section] = {
        "misses": snap_misses,
        "even": snap_even,
        "ladder": snap_ladder,
    }
    parser = argparse.ArgumentParser(prog="python -m sim.bench.players", description=__doc__)
    parser.add_argument("--only", choices=sections, help="one section (default: all)")
    parser.add_argument("--games", type=int, default=500, help="for each figure (default: 500)")
    parser.add_argument("--game", choices=games.names(), help="one game (default: all)")
    flags = parser.parse_args()
    if flags.games < 10:
        parser.error(f"--games {flags.games}: use 10 or more")
    missed = False
    for mode in [mode for mode in MODES if flags.game in (None, mode.game)]:
        print(f"{mode.title}, between models\n{HEADING}")
        for name in [flags.only] if flags.only else sections:
            for figure in (for_snap if mode.game == "snap" else sections)[name](mode, flags.games):
                print(figure, flush=True)
                missed |= not figure.holds
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
