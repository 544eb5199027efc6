"""Says that the cells are flat. The loop then saves, and soon goes dark."""

from __future__ import annotations

from spit.play import SEATS
from spit.scene.kinds import HEADING, WORDS
from spit.screens.routes import TITLE, Route
from spit.screens.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.screens.kit import Kit


class FlatCells(Screen):
    def __init__(self, kit: Kit, route: Route) -> None:
        super().__init__(kit, route)
        self.clear(SEATS, ((146, 128, 28, 13), (88, 210, 24, 12)))
        self.put(HEADING, ((0, 146, 320, 22), (4, 240, 192, 26)), "BATTERIES FLAT")
        self.put(WORDS, ((0, 176, 320, 18), (4, 280, 192, 18)), "Your game and records are saved.")
        self.put(WORDS, ((0, 196, 320, 18), (4, 304, 192, 18)), "Switch off, and change them.")

    def run_until(self, capture_us: int) -> Route | None:
        if self.kit.device.battery.flat:
            return None
        self.kit.clock.zero_us = capture_us
        return Route(TITLE)


SCREEN = FlatCells
