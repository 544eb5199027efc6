"""Models of people. Their times are assumed, and were not fitted to anyone."""

import math
from dataclasses import dataclass
from random import Random

from spit.piles import PILES
from spit.piles.card_play import CardPlay
from spit.piles.referee import PileReferee
from spit.play.bots import COMMITTED_US, Bot
from spit.play.buttons import FIRST_PILE, LEFT, PER_SEAT, RIGHT, Press
from spit.play.events import Event

_CARD_SIGMA, _SLAP_SIGMA = 0.35, 0.22
_JUDGEMENT_CARDS = 1.5
# Of a slap's usual time, with the playground's slap. Whoever goes out knows when their card lands,
# and has only to move a hand. The other has to see it, with no cue to help.
_OWN_CARD_SHARE, _THEIR_CARD_SHARE = 0.8, 1.15
# A drummer can stay locked out for ever with the only card that fits. After this long, it reads.
_STALL_US = 10_000_000


@dataclass(frozen=True)
class Person:
    """Median times. With `blind_pace_s`, it taps its piles in turn and never reads them."""

    card_s: float
    slap_s: float
    wrong: float
    blind_pace_s: float | None = None
    skips_empty: bool = False

    def model(self, seat: int, random: Random) -> Bot:
        return Model(seat, self, random)


ADULT = Person(1.0, 0.4, 0.04)
SLOPPY_ADULT = Person(1.0, 0.4, 0.15)
CHILD = Person(2.2, 0.58, 0.1)
SMALL_CHILD = Person(3.5, 0.7, 0.1)


class Model(Bot):
    """It plays before it tidies, and reads its cards while it waits out a lockout or a rest."""

    def __init__(self, seat: int, person: Person, random: Random) -> None:
        self.plan = None
        self.seat = seat
        self._person = person
        self._random = random
        self._mistaken = self._blind = False
        self._last_pile = self._moved_us = 0

    def see(self, event: Event, referee: PileReferee) -> None:
        play = referee.play
        if event.kind in ("deal", "flip", "play"):
            self._moved_us = event.time_us
        if event.kind == "cue":
            self._slap(event.time_us, referee)
        elif event.kind == "out":
            self.plan = None
        elif play.out is None and not referee.outcome:
            if self.plan and not self._still_wants(self.plan, event.time_us, play):
                self.plan = None
            if not self.plan:
                self._decide(event.time_us, play)
            dead_until_us = play.dead_until_us[self.seat]
            if self.plan and self.plan.pile >= 0 and dead_until_us and not self._blind:
                self.plan.time_us = max(self.plan.time_us, dead_until_us)

    def _slap(self, time_us: int, referee: PileReferee) -> None:
        own, other = (len(referee.table.sides[seat].spit) for seat in (self.seat, 1 - self.seat))
        error = self._random.gauss(0, _JUDGEMENT_CARDS) if own and other else 0
        median_s = self._person.slap_s
        if referee.variant.slap == "playground":
            median_s *= _OWN_CARD_SHARE if referee.play.out == self.seat else _THEIR_CARD_SHARE
        delay_us = self._delay_us(median_s, _SLAP_SIGMA)
        self._press(time_us + delay_us, RIGHT if own + error <= other else LEFT)

    def _still_wants(self, plan: Press, time_us: int, play: CardPlay) -> bool:
        if plan.time_us - time_us < COMMITTED_US:
            return True
        if plan.pile < 0:
            return play.jammed and not play.called[self.seat]
        if self._mistaken or self._blind:
            return not play.jammed
        return play.table.is_move(self.seat, plan.pile)

    def _decide(self, time_us: int, play: CardPlay) -> None:
        person, table, seat = self._person, play.table, self.seat
        piles = [pile for pile in PILES if table.sides[seat].piles[pile]]
        moves = [pile for pile in piles if table.is_playable(seat, pile)] or [
            pile for pile in piles if table.is_worth_tidying(seat, pile)
        ]
        delay_us = self._delay_us(person.card_s, _CARD_SIGMA)
        self._blind = bool(person.blind_pace_s) and time_us - self._moved_us < _STALL_US
        if person.blind_pace_s and self._blind and not play.jammed:
            tapped = piles if person.skips_empty else PILES
            self._last_pile = min(
                tapped, key=lambda pile: (pile - self._last_pile - 1) % len(PILES)
            )
            self._press(time_us + round(person.blind_pace_s * 1e6), FIRST_PILE + self._last_pile)
        elif moves and not self._blind:
            others = [pile for pile in piles if not table.is_move(seat, pile)]
            self._mistaken = bool(others) and self._random.random() < person.wrong
            pile = self._random.choice(others if self._mistaken else moves)
            self._press(time_us + delay_us, FIRST_PILE + pile)
        elif play.jammed and not play.called[seat]:
            self._press(time_us + delay_us, RIGHT)

    def _delay_us(self, median_s: float, sigma: float) -> int:
        return round(self._random.lognormvariate(math.log(median_s * 1e6), sigma))

    def _press(self, time_us: int, key: int) -> None:
        self.plan = Press(time_us, self.seat * PER_SEAT + key)
