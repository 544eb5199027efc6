"""How each kind of place looks on the panel. A look names the place's tiles to the brush."""

from __future__ import annotations

from spit.panel.art import PIECES
from spit.panel.cards import EMPTY_FRAME, back, card
from spit.scene.colours import SEAT_COLOURS, SLATE, WHITE
from spit.scene.kinds import AT_LEFT, AT_RIGHT, HEADING
from spit.scene.spots import MIDDLE_CARD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.panel.brush import Brush
    from spit.scene.scene import Place

# A stack's cards are this many pixels apart, the first that lets the thickest fit. The picture has
# a frame for each, and holds a whole number of cards in every one.
PITCHES = (8, 6, 4, 3)
NO_DIGIT, DIGITS = 10, 11
UNLIT_STAR = 2
_THIN_PITCH = 2
_FINISH_WIDTH = 6
_ICON, _BAR_HEIGHT = 48, 4


def _stack(brush: Brush, place: Place) -> None:
    """It is centred, so that it looks the same from both seats."""
    offset, width, rows, _ = brush.find("stack")
    if brush.width < width:
        height = min(place.value * _THIN_PITCH, brush.height)
        brush.cover(height, 0, (brush.height - height) // 2, brush.width, height)
        brush.fill(0, (brush.height - height) // 2, brush.width, height, WHITE)
    elif not place.value:
        width, height = MIDDLE_CARD
        x, y = (brush.width - width) // 2, (brush.height - height) // 2
        brush.cover(0, x, y, width, height)
        back(brush, x, y, MIDDLE_CARD, EMPTY_FRAME)
    else:
        frame = 0
        while frame < len(PITCHES) - 1 and PITCHES[frame] * place.detail > brush.height:
            frame += 1
        height = min(place.value * PITCHES[frame], brush.height)
        top, offset = (brush.height - height) // 2, offset + frame * width * rows * 2
        brush.cover(height * len(PITCHES) + frame, 0, top, width, height)
        # A whole frame would be more than a step's work.
        half = rows // 2
        for y in range(0, height, half):
            brush.rows(0, top + y, width, min(half, height - y), offset + y % rows * width * 2)


def _count(brush: Brush, place: Place) -> None:
    """From pictures of digits, since text would make garbage at every card."""
    _, width, height, _ = brush.find("digit")
    brush.cover(True, 0, 0, 2 * width, height)
    brush.sprite(0, 0, "digit", place.detail * DIGITS + (place.value // 10 or NO_DIGIT))
    brush.sprite(width, 0, "digit", place.detail * DIGITS + place.value % 10)


def _stars(brush: Brush, place: Place) -> None:
    """In a row, or in a column that climbs from the player's own edge."""
    size, is_row = min(brush.width, brush.height), brush.width > brush.height
    brush.cover_partly(place.detail)
    for star in range(place.detail):
        x, y = (star * size, 0) if is_row else (0, brush.height - (star + 1) * size)
        brush.sprite(x, y, f"star {size}", place.mark if star < place.value else UNLIT_STAR)


def _picture(brush: Brush, place: Place) -> None:
    _, width, height, storage = brush.find(place.value)
    if storage == PIECES:
        brush.rub_out(place.value)
    x, y = (brush.width - width) // 2, (brush.height - height) // 2
    brush.cover(place.value, x, y, width, height)
    brush.sprite(x, y, place.value, place.detail)


def _hand(brush: Brush, place: Place) -> None:
    brush.cover_partly((place.value, place.detail, place.mark))
    brush.sprite(0, 0, place.value, place.detail)


def _race(brush: Brush, place: Place) -> None:
    """Two lanes run to a line. The reader's own is the nearer."""
    length, height = brush.width - _FINISH_WIDTH, brush.height // 2
    brush.cover_partly(True)
    brush.sprite(length, 0, "finish")
    for y, seat in ((0, 1 - place.facing), (height + 1, place.facing)):
        way = max(length * (place.detail if seat else place.value) // 100, 1)
        brush.fill(0, y, way, height - 1, SEAT_COLOURS[seat])
        brush.fill(way, y, length - way, height - 1, SLATE)


def _choice(brush: Brush, place: Place) -> None:
    """A picture and a word, over a bar that stands for its button."""
    _, width, height, _ = brush.find(place.value)
    brush.cover_partly((place.value, place.mark))
    brush.sprite((brush.width - width) // 2, (_ICON - height) // 2, place.value, place.detail)
    width = min(brush.canvas.width_of(place.mark, brush.find("words")), brush.width)
    if width:
        brush.write((brush.width - width) // 2, _ICON + 1, width, place.mark, "words")
    if place.button is not None:
        colour = SEAT_COLOURS[place.seat]
        brush.fill(8, brush.height - _BAR_HEIGHT, brush.width - 16, _BAR_HEIGHT, colour)


def _words(brush: Brush, place: Place) -> None:
    """A line that is too long loses its end."""
    name = "heading" if place.kind == HEADING else "words"
    face = brush.find(name)
    width = min(brush.canvas.width_of(place.value, face), brush.width)
    spare = brush.width - width
    x = 0 if place.style == AT_LEFT else spare if place.style == AT_RIGHT else spare // 2
    brush.cover(place.value, x, 0, width, face[2])
    brush.write(x, 0, width, place.value, name)


def _label(brush: Brush, place: Place) -> None:
    # Few screens have one, and it takes 12 KB.
    from spit.panel.labels import label

    label(brush, place)


# In the order of the kinds.
LOOKS = (card, _stack, _count, _stars, _picture, _hand, _race, _choice, _words, _words, _label)
