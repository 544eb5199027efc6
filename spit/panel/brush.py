"""What a look draws with. It passes over the tiles that the panel shows already.

A look names all of a place's tiles, in the same order each time. The brush stops drawing when it
has done a step's worth, and the look is then run again for the rest.
"""

from __future__ import annotations

from spit.panel.art import CUT_OUT, PLAIN, STRIP_WIDTH
from spit.panel.canvas import SWATCHES
from spit.panel.ink import area_of, overlap
from spit.scene.spots import HEIGHT, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from spit.panel.canvas import Canvas
    from spit.panel.ink import Area, Ink
    from spit.scene.scene import Place

# Work is counted in bytes of a picture that is read and sent. Addressing a tile is worth this many.
_TILE_COST = 900
# About 3 ms of it, and no limit.
STEP, ALL_AT_ONCE = 5000, 1 << 20
_STRIPS_IN_A_TILE = 4


class Brush:
    """Its x and y count from the place's corner. `width` and `height` are the place's.

    `uncover` is given the place, the area that it covered and the part that it still does.
    """

    def __init__(self, canvas: Canvas, uncover: Callable[[Place, Area, Area | None], None]) -> None:
        self.canvas = canvas
        self.find = canvas.art.find
        self._send = canvas.panel.send
        self._most_bytes = len(canvas.panel.buffer)
        self._uncover = uncover
        # What the buffer holds, while one place is being drawn.
        self._pixels, self._pixels_offset = canvas.panel.buffer, -1

    def begin(self, place: Place, allowance: int) -> None:
        ink: Ink = place.ink
        self._place, self._ink, self._allowance = place, ink, allowance
        self.facing, self.x, self.y = place.facing, ink.x, ink.y
        _, _, self.width, self.height = place.spot[0]
        self.has_drawn = self.has_more = False
        self._tile = 0
        self._pixels_offset = -1

    def cover(self, shape: object, x: int, y: int, width: int, height: int) -> None:
        """Say first which area the tiles fill. With a new `shape`, all of them are drawn."""
        ink = self._ink
        if shape != ink.shape:
            old, ink.area = ink.area, area_of(self.facing, self.x + x, self.y + y, width, height)
            ink.shape, ink.is_whole, ink.damage = shape, False, None
            ink.tiles.clear()
            if old and old != ink.area:
                self._uncover(self._place, old, ink.area)
                # That was this step's work. Whatever was uncovered is mended before the next.
                self._allowance, self.has_drawn = self._allowance - STEP, True

    def cover_partly(self, shape: object) -> None:
        """The same for tiles with gaps between them, through which the old ones would show."""
        ink = self._ink
        if shape != ink.shape and ink.area:
            self._uncover(self._place, ink.area, None)
            ink.area = None
        self.cover(shape, 0, 0, self.width, self.height)

    def turn(self) -> None:
        """Go on as the other seat sees the place."""
        self.facing = 1 - self.facing
        self.x, self.y = WIDTH - self.x - self.width, HEIGHT - self.y - self.height

    def sprite(self, x: int, y: int, name: str, frame: int = 0, is_forced: bool = False) -> bool:
        """Returns whether it was drawn. Any tile that lies on it must then be forced."""
        picture = self.find(name)
        offset, width, height, storage = picture
        if storage == PLAIN:
            offset += frame * width * height * 2
            if width * height * 2 <= self._most_bytes:
                return self.rows(x, y, width, height, offset, is_forced)
            for row in range(0, height, self._most_bytes // (2 * width)):
                rows = min(self._most_bytes // (2 * width), height - row)
                self.rows(x, y + row, width, rows, offset + row * width * 2, is_forced)
        elif storage == CUT_OUT:
            self._cut_out(x, y, name, frame)
        elif self.needs(offset + frame, x, y, width, height, 4 * width * height):
            self.canvas.unpack(self.facing, self.x + x, self.y + y, picture, frame)
        return False

    def rows(
        self, x: int, y: int, width: int, height: int, offset: int, is_forced: bool = False
    ) -> bool:
        """Pixels from anywhere in the art file. Those off the top or the bottom are left out."""
        top = self.y + y
        if top < 0 or top + height > HEIGHT:
            hidden = max(-top, 0)
            offset, y = offset + hidden * width * 2, y + hidden
            height = min(height, HEIGHT - top) - hidden
        size = width * height * 2
        key = 2 * offset + self.facing
        if size <= 0 or not self.needs(key, x, y, width, height, size, is_forced):
            return False
        if offset != self._pixels_offset or size != len(self._pixels):
            self._pixels, self._pixels_offset = self.canvas.read(offset, size), offset
        self._send(self.facing, self.x + x, self.y + y, width, self._pixels)
        return True

    def fill(self, x: int, y: int, width: int, height: int, colour: int) -> bool:
        """Returns whether any of it was drawn."""
        drew, most_rows = False, 2 * self._most_bytes // (3 * width) if width else 0
        while width and height:
            rows = min(height, most_rows)
            key = -1 - ((SWATCHES.index(colour) * WIDTH + width) * WIDTH + x) * HEIGHT - y
            if self.needs(key, x, y, width, rows, width * rows):
                self.canvas.fill(self.facing, self.x + x, self.y + y, width, rows, colour)
                self._pixels_offset, drew = -1, True
            y, height = y + rows, height - rows
        return drew

    def write(self, x: int, y: int, width: int, words: str, face_name: str) -> None:
        face = self.find(face_name)
        if self.needs(words, x, y, width, face.height, _TILE_COST * len(words)):
            self.canvas.write(self.facing, self.x + x, self.y + y, width, words, face)
            self._pixels_offset = -1

    def needs(
        self,
        key: object,
        x: int,
        y: int,
        width: int,
        height: int,
        cost: int,
        is_forced: bool = False,
    ) -> bool:
        """Count the next tile, and say whether to draw it now."""
        ink, tile = self._ink, self._tile
        tiles, damage, self._tile = ink.tiles, ink.damage, tile + 1
        if tile == len(tiles):
            tiles.append(None)
        elif damage and overlap(
            damage, area_of(self.facing, self.x + x, self.y + y, width, height)
        ):
            pass
        elif tiles[tile] == key and not is_forced:
            return False
        self._allowance -= cost + _TILE_COST
        if self._allowance < 0 and self.has_drawn:
            tiles[tile], self.has_more = None, True
            return False
        tiles[tile], self.has_drawn = key, True
        return True

    def _cut_out(self, x: int, y: int, name: str, frame: int) -> None:
        picture = self.find(name)
        strips, offset = self.canvas.strips(picture, frame)
        is_needed, cost = False, _STRIPS_IN_A_TILE * _TILE_COST
        for at in range(0, len(strips), 3):
            left, top, height = x + strips[at], y + strips[at + 1], strips[at + 2]
            if at % (3 * _STRIPS_IN_A_TILE) == 0:
                width = _STRIPS_IN_A_TILE * STRIP_WIDTH
                is_needed = self.needs(offset, left, y, width, picture.height, cost)
            if is_needed:
                self.canvas.strip(self.facing, self.x + left, self.y + top, height, offset)
            offset += 2 * STRIP_WIDTH * height
