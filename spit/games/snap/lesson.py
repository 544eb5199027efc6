"""Snap's lesson."""

from __future__ import annotations

from spit.play.buttons import RIGHT
from spit.scene.lesson import Step

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.games.snap.referee import SnapReferee
    from spit.play.events import Event

# After the first pair, each card that follows makes another, for someone who is slow to start.
_QUICK = "3c3h - 0 | 3d3s - 0"
_NEAR_MISSES = "7c7h4dAd - 1 | 7d7s5c2s - 0"


def _start_and_snap(referee: SnapReferee, seat: int) -> tuple[int, ...]:
    return (RIGHT,) if not referee.called[seat] or referee.table.is_pair() else ()


def _answer_call(referee: SnapReferee, seat: int) -> tuple[int, ...]:
    return (RIGHT,) if referee.called[1 - seat] and not referee.called[seat] else ()


def _was_a_pair(referee: SnapReferee, seat: int, event: Event) -> bool:
    return referee.scorer == seat


STEPS = tuple(
    [
        Step(position, heading, _start_and_snap, "snap", words, "", _answer_call, _was_a_pair)
        for position, heading, words in (
            (_QUICK, "SNAP A PAIR", "Two the same? Slap at once"),
            (_NEAR_MISSES, "LOOK FIRST", "A wrong snap is their star"),
        )
    ]
)
