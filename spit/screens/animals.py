"""The animals, each quicker than the last, with the stars that have been won from each."""

from __future__ import annotations

from spit.play import RUNGS
from spit.scene.bots import name_of
from spit.scene.kinds import PICTURE, STARS, WORDS
from spit.screens.choices import LAST
from spit.screens.kit import against
from spit.screens.page import PER_PAGE, Page
from spit.screens.routes import ANIMALS, PLAYERS, Route
from spit.stored.scores import MOST_STARS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.screens.kit import Kit


class AnimalsPage(Page):
    def __init__(self, kit: Kit, route: Route) -> None:
        super().__init__(kit, route, kit.entry.name.upper())
        self._page, stars = route.detail or 0, kit.scores().stars
        for pile in range(PER_PAGE):
            rung = self._page * PER_PAGE + pile
            self.choices.offer(pile, RUNGS[rung], name_of(RUNGS[rung]))
            self.put(STARS, self.choices.above(pile, 54), stars[rung], MOST_STARS, self.seat)
        self.choices.offer(LAST, *(("back", "Back") if self._page else ("more", "More")))
        self.offer_way_back()
        self.put(PICTURE, ((136, 34, 48, 48), (55, 40, 90, 80)), kit.entry.icon)
        words = "Quick, quicker, quickest" if self._page else "Slow ones first"
        self.put(WORDS, ((48, 88, 224, 18), (4, 156, 192, 15)), words)

    def choose(self, pile: int) -> Route | None:
        if pile == LAST:
            return Route(ANIMALS, self.seat, 1 - self._page)
        return self.kit.ask_or_begin(against(self._page * PER_PAGE + pile, self.seat), self.seat)

    def back(self) -> Route:
        return Route(ANIMALS if self._page else PLAYERS, self.seat)


SCREEN = AnimalsPage
