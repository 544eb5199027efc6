"""Games between two players, each a model or a bot, and what came of them."""

from dataclasses import dataclass, field
from random import Random

from sim.bench.players.models import Person
from sim.bench.players.snap import Snapper
from sim.build import games
from sim.run.unattended import play_out
from spit.games.snap.referee import SnapReferee
from spit.piles.referee import PileReferee
from spit.play import SEATS, chance, even
from spit.play.bots import Bot
from spit.play.clock import Clock
from spit.play.events import Event
from spit.play.match import Match
from spit.play.outcome import Outcome
from spit.play.variant import Variant

Player = Person | Snapper | str
# An even match is judged from its fifth game on, and then begun afresh after this many.
_SETTLING_GAMES, _JUDGED_GAMES = 4, 10


@dataclass(frozen=True)
class Mode:
    title: str
    game: str
    rounds: int
    child_level: int
    slap: str = "race"
    same_rank: bool = False


@dataclass
class Tally:
    """From the first player's side. A drawn game is no win."""

    wins: list[bool] = field(default_factory=list)
    first_outs: list[bool] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)
    levels: list[int] = field(default_factory=list)
    # Whether each slap was won by the player who had gone out, and in Snap the wait for each pair.
    slaps_won_by_out: list[bool] = field(default_factory=list)
    pair_waits_s: list[float] = field(default_factory=list)


def contest(mode: Mode, first: Player, second: Player, games: int, level: int = 0) -> Tally:
    """Separate games, with the even match held at `level`."""
    tally = Tally()
    for seed in range(games):
        _play(mode, (first, second), seed, level, tally)
    return tally


def even_match(mode: Mode, first: Player, second: Player, games: int) -> Tally:
    """It begins at level 0, so that it is the match which finds the stronger player."""
    tally, level = Tally(), 0
    for seed in range(games * (_SETTLING_GAMES + _JUDGED_GAMES) // _JUDGED_GAMES):
        number = seed % (_SETTLING_GAMES + _JUDGED_GAMES)
        level = level if number else 0
        counted = tally if number >= _SETTLING_GAMES else Tally()
        level = even.next_handicap(level, _play(mode, (first, second), seed, level, counted))
    return tally


def first_games(mode: Mode, small: Player, big: Player, games: int) -> tuple[Tally, Tally]:
    """Big and small on a new device: their first games, and their second."""
    first, second = Tally(), Tally()
    for seed in range(0, 2 * games, 2):
        outcome = _play(mode, (small, big), seed, -mode.child_level, first)
        _play(mode, (small, big), seed + 1, even.next_handicap(-mode.child_level, outcome), second)
    return first, second


def _play(
    mode: Mode, players: tuple[Player, Player], seed: int, level: int, tally: Tally
) -> Outcome:
    game = games.load(mode.game)
    variant = Variant(mode.slap, mode.rounds, handicap=level, same_rank=mode.same_rank)
    referee, clock, waiting_since_us = game.referee(variant, seed, None), Clock(), 0
    bots: list[Bot] = [
        game.bot(seat, player, chance.Chance(seed, chance.SOUTH_BOT + seat))
        if isinstance(player, str)
        else player.model(seat, Random(2 * seed + seat))
        for seat, player in zip(SEATS, players, strict=True)
    ]

    def hear(event: Event) -> None:
        nonlocal waiting_since_us
        kind, out = event.kind, referee.play.out if isinstance(referee, PileReferee) else None
        if kind == "play" and out is not None:
            tally.first_outs.append(out == 0)
        elif kind == "slap":
            tally.slaps_won_by_out.append(event.seat == out)
        elif kind in ("call", "clear"):
            waiting_since_us = event.time_us
        elif kind == "turn" and isinstance(referee, SnapReferee) and referee.table.is_pair():
            tally.pair_waits_s.append((event.time_us - waiting_since_us) / 1e6)
            waiting_since_us = event.time_us
        elif kind == "end":
            tally.seconds.append((clock.zero_us + event.time_us) / 1e6)

    match = Match(
        ("model", "model"), referee, bots, chance.Chance(seed, chance.DEAD_HEATS), hear, clock
    )
    outcome = play_out(match)
    tally.wins.append(outcome.winner == 0)
    tally.levels.append(level)
    return outcome
