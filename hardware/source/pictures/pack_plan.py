"""Sketches a Pico Display Pack from behind and from the front. It is not to scale."""

from pathlib import Path

from PIL import Image

from .. import layout
from ..layout import Place
from .plan import COLOURS, Plan, pico

# Each button's letter and corner.
BUTTONS = {
    "south left": ("B", -1, -1),
    "south right": ("Y", 1, -1),
    "north left": ("X", 1, 1),
    "north right": ("A", -1, 1),
}
_BOARD_MM, _PICTURE_MM = (72.0, 48.0), (52.0, 39.0)
_BACK_X, _FRONT_X = -42.0, 42.0
_BOARD = "#2a2a30"


def draw(screenshot: Path) -> Image.Image:
    plan = Plan((-82, -40, 82, 38))
    plan.text((_BACK_X, 34), "Behind: the Pico H, chips showing", 3.4)
    plan.box((_BACK_X, 0), _BOARD_MM, _BOARD, 2)
    pico(plan, Place((_BACK_X + 8, 0)))
    plan.text((_BACK_X, -30), "Match its USB end to the mark on the pack", 3)

    plan.text((_FRONT_X, 34), "In front: two buttons for each player", 3.4)
    plan.box((_FRONT_X, 0), _BOARD_MM, _BOARD, 2)
    plan.picture(Image.open(screenshot).convert("RGB"), _PICTURE_MM, (_FRONT_X, 0))
    for name, (letter, across, up) in BUTTONS.items():
        at = _FRONT_X + 31 * across, 13 * up
        plan.dot(at, 7, COLOURS["OG" if name.startswith(layout.SEATS[0]) else "BU"])
        plan.text(at, letter, 4, "white")
        plan.tag((_FRONT_X + 27 * across, 27.5 * up), name)
    plan.text((0, -36.5), "A sketch, not to scale", 2.4, COLOURS["GY"])
    return plan.image.reduce(2)
