"""Cuts a picture into rectangles, so that its felt is left out and what its frames share is too."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from spit.panel.art import MOST_PIECE_BYTES

# A cut must save this many bytes, since each piece takes time to draw.
_LEAST_SAVING = 220


class Piece(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    def of(self, pixels: NDArray[np.generic]) -> NDArray[np.generic]:
        return pixels[..., self.y : self.y + self.height, self.x : self.x + self.width]


def cut(frames: NDArray[np.generic], felt: int) -> list[Piece]:
    """`frames` are rows of pixels. Between them, the pieces hold all but felt in every frame."""
    is_inked = (frames != felt).any(axis=0)

    def trimmed(*pieces: Piece) -> list[Piece]:
        found = []
        for piece in pieces:
            inked = piece.of(is_inked)
            rows, columns = (np.flatnonzero(inked.any(axis)).tolist() for axis in (1, 0))
            if rows:
                width, height = columns[-1] - columns[0] + 1, rows[-1] - rows[0] + 1
                found.append(Piece(piece.x + columns[0], piece.y + rows[0], width, height))
        return found

    def stored_bytes(pieces: list[Piece]) -> int:
        return sum(sum(map(len, {f.tobytes() for f in piece.of(frames)})) for piece in pieces)

    def divided(piece: Piece) -> list[Piece]:
        x, y, width, height = piece
        ways = [(Piece(x, y, width, n), Piece(x, y + n, width, height - n)) for n in range(height)]
        ways += [(Piece(x, y, n, height), Piece(x + n, y, width - n, height)) for n in range(width)]
        halves = min((trimmed(*way) for way in ways), key=stored_bytes)
        if stored_bytes([piece]) - stored_bytes(halves) < _LEAST_SAVING:
            if 2 * width * height <= MOST_PIECE_BYTES:
                return [piece]
            even_ways = ways[height // 4 : height - height // 4]
            halves = min((trimmed(*way) for way in even_ways), key=stored_bytes)
        return [part for half in halves for part in divided(half)]

    whole = Piece(0, 0, frames.shape[2], frames.shape[1])
    return [part for piece in trimmed(whole) for part in divided(piece)]
