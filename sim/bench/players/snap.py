"""Models of people who play Snap. Their times are assumed, and were not fitted to anyone."""

import math
from dataclasses import dataclass
from random import Random

from spit.games.snap.referee import SnapReferee
from spit.play.bots import COMMITTED_US, Bot
from spit.play.buttons import PER_SEAT, RIGHT, Press
from spit.play.events import Event

_GUESS_US = 300_000


@dataclass(frozen=True)
class Snapper:
    """It snaps at `wrong` of the cards that make no pair, and at `guesses` of all, unseen."""

    median_s: float
    sigma: float
    wrong: float
    guesses: float = 0

    def model(self, seat: int, random: Random) -> Bot:
        return _Model(seat, self, random)


ADULT = Snapper(0.55, 0.22, 0.01)
CHILD = Snapper(0.9, 0.3, 0.02)
SMALL_CHILD = Snapper(1.35, 0.35, 0.03)
GUESSER = Snapper(0.55, 0.22, 0.01, guesses=0.15)


class _Model(Bot):
    def __init__(self, seat: int, person: Snapper, random: Random) -> None:
        self.plan = None
        self.seat = seat
        self._person = person
        self._random = random

    def see(self, event: Event, referee: SnapReferee) -> None:
        person, random, table = self._person, self._random, referee.table
        committed = self.plan and self.plan.time_us - event.time_us < COMMITTED_US
        if event.kind not in ("deal", "turn", "clear") or committed:
            return
        self.plan = None
        delay_us = round(random.lognormvariate(math.log(person.median_s * 1e6), person.sigma))
        if event.kind == "turn" and random.random() < person.guesses:
            delay_us = _GUESS_US
        elif not (event.kind == "deal" or table.is_pair() or random.random() < person.wrong):
            return
        self.plan = Press(event.time_us + delay_us, self.seat * PER_SEAT + RIGHT)
