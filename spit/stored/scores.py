"""One game's tallies, bests, stars and even match."""

from __future__ import annotations

import struct

from spit.play import HUMAN, RUNGS, SKILLS
from spit.play.even import slowed_seat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.outcome import Outcome

# Quicker than this is a lucky guess, not a reaction.
FASTEST_HUMAN_US = 100_000
MOST_STARS = 3

_LAYOUT = "<9IIIIBHHb"
_LADDER_LAYOUT = "<II8BB"
_NONE = 0xFFFFFFFF
_LONGEST_STREAK = 0xFFFF


class Scores:
    """`games` counts south wins, north wins and draws between two people.

    `against_bots` holds a person's wins and losses against each skill, and `against_ladder` against
    any animal. `stars` has the best that was earned from each animal, and `rungs` is the highest
    beaten. `streak` counts the latest wins in a row against any bot. `handicap` is the even match's
    level, and `big_seat` is where its bigger player sat, if that has been said.
    """

    def __init__(self, data: bytes | None = None, ladder: bytes | None = None) -> None:
        fields = struct.unpack(_LAYOUT, data) if data else (0,) * 9 + (_NONE,) * 3 + (0,) * 4
        self.games: list[int] = list(fields[:3])
        self.against_bots: list[list[int]] = [list(fields[at : at + 2]) for at in (3, 5, 7)]
        bests: list[int | None] = [None if best == _NONE else best for best in fields[9:12]]
        self.fastest_us, self.closest_us, self.quickest_win_ms = bests
        self.rungs: int = fields[12]
        self.streak: int = fields[13]
        self.best_streak: int = fields[14]
        self.handicap: int = fields[15]

        fields = struct.unpack_from(_LADDER_LAYOUT, ladder) if ladder else (0,) * 11
        self.against_ladder: list[int] = list(fields[:2])
        self.stars: list[int] = list(fields[2:10])
        if not any(self.stars):
            # Records from before there were stars show every rung up to the highest as passed.
            self.stars = [int(rung < self.rungs) for rung in range(len(RUNGS))]
        self.big_seat: int | None = fields[10] - 1 if fields[10] else None

    def seat_big_player(self, seat: int, child_level: int) -> None:
        """The first even match starts at `child_level`. Later, the level follows the players."""
        before = slowed_seat(self.handicap) if self.big_seat is None else self.big_seat
        if before is None:
            self.handicap = -child_level if seat else child_level
        elif before != seat:
            self.handicap = -self.handicap
        self.big_seat = seat

    def add_game(self, players: tuple[str, str], outcome: Outcome, length_ms: int) -> bool:
        """Returns whether it beat the quickest win."""
        people, winner = players.count(HUMAN), outcome.winner
        won = winner is not None and players[winner] == HUMAN
        is_best = won and length_ms < (self.quickest_win_ms or 0)
        if won:
            self.quickest_win_ms = least(self.quickest_win_ms, length_ms)
        if people == 2:
            self.games[2 if winner is None else winner] += 1
        elif people == 1 and winner is not None:
            bot = players[1 - players.index(HUMAN)]
            self.streak = min(self.streak + 1, _LONGEST_STREAK) if won else 0
            self.best_streak = max(self.best_streak, self.streak)
            if bot in SKILLS:
                self.against_bots[SKILLS.index(bot)][0 if won else 1] += 1
            else:
                self.against_ladder[0 if won else 1] += 1
                rung = RUNGS.index(bot)
                self.rungs = max(self.rungs, rung + 1 if won else 0)
                self.stars[rung] = max(self.stars[rung], outcome.lead if won else 0)
        return is_best

    def add_reactions(self, players: tuple[str, str], reactions_us: list[int | None]) -> bool:
        """Returns whether a person's was the fastest yet."""
        before_us = self.fastest_us
        for player, time_us in zip(players, reactions_us):
            if player == HUMAN and time_us is not None and time_us >= FASTEST_HUMAN_US:
                self.fastest_us = least(self.fastest_us, time_us)
        return self.fastest_us != before_us

    def add_margin(self, margin_us: int | None, resolution_us: int) -> bool:
        """Returns whether it was the closest yet. A gap that the buttons cannot tell is none."""
        if margin_us is None or margin_us < resolution_us:
            return False
        before_us = self.closest_told_us(resolution_us)
        self.closest_us = least(before_us, margin_us)
        return self.closest_us != before_us

    def closest_told_us(self, resolution_us: int) -> int | None:
        """The closest race, unless it is finer than these buttons can tell, and so beat."""
        return self.closest_us if (self.closest_us or 0) >= resolution_us else None

    def ladder_bytes(self) -> bytes:
        big = 0 if self.big_seat is None else 1 + self.big_seat
        return struct.pack(_LADDER_LAYOUT, *(self.against_ladder + self.stars + [big]))

    def to_bytes(self) -> bytes:
        numbers = list(self.games)
        for tally in self.against_bots:
            numbers += tally
        for best in (self.fastest_us, self.closest_us, self.quickest_win_ms):
            numbers.append(_NONE if best is None else min(best, _NONE))
        numbers += [self.rungs, self.streak, self.best_streak, self.handicap]
        return struct.pack(_LAYOUT, *numbers)


def least(best: int | None, value: int) -> int:
    return value if best is None else min(best, value)
