"""The handheld's pictures as SVG, and its typeface as a web font."""

import json
import re
from functools import cache
from io import BytesIO

from fontTools import subset
from fontTools.ttLib import TTFont

from sim.build import games
from sim.build.art import pack, typeface
from sim.build.art.lettering import PRINTABLE


def pictures() -> bytes:
    """JSON: each picture's width, height and frames, by its name."""
    found = {
        name: [pens[0].width, pens[0].height, [_shortened(pen.svg()) for pen in pens]]
        for name, pens in pack.pictures(games.find()).items()
    }
    return json.dumps(found, separators=(",", ":")).encode()


@cache
def font() -> bytes:
    """Only the letters that the handheld has. It keeps its copyright notice and its licence."""
    face = TTFont(typeface.FILE, recalcTimestamp=False)
    options = subset.Options(name_IDs=["*"], hinting=False)
    options.drop_tables += ["FFTM"]  # Or it would warn that it had dropped this one.
    subsetter = subset.Subsetter(options)
    subsetter.populate(text=PRINTABLE)
    subsetter.subset(face)
    face.flavor, file = "woff", BytesIO()
    face.save(file)
    return file.getvalue()


def _shortened(svg: str) -> str:
    """The style sheet rounds every line."""
    return re.sub(r' stroke-line\w+="round"', "", svg).replace('"', "'")
