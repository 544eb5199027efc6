"""What a game fills in to teach itself: its lesson's `STEPS`."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeAlias

    from spit.play.events import Event

    # Given the referee and a seat, the keys that this seat should press now. The last is tapped
    # while any before it are held. None, or no keys, means that it should wait.
    Move: TypeAlias = Callable[[Any, int], tuple[int, ...] | None]
    # Given the referee, the learner's seat and the event that ended the step.
    Check: TypeAlias = Callable[[Any, int, Event], bool]


class Step:
    """One table, laid out as if the learner sat south. It is acted out, and then the learner tries.

    A hand points to the learner's `move`, and the teacher makes `answer` for the other seat. The
    step ends at the event named in `until`, and is repeated unless it `is_right`. Under the
    `heading` is a line of `words`, or a row of `cards` such as "7h8c9d".
    """

    def __init__(
        self,
        position: str,
        heading: str,
        move: Move,
        until: str,
        words: str = "",
        cards: str = "",
        answer: Move | None = None,
        is_right: Check | None = None,
    ) -> None:
        self.position = position
        self.heading, self.words, self.cards = heading, words, cards
        self.move, self.answer = move, answer
        self.until, self.is_right = until, is_right
