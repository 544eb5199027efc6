"""The letters: ready coloured for headings and words, and in four shades for labels."""

import struct
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from PIL import Image

from sim.build.art.pen import Pen
from sim.build.art.typeface import letter
from spit.panel.art import FIRST_LETTER, LETTER_COUNT
from spit.scene.colours import FELT, WHITE

PRINTABLE = "".join(map(chr, range(FIRST_LETTER, FIRST_LETTER + LETTER_COUNT)))


class Face(NamedTuple):
    size: int
    height: int
    baseline: int
    ink: int


WORDS = Face(15, 18, 14, 0xD8ECE8)
FACES = {"words": WORDS, "heading": Face(21, 22, 17, WHITE)}


def coloured(face: Face) -> tuple[bytes, list[Image.Image]]:
    """The column at which each letter begins, and the letters, each with its columns as rows."""
    images = [_drawn(character, face, face.ink, FELT) for character in PRINTABLE]
    starts = struct.pack(f"<{LETTER_COUNT + 1}H", 0, *accumulate(image.width for image in images))
    return starts, [image.transpose(Image.Transpose.TRANSPOSE) for image in images]


def width(words: str) -> int:
    return sum(_drawn(character, WORDS, WHITE, FELT).width for character in words)


def shades() -> bytes:
    """A table of each letter's offset, width and advance, and then its pixels at 2 bits each."""
    table, glyphs = b"", b""
    for character in PRINTABLE:
        image = _drawn(character, WORDS, 0xFFFFFF, 0).convert("L")
        table += struct.pack("<HBB", 4 * LETTER_COUNT + len(glyphs), image.width, image.width)
        rows = np.pad(np.asarray(image), ((0, 0), (0, -image.width % 4)))
        levels = np.rint(rows / 85).astype(np.uint8).reshape(-1, 4)
        glyphs += (
            levels[:, 0] << 6 | levels[:, 1] << 4 | levels[:, 2] << 2 | levels[:, 3]
        ).tobytes()
    return table + glyphs


def _drawn(character: str, face: Face, ink: int, paper: int) -> Image.Image:
    outlines, advance = letter(character)
    pen = Pen(round(advance * face.size + 0.2), face.height, paper)
    with pen.at(0, face.baseline, face.size):
        pen.letters(outlines, ink)
    return pen.image()
