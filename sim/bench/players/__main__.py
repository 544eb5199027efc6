"""Prints each figure beside its target. Exit status 1 is a miss."""

import argparse
import sys
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import pairwise
from statistics import fmean, median, quantiles

from sim.bench.figure import HEADING, Figure
from sim.bench.players import snap
from sim.bench.players.contest import Mode, Player, Tally, contest, even_match, first_games
from sim.bench.players.models import ADULT, CHILD, SLOPPY_ADULT, SMALL_CHILD, Person
from sim.build import games
from spit.play import RUNGS

# A game that is added needs models of its own.
MODES = [
    Mode(entry.name, entry.folder, entry.rounds or 0, entry.child_level)
    for entry in games.entries()
    if entry.folder in ("spit", "speed", "snap")
]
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
    # Four times as many, since it lies nearer its target than 500 games can tell.
    wins = _wins(contest(mode, SLOPPY_ADULT, ADULT, 4 * count))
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
    yield _first_games(mode, count, CHILD, ADULT)
    drummer = replace(CHILD, blind_pace_s=_best_pace_s(mode, CHILD, count, level))
    drummed = even_match(mode, drummer, ADULT, count)
    name = f"  drumming every {drummer.blind_pace_s} s"
    yield Figure(name, _wins(drummed), "%", at_most=round(_wins(child), 1))
    reading, drumming = (_wins(contest(mode, one, ADULT, count, level)) for one in (CHILD, drummer))
    yield Figure("  reading, with the level held there", reading, "%")
    yield Figure("  drumming, with the level held there", drumming, "%", at_most=round(reading, 1))
    levels = even_match(mode, ADULT, ADULT, count).levels
    yield Figure("Two adults' even match: mean size of level", fmean(map(abs, levels)), at_most=2)


def options(mode: Mode, count: int) -> Iterator[Figure]:
    for slap in ("race", "playground", "choose") if mode.game == "spit" else ():
        won = contest(replace(mode, slap=slap), ADULT, ADULT, count).slaps_won_by_out
        yield Figure(f"Slaps won by the adult who went out: {slap}", 100 * fmean(won), "%")
    same_rank = replace(mode, same_rank=True)
    seconds = contest(same_rank, ADULT, ADULT, count).seconds
    yield Figure("Same rank: a game between adults, median", median(seconds), "s")
    pace_s = _best_pace_s(same_rank, ADULT, count)
    blind = contest(same_rank, replace(ADULT, blind_pace_s=pace_s), ADULT, count)
    yield Figure(f"  blind goes out first, at {pace_s} s a tap", _outs(blind), "%")


def snap_misses(mode: Mode, count: int) -> Iterator[Figure]:
    adults = contest(mode, snap.ADULT, snap.ADULT, count)
    seconds, waits_s = adults.seconds, adults.pair_waits_s
    yield Figure("A game between adults, median", median(seconds), "s", at_least=60, at_most=120)
    yield Figure("  90th percentile", quantiles(seconds, n=10)[-1], "s")
    yield Figure("The wait for a pair, median", median(waits_s), "s")
    yield Figure("  longest", max(waits_s), "s")
    yield Figure("  over 20 s", 100 * fmean(wait_s > 20 for wait_s in waits_s), "%", at_most=0.99)
    wins = _wins(contest(mode, snap.GUESSER, snap.ADULT, count))
    yield Figure("The guesser beats the adult", wins, "%", at_most=25)


def snap_even(mode: Mode, count: int) -> Iterator[Figure]:
    for name, child in (("child", snap.CHILD), ("small child", snap.SMALL_CHILD)):
        wins = _wins(contest(mode, child, snap.ADULT, count))
        yield Figure(f"The {name} beats the adult", wins, "%")
        tally = even_match(mode, child, snap.ADULT, count)
        yield Figure("  in an even match", _wins(tally), "%", at_least=35, at_most=65)
        yield Figure("  at a median level of", abs(round(median(tally.levels))))
    yield _first_games(mode, count, snap.CHILD, snap.ADULT)
    first, second = first_games(mode, snap.SMALL_CHILD, snap.ADULT, count)
    yield Figure("  the small child's first", _wins(first), "%")
    yield Figure("  the small child's second", _wins(second), "%", at_least=35)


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


def _first_games(mode: Mode, count: int, child: Player, adult: Player) -> Figure:
    wins = _wins(contest(mode, child, adult, count, -mode.child_level))
    return Figure(
        f"Big and small, at level {mode.child_level}: the child's first", wins, "%", at_least=35
    )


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
    sections: dict[str, _Section] = {
        "misses": misses,
        "even": even,
        "ladder": ladder,
        "options": options,
    }
    for_snap: dict[str, _Section] = {
        "misses": snap_misses,
        "even": snap_even,
        "ladder": snap_ladder,
    }
    parser = argparse.ArgumentParser(prog="python -m sim.bench.players", description=__doc__)
    parser.add_argument("--only", choices=sections, help="one section (default: all)")
    parser.add_argument("--games", type=int, default=500, help="for each figure (default: 500)")
    parser.add_argument(
        "--game", choices=sorted({mode.game for mode in MODES}), help="one game (default: all)"
    )
    flags = parser.parse_args()
    if flags.games < 10:
        parser.error(f"--games {flags.games}: use 10 or more")
    missed = False
    for mode in [mode for mode in MODES if flags.game in (None, mode.game)]:
        print(f"{mode.title}, between models\n{HEADING}")
        for name, section in (for_snap if mode.game == "snap" else sections).items():
            for figure in section(mode, flags.games) if flags.only in (None, name) else ():
                print(figure, flush=True)
                missed |= not figure.holds
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
