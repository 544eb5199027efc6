"""Choosing a bot, which takes the other seat."""

from __future__ import annotations

from spit.play import SKILLS
from spit.screens.page import Page
from spit.screens.routes import Route, against
from spit.ui.styles import QUIET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.buttons import Press


class OpponentPage(Page):
    heading = "PLAY A BOT"

    def keys(self) -> list[tuple[str, str]]:
        return [("easy", "Easy"), ("medium", "Medium"), ("hard", "Hard"), ("ladder", "Ladder")]

    def paint(self) -> None:
        self.say(self.seat, 56, "It sees only what you see")
        self.say(self.seat, 76, "and presses the same buttons.")
        self.say(self.seat, 116, "New here? Start on the ladder.", QUIET)

    def choose(self, choice: int, press: Press) -> Route | None:
        if choice < len(SKILLS):
            return self.kit.asking_first(against(SKILLS[choice], press), self.seat)
        return Route("ladder", self.seat)


SCREEN = OpponentPage
