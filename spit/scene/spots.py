"""Where places are. A spot is two boxes of x, y, width and height: on a wide table and a tall one.

Both are given as the place's own seat sees the table, from its far left corner. The wide table is
the handheld's screen, a unit to a pixel. The page stretches either to fill its window.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    Box = tuple[int, int, int, int]
    Spot = tuple[Box, Box]

WIDTH, HEIGHT = 320, 240
TALL_WIDTH, TALL_HEIGHT = 200, 400

# On the wide table a card has one of these sizes. A small one is always face up.
SMALL_CARD, PILE_CARD, MIDDLE_CARD, LARGE_CARD = (46, 48), (56, 72), (64, 84), (110, 132)

# One that is seen only as it glides, and is marked as from a seat.
TRAVELLING_CARD = (32, 42)
TRAVELLER = ((0, 0, 32, 42), (0, 0, 38, 56))

# Beside the left and the right big button: clear of a row of cards, and in the very corners.
BY_BIG_BUTTONS = (
    ((4, 124, 40, 40), (6, 272, 48, 48)),
    ((276, 124, 40, 40), (146, 272, 48, 48)),
)
CORNERS = (
    ((4, 196, 40, 40), (6, 290, 48, 44)),
    ((276, 196, 40, 40), (146, 290, 48, 44)),
)


def over_button(pile: int) -> Spot:
    """A card in a player's row, over that pile button."""
    return (64 * pile + 4, 168, 56, 72), (39 * pile + 3, 336, 38, 54)
