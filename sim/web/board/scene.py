"""Follows which screen is open, and tells the page how it stands."""

import json

from spit.loader import Loader

from spit.play import HUMAN, SEAT_NAMES, SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from sim.web.board.page import Page
    from spit.play.match import Match
    from spit.screens.kit import Kit
    from spit.screens.routes import Route
    from spit.screens.screen import Screen


class Watcher(Loader):
    def __init__(self, page: "Page") -> None:
        super().__init__()
        self._page = page
        self._screen: Screen | None = None
        self._told = ""

    def open(self, kit: "Kit", route: "Route") -> "Screen":
        self._screen = None
        self._page.withdraw()
        self._screen = super().open(kit, route)
        return self._screen

    def drop_all(self) -> None:
        """The game has crashed."""
        self._screen = None
        super().drop_all()

    def report(self) -> None:
        """Send the `Scene` of `sim/web/page/handheld.js`, if it has changed."""
        screen = self._screen
        if not screen:
            return
        match: Match | None = getattr(screen, "match", None)
        view = screen.view
        game = "none"
        if match and screen.in_play:
            game = "running" if match.paused_us is None or match.countdown else "paused"
        scene = {
            "seats": [SEAT_NAMES[seat] for seat in screen.seats],
            "game": game,
            "isPractice": bool(match and screen.is_practice),  # type: ignore[attr-defined]
            "people": match.players.count(HUMAN) if match else 0,
            # A race outlasts the game that it ends, since the loser's touch is still timed.
            "isRacing": bool(view and view.is_racing()),
            "isContested": bool(view and view.is_contested()),
            "labels": {SEAT_NAMES[seat]: screen.big_button(seat) for seat in SEATS},
        }
        if (text := json.dumps(scene)) != self._told:
            self._told = text
            self._page.describe(text)
