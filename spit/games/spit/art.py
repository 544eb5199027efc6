"""Spit's icons. Only the build runs this."""

from sim.build.art.pen import Pen
from sim.build.art.shapes import BLACK, CRIMSON, icon, open_hand, small_card
from spit.scene.colours import RED, SLATE, WHITE, YELLOW


def _two_cards() -> Pen:
    pen = icon()
    small_card(pen, 13, 17, "7", BLACK, -8)
    small_card(pen, 35, 17, "8", CRIMSON, 8)
    return pen


def _spit() -> Pen:
    pen = _two_cards()
    with pen.at(24, 35, 0.44):
        open_hand(pen, YELLOW)
    return pen


def _quick() -> Pen:
    pen = _two_cards()
    pen.box((21, 21, 27, 26), RED, 1)
    pen.disc(24, 36, 12, RED)
    pen.disc(24, 36, 9, WHITE)
    pen.stroke([(24, 30), (24, 36), (28.5, 38.5)], 2.2, SLATE)
    return pen


PICTURES = {"spit": [_spit()], "quick": [_quick()]}
