"""Asks before a lesson is left."""

from __future__ import annotations

from spit.screens.asking import Asking
from spit.screens.routes import LESSON, PLAYERS, Route
from spit.screens.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.buttons import Press
    from spit.screens.kit import Kit


class StopLesson(Screen):
    def __init__(self, kit: Kit, route: Route) -> None:
        super().__init__(kit, route)
        self._step = route.detail
        losses = [("learn", "It starts again next time")]
        self._asking = Asking(self, (self.seat,), "STOP LEARNING?", losses)

    def press(self, presses: list[Press]) -> Route | None:
        is_yes = self._asking.answer(presses[0])
        if is_yes is None:
            return None
        return Route(PLAYERS, self.seat) if is_yes else Route(LESSON, self.seat, self._step)


SCREEN = StopLesson
