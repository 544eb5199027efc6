"""The bots' faces, each calm, pleased and cross. They are drawn 32 units square."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from sim.build.art.pen import Pen, polar
from sim.build.art.shapes import ICON, icon
from sim.build.art.typeface import Point
from spit.play import BOTS
from spit.scene.colours import WHITE
from spit.scene.kinds import CALM, CROSS, PLEASED

_DARK, _PINK, _ORANGE = 0x201818, 0xF890A8, 0xF87828


class _Face(NamedTuple):
    """All of it but the brows and the mouth, and where those go."""

    draw: Callable[[Pen], None]
    brow_y: float
    mouth_y: float
    mouth_width: float


def pictures() -> dict[str, list[Pen]]:
    found = {bot: [icon() for _ in (CALM, PLEASED, CROSS)] for bot in BOTS}
    for bot, pens in found.items():
        for mood, pen in enumerate(pens):
            with pen.at(0, 0, ICON / 32):
                draw(pen, bot, mood)
    return found


def draw(pen: Pen, bot: str, mood: int = CALM) -> None:
    draw_rest, brow_y, y, width = _FACES[BOTS.index(bot)]
    draw_rest(pen)
    if mood == PLEASED:
        grin = [polar((0, 0), 1, angle) for angle in range(0, 181, 15)]
        pen.shape([(16 + 1.25 * width * x, y - 0.8 + 4.6 * down) for x, down in grin], _DARK, 0.4)
        pen.box((14, y + 1.6, 18, y + 3.8), _PINK, 1.1)
        return
    curve = 1.8 if mood == CALM else -2
    mouth = [
        (16 + width * x / 4, y + (mood == CROSS) * 2.4 + curve * (1 - x * x / 16))
        for x in range(-4, 5)
    ]
    pen.stroke(mouth, 1.3, _DARK)
    for inner, outer in zip(_both(2), _both(10), strict=True) if mood == CROSS else ():
        pen.stroke([(inner, brow_y + 2.2), (outer, brow_y - 1.8)], 2.2, _DARK)


def _both(offset: float) -> Iterator[float]:
    yield from (16 - offset, 16 + offset)


def _mirrored(pen: Pen, points: list[Point], colour: int) -> None:
    """A shape on the left of the face, and again on the right."""
    pen.shape(points, colour)
    pen.shape([(32 - x, y) for x, y in points], colour)


def _eyes(pen: Pen, offset: float, y: float, radius: float = 1.9, colour: int = _DARK) -> None:
    for x in _both(offset):
        pen.disc(x, y, radius, colour)


def _sloth(pen: Pen) -> None:
    pen.disc(16, 17, 14.5, 0xA07850)
    pen.box((4.5, 9, 27.5, 28), 0xF0DCB8, 9.5)
    for inner, outer in zip(_both(4.5), _both(9.5), strict=True):
        pen.stroke([(inner, 16), (outer, 19)], 5, 0x684828)
        pen.stroke([(inner - 1.2, 16), (inner + 1.2, 16)], 1.2, WHITE)
    pen.disc(16, 20.5, 2, _DARK)


def _panda(pen: Pen) -> None:
    _eyes(pen, 10, 7, 5.6, 0x707880)
    _eyes(pen, 10, 7, 4.6)
    pen.disc(16, 18, 13, WHITE)
    _eyes(pen, 5.8, 17, 4)
    _eyes(pen, 5.2, 16.4, 1.3, WHITE)
    pen.box((13.8, 20.5, 18.2, 23.5), _DARK, 1.7)


def _pig(pen: Pen) -> None:
    _mirrored(pen, [(2, 2), (13, 6), (4, 14)], 0xE06888)
    pen.disc(16, 18, 13, 0xF8B0C0)
    _eyes(pen, 6, 14)
    pen.box((10.5, 16.5, 21.5, 23.5), 0xE06888, 3.5)
    _eyes(pen, 2.4, 20, 1.3)


def _frog(pen: Pen) -> None:
    pen.box((1, 10, 31, 30), 0x68D040, 10)
    _eyes(pen, 7.5, 9, 6, 0x68D040)
    _eyes(pen, 7.5, 9, 4, WHITE)
    _eyes(pen, 7, 9.5)


def _owl(pen: Pen) -> None:
    _mirrored(pen, [(3, 1), (15, 8), (3, 16)], 0xA880D8)
    pen.box((3, 6, 29, 31), 0xA880D8, 11)
    _eyes(pen, 6.2, 15.5, 5.8, WHITE)
    _eyes(pen, 5.8, 15.5, 2.8)
    pen.shape([(13.5, 19), (18.5, 19), (16, 24)], 0xF8C030)


def _cat(pen: Pen) -> None:
    _mirrored(pen, [(3, 1), (14, 8), (3, 17)], 0xB8C0C8)
    _mirrored(pen, [(5, 5), (10, 8.5), (5, 12)], _PINK)
    pen.box((2, 7, 30, 30), 0xB8C0C8, 11.5)
    _eyes(pen, 6, 16.5, 3, 0xA0E850)
    _eyes(pen, 6, 16.5, 1.5)
    pen.shape([(13.5, 20.5), (18.5, 20.5), (16, 24)], _PINK)
    for inner, outer in zip(_both(6), _both(14.5), strict=True):
        for rise in (-1, 3):
            pen.stroke([(inner, 23), (outer, 23 + rise)], 0.8, _DARK)


def _fox(pen: Pen) -> None:
    _mirrored(pen, [(3, 1), (13, 8), (16.2, 8), (16.2, 30), (1, 18)], _ORANGE)
    _mirrored(pen, [(4.5, 5), (9.5, 8.5), (4, 12)], _DARK)
    _mirrored(pen, [(1, 18), (10, 19.5), (16.2, 22), (16.2, 31), (8, 27)], WHITE)
    _eyes(pen, 5.5, 16.5)
    pen.disc(16, 21.5, 2.2, _DARK)


def _tiger(pen: Pen) -> None:
    _eyes(pen, 10, 7, 5, 0xF8A020)
    _eyes(pen, 10, 7, 2.4)
    pen.disc(16, 18, 13.5, 0xF8A020)
    _mirrored(pen, [(13.5, 4.7), (16.1, 4.5), (16.1, 13)], _DARK)
    for y in (15, 20.5):
        _mirrored(pen, [(2.6, y), (8, y + 1.8), (3, y + 3.4)], _DARK)
    _eyes(pen, 3.4, 25, 4.4, WHITE)
    _eyes(pen, 5.4, 15.5)
    pen.shape([(13, 20.5), (19, 20.5), (16, 24)], _DARK)


def _robot(pen: Pen) -> None:
    pen.stroke([(16, 4), (16, 10)], 2, WHITE)
    pen.disc(16, 4, 2.5, WHITE)
    pen.box((3, 8, 29, 30), WHITE, 5)
    _eyes(pen, 5.5, 16.5, 2.8)


# In the order of BOTS.
_FACES = (
    *[_Face(_robot, 12.5, 23.5, 5)] * 3,
    _Face(_sloth, 12, 23.5, 4),
    _Face(_panda, 11, 25.5, 4),
    _Face(_pig, 10.5, 25.5, 4.5),
    _Face(_frog, 5, 21, 8.5),
    _Face(_owl, 10, 25.5, 4),
    _Face(_cat, 12, 25, 3.6),
    _Face(_fox, 12.5, 25, 3.6),
    _Face(_tiger, 12, 25.5, 4.2),
)
