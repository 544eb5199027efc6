"""Speed's icon. Only the build runs this."""

from sim.build.art.pen import Pen
from sim.build.art.shapes import icon
from spit.scene.colours import SLATE, WHITE, YELLOW


def _speed() -> Pen:
    pen = icon()
    for degrees in (-28, 0, 28):
        with pen.at(24, 44, 1, degrees):
            pen.box((-10, -38, 10, -7), SLATE, 4)
            pen.box((-9, -37, 9, -8), WHITE, 3)
    bolt = [(30, 3), (13, 27), (23, 27), (18, 46), (36, 20), (26, 20)]
    pen.shape(bolt, SLATE, 2.2)
    pen.shape(bolt, YELLOW, 0.6)
    return pen


PICTURES = {"speed": [_speed()]}
