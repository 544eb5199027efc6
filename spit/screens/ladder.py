"""The ladder: eight animals, each quicker than the last. Any may be played."""

from __future__ import annotations

from spit.play import RUNGS
from spit.play.buttons import FIRST_PILE, LEFT
from spit.screens.page import PER_PAGE, Page
from spit.screens.routes import Route, against
from spit.ui.colours import GREEN, PALE
from spit.ui.icons import BOT_NAMES, ICONS
from spit.ui.layout import COLUMN_WIDTH
from spit.ui.styles import QUIET
from spit.ui.text import Line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.buttons import Press


class LadderPage(Page):
    heading = "THE LADDER"

    def keys(self) -> list[tuple[str, str]]:
        return [(bot, BOT_NAMES[bot]) for bot in RUNGS]

    def paint(self) -> None:
        kit, seat, beaten = self.kit, self.seat, self.kit.scores().rungs
        for rung, bot in enumerate(RUNGS):
            x, y = 11 + 38 * rung, 92 - 9 * rung
            kit.canvas.sprite(seat, x, y, "icon", ICONS.index(bot))
            kit.canvas.fill(seat, x, y + 33, 32, 4, GREEN if rung < beaten else PALE)
            turn = FIRST_PILE + PER_PAGE if rung > self.shown[0] else LEFT
            keys = (() if rung in self.shown else (turn,)) + (FIRST_PILE + rung % PER_PAGE,)
            kit.canvas.offer(seat, x - 3, y - 4, 38, 44, *keys)
        self.say(seat, 138, "A small child: Sloth. An adult: Frog or Owl", QUIET)
        for rung in self.shown:
            if rung <= beaten:
                line = Line(seat, rung % PER_PAGE * COLUMN_WIDTH, 164, COLUMN_WIDTH)
                kit.text.write(line, "Next" if rung == beaten else "Passed")

    def choose(self, choice: int, press: Press) -> Route | None:
        return self.kit.asking_first(against(RUNGS[choice], press), self.seat)


SCREEN = LadderPage
