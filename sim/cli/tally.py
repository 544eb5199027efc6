"""Many bot games, straight through the referee, to judge a rule or a bot."""

from collections import Counter
from collections.abc import Callable, Mapping
from statistics import median, quantiles
from typing import Any

from sim.build import games
from sim.rig.settings import settings_text
from sim.run.unattended import play_out
from spit.play import SEAT_NAMES
from spit.play.chance import next_seed
from spit.play.clock import Clock
from spit.play.events import Event
from spit.play.log import Log
from spit.play.variant import Variant
from spit.stored.options import NOT_CHOSEN, OPTIONS, Options
from spit.stored.settings import Settings


class _Game:
    """One game, played to its end."""

    def __init__(
        self,
        name: str,
        players: tuple[str, str],
        variant: Variant,
        seed: int,
        position: str | None,
        log: Log | None,
    ) -> None:
        self.length_us = 0
        self._log = log
        self._name, game = name, games.load(name)
        table = game.parse(position) if position else None
        self._match = game.match(players, variant, seed, Clock(), self._hear, table)
        self.referee = self._match.referee
        self.outcome = play_out(self._match)

    def _hear(self, event: Event) -> None:
        if self._log:
            self._log.add_event(event, self._match, self._name)
        self.length_us = event.time_us + self._match.clock.zero_us


def play_games(
    count: int,
    *,
    south: str,
    north: str,
    seed: int,
    position: str | None = None,
    settings: Mapping[str, object] | None = None,
    on_game: Callable[[list[str]], None] | None = None,
) -> dict[str, Any]:
    """Play a game and its rematches. `on_game` is given each one's log lines."""
    read = Settings(settings_text(settings or {}))
    variant = Options(read, bytearray([NOT_CHOSEN] * len(OPTIONS))).variant()
    name = read.choice("GAME", games.names())

    wins: Counter[str] = Counter()
    reasons: Counter[str] = Counter()
    slaps: Counter[str] = Counter()
    rounds, seconds = [], []
    for _ in range(count):
        log = Log() if on_game else None
        game = _Game(name, (south, north), variant, seed, position, log)
        winner = game.outcome.winner
        wins["draws" if winner is None else SEAT_NAMES[winner]] += 1
        reasons[game.outcome.reason] += 1
        slaps.update(dict(zip(SEAT_NAMES, game.referee.races_won, strict=True)))
        rounds.append(game.referee.round)
        seconds.append(game.length_us / 1e6)
        if on_game and log:
            on_game(log.lines)
        seed = next_seed(seed)

    return {
        "games": count,
        **{name: wins[name] for name in (*SEAT_NAMES, "draws")},
        "reasons": dict(sorted(reasons.items())),
        "slaps_won": {name: slaps[name] for name in SEAT_NAMES},
        "rounds": _spread(rounds),
        "seconds": _spread(seconds),
    }


def _spread(values: list[int] | list[float]) -> dict[str, float]:
    p90 = quantiles(values, n=10, method="inclusive")[-1] if len(values) > 1 else values[0]
    return {"median": round(median(values), 1), "p90": round(p90, 1), "max": round(max(values), 1)}
