"""The pieces from which the panel puts a card together, and stacks of them."""

from sim.build.art import shapes
from sim.build.art.pen import Pen
from sim.build.art.shapes import BLACK, CRIMSON, RANKS
from spit.panel.cards import EMPTY_FRAME, END_HEIGHT, MOST_UNDER, PATTERN_HEIGHT
from spit.panel.looks import PITCHES
from spit.scene import kinds, spots
from spit.scene.colours import FELT, RED, SEAT_COLOURS, SLATE, WHITE

_OUTLINE = 0x286058
_RADIUS = 5
_SUITS = range(4)
_PILE_WIDTH = spots.PILE_CARD[0]
_STACK_WIDTH, _STACK_ROWS = 84, 24


def pictures() -> dict[str, list[Pen]]:
    found = {
        "rank": _ranks(28, 36, in_columns=True),
        "large rank": _ranks(38, 48),
        "suit": [_suit(suit, 18, 20, 17, in_columns=True) for suit in _SUITS],
        "half suit": [_suit(suit, 18, 36, 17, in_columns=True) for suit in _SUITS],
        "large suit": [_suit(suit, 32, 32, 29) for suit in _SUITS],
        "pile top": [_pile_top()],
        "travelling": [_travelling(colour) for colour in SEAT_COLOURS],
        "under": [
            _under(colour, count) for colour in SEAT_COLOURS for count in range(MOST_UNDER + 1)
        ],
        "mark": [_mark(mark) for mark in range(kinds.FROM_SEAT)],
        "twins": [_twins(count) for count in range(1, 5)],
        "stack": [_stack(pitch) for pitch in PITCHES],
    }
    for width, _ in (spots.SMALL_CARD, spots.MIDDLE_CARD, spots.LARGE_CARD):
        found[f"end {width}"] = [_end(width, colour) for colour in (WHITE, *SEAT_COLOURS)]
    frames = range(EMPTY_FRAME + 1)
    for width, height in (spots.PILE_CARD, spots.MIDDLE_CARD, spots.LARGE_CARD):
        # A back is two ends and a pattern. A play may bare a pile's, so that is only its ends.
        rows = height // 2 if width == _PILE_WIDTH else END_HEIGHT
        found[f"back {width}"] = [_back(width, 0, rows, frame) for frame in frames]
        if 2 * rows < height:
            found[f"pattern {width}"] = [_back(width, rows, PATTERN_HEIGHT, f) for f in frames]
    return found


def _ranks(width: int, height: int, in_columns: bool = False) -> list[Pen]:
    pens = []
    for name in RANKS:
        for ink in (BLACK, CRIMSON):
            pens.append(Pen(width, height, WHITE, in_columns=in_columns))
            shapes.rank(pens[-1], name, ink, (0.5, 1, width - 0.5, height - 2))
    return pens


def _suit(suit: int, width: int, height: int, size: int, in_columns: bool = False) -> Pen:
    pen = Pen(width, height, WHITE, in_columns=in_columns)
    shapes.pip(pen, suit, width / 2, height / 2, size)
    return pen


def _pile_top() -> Pen:
    pen = Pen(_PILE_WIDTH, END_HEIGHT, in_columns=True)
    pen.box((0, 0, _PILE_WIDTH, 20), WHITE, _RADIUS)
    return pen


def _travelling(colour: int) -> Pen:
    width, height = spots.TRAVELLING_CARD
    pen = Pen(width, height)
    pen.box((0, 0, width, height), colour, 3)
    pen.box((4, 4, width - 4, height - 4), WHITE, 2)
    with pen.at(width / 2, height / 2):
        pen.shape([(0, -10), (7.5, 0), (0, 10), (-7.5, 0)], colour)
    return pen


def _under(colour: int, count: int) -> Pen:
    """The foot of a card, and the edges of those that lie face down under it."""
    pen = Pen(_PILE_WIDTH, 10, in_columns=True)
    for layer in range(count, 0, -1):
        pen.box((0, -9, _PILE_WIDTH, 2 + 2 * layer), colour, 2)
        pen.box((0, -9, _PILE_WIDTH, 1 + 2 * layer), SLATE, 2)
    pen.box((0, -9, _PILE_WIDTH, 2), WHITE, 2)
    return pen


def _mark(mark: int) -> Pen:
    pen = Pen(19, 20, WHITE)
    papers = {
        kinds.CAN_TIDY: 0x2868C8,
        kinds.BEATEN: 0x687078,
        kinds.WRONG: RED,
        kinds.LOCKED: 0xF0A8A8,
    }
    turns = {kinds.CAN_PLAY: -90, kinds.GOES_LEFT: -140, kinds.GOES_RIGHT: -40}
    if mark != kinds.UNMARKED:
        pen.disc(10, 10, 8.8, papers.get(mark, 0x109048))
    with pen.at(10, 10, 0.58, turns.get(mark, 0)):
        if mark in turns:
            shapes.arrow(pen, WHITE, 4.4)
        elif mark == kinds.CAN_TIDY:
            for degrees in (0, 180):
                with pen.at(0, 0, 1, degrees):
                    pen.stroke([(5, -5), (10, 0), (5, 5), (10, 0), (0, 0)], 3.6, WHITE)
        elif mark == kinds.BEATEN:
            pen.stroke([(0, -8), (0, 0), (6, 4)], 4, WHITE)
        elif mark != kinds.UNMARKED:
            shapes.cross(pen, WHITE, 4.4)
    return pen


def _twins(count: int) -> Pen:
    pen = Pen(19, 20, WHITE)
    if count > 1:
        pen.box((0.5, 2.5, 18, 17.5), BLACK, 4)
        pen.word(f"x{count}", (2, 5.5, 16.5, 14.5), WHITE)
    return pen


def _end(width: int, colour: int) -> Pen:
    pen = Pen(width, END_HEIGHT)
    pen.box((0, -20, width, END_HEIGHT), colour, _RADIUS)
    return pen


def _back(width: int, top: int, rows: int, frame: int) -> Pen:
    """Those rows of a back, or of an empty place."""
    pen, is_empty, across = Pen(width, rows), frame == EMPTY_FRAME, (width - 8) // 12
    edge, inset, inside = (_OUTLINE, 1.5, FELT) if is_empty else (WHITE, 3, SEAT_COLOURS[frame])
    pen.box((0, -top, width, 200), edge, _RADIUS)
    pen.box((inset, inset - top, width - inset, 200), inside, _RADIUS - inset)
    for y in () if is_empty else range(PATTERN_HEIGHT - top, rows + 1, PATTERN_HEIGHT):
        for column in range(across):
            with pen.at(width / 2 + 12 * column - 6 * (across - 1), y):
                pen.shape([(0, -4.5), (3.4, 0), (0, 4.5), (-3.4, 0)], WHITE)
    return pen


def _stack(pitch: int) -> Pen:
    """The edges of cards, lying a little askew."""
    pen = Pen(_STACK_WIDTH, _STACK_ROWS)
    for top in range(0, _STACK_ROWS, pitch):
        left = (1, 4, 2)[top // pitch % 3]
        pen.box(
            (left, top, left + _STACK_WIDTH - 5, top + pitch - 1 - pitch // 8), WHITE, pitch / 3
        )
    return pen
