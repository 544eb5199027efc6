"""Spit's lesson."""

from __future__ import annotations

from spit.piles import PILES
from spit.piles.lesson import aim, answer_call, call, play, went_left
from spit.play.buttons import FIRST_PILE, LEFT
from spit.play.race import OPEN
from spit.scene.lesson import Step

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.games.spit.referee import SpitReferee

# Until the call, the teacher has a card that fits, so that no prompt asks for one too soon.
_PLAY = "Kd,2c,7h,Js,4d 5c 8c | Th,-,-,-,- 5s 9s"
_ACE = "Ah,7c,4h,Js,6d 5c Kc | Th,-,-,-,- 5s 9s"
_AIM = "Kd,2c,Js,7h,4d 5c 8c | 9h,-,-,-,- 5s 6s"
_TWINS = "Kd,2s/3c,6h,Qs/3d,Ah 5c 9c | Th,-,-,-,- 5s 9s"
_GAP = "3h/Kd,-,7s/6h,Jc/Ah,2s/4d 5c 9c | Th,-,-,-,- 5s 9s"
_CALL = "Kd,2c,6h,Js,4d 5c 8c | Qh,-,-,-,- 5s 8s"
_SLAP = "-,7h,-,-,- 5c 2h3h4h5h6hTh9hJhQhKhAh2d3d8c | Qd,-,-,-,- 5s 2s3sJs"
_LAST = "-,-,5d,6h,- - - | Qd,-,-,-,- 5s 4s"


def _tidy(referee: SpitReferee, seat: int) -> tuple[int, ...]:
    table = referee.table
    return tuple([FIRST_PILE + pile for pile in PILES if table.is_worth_tidying(seat, pile)][:1])


def _go_out_and_slap(referee: SpitReferee, seat: int) -> tuple[int, ...]:
    if not referee.race:
        return play(referee, seat)
    return (LEFT,) if referee.race.stage == OPEN else ()


STEPS = (
    Step(_PLAY, "ONE UP OR DOWN", play, "play", cards="7d8c9d"),
    Step(_ACE, "THE ACE JOINS UP", play, "play", cards="KcAh2c"),
    Step(_AIM, "AIM", aim, "play", "Hold your left side to go left", is_right=went_left),
    Step(_TWINS, "TWINS", _tidy, "tidy", "Stack them to turn up a card"),
    Step(_GAP, "THE GAP", _tidy, "tidy", "Fill it to turn up a card"),
    Step(_CALL, "CALL", call, "flip", "Both stuck? Call for new cards", answer=answer_call),
    Step(_SLAP, "SLAP", _go_out_and_slap, "slap", "Take the thin pile", is_right=went_left),
    Step(_LAST, "WIN", play, "end", "No deck? Play them all"),
)
