"""What the game's screen and the lesson need of any game's view."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.events import Event
    from spit.ui.stage import Stage


class View:
    """Shows a referee's table to `seats`. A new one is made for each deal and after each pause.

    `rival` is the name of the bot opposite, if one person is playing one. The screen sets
    `new_best` to the words for a record that the latest race has broken.
    """

    TIMES: tuple[str, ...] = ()

    def __init__(self, stage: Stage, seats: tuple[int, ...], rival: str | None) -> None:
        self.stage = stage
        self.seats = seats
        self.rival = rival
        self.new_best = ""

    def lay(self, time_us: int) -> None:
        """Draw the whole table."""
        raise NotImplementedError

    def see(self, event: Event) -> None:
        """Sound it, and draw at once only what a player must see at once."""
        raise NotImplementedError

    def draw(self, now_us: int) -> bool:
        """Draw one small thing, and return whether there was any. It is called on every pass."""
        return self.stage.text.draw()

    def is_calm(self, now_us: int) -> bool:
        """Whether nobody would notice the program stopping for 50 ms, to collect its garbage."""
        return False

    def big_button(self, seat: int) -> str:
        """A label for this seat's big buttons, on the web page. It ends in "!" if they are due."""
        return ""

    def is_racing(self) -> bool:
        """Whether a verdict may hang on who pressed first, so the web page must wait for both."""
        return False

    def is_contested(self) -> bool:
        """Whether both have a card for one pile. The web page waits, and big buttons still aim."""
        return False

    def survives_a_gap(self, time_us: int) -> bool:
        """Presses were lost until now. Returns False to have the table laid again."""
        return False

    def notice_battery(self) -> None:
        """The gauge has changed."""
