"""Where to go next. A screen leaves by returning a route.

A route only names the next screen, so no screen imports another, and the last one's code can be
dropped before the next is loaded. Every screen is made from the kit and its route.
"""

from __future__ import annotations

from spit.play import HUMAN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Literal

    from spit.play.buttons import Press
    from spit.play.outcome import Outcome
    from spit.play.referee import Table
    from spit.stored.kept import Kept

    # The screens that need only a seat and a time. Each of the others has its own kind of route.
    Name = Literal[
        "title",
        "games",
        "opponent",
        "ladder",
        "options",
        "records",
        "erase",
        "lesson",
        "problems",
        "self_test",
        "flat_cells",
    ]

# The pages of the screen that asks before erasing.
RECORDS, LEVEL, KEPT_GAME = range(3)


class Route:
    """`screen` is a module here. `seat` pressed the button that led there, at `time_us`.

    A menu opens at its `page`.
    """

    def __init__(self, screen: Name, seat: int = 0, time_us: int = 0, page: int = 0) -> None:
        self.page = page
        self.screen: str = screen
        self.seat = seat
        self.time_us = time_us


class GameRoute(Route):
    """With no table and no kept game, the game deals one."""

    def __init__(
        self,
        players: tuple[str, str],
        time_us: int,
        table: Table | None = None,
        kept: Kept | None = None,
    ) -> None:
        self.screen, self.seat, self.time_us = "game", 0, time_us
        self.players = players
        self.table = table
        self.kept = kept


class ReplaceRoute(Route):
    """Asks whether a game between these players may replace the kept one."""

    def __init__(self, players: tuple[str, str], seat: int) -> None:
        super().__init__("erase", seat, page=KEPT_GAME)
        self.players = players


class ResultRoute(Route):
    """`reason` has `{}` for "You" or "They", and `figures` has a line for each seat."""

    def __init__(
        self,
        players: tuple[str, str],
        time_us: int,
        outcome: Outcome,
        reason: str,
        figures: list[str],
        length_ms: int,
        is_best: bool,
    ) -> None:
        self.screen, self.seat, self.time_us = "result", outcome.winner or 0, time_us
        self.players = players
        self.winner = outcome.winner
        self.reason = reason
        self.figures = figures
        self.length_ms = length_ms
        self.is_best = is_best


def against(bot: str, press: Press) -> GameRoute:
    """The bot takes the seat opposite whoever pressed."""
    return GameRoute((bot, HUMAN) if press.seat else (HUMAN, bot), press.time_us)
