"""What lies on a table beside its cards: prompts, hands, stars, digits and the cue."""

from collections.abc import Callable

from sim.build.art import shapes
from sim.build.art.pen import Pen, polar
from sim.build.art.shapes import GOLD, GREY
from spit.panel.canvas import FELT_BYTES, SWATCH_BYTES, SWATCHES
from spit.scene.colours import FELT, GREEN, PALE, RED, SEAT_COLOURS, SLATE, WHITE, YELLOW
from spit.scene.kinds import WAIT_FRAMES


def pictures() -> dict[str, list[Pen]]:
    found = {
        "call": [_prompt(_call)],
        "last call": [_prompt(_last_call)],
        "ready": [_prompt(lambda pen: _round_sign(pen, GREEN, shapes.tick))],
        "wrong": [_prompt(lambda pen: _round_sign(pen, RED, shapes.cross))],
        "wait": [_wait(frame) for frame in range(WAIT_FRAMES)],
        "slap": [_prompt(_slap)],
        "too soon": [_prompt(_too_soon)],
        "tidy": [_prompt(_tidy)],
        "crown": [_prompt(shapes.crown)],
        "watch": [_prompt(_eye)],
        "coin": [_coin(colour) for colour in SEAT_COLOURS],
        "cue": [_cue()],
        "hand": [_hand(colour) for colour in SEAT_COLOURS],
        "finger": [_finger(is_down) for is_down in (False, True)],
        "push": [_push(is_down) for is_down in (False, True)],
        "deck": [_deck(colour) for colour in SEAT_COLOURS],
        "goal": [_flag(colour) for colour in SEAT_COLOURS],
        "digit": [_digit(digit, colour) for colour in SEAT_COLOURS for digit in "0123456789 "],
        "finish": [_finish_line()],
        "gauge": [_gauge(bars) for bars in range(5)],
        "swatch": [Pen(18, SWATCH_BYTES // 36, colour) for colour in SWATCHES],
        "felt": [Pen(32, FELT_BYTES // 64)],
        "test bar": [Pen(54, 6, pure) for pure in (0xFF0000, 0x00FF00, 0x0000FF, 0xFFFFFF)],
    }
    for size in (18, 26, 40):
        found[f"star {size}"] = [_star(size, colour) for colour in (*SEAT_COLOURS, None)]
    return found


def _prompt(draw: Callable[[Pen], None]) -> Pen:
    pen = Pen(40, 40, in_pieces=True)
    with pen.at(20, 20):
        draw(pen)
    return pen


def _round_sign(pen: Pen, colour: int, draw: Callable[[Pen, int], None]) -> None:
    pen.disc(0, 0, 17, colour)
    draw(pen, WHITE if colour == RED else SLATE)


def _call(pen: Pen) -> None:
    """A hand on a big round button."""
    pen.disc(0, 0, 19.5, WHITE)
    pen.disc(0, 0, 17, 0x109048)
    with pen.at(0, 0, 0.5):
        shapes.open_hand(pen, WHITE)


def _last_call(pen: Pen) -> None:
    pen.disc(0, 0, 19.5, WHITE)
    pen.disc(0, 0, 17, 0x687078)
    with pen.at(-12, -11, 1.05):
        _chequers(pen, WHITE)


def _slap(pen: Pen) -> None:
    shapes.burst(pen, 0, 0, 20)
    with pen.at(0, 0, 0.5):
        shapes.open_hand(pen, WHITE)


def _too_soon(pen: Pen) -> None:
    pen.disc(0, 0, 19.5, RED)
    with pen.at(0, 0, 0.5):
        shapes.open_hand(pen, WHITE)
    pen.stroke([(-12, -12), (12, 12)], 4, RED)


def _tidy(pen: Pen) -> None:
    pen.disc(0, 0, 17, 0x2868C8)
    for degrees in (0, 180):
        with pen.at(0, 0, 1.1, degrees):
            pen.stroke([(5, -5), (10, 0), (5, 5), (10, 0), (0, 0)], 3.2, WHITE)


def _eye(pen: Pen) -> None:
    lid = [polar((0, 12), 22, angle) for angle in range(213, 328, 6)]
    pen.shape([*lid, *((x, -y) for x, y in reversed(lid))], WHITE, 1)
    pen.disc(0, 0, 8, 0x2868C8)
    pen.disc(0, 0, 4, SLATE)


def _wait(frame: int) -> Pen:
    """An hourglass, whose sand runs down."""
    pen, gone = Pen(40, 40, in_pieces=True), frame / WAIT_FRAMES
    with pen.at(20, 20):
        pen.shape([(-10, -15), (10, -15), (1, 0), (10, 15), (-10, 15), (-1, 0)], GREY, 2)
        top, heap = 14 * (1 - gone) ** 0.6, 15 - 11 * gone
        pen.shape([(-0.65 * top, -top), (0.65 * top, -top), (0, 0)], GOLD)
        pen.shape([(-10, 15), (0, heap - 2), (10, 15)], GOLD)
        for y in (-17, 17):
            pen.stroke([(-13, y), (13, y)], 3.5, WHITE)
    return pen


def _coin(colour: int) -> Pen:
    pen = Pen(40, 40, in_pieces=True)
    pen.disc(20, 20, 18, colour)
    pen.word("?", (10, 10, 30, 30), WHITE)
    return pen


def _cue() -> Pen:
    """A seat's half of one."""
    pen = Pen(46, 47)
    pen.box((0, -20, 46, 47), YELLOW, 9)
    with pen.at(23, 23, 0.7):
        shapes.open_hand(pen, WHITE)
    return pen


def _hand(colour: int) -> Pen:
    pen = Pen(56, 60, None)
    with pen.at(29.5, 30.5):
        shapes.open_hand(pen, colour)
    return pen


def _finger(is_down: bool) -> Pen:
    pen = Pen(40, 48, None)
    if is_down:
        shapes.burst(pen, 15, 38, 10)
    with pen.at(15, 42 if is_down else 35, 0.85):
        shapes.pointing_hand(pen)
    return pen


def _push(is_down: bool) -> Pen:
    """A hand above a big button, and on it."""
    pen = Pen(48, 52, None)
    if is_down:
        shapes.burst(pen, 24, 27, 24)
    else:
        pen.disc(24, 22, 21, WHITE)
        pen.disc(24, 22, 18.5, 0x109048)
    with pen.at(24, 26 if is_down else 33, 0.62):
        shapes.open_hand(pen, WHITE)
    return pen


def _deck(colour: int) -> Pen:
    pen = Pen(26, 20)
    for left, top in ((0, 4), (2, 2), (4, 0)):
        pen.box((left - 0.6, top - 0.6, left + 22.6, top + 16.6), SLATE, 3)
        pen.box((left, top, left + 22, top + 16), WHITE, 2.5)
    pen.box((5.5, 1.5, 24.5, 14.5), colour, 1.5)
    pen.shape([(15, 4), (19, 8), (15, 12), (11, 8)], WHITE)
    return pen


def _flag(colour: int) -> Pen:
    pen = Pen(26, 20)
    _chequers(pen, colour)
    return pen


def _chequers(pen: Pen, pole: int) -> None:
    pen.box((4, 1, 22, 13), SLATE)
    for column in range(4):
        for row in range(column % 2, 3, 2):
            pen.box((4 + 4.5 * column, 1 + 4 * row, 8.5 + 4.5 * column, 5 + 4 * row), WHITE)
    pen.stroke([(3, 1.5), (3, 18.5)], 2.5, pole)


def _digit(digit: str, colour: int) -> Pen:
    """Underlined, so that the far player's 16 is not read as 91."""
    pen = Pen(14, 20)
    if digit != " ":
        pen.word(digit, (0.5, 0.5, 13.5, 16), colour)
        pen.box((0, 18, 14, 20), colour)
    return pen


def _star(size: int, colour: int | None) -> Pen:
    pen = Pen(size, size, in_pieces=True)
    shapes.star(pen, size / 2, size * 0.54, size / 2, colour or GREY)
    if not colour:
        shapes.star(pen, size / 2, size * 0.54, size * 0.34, FELT)
    return pen


def _finish_line() -> Pen:
    pen = Pen(6, 18, SLATE)
    for row in range(6):
        pen.box((row % 2 * 3, 3 * row, row % 2 * 3 + 3, 3 * row + 3), WHITE)
    return pen


def _gauge(bars: int) -> Pen:
    pen, ink = Pen(28, 13, in_pieces=True), PALE if bars else RED
    pen.box((0, 0, 25.5, 13), ink, 3)
    pen.box((24, 4, 28, 9), ink, 1)
    if bars:
        pen.box((1.3, 1.3, 24.2, 11.7), FELT, 2)
    else:
        pen.word("LOW", (2, 3, 24, 10), WHITE)
    for bar in range(bars):
        pen.box((3 + bar * 5, 3, 7 + bar * 5, 10), ink, 0.5)
    return pen
