"""Things that are in more than one picture. Each is drawn about the pen's origin."""

import math

from sim.build.art.pen import Pen, polar
from sim.build.art.typeface import Point
from spit.scene.colours import SLATE, WHITE, YELLOW

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
BLACK, CRIMSON, GOLD, GREY = 0x181C28, 0xD81828, 0xF8C830, 0x487870
SUIT_INKS = (BLACK, CRIMSON, CRIMSON, BLACK)
_DIAMONDS, _HEARTS, _SPADES = 1, 2, 3
ICON = 48


def icon() -> Pen:
    """A picture for a choice. A game's own icon is one of these."""
    return Pen(ICON, ICON, in_pieces=True)


def pip(pen: Pen, suit: int, x: float, y: float, size: float) -> None:
    ink = SUIT_INKS[suit]
    with pen.at(x, y, size):
        if suit == _HEARTS:
            pen.shape(_heart(0, 1), ink)
        elif suit == _DIAMONDS:
            pen.shape([(0, -0.54), (0.42, 0), (0, 0.54), (-0.42, 0)], ink)
        else:
            pen.shape([(0, -0.1), (0.2, 0.5), (-0.2, 0.5)], ink)
            if suit == _SPADES:
                pen.shape(_heart(-0.1, -0.92), ink)
            else:
                for across, down in ((0, -0.27), (-0.26, 0.1), (0.26, 0.1), (0, 0)):
                    pen.disc(across, down, 0.24 if down else 0.15, ink)


def rank(pen: Pen, name: str, ink: int, box: tuple[float, float, float, float]) -> None:
    """6 and 9 are underlined, so that neither reads as the other from across the table."""
    left, top, right, foot = box
    if name in ("6", "9"):
        bar, middle = (foot - top) / 10, (left + right) / 2
        pen.box((middle - bar * 3.4, foot - bar + 1, middle + bar * 3.4, foot + 1), ink, bar / 2)
        foot -= bar + 1
    elif name == "Q":
        foot -= (foot - top) / 12
    pen.word(name, (left, top, right, foot), ink)


def small_card(pen: Pen, x: float, y: float, name: str, ink: int, degrees: float = 0) -> None:
    """22 wide and 30 high, about that point."""
    with pen.at(x, y, 1, degrees):
        pen.box((-12, -16, 12, 16), SLATE, 4)
        pen.box((-11, -15, 11, 15), WHITE, 3)
        pen.word(name, (-8, -9, 8, 9), ink)


def star(pen: Pen, x: float, y: float, radius: float, colour: int) -> None:
    points = [
        polar((x, y), radius * (0.42 if tip % 2 else 0.86), 36 * tip - 90) for tip in range(10)
    ]
    pen.shape(points, colour, radius * 0.12)


def burst(pen: Pen, x: float, y: float, radius: float, colour: int = YELLOW) -> None:
    pen.shape(
        [polar((x, y), radius * (0.7 if tip % 2 else 1), 18 * tip) for tip in range(20)], colour
    )


def open_hand(pen: Pen, colour: int) -> None:
    """Fingers up. It reaches about 26 to each side, and 29 up and down."""
    fingers = [
        ((-9, 4), (-15, -17)),
        ((-2, 0), (-4, -23)),
        ((6, 0), (7, -22)),
        ((12, 5), (18, -13)),
    ]
    _outlined(pen, [*fingers, ((-8, 16), (-21, 5))], (-14, -4, 17, 26), colour)


def pointing_hand(pen: Pen, colour: int = WHITE) -> None:
    """The finger's tip is at the origin, and the hand is above it."""
    curled = [((x, -24), (x, -17)) for x in (7, 13)]
    _outlined(
        pen, [((0, -24), (0, -4)), *curled, ((0, -29), (-8, -21))], (-4, -38, 17, -19), colour, 7.5
    )


def person(pen: Pen, x: float, foot: float, height: float, colour: int) -> None:
    with pen.at(x, foot, height / 40):
        for grown, ink in ((1.2, SLATE), (0, colour)):
            pen.shape([(-4, -13), (4, -13), (4, -7), (-4, -7)], ink, 7 + grown)
            pen.disc(0, -31, 9 + grown, ink)
        for side in (-3.4, 3.4):
            pen.disc(side, -32.5, 1.4, SLATE)
        pen.arc((0, -31), 5, range(35, 146, 22), 1.3, SLATE)


def crown(pen: Pen) -> None:
    """36 wide and 30 high."""
    tips = [(-16, -8), (0, -13), (16, -8)]
    pen.shape([(-13, 12), tips[0], (-7, 1), tips[1], (7, 1), tips[2], (13, 12)], GOLD, 1.5)
    for x, y in tips:
        pen.disc(x, y, 3, GOLD)
    for x, colour in ((-8, 0x40A8F8), (0, CRIMSON), (8, 0x40A8F8)):
        pen.disc(x, 7.5, 2.3, colour)


def cup(pen: Pen, colour: int = GOLD) -> None:
    """30 wide and 28 high."""
    pen.arc((-8, -6), 5, range(90, 271, 20), 2.4, colour)
    pen.arc((8, -6), 5, range(-90, 91, 20), 2.4, colour)
    pen.shape(
        [(-9, -14), *(polar((0, -5), 9, angle) for angle in range(180, -1, -15)), (9, -14)], colour
    )
    pen.box((-2, 2, 2, 11), colour)
    pen.box((-8, 9, 8, 14), colour, 1.5)


def arrow(pen: Pen, colour: int, width: float = 3) -> None:
    """It points right, and is 20 long."""
    pen.stroke([(2, -7), (9, 0), (2, 7)], width, colour)
    pen.stroke([(-9, 0), (8, 0)], width, colour)


def cross(pen: Pen, colour: int, width: float = 4) -> None:
    for side in (-7, 7):
        pen.stroke([(-side, -7), (side, 7)], width, colour)


def tick(pen: Pen, colour: int) -> None:
    pen.stroke([(-9, 1), (-3, 7), (9, -7)], 4.5, colour)


def _heart(y: float, size: float) -> list[Point]:
    points = []
    for t in (step * math.pi / 24 for step in range(48)):
        rise = 13 * math.cos(t) - 5 * math.cos(2 * t) - 2 * math.cos(3 * t) - math.cos(4 * t)
        points.append((size * math.sin(t) ** 3 / 2, y - size * (rise + 2.5) / 30))
    return points


def _outlined(
    pen: Pen,
    fingers: list[tuple[Point, Point]],
    palm: tuple[float, float, float, float],
    colour: int,
    width: float = 8.5,
) -> None:
    left, top, right, foot = palm
    for grown, ink in ((2, SLATE), (0, colour)):
        pen.box((left - grown, top - grown, right + grown, foot + grown), ink, 9 + grown)
        for finger in fingers:
            pen.stroke(finger, width + 2 * grown - 1, ink)
