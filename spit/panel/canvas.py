"""Moves pixels from the art file to the panel, through one shared buffer, as a seat sees them."""

from __future__ import annotations

import zlib
from array import array

from spit.panel.art import BAND_BYTES, FIRST_LETTER, LETTER_COUNT, STRIP_WIDTH, Art
from spit.scene.colours import FELT, GREEN, SEAT_COLOURS, SLATE, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.device.panel import Panel
    from spit.panel.art import Picture

# The colours that an area can be filled with, as the frames of the picture "swatch".
SWATCHES = (FELT, WHITE, GREEN, SLATE) + SEAT_COLOURS
SWATCH_BYTES = 2048
# Enough for the margin beside a rank or a suit.
_SMALL_SWATCH_BYTES = 760
_MOST_UNPACKED = 4
# zlib needs this much of the heap in two pieces, and after a few games there may be no gap so
# large. So a block is held in reserve, and let go when zlib runs out.
_RESERVE_BYTES = 1400 + BAND_BYTES
# A table in play uses fewer pictures than this.
_MOST_FOUND = 23


class Canvas:
    def __init__(self, panel: Panel) -> None:
        self.panel = panel
        self.art = Art()
        self._file = self.art.file
        self._swatches = self.art.find("swatch").offset
        self._heads: dict[int, memoryview] = {}
        self._unpacked: dict[int, memoryview] = {}
        self._reserve: bytearray | None = bytearray(_RESERVE_BYTES)
        self._starts: dict[int, array[int]] = {}
        # Most fills are small and of felt or white, so some of each is kept at hand.
        self.small_swatches = {}
        for colour in (FELT, WHITE):
            self.small_swatches[colour] = memoryview(
                bytes(self._swatch(colour, _SMALL_SWATCH_BYTES))
            )

    def read_two(self, offset: int, size: int, next_offset: int, next_size: int) -> memoryview:
        """One after the other."""
        both = self.panel.buffer[: size + next_size]
        self.read(offset, size)
        self._file.seek(next_offset)
        self._file.readinto(both[size:])
        return both

    def fill(self, seat: int, x: int, y: int, width: int, height: int, colour: int) -> None:
        size, panel = width * height * 2, self.panel
        if size <= 3 * _SMALL_SWATCH_BYTES and colour in self.small_swatches:
            swatch = self.small_swatches[colour]
        else:
            # The firmware reads a file ten times faster than it copies within a buffer.
            swatch = self._swatch(
                colour, SWATCH_BYTES if size > SWATCH_BYTES else _SMALL_SWATCH_BYTES
            )
        panel.send(seat, x, y, width, swatch[: size % len(swatch) or len(swatch)])
        for _ in range((size - 1) // len(swatch)):
            panel.send_more(swatch)

    def band(self, seat: int, x: int, y: int, picture: Picture, band: int) -> None:
        """Unpacking is slow, so the last few are kept until `rest`: both seats often get the same.

        They are sent from here, since a caller that held one would keep its RAM from the next.
        """
        key = picture.offset + band
        if key not in self._unpacked:
            if len(self._unpacked) == _MOST_UNPACKED:
                self._unpacked.clear()
            # zlib makes room for as much as it is given, and then copies if that was too little.
            length = self.art.seek_frame(picture, band)
            packed = self.panel.buffer[: max(length, BAND_BYTES + 1)]
            self._file.readinto(self.panel.buffer[:length])
            try:
                pixels = zlib.decompress(packed, -15)
            except MemoryError:
                self._unpacked.clear()
                self._reserve = None
                pixels = zlib.decompress(packed, -15)
            self._unpacked[key] = memoryview(pixels)
        self.panel.send(seat, x, y, picture.width, self._unpacked[key])

    def rest(self) -> None:
        """Free the RAM that only made drawing quicker."""
        if self._unpacked:
            self._unpacked.clear()
            try:
                self._reserve = self._reserve or bytearray(_RESERVE_BYTES)
            except MemoryError:
                pass  # It is tried again after the next picture.
        if len(self.art.found) > _MOST_FOUND:
            self.art.found.clear()
            self._heads.clear()

    def strips(self, picture: Picture, frame: int) -> tuple[bytes, int]:
        """A CUT_OUT's list of strips, and the offset of their pixels."""
        self.art.seek_frame(picture, frame)
        strips = self._file.read(3 * self._file.read(1)[0])
        return strips, self._file.tell()

    def strip(self, seat: int, x: int, y: int, height: int, offset: int) -> None:
        pixels = self.panel.buffer[: 2 * STRIP_WIDTH * height]
        self._file.seek(offset)
        self._file.readinto(pixels)
        self.panel.send(seat, x, y, STRIP_WIDTH, pixels)

    def width_of(self, words: str, face: Picture) -> int:
        starts, width = self._letter_starts(face), 0
        for letter in words.encode():
            width += starts[letter - FIRST_LETTER + 1] - starts[letter - FIRST_LETTER]
        return width

    def write(self, seat: int, x: int, y: int, width: int, words: str, face: Picture) -> None:
        """As much as fits in `width`. Letters are stored by columns, so one follows another."""
        starts, panel, done = self._letter_starts(face), self.panel, 0
        offset, column_bytes = face.offset + 2 * len(starts), 2 * face.height
        for letter in words.encode():
            start = starts[letter - FIRST_LETTER]
            columns = min(starts[letter - FIRST_LETTER + 1] - start, width - done)
            pixels = self.read(offset + start * column_bytes, columns * column_bytes)
            if done:
                panel.send_more(pixels)
            else:
                panel.send_columns(seat, x, y, face.height, pixels)
            done += columns

    def read(self, offset: int, size: int) -> memoryview:
        """They are good until the buffer is next used."""
        # Slicing makes garbage, so each size is kept.
        if size not in self._heads:
            self._heads[size] = self.panel.buffer[:size]
        pixels = self._heads[size]
        self._file.seek(offset)
        self._file.readinto(pixels)
        return pixels

    def _letter_starts(self, face: Picture) -> array[int]:
        if face.offset not in self._starts:
            self._file.seek(face.offset)
            self._starts[face.offset] = array("H", self._file.read(2 * (LETTER_COUNT + 1)))
        return self._starts[face.offset]

    def _swatch(self, colour: int, size: int) -> memoryview:
        return self.read(self._swatches + SWATCHES.index(colour) * SWATCH_BYTES, size)
