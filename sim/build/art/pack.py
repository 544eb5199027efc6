"""Gathers the pictures, and lays them out as `spit/panel/art.py` reads them."""

import struct
from collections.abc import Iterable, Mapping
from runpy import run_path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from sim.build.art import animals, cards, icons, lettering, pieces, symbols
from sim.build.art.pen import Pen
from sim.build.art.shapes import ICON
from sim.build.games import Folder
from sim.errors import InputError
from spit.panel import art
from spit.scene.colours import SLATE

Pictures = Mapping[str, list[Pen]]
# A cut-out's strip has the rows in which it is at least this opaque, of 255.
_SOLID = 110
_CHOICE_WIDTH = 64
_MOST_PIXELS_ACROSS = 255


def pictures(folders: Iterable[Folder]) -> dict[str, list[Pen]]:
    """Each one's frames, by its name: those that all games share, and each game's own."""
    found = cards.pictures() | symbols.pictures() | icons.pictures() | animals.pictures()
    for folder in folders:
        own = run_path(str(folder.art)).get("PICTURES") if folder.art.exists() else {}
        if own is None:
            raise InputError(f"{folder.art}: give it PICTURES, with each one's frames by its name")
        if taken := own.keys() & found.keys():
            raise InputError(f"{folder.art}: there is a picture called {min(taken)!r} already")
        for name, (pen, *_) in own.items():
            if max(pen.width, pen.height) > _MOST_PIXELS_ACROSS:
                raise InputError(f"{folder.art}: {name!r} is over {_MOST_PIXELS_ACROSS} pixels")
        found |= own
        for entry in folder.entries:
            if entry.icon not in found:
                raise InputError(
                    f"{folder.toml}: no picture is called {entry.icon!r}; draw it in art.py"
                )
            if max(found[entry.icon][0].width, found[entry.icon][0].height) > ICON:
                raise InputError(f"{folder.toml}: the icon {entry.icon!r} is over {ICON} pixels")
            if lettering.width(entry.name) > _CHOICE_WIDTH:
                raise InputError(f"{folder.toml}: {entry.name!r} is too wide for the title")
    return found


def pack(found: Pictures) -> bytes:
    shapes = {
        name: (pens[0].width, pens[0].height, _storage(pens[0])) for name, pens in found.items()
    }
    shapes |= {name: (0, face.height, art.LETTERS) for name, face in lettering.FACES.items()}
    shapes["shades"] = (art.LETTER_COUNT, lettering.WORDS.height, art.LETTERS)
    # Half the slots stay empty. Spare ones follow, so that a search never has to wrap round.
    slots = 2 * len(shapes)
    entries = [bytes(art.ENTRY_BYTES)] * (slots + len(shapes))
    body = _Body(art.HEADER_BYTES + len(entries) * art.ENTRY_BYTES)
    for name, (width, height, storage) in shapes.items():
        offset = _add_frames(found[name], body) if name in found else body.add(_letters(name))
        key = art.key_of(name)
        slot = entries.index(bytes(art.ENTRY_BYTES), key % slots)
        entries[slot] = struct.pack("<3I", key, offset, width | height << 12 | storage << 24)
    header = struct.pack(art.HEADER, body.end + art.HEADER_BYTES, slots)
    return header + b"".join(entries) + b"".join(body.offsets) + header


class _Body:
    """What follows the index. Anything that is added twice is stored once."""

    def __init__(self, start: int) -> None:
        self.offsets = {bytes(-start % 4): start}
        self.end = start + -start % 4

    def add(self, data: bytes) -> int:
        """Returns its offset, which is that of a whole word: the firmware copies those faster."""
        data += bytes(-len(data) % 4)
        if data not in self.offsets:
            self.offsets[data] = self.end
            self.end += len(data)
        return self.offsets[data]


def _storage(pen: Pen) -> int:
    if pen.paper is None:
        return art.CUT_OUT
    if pen.in_pieces or 2 * pen.width * pen.height > art.MOST_PLAIN_BYTES:
        return art.PIECES
    return art.COLUMNS if pen.in_columns else art.PLAIN


def _add_frames(pens: list[Pen], body: _Body) -> int:
    """Returns the offset for the picture's entry."""
    storage = _storage(pens[0])
    if storage == art.CUT_OUT:
        lists = [_strips(pen.image(SLATE)) for pen in pens]
    else:
        frames = np.array([_rgb565(pen.image()) for pen in pens], dtype=">u2")
        if storage != art.PIECES:
            return body.add((frames.swapaxes(1, 2) if storage == art.COLUMNS else frames).tobytes())
        found = pieces.cut(frames, felt=_rgb565(Pen(1, 1).image()).item())
        lists = [_add_pieces(frame, found, body) for frame in frames]
    return body.add(struct.pack(f"<{len(lists)}I", *map(body.add, lists)))


def _add_pieces(frame: NDArray[np.uint16], found: list[pieces.Piece], body: _Body) -> bytes:
    """Returns their list."""
    listed = bytes([len(found)])
    for piece in found:
        listed += bytes(piece) + body.add(piece.of(frame).tobytes()).to_bytes(3, "little")
    return listed


def _letters(name: str) -> bytes:
    if name not in lettering.FACES:
        return lettering.shades()
    starts, letters = lettering.coloured(lettering.FACES[name])
    return starts + b"".join(_rgb565(letter).tobytes() for letter in letters)


def _strips(image: Image.Image) -> bytes:
    places, pixels = b"", b""
    alpha = np.asarray(image.getchannel("A"))
    for x in range(0, image.width, art.STRIP_WIDTH):
        is_solid = alpha[:, x : x + art.STRIP_WIDTH].mean(axis=1) >= _SOLID
        edges = np.flatnonzero(np.diff(np.pad(is_solid, 1))).tolist()
        for top, foot in zip(edges[::2], edges[1::2], strict=True):
            places += bytes([x, top, foot - top])
            pixels += _rgb565(image.crop((x, top, x + art.STRIP_WIDTH, foot))).tobytes()
    return bytes([len(places) // art.STRIP_BYTES]) + places + pixels


def _rgb565(image: Image.Image) -> NDArray[np.uint16]:
    red, green, blue = np.moveaxis(np.asarray(image.convert("RGB"), dtype=np.uint16), -1, 0)
    return np.asarray(red >> 3 << 11 | green >> 2 << 5 | blue >> 3, dtype=">u2")
