"""The outlines of Fredoka One, by Milena Brandao, under the SIL Open Font License.

Letters are filled as polygons, so the pixels do not depend on which FreeType is installed.
"""

from functools import cache
from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple

from fontTools.pens.basePen import BasePen
from fontTools.ttLib import TTFont

Point = tuple[float, float]
FILE = Path(
    str(
        distribution("font-fredoka-one").locate_file(
            "font_fredoka_one/files/FredokaOne-Regular.ttf"
        )
    )
)
_CURVE_STEPS = 4


class Letter(NamedTuple):
    """In ems from the start of its baseline, with y running down."""

    outlines: list[list[Point]]
    advance: float


class _Flattener(BasePen):  # type: ignore[misc]
    def __init__(self, glyphs: object) -> None:
        super().__init__(glyphs)
        self.outlines: list[list[Point]] = []

    def _moveTo(self, point: Point) -> None:  # noqa: N802
        self.outlines.append([point])

    def _lineTo(self, point: Point) -> None:  # noqa: N802
        self.outlines[-1].append(point)

    def _qCurveToOne(self, control: Point, end: Point) -> None:  # noqa: N802
        start = self.outlines[-1][-1]
        for t in (step / _CURVE_STEPS for step in range(1, _CURVE_STEPS + 1)):
            x, y = (
                (1 - t) ** 2 * a + 2 * t * (1 - t) * b + t * t * c
                for a, b, c in zip(start, control, end, strict=True)
            )
            self.outlines[-1].append((x, y))


@cache
def _font() -> TTFont:
    return TTFont(FILE)


@cache
def letter(character: str) -> Letter:
    glyphs, em = _font().getGlyphSet(), _font()["head"].unitsPerEm
    glyph, pen = glyphs[_font().getBestCmap()[ord(character)]], _Flattener(glyphs)
    glyph.draw(pen)
    return Letter([[(x / em, -y / em) for x, y in line] for line in pen.outlines], glyph.width / em)


def set_in_a_row(text: str) -> list[list[Point]]:
    outlines, left = [], 0.0
    for outline, advance in map(letter, text):
        outlines += [[(left + x, y) for x, y in line] for line in outline]
        left += advance
    return outlines


def cap_height() -> float:
    return -min(y for _, y in letter("H").outlines[0])
