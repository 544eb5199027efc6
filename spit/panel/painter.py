"""Brings the panel up to date with the scene, a small step at a time, the most urgent first.

The panel cannot be read, and there is no RAM for a copy of it. So when a place shrinks, moves or
goes, felt is put where it was, and the tiles of other places there are drawn again. Hands and
whatever is gliding float over the rest, and are drawn again when something is drawn under them.
"""

from __future__ import annotations

from adafruit_ticks import ticks_diff, ticks_ms

from spit.panel.brush import ALL_AT_ONCE, STEP, Brush
from spit.panel.canvas import Canvas
from spit.panel.ink import Ink, corner_of, overlap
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
_MOST_SPARE = 5
# A round and its slap use no more than this many.
_PICTURES_IN_PLAY = 32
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
        # Cards and prompts come and go, and a new record for each would bring on a collection.
        self._spare: list[Ink] = []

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
            # Small steps let presses in, but nobody races on a menu or on half a still table.
            is_calm = scene.has_choices or (self._is_new and not self._gliding)
            self._paint(scene.changed.pop(0), ALL_AT_ONCE if is_calm else STEP)
            if not scene.changed:
                self._is_new = False
                self._brush.forget(_PICTURES_IN_PLAY)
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
        self._spare.clear()
        self._brush.forget()
        self._number, self._is_new = self._scene.number, True

    def _paint_urgent(self) -> None:
        for place in self._scene.urgent:
            if self._gliding and place.ink and place.ink.area:
                self._cut_short_over(place.ink.area)
            self._paint(place, ALL_AT_ONCE)
        self._scene.urgent.clear()

    def _cut_short_over(self, area: Area) -> None:
        """Whatever is gliding there is in the way."""
        for at in range(len(self._gliding) - 1, -1, -1):
            glider = self._gliding[at]
            if glider.ink.area and overlap(glider.ink.area, area):
                self._lift(glider)

    def _paint(self, place: Place, allowance: int) -> None:
        ink, brush = place.ink, self._brush
        if (
            place.value is None
            or not ink
            or place.spot is not ink.spot
            or place.motion
            or ink.motion
        ):
            is_new, ink = not ink, self._place(place)
            if not ink:
                return
            if is_new and allowance == STEP and self._gliding:
                # That was this step's work.
                self._scene.changed.insert(0, place)
                return
        brush.begin(place, allowance)
        LOOKS[place.kind](brush, place)
        floating, has_drawn = self._floating, brush.has_drawn or not ink.is_whole
        ink.damage, ink.is_whole = None, not brush.has_more
        if brush.has_more:
            self._queue(place)
        elif floating and has_drawn and place is not floating[-1]:
            above = floating[floating.index(place) :] if place in floating else floating
            self._spoil(above, ink.area, place)

    def _place(self, place: Place) -> Ink | None:
        """Follow one that has come, gone, moved or begun to glide. Returns any ink that is due."""
        motion = place.ink and place.ink.motion
        if place.value is None or (motion and motion is not place.motion):
            self._lift(place)
        if place.value is None or (place.motion and place.motion is place.finished_motion):
            return None
        if not place.ink:
            place.ink = self._spare.pop() if self._spare else Ink()
            place.ink.begin(place)
            self._inked.append(place)
        ink: Ink = place.ink
        if place.motion and not ink.motion:
            ink.motion, ink.path = place.motion, _path(place)
            ink.began_ms = ink.moved_ms = ticks_ms()
            self._gliding.append(place)
        elif place.spot is not ink.spot:
            ink.spot, ink.shape = place.spot, None
            ink.x, ink.y = corner_of(place, place.facing)
            if place in self._floating:
                self._floating.remove(place)
        if (place.motion or place.kind == HAND) and place not in self._floating:
            # A hand that is marked lies on the other.
            self._floating.insert(len(self._floating) if place.mark else 0, place)
        # A glide's first frame is still to come.
        return None if ink.motion and ink.moved_ms == ink.began_ms else ink

    def _lift(self, place: Place) -> None:
        ink, place.ink = place.ink, None
        if not ink:
            return
        if ink.motion:
            place.finished_motion, ink.motion = ink.motion, None
            self._gliding.remove(place)
        if len(self._spare) < _MOST_SPARE:
            self._spare.append(ink)
        if place in self._floating:
            self._floating.remove(place)
        self._inked.remove(place)
        if ink.area:
            self._uncover(place, ink.area, None)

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
            from_x, from_y, to_x, to_y = ink.path
            x = from_x + (to_x - from_x) * gone_ms // duration_ms
            y = from_y + (to_y - from_y) * gone_ms // duration_ms
            ink.moved_ms, old = now_ms, ink.area
            ink.move_to(x, y, place.facing)
            if old:
                self._uncover(place, old, ink.area)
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
        """Last of all, so that what floats is not drawn until all under it has been."""
        if place in self._scene.changed:
            self._scene.changed.remove(place)
        self._scene.changed.append(place)

    def _felt(self, left: int, top: int, right: int, bottom: int) -> None:
        top, bottom = max(top, 0), min(bottom, HEIGHT)
        if left < right and top < bottom:
            self._canvas.fill(0, left, top, right - left, bottom - top, FELT)


def _path(place: Place) -> tuple[int, int, int, int]:
    """The corners that a gliding place goes between. It keeps clear of the card that it left."""
    assert place.motion
    start, end, _ = place.motion
    from_x, from_y = _centred_on(start, place)
    to_x, to_y = _centred_on(end, place)
    height = place.spot[0][3]
    if start.kind == CARD:
        clear = (start.spot[0][3] + height) // 2 * (1 if from_y < HEIGHT // 2 - height else -1)
        from_y, to_y = from_y + clear, to_y + (clear if to_y == from_y else 0)
    return from_x, from_y, to_x, to_y


def _centred_on(other: Place, place: Place) -> tuple[int, int]:
    x, y = corner_of(other, place.facing)
    box, own = other.spot[0], place.spot[0]
    return x + (box[2] - own[2]) // 2, y + (box[3] - own[3]) // 2
