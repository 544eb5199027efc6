"""One picture, as a list of shapes. It can be had as smooth pixels, or as SVG."""

import math
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import pairwise
from typing import NamedTuple

from PIL import Image, ImageDraw

from sim.build.art.typeface import Point, cap_height, set_in_a_row
from spit.scene.colours import FELT

Box = tuple[float, float, float, float]
# Pixels are drawn this many times too large, and shrunk.
_SCALE = 8


class _Shape(NamedTuple):
    """A line of that `width` with round ends, round its outlines if it `is_filled`."""

    outlines: list[list[Point]]
    colour: int
    width: float
    is_filled: bool


class Pen:
    """Coordinates are in the panel's pixels, and may fall outside the picture.

    The panel cannot blend, so a picture is drawn on its `paper`. One with no paper is a cut-out,
    which may lie on anything. One `in_pieces` takes about half the room and is slower to draw,
    which suits all but what is drawn in the heat of play. One of over 2,200 pixels always is.
    Others are sent in rows, unless they are `in_columns`.
    """

    def __init__(
        self,
        width: int,
        height: int,
        paper: int | None = FELT,
        in_pieces: bool = False,
        in_columns: bool = False,
    ) -> None:
        self.width, self.height, self.paper, self.in_pieces = width, height, paper, in_pieces
        self.in_columns = in_columns
        self._shapes: list[_Shape] = []
        self._origin, self._unit = 0j, 1 + 0j

    @contextmanager
    def at(self, x: float, y: float, scale: float = 1, degrees: float = 0) -> Iterator[None]:
        """Draw from another origin, at another size, and turned clockwise."""
        before = self._origin, self._unit
        self._origin += complex(x, y) * self._unit
        self._unit *= complex(*polar((0, 0), scale, degrees))
        yield
        self._origin, self._unit = before

    def box(self, box: Box, colour: int, radius: float = 0) -> None:
        left, top, right, bottom = box
        radius = min(radius, (right - left) / 2, (bottom - top) / 2)
        left, top, right, bottom = left + radius, top + radius, right - radius, bottom - radius
        self.shape([(left, top), (right, top), (right, bottom), (left, bottom)], colour, radius)

    def disc(self, x: float, y: float, radius: float, colour: int) -> None:
        self.stroke([(x, y), (x, y)], 2 * radius, colour)

    def shape(self, points: Iterable[Point], colour: int, rounding: float = 0) -> None:
        """Grown by `rounding` all round."""
        self._add([points], colour, 2 * rounding, is_filled=True)

    def stroke(self, points: Iterable[Point], width: float, colour: int) -> None:
        self._add([points], colour, width, is_filled=False)

    def arc(self, centre: Point, radius: float, degrees: range, width: float, colour: int) -> None:
        self.stroke((polar(centre, radius, angle) for angle in degrees), width, colour)

    def letters(self, outlines: Iterable[Iterable[Point]], colour: int) -> None:
        self._add(outlines, colour, 0, is_filled=True)

    def word(self, text: str, box: Box, colour: int, slant: float = 0) -> None:
        """Capitals as tall as `box` and centred in it, squeezed if they would be too wide."""
        left, top, right, bottom = box
        size = (bottom - top) / cap_height()
        outlines = [[(x - slant * y, y) for x, y in line] for line in set_in_a_row(text)]
        first, *_, last = sorted(x for line in outlines for x, _ in line)
        across = min(size, (right - left) / (last - first))
        start = (left + right - (first + last) * across) / 2
        self.letters(
            [[(start + x * across, bottom + y * size) for x, y in line] for line in outlines],
            colour,
        )

    def image(self, paper: int | None = None) -> Image.Image:
        """RGBA. A cut-out's edges blend into `paper`."""
        under = (*rgb(paper or 0), 0) if self.paper is None else (*rgb(self.paper), 255)
        size = self.width * _SCALE, self.height * _SCALE
        colours, cover = Image.new("RGB", size, under[:3]), Image.new("L", size, under[3])
        for shape in self._shapes:
            mask = _mask(shape, size)
            colours.paste(rgb(shape.colour), mask=mask)
            cover.paste(255, mask=mask)
        image = colours.reduce(_SCALE)
        image.putalpha(cover.reduce(_SCALE))
        return image

    def svg(self) -> str:
        """Its shapes, with no paper, for a `viewBox` of its width and height."""
        return "".join(map(_path, self._shapes))

    def _add(
        self, outlines: Iterable[Iterable[Point]], colour: int, width: float, is_filled: bool
    ) -> None:
        moved = [
            [self._origin + complex(*point) * self._unit for point in line] for line in outlines
        ]
        points = [[(point.real, point.imag) for point in line] for line in moved]
        self._shapes.append(_Shape(points, colour, width * abs(self._unit), is_filled))


def polar(centre: Point, radius: float, degrees: float) -> Point:
    angle = math.radians(degrees)
    return centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)


def rgb(colour: int) -> tuple[int, int, int]:
    return colour >> 16, colour >> 8 & 255, colour & 255


def _mask(shape: _Shape, size: tuple[int, int]) -> Image.Image:
    mask = Image.new("1", size)
    draw, radius = ImageDraw.Draw(mask), shape.width * _SCALE / 2
    # A letter's holes run the other way round from its largest outline.
    outlines = sorted(shape.outlines, key=lambda line: -abs(_area(line)))
    for outline in outlines:
        points = [(x * _SCALE - 0.5, y * _SCALE - 0.5) for x, y in outline]
        if shape.is_filled:
            draw.polygon(points, int(_area(outline) * _area(outlines[0]) >= 0))
            points.append(points[0])
        if radius:
            draw.line(points, 1, round(2 * radius))
            for x, y in points:
                draw.ellipse((x - radius + 0.5, y - radius + 0.5, x + radius, y + radius), 1)
    return mask


def _area(outline: list[Point]) -> float:
    return sum(ax * by - bx * ay for (ax, ay), (bx, by) in pairwise([*outline, outline[0]]))


def _path(shape: _Shape) -> str:
    ending, colour = "Z" if shape.is_filled else "", f"#{shape.colour:06x}"
    steps = "".join(
        "M" + " ".join(f"{round(x, 1):g} {round(y, 1):g}" for x, y in line) + ending
        for line in shape.outlines
    )
    line = f' stroke="{colour}" stroke-width="{round(shape.width, 2):g}"' if shape.width else ""
    line += ' stroke-linecap="round" stroke-linejoin="round"' if shape.width else ""
    return f'<path d="{steps}" fill="{colour if shape.is_filled else "none"}"{line}/>'
