"""The look of a card, at each of its sizes.

Whole cards would not fit in the art file, so one is put together from its rank, its suit, and white
or patterned pieces for the rest. A new card on an old one then needs only a tile or two.
"""

from __future__ import annotations

from spit.play import SEATS
from spit.scene.colours import WHITE
from spit.scene.kinds import BACK, EMPTY, FROM_SEAT, TURNING, TWIN
from spit.scene.spots import LARGE_CARD, MIDDLE_CARD, PILE_CARD, SMALL_CARD, TRAVELLING_CARD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.panel.brush import Brush
    from spit.scene.scene import Place

END_HEIGHT, PATTERN_HEIGHT = 6, 12
# The frames of a face's end are white, and then in each seat's colour. Those of a back are each
# seat's, and then an empty place.
EDGED_END, EMPTY_FRAME = 1, 2
MOST_UNDER = 4
_EDGE_WIDTH = 10
_FACE = -1
_ENDS = {width: f"end {width}" for width, _ in (SMALL_CARD, MIDDLE_CARD, LARGE_CARD)}
_BACKS = {
    width: (f"back {width}", f"pattern {width}")
    for width, _ in (PILE_CARD, MIDDLE_CARD, LARGE_CARD)
}
_UPRIGHT_MARGINS = (
    (0, 6, 13, 52),
    (51, 6, 13, 52),
    (13, 54, 38, 4),
    (0, 58, 23, 20),
    (41, 58, 23, 20),
)
# A rank has a black frame and then a red one. This is the one for each suit.
_IS_RED = (0, 1, 1, 0)


def card(brush: Brush, place: Place) -> None:
    value, width = place.value, brush.width
    if width == TRAVELLING_CARD[0]:
        # No eye could read it as it passes, so it is one tile, in its owner's colour.
        brush.cover(True, 0, 0, width, brush.height)
        brush.sprite(0, 0, "travelling", place.mark - FROM_SEAT)
    elif value == TURNING and width == LARGE_CARD[0]:
        # Its white takes longer than a race can wait, so it is blank until its face comes.
        brush.cover(_FACE, 0, 0, width, brush.height)
        _large_paper(brush, place)
    elif value == TURNING:
        x = (width - _EDGE_WIDTH) // 2
        brush.cover(value, x, 0, _EDGE_WIDTH, brush.height)
        brush.fill(x, 0, _EDGE_WIDTH, brush.height, WHITE)
    elif value >= BACK:
        brush.cover(value, 0, 0, width, brush.height)
        back(brush, 0, 0, (width, brush.height), EMPTY_FRAME if value == EMPTY else place.seat)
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


def back(brush: Brush, x: int, y: int, size: tuple[int, int], frame: int) -> None:
    """One that is centred in the brush's box. It is the same both ways up."""
    width, height = size
    end, pattern = _BACKS[width]
    rows = brush.mirrored(x, y, end, frame)
    if 2 * rows < height:
        brush.repeat(x, y + rows, pattern, frame, (height - 2 * rows) // PATTERN_HEIGHT)


def _pile_face(brush: Brush, place: Place, rank: int) -> None:
    """The suit has a mark to its left and a count of twins to its right."""
    under, twins, mark = place.detail % TWIN, place.detail // TWIN, place.mark % FROM_SEAT
    brush.across(6, "rank", rank)
    is_bare = brush.across(42, "suit", place.value % 4, brush.has_changed(mark * 4 + twins))
    if brush.is_full():
        return
    brush.sprite(
        0,
        62,
        "under",
        place.seat * (MOST_UNDER + 1) + (under if under < MOST_UNDER else MOST_UNDER),
    )
    if mark:
        brush.sprite(0, 42, "mark", mark, is_bare)
    if twins:
        brush.sprite(37, 42, "twins", twins, is_bare)
    if not place.ink.is_whole:
        brush.skip_to(6)
        brush.sprite(0, 0, "pile top")


def _small_face(brush: Brush, place: Place, rank: int) -> None:
    brush.across(6, "rank", rank)
    _ends(brush, place)


def _two_way_face(brush: Brush, place: Place, rank: int) -> None:
    """Each seat reads the half that is nearer to it."""
    _take_turns(brush, place)
    brush.pair(9, 42, "rank", rank, "half suit", place.value % 4)
    if brush.is_full():
        return
    if brush.has_changed(place.mark) or brush.may_have_more():
        _take_turns(brush, place)
        _ends(brush, place)
        brush.fill(0, 6, 9, 72, WHITE)
        brush.fill(55, 6, 9, 72, WHITE)


def _upright_face(brush: Brush, place: Place, rank: int) -> None:
    brush.sprite(13, 6, "large rank", rank)
    brush.sprite(23, 58, "suit", place.value % 4)
    _ends(brush, place)
    if not place.ink.is_whole:
        for x, y, width, height in _UPRIGHT_MARGINS:
            brush.fill(x, y, width, height, WHITE)


def _large_face(brush: Brush, place: Place, rank: int) -> None:
    name = place.style or "large rank"
    _, width, height, _ = brush.find(name)
    is_new = _large_paper(brush, place)
    if place.is_two_way:
        _take_turns(brush, place)
        for _ in SEATS:
            brush.sprite(38 - width // 2, 97 - height // 2, name, rank, is_new)
            brush.turn()
        for _ in SEATS:
            brush.sprite(70, 81, "large suit", place.value % 4, is_new)
            brush.turn()
        _take_turns(brush, place)
    else:
        brush.sprite(55 - width // 2, 42 - height // 2, name, rank, is_new)
        brush.sprite(39, 84, "large suit", place.value % 4, is_new)


def _large_paper(brush: Brush, place: Place) -> bool:
    """Returns whether any of its white was drawn."""
    is_blank = place.value == TURNING
    if brush.has_changed(is_blank) and is_blank:
        # The white is drawn again, over any face.
        del place.ink.tiles[1:]
    _ends(brush, place)
    return brush.fill(0, END_HEIGHT, brush.width, brush.height - 2 * END_HEIGHT, WHITE)


def _take_turns(brush: Brush, place: Place) -> None:
    """The suit decides which seat's half is drawn first, so that neither always is.

    A second call turns the brush back.
    """
    if place.value % 2:
        brush.turn()


def _ends(brush: Brush, place: Place) -> None:
    end = EDGED_END + place.mark - FROM_SEAT if place.mark >= FROM_SEAT else 0
    brush.mirrored(0, brush.height - END_HEIGHT, _ENDS[brush.width], end)
