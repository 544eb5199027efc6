"""A page of choices, which faces whoever is driving it."""

from __future__ import annotations

from spit.play.buttons import MENU
from spit.scene import sound
from spit.scene.kinds import HEADING
from spit.screens.choices import BACK, Choices
from spit.screens.routes import Route
from spit.screens.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.buttons import Press
    from spit.screens.kit import Kit

HEADING_SPOT = ((32, 2, 256, 22), (30, 4, 140, 22))
# How many choices a page has, besides the one that leads on or back.
PER_PAGE = 4


class Page(Screen):
    """Menu leads `back`. The other player can press any button to turn the page towards them."""

    def __init__(self, kit: Kit, route: Route, heading: str) -> None:
        super().__init__(kit, route)
        self._route = route
        self.clear((route.seat,))
        self.put(HEADING, HEADING_SPOT, heading)
        self.choices = Choices(kit)

    def choose(self, pile: int) -> Route | None:
        raise NotImplementedError

    def back(self) -> Route:
        raise NotImplementedError

    def offer_way_back(self) -> None:
        """For a page whose own choices do not lead back. Call it after offering those."""
        if not self.kit.has_menu:
            self.choices.offer_back(self.seat)

    def press(self, presses: list[Press]) -> Route | None:
        press, route = presses[0], self._route
        if press.button == MENU or press.seat != self.seat:
            self.kit.sound.play(sound.CLICK)
            is_menu = press.button == MENU
            return self.back() if is_menu else Route(route.screen, press.seat, route.detail)
        pile = self.choices.pick(press)
        if pile == BACK:
            return self.back()
        return None if pile is None else self.choose(pile)
