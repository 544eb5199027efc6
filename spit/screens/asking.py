"""Shows all that would be thrown away, and asks whether to."""

from __future__ import annotations

from spit.play.buttons import MENU
from spit.scene import sound
from spit.scene.kinds import HEADING, PICTURE, WORDS
from spit.screens.choices import Choices

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.buttons import Press
    from spit.screens.screen import Screen

_NO, _YES = 0, 3
_HEADING = ((32, 2, 256, 22), (8, 40, 184, 24))


class Asking:
    """It takes over the screen's scene. Each of the `losses` is a picture and a line of words."""

    def __init__(
        self, screen: Screen, readers: tuple[int, ...], question: str, losses: list[tuple[str, str]]
    ) -> None:
        self._sound = screen.kit.sound
        screen.clear(readers, None)
        # Two readers have half of the screen each, which leaves no room for the losses.
        if len(readers) == 2:
            screen.put(HEADING, ((32, 134, 256, 22), (8, 236, 184, 24)), question)
        else:
            screen.put(HEADING, _HEADING, question)
            for row, (picture, words) in enumerate(losses):
                y, tall_y = 32 + 52 * row, 96 + 84 * row
                screen.put(PICTURE, ((30, y, 48, 48), (74, tall_y, 52, 52)), picture)
                screen.put(WORDS, ((82, y + 15, 210, 18), (4, tall_y + 56, 192, 13)), words)
        self._choices = Choices(screen.kit)
        self._choices.offer(_NO, "back", "No", tall=(6, 298, 94, 96))
        self._choices.offer(_YES, "bin", "Yes", tall=(100, 298, 94, 96))
        self._readers = readers

    def answer(self, press: Press) -> bool | None:
        """None if this press gives no answer. Menu is no."""
        if press.button == MENU:
            self._sound.play(sound.CLICK)
            return False
        pile = self._choices.pick(press) if press.seat in self._readers else None
        return None if pile is None else pile == _YES
