"""The look of a label: any text in any colours, through `adafruit_display_text`.

It is ten times slower than the letters that the art holds ready coloured, so it is only for text
that cannot be known beforehand: the self-test, wrong settings and a crash.
"""

from __future__ import annotations

import struct

import bitmaptools
import displayio
import fontio
from adafruit_display_text import wrap_text_to_pixels
from adafruit_display_text.label import Label

from spit.panel.art import FIRST_LETTER
from spit.panel.brush import STEP
from spit.scene.kinds import AT_LEFT
from spit.scene.spots import WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.device.panel import Panel
    from spit.panel.art import Art
    from spit.panel.brush import Brush
    from spit.scene.scene import Place

_SHADES = 4


class _Font:
    """A smooth font, with pixels in four shades.

    Glyphs are read as they are needed, which saves RAM. In the file a table gives each
    character's offset, width and advance, and the glyphs follow at 2 bits a pixel.
    """

    def __init__(self, art: Art) -> None:
        self._file = art.file
        self._offset, characters, self.height, _ = art.find("shades")
        # A glyph hangs from the baseline, so that a label's top row is row 0.
        self.ascent, self.descent = 0, self.height
        art.file.seek(self._offset)
        self._table = art.file.read(4 * characters)

    def get_bounding_box(self) -> tuple[int, int]:
        return self.height, self.height

    def get_glyph(self, codepoint: int) -> fontio.Glyph:
        at = 4 * (codepoint - FIRST_LETTER)
        if not 0 <= at < len(self._table):
            at = 4 * (ord("?") - FIRST_LETTER)
        offset, width, advance = struct.unpack_from("<HBB", self._table, at)
        bitmap = displayio.Bitmap(width, self.height, _SHADES)
        self._file.seek(self._offset + offset)
        bitmaptools.readinto(bitmap, self._file, 2, reverse_pixels_in_element=True)
        return fontio.Glyph(bitmap, 0, width, self.height, 0, -self.height, advance, 0)


class _SmoothLabel(Label):
    """A label with a palette of four shades in place of two."""

    def __init__(self, font: _Font, palette: displayio.Palette) -> None:
        super().__init__(font, base_alignment=True)
        self._palette = palette

    def lay_out(self, words: str, paper: int) -> int:
        """Set the words on a background, and return their width."""
        self._set_background_color(paper)
        self.text = words
        box: tuple[int, ...] = self.bounding_box
        return box[2]


def label(brush: Brush, place: Place) -> None:
    """`displayio` only turns each line into pixels.

    Leaving labels on the display would have it repaint whatever else had been drawn there.
    """
    canvas, font = brush.canvas, _Font(brush.canvas.art)
    lines = wrap_text_to_pixels(place.value, brush.width, font)[: brush.height // font.height]
    top = 0 if place.style == AT_LEFT else (brush.height - len(lines) * font.height) // 2
    brush.cover((place.value, place.detail, place.mark), 0, 0, brush.width, brush.height)
    is_new = brush.fill(0, 0, brush.width, brush.height, place.mark)
    palette = displayio.Palette(_SHADES)
    palette.make_transparent(0)
    for shade in range(1, _SHADES):
        palette[shade] = _blend(place.mark, place.detail, shade)

    for row, words in enumerate(lines):
        y = top + row * font.height
        if words.strip() and brush.needs(words, 0, y, brush.width, font.height, STEP, is_new):
            line = _SmoothLabel(font, palette)
            width = min(line.lay_out(words, place.mark), brush.width)
            x = 0 if place.style == AT_LEFT else (brush.width - width) // 2
            canvas.panel.display.root_group.append(line)
            _copy(canvas.panel, brush.facing, brush.x + x, brush.y + y, width, font.height)
            canvas.panel.display.root_group.pop()


def _copy(panel: Panel, seat: int, x: int, y: int, width: int, height: int) -> None:
    """Copy the top left corner of what `displayio` would show to a place on the panel."""
    row, start = panel.buffer[: WIDTH * 2], panel.buffer[: width * 2]
    for number in range(height):
        panel.display.fill_row(number, row)
        panel.send(seat, x, y + number, width, start)


def _blend(paper: int, ink: int, shade: int) -> int:
    colour = 0
    for place in (16, 8, 0):
        low, high = paper >> place & 255, ink >> place & 255
        colour |= low + (high - low) * shade // (_SHADES - 1) << place
    return colour
