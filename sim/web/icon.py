"""The icon for a home screen: each seat's card, on felt."""

from functools import cache
from io import BytesIO

from sim.build.art.pen import Pen
from spit.scene.colours import SEAT_COLOURS, WHITE


@cache
def png(size: int) -> bytes:
    """The cards keep to the middle, since a launcher may cut the icon to a circle."""
    pen, unit = Pen(size, size), size / 100
    for colour, x, y in ((SEAT_COLOURS[1], 60, 44), (SEAT_COLOURS[0], 40, 56)):
        for paint, inset in ((WHITE, 0), (colour, 2.5)):
            box = x - 16 + inset, y - 22 + inset, x + 16 - inset, y + 22 - inset
            left, top, right, bottom = (edge * unit for edge in box)
            pen.box((left, top, right, bottom), paint, (5 - inset) * unit)
        diamond = (x, y - 11), (x + 8, y), (x, y + 11), (x - 8, y)
        pen.shape([(across * unit, down * unit) for across, down in diamond], WHITE)
    file = BytesIO()
    pen.image().convert("RGB").quantize(32).save(file, "PNG", optimize=True)
    return file.getvalue()
