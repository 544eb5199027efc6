"""What a screen must answer, and the parts that most of them draw."""

from __future__ import annotations

from spit.play import SEATS
from spit.play.buttons import FIRST_PILE
from spit.ui.colours import SEAT_COLOURS
from spit.ui.icons import ICONS
from spit.ui.layout import COLUMN_WIDTH, GAUGE_X, HEIGHT, WIDTH
from spit.ui.styles import BODY
from spit.ui.text import Line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.buttons import Press
    from spit.screens.kit import Kit
    from spit.screens.routes import Route
    from spit.ui.view import View


class Screen:
    """Input reaches a screen with its time stamp, so menus replay as exactly as games do.

    While it is `in_play`, nothing is saved but by `keep`, which is called if it `must_keep`.
    If it `loads_game`, the chosen game is loaded while it is being read, so that play need not wait
    for that. `seats` are those that it speaks to.
    """

    TIMES: tuple[str, ...] = ()
    in_play = False
    loads_game = False
    # Whether the press that opened it is ignored if it is made again at once.
    ignores_double_tap = True
    dims = True
    two_way = True
    gauge_y = 4
    view: View | None = None

    def __init__(self, kit: Kit, route: Route) -> None:
        self.kit = kit
        self.seat = route.seat
        self.seats: tuple[int, ...] = tuple(SEATS) if self.two_way else (route.seat,)

    def run_until(self, time_us: int) -> Route | None:
        """Run timers. No press from before `time_us` is still to come."""
        return None

    def press(self, presses: list[Press]) -> Route | None:
        """Take the presses of one sample."""
        return None

    def hold_menu(self, time_us: int) -> Route | None:
        return None

    def skip(self, from_us: int, to_us: int) -> None:
        """The presses between these times were lost."""

    def must_keep(self, now_us: int) -> bool:
        """Whether there is something to store, and nobody would notice the stall."""
        return False

    def keep(self, now_us: int) -> None:
        """Store what should survive a power-off."""

    def undecided_us(self) -> int | None:
        """The time of a press whose event is still to come, for which the log must wait."""
        return None

    def is_calm(self, now_us: int) -> bool:
        """Whether nobody would notice the program stopping for 50 ms, to collect its garbage."""
        return True

    def draw(self, now_us: int) -> bool:
        """Draw one small thing, if anything is left to draw."""
        return self.kit.text.draw()

    def big_button(self, seat: int) -> str:
        """A label for this seat's big buttons, on the web page. It ends in "!" if they are due."""
        return self.view.big_button(seat) if self.view else ""

    def clear(self) -> None:
        self.kit.sound.hush()
        self.kit.text.cancel_all()
        self.kit.canvas.clear()
        self.draw_gauge()

    def draw_gauge(self) -> None:
        if not self.kit.battery.millivolts:
            return
        for seat in SEATS if self.two_way else (self.seat,):
            self.kit.canvas.sprite(seat, GAUGE_X, self.gauge_y, "gauge", self.kit.battery.bars)

    def say(self, seat: int, y: int, words: str, style: str = BODY) -> None:
        """A centred line that will not change."""
        self.kit.text.write(Line(seat, 0, y, WIDTH), words, style)

    def draw_key(self, seat: int, pile: int, icon: str, label: str) -> None:
        """Name what a pile button does, in that button's column."""
        x = pile * COLUMN_WIDTH
        self.kit.canvas.sprite(seat, x + 16, 183, "icon", ICONS.index(icon))
        self.kit.canvas.fill(seat, x + 8, HEIGHT - 4, COLUMN_WIDTH - 16, 4, SEAT_COLOURS[seat])
        self.kit.text.write(Line(seat, x, 216, COLUMN_WIDTH), label)
        self.kit.canvas.offer(seat, x, 164, COLUMN_WIDTH, HEIGHT - 164, FIRST_PILE + pile)
