"""One game's wins and bests."""

from __future__ import annotations

from spit.games.catalogue import find_entry
from spit.scene.durations import milliseconds, minutes
from spit.scene.kinds import AT_LEFT, AT_RIGHT, WORDS
from spit.screens.choices import LAST
from spit.screens.page import Page
from spit.screens.routes import OPTIONS, QUESTION, RECORDS, Route

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.screens.kit import Kit

_NEXT, _CLEAR = 0, 2


class RecordsPage(Page):
    def __init__(self, kit: Kit, route: Route) -> None:
        # A game's entries share its records, which go by the name of the first.
        games = [
            entry for entry in kit.entries if entry is find_entry(kit.entries, entry.number, -1)
        ]
        place = [entry.number for entry in games].index(kit.entry.number)
        kit.entry, self._next = games[place], games[(place + 1) % len(games)]
        super().__init__(kit, route, kit.entry.name.upper() + " RECORDS")
        if self._next is not kit.entry:
            self.choices.offer(_NEXT, self._next.icon, self._next.name, tall=(6, 264, 94, 86))
        self.choices.offer(LAST, "back", "Back")
        self.choices.offer(_CLEAR, "bin", "Clear", tall=(100, 264, 94, 86))
        for row, (name, value) in enumerate(self._rows()):
            y, tall_y = 28 + 19 * row, 52 + 28 * row
            for words, style, wide, tall in (
                (name, AT_LEFT, (28, y, 104, 18), (12, tall_y, 76, 12)),
                (value, AT_RIGHT, (132, y, 160, 18), (88, tall_y, 100, 12)),
            ):
                line = self.scene.add(WORDS, self.seat, (wide, tall))
                line.style = style
                line.show(words)

    def choose(self, pile: int) -> Route | None:
        if pile == _NEXT:
            self.kit.entry = self._next
            return Route(RECORDS, self.seat)
        return Route(QUESTION, self.seat) if pile == _CLEAR else self.back()

    def back(self) -> Route:
        return Route(OPTIONS, self.seat)

    def _rows(self) -> list[tuple[str, str]]:
        scores, seat, resolution_us = self.kit.scores(), self.seat, self.kit.resolution_us
        won, lost = [sum(both) for both in zip(scores.against_ladder, *scores.against_bots)]
        rows = [
            ("Two players", f"you {scores.games[seat]}, they {scores.games[1 - seat]}"),
            ("Draws", str(scores.games[2])),
            ("Alone", f"won {won}, lost {lost}"),
            ("Wins in a row", f"{scores.streak}, best {scores.best_streak}"),
        ]
        if scores.quickest_win_ms is not None:
            rows.append(("Quickest win", minutes(scores.quickest_win_ms)))
        closest_us = scores.closest_told_us(resolution_us)
        for name, time_us in (("Fastest slap", scores.fastest_us), ("Closest race", closest_us)):
            if time_us is not None:
                rows.append((name, milliseconds(time_us, resolution_us)))
        return rows


SCREEN = RecordsPage
