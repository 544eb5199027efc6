"""What a look draws with. It passes over the tiles that the panel shows already.

A look names all of a place's tiles, in the same order each time. The brush stops drawing when it
has done a step's worth, and the look is then run again for the rest. After damage, a new shape or
a search of the art file, a small step draws nothing: it is a survey of which tiles are due.
"""

from __future__ import annotations

from spit.device.panel import IN_COLUMNS
from spit.panel.art import CUT_OUT, PIECE_BYTES, PIECES, PLAIN, STRIP_BYTES, STRIP_WIDTH
from spit.panel.canvas import SWATCHES
from spit.panel.ink import area_of
from spit.play import SEATS
from spit.scene.colours import WHITE
from spit.scene.spots import HEIGHT, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from spit.panel.art import Picture
    from spit.panel.canvas import Canvas
    from spit.panel.ink import Area, Ink
    from spit.scene.scene import Place

# Work is counted in bytes that are sent. Finding and addressing a tile is worth this many.
_TILE_COST = 1500
# About 3 ms of it, and no limit.
STEP, ALL_AT_ONCE = 3200, 1 << 20
_STRIPS_IN_A_TILE = 3


class Brush:
    """Its x and y count from the place's corner. `width` and `height` are the place's.

    `uncover` is given the place, the area that it covered and the part that it still does.
    """

    def __init__(self, canvas: Canvas, uncover: Callable[[Place, Area, Area | None], None]) -> None:
        self.canvas = canvas
        self._uncover = uncover
        self._found: dict[str, Picture] = {}

    def forget(self, most_kept: int = 0) -> None:
        """Free the RAM that only made drawing quicker, if it holds more pictures than this."""
        if len(self._found) > most_kept:
            self._found.clear()
            self.canvas.forget()

    def find(self, name: str) -> Picture:
        picture = self._found.get(name)
        if not picture:
            picture = self._found[name] = self.canvas.art.find(name)
            self._only_survey()
        return picture

    def begin(self, place: Place, allowance: int) -> None:
        ink: Ink = place.ink
        self._place, self._ink, self._allowance = place, ink, allowance
        self.facing, self.x, self.y = place.facing, ink.x, ink.y
        _, _, self.width, self.height = place.spot[0]
        self.has_drawn = self.has_more = False
        self._tile = 0
        if ink.damage:
            self._only_survey()

    def cover(self, shape: object, x: int, y: int, width: int, height: int) -> None:
        """Say first which area the tiles fill. With a new `shape`, all of them are drawn."""
        ink = self._ink
        if shape != ink.shape:
            old, ink.area = ink.area, area_of(self.facing, self.x + x, self.y + y, width, height)
            ink.shape, ink.is_whole, ink.damage = shape, False, None
            ink.tiles.clear()
            if old and old != ink.area:
                self._uncover(self._place, old, ink.area)
            # Whatever was uncovered is mended before the next step.
            self._only_survey()

    def cover_partly(self, shape: object) -> None:
        """The same for tiles with gaps between them, through which the old ones would show."""
        self.rub_out(shape)
        self.cover(shape, 0, 0, self.width, self.height)

    def rub_out(self, shape: object) -> None:
        """Put felt over the old tiles, unless they are of this shape."""
        ink = self._ink
        if shape != ink.shape and ink.area:
            self._uncover(self._place, ink.area, None)
            ink.area = None

    def turn(self) -> None:
        """Go on as the other seat sees the place."""
        self.facing = 1 - self.facing
        self.x, self.y = WIDTH - self.x - self.width, HEIGHT - self.y - self.height

    def sprite(self, x: int, y: int, name: str, frame: int = 0, is_forced: bool = False) -> bool:
        """Returns whether it was drawn, or is yet to be. A tile that lies on it must be forced."""
        start, width, height, storage = self.find(name)
        size = 2 * width * height
        offset = start + frame * size
        if storage == PIECES:
            self._pieces(x, y, self.canvas.read_list(start, frame, PIECE_BYTES), is_forced)
        elif storage == CUT_OUT:
            self._cut_out(x, y, height, self.canvas.read_list(start, frame, STRIP_BYTES))
        elif self.needs(offset + self.facing, x, y, width, height, size, is_forced):
            panel, pixels = self.canvas.panel, self.canvas.read(offset, size)
            if storage == PLAIN:
                panel.send(self.facing, self.x + x, self.y + y, width, pixels)
            else:
                panel.send(self.facing + IN_COLUMNS, self.y + y, self.x + x, height, pixels)
            return True
        return self.has_more

    def across(self, y: int, name: str, frame: int, is_forced: bool = False) -> bool:
        """As `sprite`, for one in columns with white from each side of it to the place's edge.

        Returns whether that white was drawn, or is yet to be.
        """
        offset, width, height, _ = self.find(name)
        size, margin = 2 * width * height, (self.width - width) // 2
        offset += frame * size
        if not self.needs(offset + self.facing, 0, y, self.width, height, size, is_forced):
            return self.has_more
        panel, pixels = self.canvas.panel, self.canvas.read(offset, size)
        if self._ink.is_whole and not is_forced:
            panel.send(self.facing + IN_COLUMNS, self.y + y, self.x + margin, height, pixels)
            return False
        white = self.canvas.swatches[WHITE][: 2 * margin * height]
        panel.send(self.facing + IN_COLUMNS, self.y + y, self.x, height, white)
        panel.send_more(pixels)
        panel.send_more(white)
        return True

    def mirrored(self, x: int, y: int, name: str, frame: int) -> int:
        """A picture as each seat sees the place, read only once. Returns its height."""
        offset, width, height, _ = self.find(name)
        size, pixels = 2 * width * height, None
        for _ in SEATS:
            if self.needs(offset + 2 * frame + self.facing, x, y, width, height, size):
                pixels = pixels or self.canvas.read(offset + frame * size, size)
                self.canvas.panel.send(self.facing, self.x + x, self.y + y, width, pixels)
            self.turn()
        return int(height)

    def repeat(self, x: int, y: int, name: str, frame: int, count: int) -> None:
        """A picture so many times, each below the last."""
        offset, width, height, _ = self.find(name)
        size, panel = 2 * width * height, self.canvas.panel
        offset, in_a_tile, pixels = offset + frame * size, STEP // size or 1, None
        for done in range(0, count, in_a_tile):
            top, times = y + done * height, min(in_a_tile, count - done)
            if self.needs(offset, x, top, width, times * height, times * size):
                pixels = pixels or self.canvas.read(offset, size)
                panel.send(self.facing, self.x + x, self.y + top, width, pixels)
                for _ in range(times - 1):
                    panel.send_more(pixels)

    def has_changed(self, key: int) -> bool:
        """A tile of no size, which only remembers something."""
        tiles, tile = self._ink.tiles, self._tile
        if tile == len(tiles):
            tiles.append(None)
        self._tile, old, tiles[tile] = tile + 1, tiles[tile], key
        return old != key

    def is_full(self) -> bool:
        """Whether the look may stop here, since even passing over its other tiles takes time.

        Naming one for the first time may take a search, too. After damage the look may not stop:
        each tile has to be checked against that now.
        """
        if self._allowance < _TILE_COST and self._tile == len(self._ink.tiles):
            self.has_more = True
        return self.has_more and not self._ink.damage

    def may_have_more(self) -> bool:
        """False if the tiles that the look has yet to name are surely right."""
        tiles = self._ink.tiles
        return bool(self._ink.damage) or len(tiles) == self._tile or None in tiles

    def skip_to(self, tile: int) -> None:
        """Go on from that tile, since those before vary in number."""
        self._tile = tile
        while len(self._ink.tiles) < tile:
            self._ink.tiles.append(None)

    def pair(self, x: int, y: int, left: str, frame: int, right: str, right_frame: int) -> None:
        """Two pictures in columns, side by side, in each seat's half. They are read only once."""
        offset, width, height, _ = self.find(left)
        right_offset, right_width, _, _ = self.find(right)
        size, right_size = 2 * width * height, 2 * right_width * height
        offset, right_offset = offset + frame * size, right_offset + right_frame * right_size
        canvas, panel = self.canvas, self.canvas.panel
        pixels = right_pixels = None
        for _ in SEATS:
            has_left = self.needs(offset + self.facing, x, y, width, height, size)
            if has_left:
                pixels = pixels or canvas.read(offset, size)
                panel.send(self.facing + IN_COLUMNS, self.y + y, self.x + x, height, pixels)
            if self.needs(
                right_offset + self.facing, x + width, y, right_width, height, right_size
            ):
                right_pixels = right_pixels or canvas.read(right_offset, right_size, size)
                if has_left:
                    panel.send_more(right_pixels)
                else:
                    at = self.x + x + width
                    panel.send(self.facing + IN_COLUMNS, self.y + y, at, height, right_pixels)
            self.turn()

    def rows(self, x: int, y: int, width: int, height: int, offset: int) -> None:
        """Pixels from anywhere in the art file. Those off the top or the bottom are left out."""
        hidden = max(-self.y - y, 0)
        offset, y = offset + hidden * width * 2, y + hidden
        height = min(height - hidden, HEIGHT - self.y - y)
        if height > 0 and self.needs(offset, x, y, width, height, 2 * width * height):
            pixels = self.canvas.read(offset, 2 * width * height)
            self.canvas.panel.send(self.facing, self.x + x, self.y + y, width, pixels)

    def fill(self, x: int, y: int, width: int, height: int, colour: int) -> bool:
        """Returns whether any of it was drawn."""
        drew, key = False, (SWATCHES.index(colour) * WIDTH + width) * WIDTH + x
        while width and height:
            rows = height if 2 * width * height <= STEP else STEP // (2 * width)
            if self.needs(-key, x, y, width, rows, 2 * width * rows):
                self.canvas.fill(self.facing, self.x + x, self.y + y, width, rows, colour)
                drew = True
            y, height = y + rows, height - rows
        return drew

    def write(self, x: int, y: int, width: int, words: str, face_name: str) -> None:
        face = self.find(face_name)
        if self.needs(words, x, y, width, face[2], _TILE_COST * len(words)):
            self.canvas.write(self.facing, self.x + x, self.y + y, width, words, face)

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
        tiles, tile = self._ink.tiles, self._tile
        self._tile = tile + 1
        if tile == len(tiles):
            tiles.append(None)
        elif tiles[tile] == key and not is_forced:
            damage = self._ink.damage
            if not damage:
                return False
            x, y = self.x + x, self.y + y
            if self.facing:
                x, y = WIDTH - x - width, HEIGHT - y - height
            if (
                x >= damage[2]
                or y >= damage[3]
                or x + width <= damage[0]
                or y + height <= damage[1]
            ):
                return False
        self._allowance -= cost + _TILE_COST
        if self._allowance < 0 and self.has_drawn:
            tiles[tile], self.has_more = None, True
            return False
        tiles[tile], self.has_drawn = key, True
        return True

    def _only_survey(self) -> None:
        self._allowance -= STEP
        self.has_drawn = True

    def _pieces(self, x: int, y: int, pieces: memoryview, is_forced: bool) -> None:
        for at in range(0, len(pieces), PIECE_BYTES):
            left, top = x + pieces[at], y + pieces[at + 1]
            width, height = pieces[at + 2], pieces[at + 3]
            offset = pieces[at + 4] | pieces[at + 5] << 8 | pieces[at + 6] << 16
            if self.needs(offset, left, top, width, height, 2 * width * height, is_forced):
                self.canvas.copy(self.facing, self.x + left, self.y + top, width, height, offset)

    def _cut_out(self, x: int, y: int, whole_height: int, strips: memoryview) -> None:
        offset = self.canvas.art.file.tell()
        is_needed, width = False, _STRIPS_IN_A_TILE * STRIP_WIDTH
        for at in range(0, len(strips), STRIP_BYTES):
            left, top, height = x + strips[at], y + strips[at + 1], strips[at + 2]
            if at % (STRIP_BYTES * _STRIPS_IN_A_TILE) == 0:
                is_needed = self.needs(offset, left, y, width, whole_height, 0)
            if is_needed:
                self.canvas.copy(
                    self.facing, self.x + left, self.y + top, STRIP_WIDTH, height, offset
                )
            offset += 2 * STRIP_WIDTH * height
