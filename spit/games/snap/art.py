"""Snap's icon, and its ranks. Only the build runs this."""

from sim.build.art.pen import Pen
from sim.build.art.shapes import RANKS, burst, icon, rank, small_card
from spit.scene.colours import RED, WHITE

# Each rank has its own colour, for a child who cannot yet read it. They differ in lightness and in
# how blue they are, as well as in red and green, which some people cannot tell apart.
INKS = (0x181C28, 0xB01020, 0x1040C0, 0x009080, 0xF0A000, 0xF070D0, 0x50B8F8)


def _rank(name: str, ink: int) -> Pen:
    pen = Pen(38, 50, WHITE)
    rank(pen, name, ink, (0, 1, 38, 49))
    return pen


def _snap() -> Pen:
    pen = icon()
    burst(pen, 24, 24, 24, RED)
    small_card(pen, 13, 24, "3", INKS[2], -6)
    small_card(pen, 35, 24, "3", INKS[2], 6)
    return pen


PICTURES = {"snap": [_snap()], "snap rank": list(map(_rank, RANKS, INKS))}
