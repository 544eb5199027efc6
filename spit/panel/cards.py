"""The look of a card, at each of its sizes.

Whole cards would not fit in the art file, so one is put together from its rank, its suit, and white
or patterned pieces for the rest. A new card on an old one then needs only a tile or two.
"""

from __future__ import annotations

from spit.play import SEATS
from spit.scene.colours import SEAT_COLOURS, WHITE
from spit.scene.kinds import BACK, EMPTY, FROM_SEAT, TURNING, TWIN, UNMARKED
from spit.scene.spots import LARGE_CARD, MIDDLE_CARD, PILE_CARD, SMALL_CARD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.panel.brush import Brush
    from spit.scene.scene import Place

END_HEIGHT, PATTERN_HEIGHT = 6, 12
# The frames of a card's end. Each seat has its own edge and its own back, and only those from
# BACK_END on have a frame of the pattern between the ends.
WHITE_END, EDGED_END, BACK_END, EMPTY_END = 0, 1, 3, 5
MOST_UNDER = 4
_EDGE_WIDTH = 10
_FACE = "face"
_ENDS = {width: f"end {width}" for width, _ in (SMALL_CARD, PILE_CARD, MIDDLE_CARD, LARGE_CARD)}
# A rank has a black frame and then a red one. This is the one for each suit.
_IS_RED = (0, 1, 1, 0)


def card(brush: Brush, place: Place) -> None:
    value, width = place.value, brush.width
    if value == TURNING:
        x = (width - _EDGE_WIDTH) // 2
        brush.cover(value, x, 0, _EDGE_WIDTH, brush.height)
        brush.fill(x, 0, _EDGE_WIDTH, brush.height, WHITE)
    elif value >= BACK:
        brush.cover(value, 0, 0, width, brush.height)
        patterned(
            brush, 0, 0, width, brush.height, EMPTY_END if value == EMPTY else BACK_END + place.seat
        )
    else:
        brush.cover(_FACE, 0, 0, width, brush.height)
        rank = value // 4 if place.style else value // 4 * 2 + _IS_RED[value % 4]
        if width == PILE_CARD[0]:
            _pile_face(brush, place, rank)
        elif width == SMALL_CARD[0]:
            _small_face(brush, place, rank)
        elif width == LARGE_CARD[0]:
            _large_face(brush, place, rank)
        elif place.is_two_way:
            _two_way_face(brush, place, rank)
        else:
            _upright_face(brush, place, rank)


def patterned(brush: Brush, x: int, y: int, width: int, height: int, end: int) -> None:
    """A back or an empty place, in the middle of the brush's box."""
    pattern = f"pattern {width}"
    for top in range(y + END_HEIGHT, y + height - END_HEIGHT, PATTERN_HEIGHT):
        brush.sprite(x, top, pattern, end - BACK_END)
    for _ in SEATS:
        brush.sprite(x, y + height - END_HEIGHT, _ENDS[width], end)
        brush.turn()


def _pile_face(brush: Brush, place: Place, rank: int) -> None:
    """The suit has a mark to its left and a count of twins to its right."""
    under = min(place.detail % TWIN, MOST_UNDER)
    brush.sprite(8, 6, "rank", rank)
    brush.sprite(19, 42, "pile suit", place.value % 4)
    brush.sprite(0, 42, "mark", place.mark if place.mark < FROM_SEAT else UNMARKED)
    brush.sprite(37, 42, "twins", place.detail // TWIN)
    brush.sprite(0, 62, "under", place.seat * (MOST_UNDER + 1) + under)
    if not place.ink.is_whole:
        brush.fill(0, 6, 8, 36, WHITE)
        brush.fill(48, 6, 8, 36, WHITE)
        brush.sprite(0, 0, "pile top")


def _small_face(brush: Brush, place: Place, rank: int) -> None:
    """Its owner's colour goes all round it, so that it can be seen against another card."""
    colour = SEAT_COLOURS[place.mark - FROM_SEAT] if place.mark >= FROM_SEAT else WHITE
    brush.sprite(3, 6, "rank", rank)
    brush.fill(0, 6, 3, 36, colour)
    brush.fill(43, 6, 3, 36, colour)
    _ends(brush, place)


def _two_way_face(brush: Brush, place: Place, rank: int) -> None:
    """Each seat reads the half that is nearer to it."""
    _take_turns(brush, place)
    for _ in SEATS:
        brush.sprite(2, 42, "rank", rank)
        brush.turn()
    for _ in SEATS:
        brush.sprite(42, 42, "half suit", place.value % 4)
        brush.turn()
    _ends(brush, place)
    if not place.ink.is_whole:
        for _ in SEATS:
            brush.fill(0, 42, 2, 36, WHITE)
            brush.turn()


def _upright_face(brush: Brush, place: Place, rank: int) -> None:
    brush.sprite(10, 6, "large rank", rank)
    brush.sprite(0, 56, "middle suit", place.value % 4)
    _ends(brush, place)
    if not place.ink.is_whole:
        brush.fill(0, 6, 10, 50, WHITE)
        brush.fill(54, 6, 10, 50, WHITE)


def _large_face(brush: Brush, place: Place, rank: int) -> None:
    name = place.style or "large rank"
    _, width, height, _ = brush.find(name)
    is_new = brush.fill(0, END_HEIGHT, brush.width, brush.height - 2 * END_HEIGHT, WHITE)
    if place.is_two_way:
        _take_turns(brush, place)
        for _ in SEATS:
            brush.sprite(38 - width // 2, 97 - height // 2, name, rank, is_new)
            brush.turn()
        for _ in SEATS:
            brush.sprite(70, 81, "large suit", place.value % 4, is_new)
            brush.turn()
    else:
        brush.sprite(55 - width // 2, 42 - height // 2, name, rank, is_new)
        brush.sprite(39, 84, "large suit", place.value % 4, is_new)
    _ends(brush, place)


def _take_turns(brush: Brush, place: Place) -> None:
    """The suit decides which seat's half is drawn first, so that neither always is."""
    if place.value % 2:
        brush.turn()


def _ends(brush: Brush, place: Place) -> None:
    end = EDGED_END + place.mark - FROM_SEAT if place.mark >= FROM_SEAT else WHITE_END
    if brush.facing != place.facing:
        brush.turn()
    for _ in SEATS:
        brush.sprite(0, brush.height - END_HEIGHT, _ENDS[brush.width], end)
        brush.turn()
