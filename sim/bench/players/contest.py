"""Games between two players, each a model or a bot, and what came of them."""

from dataclasses import dataclass, field
from random import Random

from sim.bench.players.models import Person
from sim.bench.players.snap import Snapper
from sim.build import games
from sim.run.unattended import play_out
from spit.piles.referee import PileReferee
from spit.play import SEATS, chance, even
from spit.play.bots import Bot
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


@dataclass
class Tally:
    """From the first player's side. A drawn game is no win."""

    wins: list[bool] = field(default_factory=list)
    first_outs: list[bool] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)
    levels: list[int] = field(default_factory=list)


def contest(mode: Mode, first: Player, second: Player, games: int, level: int = 0) -> Tally:
    """Separate games, with the even match held at `level`."""
    tally = Tally()
    for seed in range(games):
        _play(mode, (first, second), seed, level, tally)
    return tally


def even_match(mode: Mode, first: Player, second: Player, games: int) -> Tally:
    tally, level = Tally(), 0
    for seed in range(games * (_SETTLING_GAMES + _JUDGED_GAMES) // _JUDGED_GAMES):
        number = seed % (_SETTLING_GAMES + _JUDGED_GAMES)
        level = level if number else 0
        counted = tally if number >= _SETTLING_GAMES else Tally()
        level = even.next_handicap(level, _play(mode, (first, second), seed, level, counted))
    return tally


def _play(
    mode: Mode, players: tuple[Player, Player], seed: int, level: int, tally: Tally
) -> Outcome:
    game = games.load(mode.game)
    referee = game.referee(Variant(rounds=mode.rounds, handicap=level), seed, 0, None)
    bots: list[Bot] = [
        game.bot(seat, player, chance.Chance(seed, chance.SOUTH_BOT + seat))
        if isinstance(player, str)
        else player.model(seat, referee, Random(2 * seed + seat))
        for seat, player in zip(SEATS, players, strict=True)
    ]

    def hear(event: Event) -> None:
        if (
            event.kind == "play"
            and isinstance(referee, PileReferee)
            and referee.play.out is not None
        ):
            tally.first_outs.append(referee.play.out == 0)
        elif event.kind == "end":
            tally.seconds.append(event.time_us / 1e6)

    match = Match(
        ("model", "model"), referee, bots, chance.Chance(seed, chance.DEAD_HEATS), hear, 0
    )
    outcome = play_out(match)
    tally.wins.append(outcome.winner == 0)
    tally.levels.append(level)
    return outcome
