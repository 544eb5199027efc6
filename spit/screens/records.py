"""The chosen game's wins and bests."""

from __future__ import annotations

from spit.play import SKILLS
from spit.screens.page import Page
from spit.screens.routes import RECORDS, Route
from spit.ui.durations import milliseconds, minutes
from spit.ui.styles import QUIET
from spit.ui.text import AT_LEFT, AT_RIGHT, Line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.buttons import Press
    from spit.screens.kit import Kit


class RecordsPage(Page):
    def __init__(self, kit: Kit, route: Route) -> None:
        self.heading = kit.game_name.upper() + " RECORDS"
        super().__init__(kit, route)

    def keys(self) -> list[tuple[str, str]]:
        return [("reset", "Clear")]

    def choose(self, choice: int, press: Press) -> Route | None:
        return Route("erase", self.seat, page=RECORDS)

    def paint(self) -> None:
        scores, seat, resolution_us = self.kit.scores(), self.seat, self.kit.resolution_us
        won, lost, drawn = scores.games[seat], scores.games[1 - seat], scores.games[2]
        rows = [("Two players", f"you {won}, they {lost}, drawn {drawn}")]
        for bot, (won, lost) in zip(SKILLS, scores.against_bots):
            rows.append((f"Against {bot}", f"won {won}, lost {lost}"))
        won, lost = scores.against_ladder
        rows.append(("The ladder", f"won {won}, lost {lost}"))
        rows.append(("Wins in a row", f"{scores.streak}, best {scores.best_streak}"))
        if scores.quickest_win_ms is not None:
            rows.append(("Quickest win", minutes(scores.quickest_win_ms)))
        for name, time_us in (
            ("Fastest slap", scores.fastest_us),
            ("Closest race", scores.closest_told_us(resolution_us)),
        ):
            if time_us is not None:
                rows.append((name, milliseconds(time_us, resolution_us)))

        for row, (name, value) in enumerate(rows):
            y = 27 + row * 17
            self.kit.text.write(Line(seat, 10, y, 124, AT_LEFT), name, QUIET)
            self.kit.text.write(Line(seat, 104, y, 206, AT_RIGHT), value)


SCREEN = RecordsPage
