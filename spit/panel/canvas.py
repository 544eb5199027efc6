"""Moves pixels from the art file to the panel, through one shared buffer, as a seat sees them."""

from __future__ import annotations

from array import array

from spit.device.panel import IN_COLUMNS
from spit.panel.art import FIRST_LETTER, LETTER_COUNT, MOST_PIECE_BYTES, Art
from spit.scene.colours import FELT, GREEN, SEAT_COLOURS, SLATE, WHITE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.device.panel import Panel
    from spit.panel.art import Picture

# The colours that an area can be filled with, as the frames of the picture "swatch".
SWATCHES = (FELT, WHITE, GREEN, SLATE) + SEAT_COLOURS
# One is enough for the margin beside a rank or a suit. The picture "felt" is for large areas.
SWATCH_BYTES, FELT_BYTES = 1008, 4096


class Canvas:
    def __init__(self, panel: Panel) -> None:
        self.panel = panel
        self.art = Art()
        self._file = self.art.file
        self._swatches = self.art.find("swatch")[0]
        self._felt = self.art.find("felt")[0]
        self._views: dict[int, memoryview] = {}
        self._word = array("I", [0])
        self._starts: dict[int, array[int]] = {}
        # Most fills are small and of felt or white, so some of each is kept at hand.
        self.swatches = {
            colour: memoryview(bytes(self._swatch(colour))) for colour in (FELT, WHITE)
        }

    def read_list(self, offset: int, frame: int, bytes_each: int) -> memoryview:
        """A frame's pieces or strips, where `copy` leaves them alone. The file is at their end."""
        self._file.seek(offset + 4 * frame)
        self._file.readinto(self._word)
        offset = self._word[0]
        return self.read(offset + 1, bytes_each * self.read(offset, 1)[0], MOST_PIECE_BYTES)

    def fill(self, seat: int, x: int, y: int, width: int, height: int, colour: int) -> None:
        size, panel = width * height * 2, self.panel
        if colour == FELT and size > MOST_PIECE_BYTES:
            # The firmware reads a file ten times faster than it copies within a buffer.
            swatch = self.read(self._felt, FELT_BYTES)
        else:
            swatch = self.swatches.get(colour) or self._swatch(colour)
        panel.send(seat, x, y, width, swatch[: size % len(swatch) or len(swatch)])
        for _ in range((size - 1) // len(swatch)):
            panel.send_more(swatch)

    def copy(self, seat: int, x: int, y: int, width: int, height: int, offset: int) -> None:
        """Rows of a size whose view is not worth keeping."""
        pixels = self.panel.buffer[: 2 * width * height]
        self._file.seek(offset)
        self._file.readinto(pixels)
        self.panel.send(seat, x, y, width, pixels)

    def forget(self) -> None:
        """Free the RAM that only made drawing quicker."""
        self._views.clear()

    def width_of(self, words: str, face: Picture) -> int:
        starts, width = self._letter_starts(face), 0
        for letter in words.encode():
            width += starts[letter - FIRST_LETTER + 1] - starts[letter - FIRST_LETTER]
        return width

    def write(self, seat: int, x: int, y: int, width: int, words: str, face: Picture) -> None:
        """As much as fits in `width`. Letters are stored by columns, so one follows another."""
        starts, panel, buffer = self._letter_starts(face), self.panel, self.panel.buffer
        offset, _, height, _ = face
        offset, column_bytes = offset + 2 * len(starts), 2 * height
        room, filled, is_first = width * column_bytes, 0, True
        for letter in words.encode():
            start = starts[letter - FIRST_LETTER]
            size = min((starts[letter - FIRST_LETTER + 1] - start) * column_bytes, room)
            if filled + size > len(buffer):
                panel.send_more(buffer[:filled])
                filled = 0
            pixels, room = buffer[filled : filled + size], room - size
            self._file.seek(offset + start * column_bytes)
            self._file.readinto(pixels)
            # The first letter begins the area, and the rest are sent a buffer at a time.
            if is_first:
                panel.send(seat + IN_COLUMNS, y, x, height, pixels)
                is_first = False
            else:
                filled += size
        if filled:
            panel.send_more(buffer[:filled])

    def read(self, offset: int, size: int, start: int = 0) -> memoryview:
        """Into the buffer, from `start` on. They are good until it is next used."""
        # Slicing makes garbage, so each view is kept.
        view = self._views.get(start << 16 | size)
        if not view:
            view = self._views[start << 16 | size] = self.panel.buffer[start : start + size]
        self._file.seek(offset)
        self._file.readinto(view)
        return view

    def _letter_starts(self, face: Picture) -> array[int]:
        offset = face[0]
        if offset not in self._starts:
            self._file.seek(offset)
            self._starts[offset] = array("H", self._file.read(2 * (LETTER_COUNT + 1)))
        return self._starts[offset]

    def _swatch(self, colour: int) -> memoryview:
        return self.read(self._swatches + SWATCHES.index(colour) * SWATCH_BYTES, SWATCH_BYTES)
