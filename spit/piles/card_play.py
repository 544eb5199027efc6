"""From the deal to the last card: what a tap means, and calling spit."""

from __future__ import annotations

from spit.piles.table import NEIGHBOURS_AND_SAME
from spit.piles.timings import (
    BEATEN_US,
    CARD_REST_US,
    FLIP_REST_US,
    FLIP_US,
    HINT_US,
    LOCKOUTS_US,
    REPEATED_MISS_US,
)
from spit.play import SEAT_NAMES, SEATS, even
from spit.play.buttons import LEFT, RIGHT, Press
from spit.play.clock import earliest
from spit.play.events import Event

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.piles.table import Table
    from spit.play.variant import Variant


class CardPlay:
    """One round's play. It is over once `out` names a seat or `dead_end` is set.

    A seat's pile buttons are dead from its `dead_from_us` to its `dead_until_us`. `misses` says
    why: it counts the misses in a row that led to this lockout, and is 0 for a rest.

    Logged events: flip, play, tidy, beaten, miss, rest and call. For the view and the bots only:
    nothing (a tap that did nothing), unlock, hint and stuck (a call while the other seat can play).
    An event's `to` is a play's spit pile, a tidy's pile, or the seat whose card beat this one.
    """

    def __init__(self, table: Table, variant: Variant, events: list[Event]) -> None:
        if variant.same_rank:
            table.fitting = NEIGHBOURS_AND_SAME
        self.table = table
        self.out: int | None = None
        self.dead_end = False
        self.jammed = table.is_jammed()
        self.hinting = False
        self.called = [False, False]
        self.dead_until_us: list[int | None] = [None, None]
        self.dead_from_us = [0, 0]
        self.misses = [0, 0]
        self._variant = variant
        self._slowed_seat = even.slowed_seat(variant.handicap)
        self._events = events
        # When each seat's last lockout ended, and how many misses in a row had led to it.
        self._freed_us: list[int | None] = [None, None]
        self._freed_misses = [0, 0]
        self.flip_us: int | None = None
        self._hint_us = None if self.jammed else HINT_US
        # Each card that a play has lately covered, when, and by which seat.
        self._covered: list[int] = []
        self._covered_us: list[int] = []
        self._covered_by: list[int] = []

    def due_us(self) -> int | None:
        unlock_us = earliest(self.dead_until_us[0], self.dead_until_us[1])
        return earliest(unlock_us, earliest(self.flip_us, self._hint_us))

    def tick(self, time_us: int) -> None:
        """Run the timers that fall due at `time_us`."""
        for seat in SEATS:
            if self.dead_until_us[seat] == time_us:
                self._unlock(seat, time_us)
        if self._hint_us == time_us:
            self._hint_us = None
            self.hinting = True
            self._events.append(Event(time_us, "hint"))
        if self.flip_us == time_us:
            self._flip(time_us)

    def press(self, press: Press) -> None:
        if press.pile < 0:
            self._call(press)
        elif self.dead_until_us[press.seat] is None:
            self._tap(press)
        else:
            self._tap_while_dead(press)

    def beaten_by(self, seat: int, pile: int, time_us: int) -> int | None:
        """Who has just covered a card that this pile's fitted: the other seat, if both have."""
        card, by = self.table.sides[seat].piles[pile][-1], None
        for at in range(len(self._covered)):
            is_recent = time_us - self._covered_us[at] < BEATEN_US
            if is_recent and self.table.fits(card, self._covered[at]) and by != 1 - seat:
                by = self._covered_by[at]
        return by

    def _call(self, press: Press) -> None:
        seat = press.seat
        if not self.jammed:
            # With a card to play, a big button is being held to aim it.
            if not self.table.has_a_play(seat):
                self._tell(press, "stuck")
        elif not self.called[seat]:
            self.called[seat] = True
            if all(self.called):
                self.flip_us = press.time_us + FLIP_US
            self._tell(press, "call")

    def _tap(self, press: Press) -> None:
        seat, pile, table = press.seat, press.pile, self.table
        left = press.buttons_down and press.holding(LEFT)
        both = left and press.holding(RIGHT)
        if not table.sides[seat].piles[pile]:
            self._tell(press, "nothing")
            return
        if (both and self._tidy(press, is_asked=True)) or self._play(
            press, 1 - seat if left and not both else seat
        ):
            return
        beaten_by = self.beaten_by(seat, pile, press.time_us)
        if beaten_by is not None:
            self._tell(press, "beaten", beaten_by)
        elif both and table.is_bare(seat, pile):
            self._tell(press, "nothing")
        elif not self._tidy(press):
            self._miss(press)

    def _tap_while_dead(self, press: Press) -> None:
        """Only a wrong card prolongs a lockout, and nothing prolongs a rest."""
        seat, pile, table = press.seat, press.pile, self.table
        if (
            self.misses[seat]
            and table.sides[seat].piles[pile]
            and not table.is_move(seat, pile)
            and not (press.holding(LEFT) and press.holding(RIGHT) and table.is_bare(seat, pile))
            and self.beaten_by(seat, pile, press.time_us) is None
        ):
            self._deaden(seat, press.time_us, LOCKOUTS_US[0])
        self._tell(press, "nothing")

    def _play(self, press: Press, onto: int) -> bool:
        """Play the card if it fits, on the spit pile `onto` if it fits both."""
        seat, time_us, table = press.seat, press.time_us, self.table
        if not table.can_play(seat, press.pile, onto):
            onto = 1 - onto
            if not table.can_play(seat, press.pile, onto):
                return False
        if self._covered and time_us - self._covered_us[0] >= BEATEN_US:
            del self._covered[0], self._covered_us[0], self._covered_by[0]
        self._covered.append(table.sides[onto].spit[-1])
        self._covered_us.append(time_us)
        self._covered_by.append(seat)
        table.play(seat, press.pile, onto)
        self._tell(press, "play", onto)
        if table.sides[seat].is_out():
            self.out = seat
        elif seat == self._slowed_seat:
            self._rest(seat, time_us, CARD_REST_US)
        self._moved(time_us)
        return True

    def _tidy(self, press: Press, is_asked: bool = False) -> bool:
        seat, pile, table = press.seat, press.pile, self.table
        target = table.tidy_target(seat, pile)
        if target is None and is_asked and table.is_bare(seat, pile):
            target = table.sides[seat].first_gap()
        if target is None:
            return False
        table.tidy(seat, pile, target)
        self._tell(press, "tidy", target)
        self._moved(press.time_us)
        return True

    def _miss(self, press: Press) -> None:
        seat, freed_us = press.seat, self._freed_us[press.seat]
        if self.jammed:
            self._tell(press, "nothing")
            return
        if self._variant.head_start != SEAT_NAMES[seat]:
            repeated = freed_us is not None and press.time_us - freed_us <= REPEATED_MISS_US
            misses = self._freed_misses[seat] + 1 if repeated else 1
            self.misses[seat] = min(misses, len(LOCKOUTS_US))
            self._deaden(seat, press.time_us, LOCKOUTS_US[self.misses[seat] - 1])
        self._tell(press, "miss")

    def _rest(self, seat: int, time_us: int, each_step_us: int) -> None:
        # No rest while the other seat is locked out for missing again, or tapping at random
        # would do better than reading the cards.
        if self.misses[1 - seat] > 1:
            return
        self._deaden(seat, time_us, abs(self._variant.handicap) * each_step_us)
        self._events.append(Event(time_us, "rest", seat))

    def _deaden(self, seat: int, time_us: int, length_us: int) -> None:
        already_us = self.dead_until_us[seat]
        if already_us is None or already_us < time_us + length_us:
            self.dead_from_us[seat], self.dead_until_us[seat] = time_us, time_us + length_us

    def _unlock(self, seat: int, time_us: int) -> None:
        if self.misses[seat]:
            self._freed_us[seat], self._freed_misses[seat] = time_us, self.misses[seat]
        self.dead_until_us[seat], self.misses[seat] = None, 0
        self._events.append(Event(time_us, "unlock", seat))

    def _flip(self, time_us: int) -> None:
        self._forget_calls()
        if not self.table.can_flip():
            self.dead_end = True
            return
        self.table.flip()
        self._events.append(Event(time_us, "flip"))
        self._moved(time_us)
        if self._slowed_seat is not None and not self.jammed:
            self._rest(self._slowed_seat, time_us, FLIP_REST_US)
        # With nothing for anyone to do, the next flip needs no call, unless it would end the game.
        table = self.table
        if self.jammed and table.can_flip() and not (table.has_a_tidy(0) or table.has_a_tidy(1)):
            self.called[0] = self.called[1] = True
            self.flip_us = time_us + FLIP_US

    def _moved(self, time_us: int) -> None:
        self.jammed = self.table.is_jammed()
        self.hinting = False
        self._hint_us = None if self.jammed else time_us + HINT_US
        if not self.jammed:
            self._forget_calls()

    def _forget_calls(self) -> None:
        self.called[0] = self.called[1] = False
        self.flip_us = None

    def _tell(self, press: Press, kind: str, to: int = 0) -> None:
        self._events.append(Event(press.time_us, kind, press.seat, press.pile, to))
