"""The games, and after them the even match."""

from __future__ import annotations

from spit import games
from spit.screens.page import PER_PAGE, Page
from spit.screens.routes import LEVEL, Route
from spit.stored.options import EVEN
from spit.ui.colours import GREEN
from spit.ui.layout import COLUMN_WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.buttons import Press


class GamesPage(Page):
    heading = "GAMES"

    def keys(self) -> list[tuple[str, str]]:
        keys = [(entry.icon, entry.label) for entry in games.MENU] + [("even", "Even")]
        can_reset = self.kit.options[EVEN] == "on" and self.kit.scores().handicap
        return keys + [("reset", "Reset")] if can_reset else keys

    def paint(self) -> None:
        kit, switch = self.kit, self.kit.options[EVEN]
        for choice in self.shown:
            is_on = False
            if choice < len(games.MENU):
                entry = games.MENU[choice]
                self.explain(choice, entry.title, entry.blurb)
                is_on = entry is kit.entry()
            elif choice == len(games.MENU):
                advice = "Gives a child a chance against an adult"
                self.explain(choice, "Even match: " + switch.upper(), advice)
                is_on = switch == "on"
            else:
                self.explain(choice, kit.handicap_words(self.seat), "Reset it for new players")
            if is_on:
                x = choice % PER_PAGE * COLUMN_WIDTH + 12
                kit.canvas.fill(self.seat, x, 174, COLUMN_WIDTH - 24, 5, GREEN)

    def choose(self, choice: int, press: Press) -> Route | None:
        kit = self.kit
        if choice > len(games.MENU):
            return Route("erase", self.seat, page=LEVEL)
        kit.records.unsaved = True
        if choice == len(games.MENU):
            kit.options.step(EVEN)
            return self.turn_to(choice // PER_PAGE, self.seat)
        entry = games.MENU[choice]
        kit.choose_game(entry.package)
        if entry.option is not None:
            kit.options.choose(entry.option, entry.value)
        return Route("title")


SCREEN = GamesPage
