"""A race for the big buttons: who touched first, by how much, and after what head start."""

from __future__ import annotations

from spit.play import SEAT_NAMES, even
from spit.play.events import Event, seat_key
from spit.play.timings import CLOSE_US, LOSER_US

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.chance import Chance
    from spit.play.variant import Variant

# Stage      Means                                    A touch             Its timer
# WAITING    There is nothing to race for yet         Does not count
# OPEN       Nobody has touched                       Wins, or contests
# CONTESTED  A head start could beat the first touch  Decides the race    Lets that touch win
# WON        The loser's time is still to be noted    Finishes the race   Finishes the race
# DONE       Nothing more counts
WAITING, OPEN, CONTESTED, WON, DONE = range(5)


def head_starts_us(variant: Variant, each_step_us: int, first_out: int | None = None) -> list[int]:
    """Each seat's: by the even match's handicap if there is one, or else by the option."""
    starts_us, slowed = [0, 0], even.slowed_seat(variant.handicap)
    if slowed is not None:
        starts_us[1 - slowed] = abs(variant.handicap) * each_step_us
    elif variant.head_start in SEAT_NAMES:
        starts_us[SEAT_NAMES.index(variant.head_start)] = variant.head_start_us
    elif variant.head_start == "out" and first_out is not None:
        starts_us[first_out] = variant.head_start_us
    return starts_us


class Race:
    """Its referee calls `open` at the cue, and then passes on touches and due timers.

    It adds a "touch" event when it is contested, a `winning_event` when it is won, and a "race"
    event when it is done. `reactions_us` holds each seat's first touch, counted from the cue.
    `coin` settles a tie after a head start.
    """

    def __init__(self, starts_us: list[int], coin: Chance, events: list[Event]) -> None:
        self.stage = WAITING
        self.starts_us = starts_us
        self.reactions_us: list[int | None] = [None, None]
        self.winner = 0
        self.cue_us = 0
        self.won_us = 0
        self.due_us: int | None = None
        self.events = events
        self._coin = coin

    def open(self, cue_us: int) -> None:
        self.stage, self.cue_us = OPEN, cue_us

    def touch(self, seat: int, time_us: int) -> None:
        if not OPEN <= self.stage < DONE or self.reactions_us[seat] is not None:
            return
        self.reactions_us[seat] = time_us - self.cue_us
        rivals_start_us = self.starts_us[1 - seat]
        if self.stage == OPEN and rivals_start_us:
            self.stage, self.winner, self.won_us = CONTESTED, seat, time_us
            # Timers run before presses, and a touch exactly a head start later is a tie.
            self.due_us = time_us + rivals_start_us + 1
            self.events.append(Event(time_us, "touch", seat))
        elif self.stage == OPEN:
            self._award(seat)
        else:
            if self.stage == CONTESTED:
                tied = self.margin_us() == self.starts_us[seat]
                self._award(self._coin.below(2) if tied else seat)
            self.finish(time_us)

    def tick(self, time_us: int) -> None:
        if self.stage == CONTESTED:
            self._award(self.winner)
        else:
            self.finish(time_us)

    def finish(self, time_us: int) -> None:
        self.stage = DONE
        self.due_us = None
        self.events.append(Event(time_us, "race", self.winner))

    def undecided_us(self) -> int | None:
        return self.won_us if self.stage == CONTESTED else None

    def margin_us(self) -> int | None:
        """How much sooner the winner touched: negative if a head start decided it."""
        winner_us, loser_us = self.reactions_us[self.winner], self.reactions_us[1 - self.winner]
        return None if winner_us is None or loser_us is None else loser_us - winner_us

    def counted_margin_us(self) -> int | None:
        """By how much the race was won, once each head start is taken off."""
        margin_us, winner = self.margin_us(), self.winner
        if margin_us is None:
            return None
        return margin_us + self.starts_us[winner] - self.starts_us[1 - winner]

    def close_until_us(self) -> int:
        """Until when a touch by the loser would make it a close race."""
        starts_us = self.starts_us
        return self.won_us - starts_us[self.winner] + starts_us[1 - self.winner] + CLOSE_US

    def winning_event(self) -> Event:
        return Event(self.won_us, "slap", self.winner)

    def log_keys(self) -> str:
        """Those of the "race" event."""
        south, north = self.reactions_us
        keys = f', "margin_us": {self.margin_us()}, "south_us": {south}, "north_us": {north}'
        return seat_key(self.winner) + keys.replace("None", "null")

    def _award(self, seat: int) -> None:
        self.stage = WON
        self.winner = seat
        self.won_us = self.cue_us + (self.reactions_us[seat] or 0)
        self.due_us = max(self.won_us + LOSER_US, self.close_until_us())
        self.events.append(self.winning_event())
