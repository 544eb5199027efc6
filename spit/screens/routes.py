"""Where to go next. A screen leaves by returning a route, and so never imports another."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from spit.play.referee import Table
    from spit.stored.kept import Kept

# The screens, and the `detail` that a route to each has.
TITLE = "title"  # Its page.
PLAYERS = "players"
ANIMALS = "animals"  # Its page.
OPTIONS = "options"  # Its page.
RECORDS = "records"
QUESTION = "question"  # The Plan of a new game, or None to clear the records.
LESSON = "lesson"  # The number of its step.
STOP_LESSON = "stop_lesson"  # The same.
GAME = "game"  # A Plan.
RESULT = "result"  # A Summary.
PROBLEMS = "problems"  # The wrong settings.
SELF_TEST = "self_test"
FLAT_CELLS = "flat_cells"


class Route:
    """`seat` pressed the button that led there."""

    def __init__(self, screen: str, seat: int = 0, detail: Any = None) -> None:  # noqa: ANN401
        self.screen = screen
        self.seat = seat
        self.detail = detail


class Plan:
    """A game that is to be played. With no table and no kept game, it is dealt.

    `who` is as in `spit.stored.records`, if the players have just been chosen.
    """

    def __init__(
        self,
        players: tuple[str, str],
        who: int | None = None,
        table: Table | None = None,
        kept: Kept | None = None,
    ) -> None:
        self.players = players
        self.who = who
        self.table = table
        self.kept = kept
