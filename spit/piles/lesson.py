"""The moves that the lessons of Spit and Speed point to."""

from __future__ import annotations

from spit.piles import PILES
from spit.play.buttons import FIRST_PILE, LEFT, RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.piles.referee import PileReferee
    from spit.play.events import Event


def play(referee: PileReferee, seat: int) -> tuple[int, ...]:
    return tuple([FIRST_PILE + pile for pile in PILES if referee.table.is_playable(seat, pile)][:1])


def aim(referee: PileReferee, seat: int) -> tuple[int, ...]:
    return (LEFT,) + play(referee, seat)


def went_left(referee: PileReferee, seat: int, event: Event) -> bool:
    return event.to != seat


def call(referee: PileReferee, seat: int) -> tuple[int, ...]:
    return () if referee.play.called[seat] else (RIGHT,)


def answer_call(referee: PileReferee, seat: int) -> tuple[int, ...]:
    return call(referee, seat) if referee.play.called[1 - seat] else ()
