"""Asks before a new game ends a kept one or the cup, and before a game's records are cleared."""

from __future__ import annotations

from spit.games.catalogue import find_entry
from spit.screens.asking import Asking
from spit.screens.routes import RECORDS, TITLE, Route
from spit.screens.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.buttons import Press
    from spit.screens.kit import Kit
    from spit.screens.routes import Plan


class Question(Screen):
    def __init__(self, kit: Kit, route: Route) -> None:
        super().__init__(kit, route)
        self._plan: Plan | None = route.detail
        if self._plan:
            question, losses = "START AFRESH?", _replaced_by(self._plan, kit)
        else:
            question = "CLEAR " + kit.entry.name.upper() + "?"
            losses = [
                ("records", "Its wins, bests and stars go"),
                ("big and small", "and its big-and-small level"),
            ]
        self._asking = Asking(self, (self.seat,), question, losses)

    def press(self, presses: list[Press]) -> Route | None:
        kit, is_yes = self.kit, self._asking.answer(presses[0])
        if is_yes is None:
            return None
        if self._plan:
            return kit.begin(self._plan) if is_yes else Route(TITLE)
        if is_yes:
            kit.records.clear_scores(kit.entry.number)
            kit.records.unsaved = True
        return Route(RECORDS, self.seat)


def _replaced_by(plan: Plan, kit: Kit) -> list[tuple[str, str]]:
    losses = []
    if kit.kept and (entry := find_entry(kit.entries, kit.kept.game, kit.kept.variant.rounds)):
        losses.append((entry.icon, f"The kept {entry.name} game ends"))
    if kit.ends_the_cup(plan):
        losses.append(("records", "The cup starts again"))
    return losses


SCREEN = Question
