"""The pictures of the title, the pages and the result."""

from collections.abc import Callable
from random import Random

from sim.build.art import animals, shapes
from sim.build.art.pen import Pen, polar
from sim.build.art.shapes import BLACK, CRIMSON, GOLD, GREY
from spit.scene.colours import GREEN, PALE, RED, SEAT_COLOURS, SLATE, WHITE, YELLOW


def pictures() -> dict[str, list[Pen]]:
    seats = range(len(SEAT_COLOURS))
    return {
        "equals": [_icon(_two_people, seat, 36, 36) for seat in seats],
        "big and small": [
            _icon(_two_people, seat, *heights) for seat in seats for heights in ((24, 46), (46, 24))
        ],
        "player": [_icon(shapes.person, 0, 23, 45, colour) for colour in SEAT_COLOURS],
        "animals": [_icon(_animals)],
        "learn": [_icon(_learn)],
        "options": [_icon(_cog)],
        "records": [_icon(_larger, shapes.cup, 1.55)],
        "more": [_icon(_larger, shapes.arrow, 1.8, WHITE)],
        "back": [_icon(_back)],
        "again": [_icon(_again)],
        "home": [_icon(_home)],
        "bin": [_icon(_bin)],
        "pause": [_icon(_pause)],
        "sound": [_icon(_sound, is_on) for is_on in (True, False)],
        "light": [_icon(_light)],
        "hints": [_icon(_hints, is_on) for is_on in (True, False)],
        "slap rule": [_icon(_slap_rule, rule) for rule in range(3)],
        "same rank": [_icon(_same_rank, is_on) for is_on in (False, True)],
        "start": [_icon(_start)],
        "size": [_icon(_size)],
        "play": [_icon(_play, size=(40, 40))],
        "large crown": [_icon(_larger, shapes.crown, 1.45, size=(64, 46))],
        "cup": [_icon(_larger, shapes.cup, 0.88, size=(26, 26))],
        "next": [_icon(_larger, shapes.arrow, 1, PALE, size=(24, 24))],
        "pick": [_icon(_larger, shapes.tick, 1, GREEN, size=(24, 24))],
        "countdown": [_icon(_countdown, count, size=(64, 64)) for count in "123"],
        "confetti": [_icon(_confetti, frame) for frame in range(3)],
        "logo": [_icon(_logo, size=(128, 32))],
    }


def _icon(draw: Callable[..., None], *arguments: object, size: tuple[int, int] = (48, 48)) -> Pen:
    """`draw` works from the middle."""
    pen = Pen(*size, in_pieces=True)
    with pen.at(size[0] / 2, size[1] / 2):
        draw(pen, *arguments)
    return pen


def _larger(pen: Pen, draw: Callable[..., None], scale: float, *arguments: object) -> None:
    with pen.at(0, 0, scale):
        draw(pen, *arguments)


def _two_people(pen: Pen, seat: int, own: int, other: int) -> None:
    """The reader is on the right, as their own cards and stars are."""
    shapes.person(pen, -23 + other * 0.31, 23, other, SEAT_COLOURS[1 - seat])
    shapes.person(pen, 23 - own * 0.31, 23, own, SEAT_COLOURS[seat])


def _animals(pen: Pen) -> None:
    for name, x, y in (("rung2", -24, -24), ("rung8", -2, -24), ("rung4", -15, -5)):
        with pen.at(x, y, 0.82 if y < -10 else 0.92):
            animals.draw(pen, name)


def _learn(pen: Pen) -> None:
    pen.disc(0, 0, 21, WHITE)
    pen.disc(0, 0, 18.5, 0x8848D0)
    pen.word("?", (-12, -12, 12, 12), WHITE)


def _cog(pen: Pen) -> None:
    for angle in range(0, 360, 45):
        pen.stroke([polar((0, 0), 12, angle), polar((0, 0), 16.5, angle)], 8, PALE)
    pen.disc(0, 0, 15, PALE)
    pen.disc(0, 0, 6.5, SLATE)


def _back(pen: Pen) -> None:
    with pen.at(0, 0, 1.8, 180):
        shapes.arrow(pen, WHITE)


def _again(pen: Pen) -> None:
    pen.arc((0, 1), 15, range(20, 311, 10), 6, GREEN)
    pen.shape([polar((0, 1), 23, 305), polar((0, 1), 6, 305), polar((0, 1), 19, 350)], GREEN, 1)


