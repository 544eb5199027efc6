"""Asks before the chosen game's records, its even match's level or the kept game is erased."""

from __future__ import annotations

from spit import games
from spit.play.buttons import MENU
from spit.screens.routes import LEVEL, RECORDS, GameRoute, ReplaceRoute, Route
from spit.screens.screen import Screen
from spit.ui import sound, styles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.buttons import Press
    from spit.screens.kit import Kit

# Not the button that led here, nor its neighbour.
_ERASE, _KEEP = 3, 0
_QUESTIONS = (
    "{}: the wins, bests and ladder go.",
    "{}: the even match starts level.",
    "A new game ends the one that is kept.",
)


class Erase(Screen):
    two_way = False

    def __init__(self, kit: Kit, route: Route) -> None:
        super().__init__(kit, route)
        seat, title = self.seat, kit.game_name[0].upper() + kit.game_name[1:]
        self._route = route
        self.draw_gauge()
        self.say(seat, 60, "ARE YOU SURE?", styles.SEAT_HEADINGS[seat])
        self.say(seat, 96, _QUESTIONS[route.page].format(title))
        self.say(seat, 116, "This cannot be undone.", styles.QUIET)
        self.draw_key(seat, _KEEP, "back", "No")
        self.draw_key(seat, _ERASE, "reset", "Yes")

    def press(self, presses: list[Press]) -> Route | None:
        """Anything but yes is no."""
        kit, press, route = self.kit, presses[0], self._route
        kit.sound.play(sound.CLICK)
        if press.button != MENU and (press.seat, press.pile) == (self.seat, _ERASE):
            kit.records.unsaved = True
            if isinstance(route, ReplaceRoute):
                kit.records.kept = None
                return GameRoute(route.players, press.time_us)
            if route.page == LEVEL:
                kit.scores().handicap = 0
            else:
                kit.records.clear_scores(games.NAMES.index(kit.game_name))
        return Route("records", self.seat) if route.page == RECORDS else Route("title")


SCREEN = Erase
