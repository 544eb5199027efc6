"""What the game's screen and the lesson need of any game's view."""

from __future__ import annotations

from spit.play import SEATS
from spit.play.buttons import BIG_BUTTONS
from spit.scene.kinds import PICTURE, WAIT_FRAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from spit.play.events import Event
    from spit.scene.scene import Place
    from spit.scene.spots import Spot
    from spit.scene.stage import Stage

    Parts = Sequence[Callable[[], None]]

# A stall would show in anything that is due sooner than this.
_STILL_US = 150_000


class View:
    """Shows a referee's table. A game's own adds its places, and fills in `see` and `show`.

    One is made when a game begins, and again after each pause. `seats` are those whose side of the
    table is shown: in a lesson, words lie over the far one.
    """

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.scene = stage.scene
        self.seats = SEATS if stage.rival else stage.scene.readers
        self.now_us = 0
        self._is_stale = True
        self._parts: Parts = ()
        self._parts_left = 0
        self._held = 0
        self._is_battery_low = False
        self._due_us: int | None = None

    def see(self, event: Event) -> None:
        """Sound an event, start its motion, and show at once what a player must see at once."""

    def show(self) -> Parts | None:
        """Set every place from how the game stands at `now_us`. Only changes are painted.

        One that takes over 2 ms on the board should do a part, and return methods that do the
        rest. Presses are let in between them.
        """
        raise NotImplementedError

    def has_come(self, time_us: int) -> bool:
        """For `show`. If that time is still to come, it will be called again then."""
        if self.now_us < time_us and (self._due_us is None or time_us < self._due_us):
            self._due_us = time_us
        return self.now_us >= time_us

    def wait_frame(self, from_us: int, until_us: int) -> int:
        """For `show`: the frame of the picture "wait", as it drains between these times."""
        frame, frame_us = 0, (until_us - from_us) // WAIT_FRAMES
        while frame < WAIT_FRAMES - 1 and self.has_come(from_us + (frame + 1) * frame_us):
            frame += 1
        return frame

    def add_prompts(self, spots: Sequence[Spot]) -> list[list[Place]]:
        """For each seat that is read to, a picture beside each of its big buttons."""
        prompts: list[list[Place]] = [[], []]
        for seat in self.scene.readers:
            for key, spot in enumerate(spots):
                prompts[seat].append(self.scene.add(PICTURE, seat, spot, key))
        return prompts

    # What the screen calls.

    def wake(self) -> None:
        """Something has changed."""
        self._is_stale = True

    def update(self, now_us: int) -> bool:
        """Do one part of `show`, if any is due. Returns whether one was."""
        stage, due_us = self.stage, self._due_us
        held = stage.held & BIG_BUTTONS
        if held != self._held or stage.is_battery_low != self._is_battery_low:
            self._held, self._is_battery_low, self._is_stale = held, stage.is_battery_low, True
        if self._is_stale or (due_us is not None and now_us >= due_us and not self._parts_left):
            self.now_us, self._is_stale, self._due_us = now_us, False, None
            self._parts = self.show() or ()
            self._parts_left = len(self._parts)
        elif self._parts_left:
            self._parts[-self._parts_left]()
            self._parts_left -= 1
        else:
            return False
        return True

    def is_still(self, now_us: int) -> bool:
        is_due_soon = self._due_us is not None and self._due_us - now_us < _STILL_US
        return not (self._is_stale or self._parts_left or is_due_soon)


def prompt(places: list[Place], picture: str | None, words: str = "", frame: int = 0) -> None:
    """Show one of `add_prompts`' pairs."""
    for place in places:
        place.show(picture, frame, words)
