"""A row of choices, each a picture over the pile button that picks it.

With no pile buttons, a finger points to one: the left big button moves it, and the right one picks.
"""

from __future__ import annotations

from spit.play.buttons import FIRST_PILE, LEFT, RIGHT
from spit.scene import sound
from spit.scene.kinds import CHOICE, HAND, PICTURE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.buttons import Press
    from spit.scene.scene import Place
    from spit.scene.spots import Box, Spot
    from spit.screens.kit import Kit

LAST = 4
# With no menu button, some pages have one more choice, which is above the row.
BACK = 5
_TALL = (
    (6, 178, 94, 86),
    (100, 178, 94, 86),
    (6, 264, 94, 86),
    (100, 264, 94, 86),
    (6, 350, 188, 44),
)
_NOWHERE = (0, 0, 0, 0)
_HINTS = (
    (LEFT, "next", ((0, 122, 24, 24), _NOWHERE)),
    (RIGHT, "pick", ((296, 122, 24, 24), _NOWHERE)),
)


class Choices:
    """Every reader of the scene is offered the same ones."""

    _finger_y = 128

    def __init__(self, kit: Kit) -> None:
        self._kit, scene = kit, kit.scene
        scene.has_choices = True
        self._piles: list[int] = []
        self._pointed = 0
        self._fingers: list[Place] = []
        for seat in () if kit.has_piles else scene.readers:
            self._fingers.append(scene.add(HAND, seat, (_NOWHERE, _NOWHERE)))
            for key, picture, spot in _HINTS:
                scene.add(PICTURE, seat, spot, key).show(picture)

    def offer(
        self, pile: int, picture: str, label: str, frame: int = 0, tall: Box | None = None
    ) -> Place:
        """Returns the last reader's place. `tall` is its box on a tall table, if not the usual."""
        scene, spot = self._kit.scene, ((64 * pile, 168, 64, 72), tall or _TALL[pile])
        for seat in scene.readers:
            place = scene.add(CHOICE, seat, spot, None if self._fingers else FIRST_PILE + pile)
            place.show(picture, frame, label)
        self._piles.append(pile)
        self._point()
        return place

    def offer_back(self, seat: int) -> None:
        """With pile buttons, the left big button picks it."""
        self._kit.scene.add(PICTURE, seat, ((0, 62, 48, 48), _NOWHERE)).show("back", 0, "Back")
        self._piles.append(BACK)

    def pick(self, press: Press) -> int | None:
        """The pile whose choice this press picks, if any. It makes the press's sound."""
        pile = press.pile if press.pile in self._piles else None
        if self._fingers and press.key == RIGHT:
            pile = self._piles[self._pointed]
        elif self._fingers and press.key == LEFT:
            self._pointed = (self._pointed + 1) % len(self._piles)
            self._point()
        elif press.key == LEFT and BACK in self._piles:
            pile = BACK
        self._kit.sound.play(sound.NOTHING if pile is None else sound.CLICK)
        return pile

    def above(self, pile: int, width: int = 64) -> Spot:
        """A line's height, just above a choice. The finger then keeps clear of such lines."""
        self._finger_y = 104
        self._point()
        x, y, tall_width, _ = _TALL[pile]
        inset = (64 - width) // 2
        return (64 * pile + inset, 148, width, 18), (x + 6, y + 6, tall_width - 12, 11)

    def _point(self) -> None:
        pile = self._piles[self._pointed]
        # Over the last choice, it is a little to the left of the hint.
        x, y = (10, 22) if pile == BACK else (min(64 * pile + 18, 262), self._finger_y)
        for finger in self._fingers:
            finger.move_to(((x, y, 40, 48), _NOWHERE))
            finger.show("finger")
