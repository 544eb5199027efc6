"""Who is playing: two equals, big and small either way round, an animal, or a learner."""

from __future__ import annotations

from spit.play import HUMAN
from spit.scene.kinds import PICTURE, WORDS
from spit.screens.cup import show_cup
from spit.screens.page import Page
from spit.screens.routes import ANIMALS, LESSON, TITLE, Plan, Route
from spit.stored.records import BIG_SOUTH, EQUALS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.screens.kit import Kit

_EQUALS, _BIG, _SMALL, _ANIMALS, _LEARN = range(5)


class PlayersPage(Page):
    def __init__(self, kit: Kit, route: Route) -> None:
        super().__init__(kit, route, kit.entry.name.upper())
        offer, seat = self.choices.offer, self.seat
        offer(_EQUALS, "equals", "Equals", seat)
        offer(_BIG, "big and small", "I'm big", 2 * seat + 1)
        offer(_SMALL, "big and small", "I'm little", 2 * seat)
        offer(_ANIMALS, "animals", "Animals")
        offer(_LEARN, "learn", "Learn")
        self.offer_way_back()
        self.put(PICTURE, ((136, 34, 48, 48), (55, 40, 90, 80)), kit.entry.icon)
        if any(kit.records.cup):
            show_cup(self.scene, kit.records.cup, 94, 124)
        self.put(WORDS, ((48, 134, 224, 18), (4, 156, 192, 15)), "Who is playing?")

    def choose(self, pile: int) -> Route | None:
        seat = self.seat
        if pile >= _ANIMALS:
            return Route(ANIMALS if pile == _ANIMALS else LESSON, seat)
        who = EQUALS if pile == _EQUALS else BIG_SOUTH + (seat if pile == _BIG else 1 - seat)
        return self.kit.ask_or_begin(Plan((HUMAN, HUMAN), who), seat)

    def back(self) -> Route:
        return Route(TITLE)


SCREEN = PlayersPage
