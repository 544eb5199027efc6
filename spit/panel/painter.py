"""Brings the panel up to date with the scene, a small step at a time, the most urgent first.

The panel cannot be read, and there is no RAM for a copy of it. So when a place shrinks, moves or
goes, felt is put where it was, and the tiles of other places there are drawn again. Hands and
whatever is gliding float over the rest, and are drawn again when something is drawn under them.
"""

from __future__ import annotations

from adafruit_ticks import ticks_diff, ticks_ms

from spit.panel.brush import ALL_AT_ONCE, STEP, Brush
from spit.panel.canvas import Canvas
from spit.panel.ink import Ink, overlap
from spit.panel.looks import LOOKS
from spit.scene.colours import FELT
from spit.scene.kinds import CARD, HAND
from spit.scene.spots import HEIGHT, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.device.panel import Panel
    from spit.panel.ink import Area
    from spit.scene.scene import Place, Scene

_FRAME_MS = 25
_SCREEN = (0, 0, WIDTH, HEIGHT)


class Painter:
    def __init__(self, scene: Scene, panel: Panel) -> None:
        self._scene = scene
        self._canvas = Canvas(panel)
        self._brush = Brush(self._canvas, self._uncover)
        self._number = 0
        self._is_new = True
        # Those with something on the panel. The floating ones are also listed from the lowest up.
        self._inked: list[Place] = []
        self._floating: list[Place] = []
        self._gliding: list[Place] = []

    def is_moving(self) -> bool:
        return bool(self._gliding)

    def draw(self) -> bool:
        """Take one step, and return whether there was one to take."""
        scene = self._scene
        if scene.number != self._number:
            self._wipe()
        elif scene.urgent:
            self._paint_urgent()
        elif scene.changed:
            # Nobody can play on half a table, so a new scene's places are not drawn in pieces.
            self._paint(scene.changed.pop(0), ALL_AT_ONCE if self._is_new else STEP)
            self._is_new &= bool(scene.changed)
        else:
            return bool(self._gliding) and self._glide()
        return True

    def _wipe(self) -> None:
        """After a table, which covers most of it, all the screen is wiped: that mends any fault."""
        areas = [place.ink.area for place in self._inked if place.ink.area]
        covered = sum([(right - left) * (bottom - top) for left, top, right, bottom in areas])
        for area in areas if self._number and covered < WIDTH * HEIGHT // 3 else [_SCREEN]:
            self._felt(*area)
        self._inked, self._floating, self._gliding = [], [], []
        self._number, self._is_new = self._scene.number, True
        self._canvas.forget()

    def _paint_urgent(self) -> None:
        urgent = self._scene.urgent
        for place in urgent:
            self._paint(place, ALL_AT_ONCE)
        # Whatever was gliding over one of them is in the way, and is cut short.
        for glider in self._gliding[:]:
            for place in urgent:
                if glider.ink.area and place.ink.area and overlap(glider.ink.area, place.ink.area):
                    self._lift(glider)
        urgent.clear()

    def _paint(self, place: Place, allowance: int) -> None:
        if not place.ink:
            place.ink = Ink()
        ink, brush = place.ink, self._brush
        if place.motion is not ink.motion:
            self._begin_glide(place)
        if place.value is None or (ink.motion and place not in self._gliding):
            self._lift(place)
            return
        if ink.motion and ink.moved_ms == ink.began_ms:
            return  # Its first frame is still to come.
        if ink.spot is not place.spot and not ink.motion:
            ink.spot, ink.shape = place.spot, None
            ink.x, ink.y = _corner(place, place.facing)
        if not ink.area:
            self._inked.append(place)
        if (ink.motion or place.kind == HAND) and (place not in self._floating or ink.is_whole):
            self._float(place)

        brush.begin(place, allowance)
        LOOKS[place.kind](brush, place)
        ink.damage, ink.is_whole = None, not brush.has_more
        if brush.has_more:
            self._queue(place)
        if self._floating and brush.has_drawn:
            above = self._floating.index(place) + 1 if place in self._floating else 0
            self._spoil(self._floating[above:], ink.area, place)

    def _float(self, place: Place) -> None:
        """A hand that is marked lies on the other."""
        if place in self._floating:
            self._floating.remove(place)
        self._floating.insert(len(self._floating) if place.mark else 0, place)

    def _lift(self, place: Place) -> None:
        ink = place.ink
        for places in (self._inked, self._floating, self._gliding):
            if place in places:
                places.remove(place)
        if ink.area:
            self._uncover(place, ink.area, None)
        ink.area = ink.shape = None

    def _begin_glide(self, place: Place) -> None:
        ink = place.ink
        # One that was already on its way is taken off the panel.
        if ink.motion:
            self._lift(place)
        ink.motion, ink.spot = place.motion, None
        ink.began_ms = ink.moved_ms = ticks_ms()
        if ink.motion:
            self._gliding.append(place)

    def _glide(self) -> bool:
        """Move one place that is due to. It goes by the time, so lateness skips frames."""
        now_ms = ticks_ms()
        for place in self._gliding:
            ink = place.ink
            if ticks_diff(now_ms, ink.moved_ms) < _FRAME_MS:
                continue
            gone_ms, duration_ms = ticks_diff(now_ms, ink.began_ms), ink.motion[2]
            if gone_ms >= duration_ms:
                self._lift(place)
                return True
            from_x, from_y, to_x, to_y = _path(place)
            ink.x = from_x + (to_x - from_x) * gone_ms // duration_ms
            ink.y = from_y + (to_y - from_y) * gone_ms // duration_ms
            ink.moved_ms, ink.shape = now_ms, None
            self._queue(place)
            return True
        return False

    def _uncover(self, place: Place, old: Area, new: Area | None) -> None:
        if self._spoil(self._inked, old, place):
            return
        left, top, right, bottom = old
        if not (new and overlap(old, new)):
            self._felt(left, top, right, bottom)
            return
        self._felt(left, top, right, new[1])
        self._felt(left, new[3], right, bottom)
        top, bottom = max(top, new[1]), min(bottom, new[3])
        self._felt(left, top, new[0], bottom)
        self._felt(new[2], top, right, bottom)

    def _spoil(self, places: list[Place], area: Area, culprit: Place) -> bool:
        """Have their tiles in this area drawn again. Returns whether one card's cover all of it."""
        left, top, right, bottom = area
        is_covered = False
        for place in places:
            own = place.ink.area
            # As `overlap`, which would take several times as long.
            if not own or own[0] >= right or own[2] <= left or own[1] >= bottom or own[3] <= top:
                continue
            if place is not culprit:
                place.ink.spoil(area)
                self._queue(place)
                is_around = (
                    own[0] <= left and own[1] <= top and own[2] >= right and own[3] >= bottom
                )
                is_covered |= is_around and place.kind == CARD
        return is_covered

    def _queue(self, place: Place) -> None:
        if place not in self._scene.changed:
            self._scene.changed.append(place)

    def _felt(self, left: int, top: int, right: int, bottom: int) -> None:
        top, bottom = max(top, 0), min(bottom, HEIGHT)
        if left < right and top < bottom:
            self._canvas.fill(0, left, top, right - left, bottom - top, FELT)


def _corner(place: Place, facing: int) -> tuple[int, int]:
    """Its far left corner, as that seat sees the screen."""
    x, y, width, height = place.spot[0]
    return (x, y) if place.seat == facing else (WIDTH - x - width, HEIGHT - y - height)


def _path(place: Place) -> tuple[int, int, int, int]:
    """The corners that a gliding place goes between. It keeps clear of the card that it left."""
    assert place.motion
    start, end, _ = place.motion
    _, _, width, height = place.spot[0]
    corners = []
    for other in (start, end):
        x, y = _corner(other, place.facing)
        _, _, other_width, other_height = other.spot[0]
        corners += [x + (other_width - width) // 2, y + (other_height - height) // 2]
    from_x, from_y, to_x, to_y = corners
    if start.kind == CARD:
        clear = (start.spot[0][3] + height) // 2 * (1 if from_y < HEIGHT // 2 - height else -1)
        from_y, to_y = from_y + clear, to_y + (clear if to_y == from_y else 0)
    return from_x, from_y, to_x, to_y
