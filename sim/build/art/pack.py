"""Gathers the pictures, and lays them out as `spit/panel/art.py` reads them."""

import struct
import zlib
from collections.abc import Iterable, Mapping
from itertools import accumulate
from runpy import run_path

import numpy as np
from PIL import Image

from sim.build.art import animals, cards, icons, lettering, symbols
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
# Edges of fewer shades pack smaller, and unpack sooner.
_PACKED_SAMPLES = 2


def pictures(folders: Iterable[Folder]) -> dict[str, list[Pen]]:
    """Each one's frames, by its name: those that all games share, and each game's own."""
    found = cards.pictures() | symbols.pictures() | icons.pictures() | animals.pictures()
    for folder in folders:
        own = run_path(str(folder.art)).get("PICTURES") if folder.art.exists() else {}
        if own is None:
            raise InputError(f"{folder.art}: give it PICTURES, with each one's frames by its name")
        if taken := own.keys() & found.keys():
            raise InputError(f"{folder.art}: there is a picture called {min(taken)!r} already")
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
    entries, body = [bytes(art.ENTRY_BYTES)] * (slots + len(shapes)), b""
    index_bytes = len(entries) * art.ENTRY_BYTES
    for name, shape in shapes.items():
        # The firmware copies whole words far more quickly.
        body += bytes(-(art.HEADER_BYTES + index_bytes + len(body)) % 4)
        offset, key = art.HEADER_BYTES + index_bytes + len(body), zlib.crc32(name.encode())
        slot = entries.index(bytes(art.ENTRY_BYTES), key % slots)
        entries[slot] = struct.pack(art.ENTRY, key, offset, *shape)
        if name in found:
            body += _frames(found[name], offset)
        elif name in lettering.FACES:
            starts, letters = lettering.coloured(lettering.FACES[name])
            body += starts + b"".join(map(_rgb565, letters))
        else:
            body += lettering.shades()
    header = struct.pack(art.HEADER, 2 * art.HEADER_BYTES + index_bytes + len(body), slots)
    return header + b"".join(entries) + body + header


def _storage(pen: Pen) -> int:
    if pen.paper is None:
        return art.CUT_OUT
    # Only these are drawn in pieces.
    is_too_large = 2 * pen.width * pen.height > art.MOST_PLAIN_BYTES
    return (
        art.PACKED
        if pen.is_packed or is_too_large
        else art.COLUMNS
        if pen.in_columns
        else art.PLAIN
    )


def _frames(pens: list[Pen], offset: int) -> bytes:
    if _storage(pens[0]) == art.PLAIN:
        return b"".join(_rgb565(pen.image()) for pen in pens)
    if _storage(pens[0]) == art.COLUMNS:
        return b"".join(_rgb565(pen.image().transpose(Image.Transpose.TRANSPOSE)) for pen in pens)
    if _storage(pens[0]) == art.CUT_OUT:
        frames = [_strips(pen.image(SLATE)) for pen in pens]
    else:
        frames = [band for pen in pens for band in _bands(pen)]
    starts = accumulate(map(len, frames), initial=offset + 4 * (len(frames) + 1))
    return struct.pack(f"<{len(frames) + 1}I", *starts) + b"".join(frames)


def _bands(pen: Pen) -> list[bytes]:
    pixels, row_bytes = _rgb565(pen.image(samples=_PACKED_SAMPLES)), 2 * pen.width
    size = art.BAND_BYTES // row_bytes * row_bytes
    return [zlib.compress(pixels[at : at + size], 9, -15) for at in range(0, len(pixels), size)]


def _strips(image: Image.Image) -> bytes:
    places, pixels = b"", b""
    alpha = np.asarray(image.getchannel("A"))
    for x in range(0, image.width, art.STRIP_WIDTH):
        is_solid = alpha[:, x : x + art.STRIP_WIDTH].mean(axis=1) >= _SOLID
        edges = np.flatnonzero(np.diff(np.pad(is_solid, 1))).tolist()
        for top, foot in zip(edges[::2], edges[1::2], strict=True):
            places += bytes([x, top, foot - top])
            pixels += _rgb565(image.crop((x, top, x + art.STRIP_WIDTH, foot)))
    return bytes([len(places) // 3]) + places + pixels


def _rgb565(image: Image.Image) -> bytes:
    red, green, blue = np.moveaxis(np.asarray(image.convert("RGB"), dtype=np.uint16), -1, 0)
    return bytes((red >> 3 << 11 | green >> 2 << 5 | blue >> 3).astype(">u2").tobytes())
