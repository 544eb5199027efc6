"""What a handheld's scene says is shown. The handheld must come from the fixture of that name."""

from copy import copy
from itertools import combinations
from types import SimpleNamespace

import numpy as np

from sim.rig.panel import put_rows
from spit.device.panel import IN_COLUMNS
from spit.panel.ink import overlap
from spit.play.buttons import NAMES
from spit.scene import kinds

_PAINTS_NOTHING = b"""
class Painter:
    def __init__(self, scene, panel): self.scene = scene
    def is_moving(self): return False
    def draw(self): self.scene.urgent.clear(), self.scene.changed.clear()
"""


def leave_unpainted(game):
    game.files["spit/panel/painter.py"] = _PAINTS_NOTHING


def scene_of(game):
    game.run_until(game.now_us)
    return game.interpreter.modules["sys"].scene


def shown(game, *of_kinds, seat=None):
    """The places that have something in them, and have not glided away."""
    return [
        place
        for place in scene_of(game).places
        if place.kind in of_kinds and place.value is not None and not place.motion
        if seat in (None, place.seat)
    ]


def place(game, name):
    (found,) = [place for place in scene_of(game).places if place.name == name]
    return found


def words(game, seat=0):
    return [
        place.value for place in shown(game, kinds.HEADING, kinds.WORDS, kinds.LABEL, seat=seat)
    ]


def pictures(game, seat=0):
    return {place.value for place in shown(game, kinds.PICTURE, seat=seat)}


def choices(game, seat=0):
    """Each label, by the name of its button."""
    return {NAMES[place.button]: place.mark for place in shown(game, kinds.CHOICE, seat=seat)}


def marks(game, seat):
    return [place(game, f"{seat}.{pile}").mark for pile in range(1, 6)]


def prompts(game):
    """The words of the picture beside each seat's big buttons, or None."""
    found = {place.button: place.mark for place in shown(game, kinds.PICTURE)}
    return [found.get(NAMES.index(name)) for name in ("south.left", "north.left")]


def frame(game):
    """All that a painter is told."""
    return [
        (place.kind, place.seat, place.spot, place.value, place.detail, place.mark)
        for place in scene_of(game).places
        if place.value is not None
    ]


def film(game, until_us, step_us):
    frames = []
    while game.now_us < until_us:
        game.advance(step_us)
        frames.append(frame(game))
    return frames


def collisions(game):
    """Each two places that are painted on one another. Only hands and what glides may be."""
    lying = [place for place in shown(game, *range(kinds.LABEL)) if place.kind != kinds.HAND]
    return [
        (one.value, other.value)
        for one, other in combinations(lying, 2)
        if overlap(one.ink.area, other.ink.area)
    ]


def is_moving(game):
    """Whether the painter has more to do."""
    scene = scene_of(game)
    gliding = [place for place in scene.places if place.motion and place.ink and place.ink.area]
    return bool(scene.changed or scene.urgent or gliding)


def stale_pixels(game):
    """How many of the panel's differ from a first painting of the scene. Nothing may be moving."""
    scene, pixels = copy(scene_of(game)), np.zeros_like(game.panel.pixels)
    scene.urgent, scene.changed = [], [copy(place) for place in scene.places if not place.motion]
    # A hand that lies on another is painted last.
    scene.changed.sort(key=lambda place: (place.kind == kinds.HAND, place.mark == 1))
    for twin in scene.changed:
        twin.ink = None
    painter = game.interpreter.load("spit.panel.painter").Painter(scene, _panel_on(pixels))
    while painter.draw():
        pass
    return int(np.count_nonzero(pixels != game.panel.pixels))


def _panel_on(pixels):
    window = SimpleNamespace()

    def send(seat, x, y, width, data):
        view = pixels[::-1, ::-1] if seat % IN_COLUMNS else pixels
        window.area, window.at = (view.T if seat >= IN_COLUMNS else view)[y:, x : x + width], 0
        send_more(data)

    def send_more(data):
        values = np.frombuffer(data, ">u2")
        put_rows(window.area, window.at, values)
        window.at += len(values)

    buffer = memoryview(bytearray(4400))
    return SimpleNamespace(buffer=buffer, send=send, send_more=send_more)