def _home(pen: Pen) -> None:
    pen.shape([(-13, 0), (13, 0), (13, 18), (-13, 18)], WHITE, 1.5)
    pen.shape([(-19, 0), (0, -18), (19, 0)], 0xF87060, 1.5)
    pen.box((-4.5, 6, 4.5, 19.5), SLATE, 1)


def _bin(pen: Pen) -> None:
    pen.shape([(-12, -8), (12, -8), (9.5, 19), (-9.5, 19)], RED, 2)
    pen.stroke([(-16, -14), (16, -14)], 4, RED)
    pen.stroke([(-4, -18), (4, -18)], 4, RED)
    for x in (-6, 0, 6):
        pen.stroke([(x, -3), (x * 0.85, 14)], 2.4, WHITE)


def _pause(pen: Pen) -> None:
    for x in (-9, 9):
        pen.stroke([(x, -13), (x, 13)], 11, PALE)


def _play(pen: Pen) -> None:
    pen.disc(0, 0, 19.5, WHITE)
    pen.disc(0, 0, 17, 0x109048)
    pen.shape([(-5, -8), (9, 0), (-5, 8)], WHITE, 1.5)


def _sound(pen: Pen, is_on: bool) -> None:
    pen.shape([(-20, -6), (-12, -6), (-1, -16), (-1, 16), (-12, 6), (-20, 6)], WHITE, 1)
    for radius in (10, 19) if is_on else ():
        pen.arc((0, 0), radius, range(-40, 41, 10), 3.5, WHITE)
    if not is_on:
        with pen.at(13, 0, 0.9):
            shapes.cross(pen, RED)


def _light(pen: Pen) -> None:
    pen.disc(0, 0, 10, YELLOW)
    for ray in range(0, 360, 45):
        pen.stroke([polar((0, 0), 15.5, ray), polar((0, 0), 20, ray)], 3.5, YELLOW)


def _badge(pen: Pen, is_on: bool) -> None:
    with pen.at(13, 13, 0.55):
        pen.disc(0, 0, 18, GREEN if is_on else RED)
        (shapes.tick if is_on else shapes.cross)(pen, SLATE if is_on else WHITE)


def _hints(pen: Pen, is_on: bool) -> None:
    shapes.small_card(pen, -4, 6, "7", CRIMSON)
    with pen.at(-4, -17, 0.6, -90):
        shapes.arrow(pen, GREEN if is_on else GREY, 5)
    _badge(pen, is_on)


def _slap_rule(pen: Pen, rule: int) -> None:
    """A hand on the cue, between two piles, and on the last card."""
    if rule == 0:
        shapes.burst(pen, 0, 0, 23)
    for x, name in (((-11, "?"), (11, "?")), ((0, "7"),))[rule - 1] if rule else ():
        shapes.small_card(pen, x, -7, name, BLACK)
    with pen.at(0, 9 if rule else 0, 0.5):
        shapes.open_hand(pen, WHITE if rule == 0 else YELLOW)


def _same_rank(pen: Pen, is_on: bool) -> None:
    shapes.small_card(pen, -10, -6, "7", BLACK, -8)
    shapes.small_card(pen, 7, -1, "7", CRIMSON, 8)
    _badge(pen, is_on)


def _start(pen: Pen) -> None:
    pen.stroke([(-13, -19), (-13, 20)], 4, WHITE)
    pen.shape([(-11, -19), (19, -9), (-11, 2)], GREEN, 1)


def _size(pen: Pen) -> None:
    pen.box((-6, -22, 6, -16), WHITE, 1.5)
    pen.disc(0, 3, 18, WHITE)
    pen.shape([(0, 3), *(polar((0, 3), 14, angle) for angle in range(-90, 31, 10))], GOLD)


def _countdown(pen: Pen, count: str) -> None:
    pen.disc(0, 0, 27, YELLOW)
    pen.word(count, (-17, -16, 17, 16), SLATE)


def _confetti(pen: Pen, frame: int) -> None:
    """It falls a third of the picture in each frame."""
    chance = Random(4)
    for colour in (WHITE, GREEN, RED, YELLOW, *SEAT_COLOURS) * 3:
        x, y = chance.uniform(-20, 20), (chance.uniform(0, 42) + 14 * frame) % 42 - 21
        with pen.at(x, y, 1, chance.uniform(0, 180) + 60 * frame):
            pen.box((-2.6, -1.5, 2.6, 1.5), colour)


def _logo(pen: Pen) -> None:
    pen.word("SPIT!", (-58, -12.5, 62, 15.5), 0x041C18, slant=0.16)
    pen.word("SPIT!", (-60, -15, 60, 13), YELLOW, slant=0.16)
