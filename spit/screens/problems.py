"""Names the wrong lines of `settings.toml`, a page for each press, before the title."""

from __future__ import annotations

from spit.screens.notice import paginate, show_problems
from spit.screens.routes import TITLE, Route
from spit.screens.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.buttons import Press
    from spit.screens.kit import Kit


class Problems(Screen):
    def __init__(self, kit: Kit, route: Route) -> None:
        super().__init__(kit, route)
        self._pages = paginate(route.detail)
        self._turn_page()

    def press(self, presses: list[Press]) -> Route | None:
        if not self._pages:
            return Route(TITLE)
        self._turn_page()
        return None

    def _turn_page(self) -> None:
        show_problems(self.scene, self._pages.pop(0), "Press any button to go on")


SCREEN = Problems
