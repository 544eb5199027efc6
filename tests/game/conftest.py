from contextlib import ExitStack
from functools import partial

import pytest

from sim import Simulator
from tests.game.looking import leave_unpainted

# On a board, a line that is too long is cut.
_CHECKS_TEXT = b"""
def _checked(self, x, y, width, words, face, write=Brush.write):
    assert self.canvas.width_of(words, self.find(face)) <= width, f"no room for {words!r}"
    write(self, x, y, width, words, face)
Brush.write = _checked
"""
_SHARES_SCENE = b"""
def _shared(self, make=Scene.__init__):
    import sys
    make(self)
    sys.scene = self
Scene.__init__ = _shared
"""


@pytest.fixture
def handheld():
    """Switches on a simulated handheld. The test fails if it crashed and did not mean to."""
    running = []

    def switch_on(may_crash=False, paints=True, **arguments):
        simulator = stack.enter_context(Simulator(**{"seed": 1} | arguments))
        simulator.files["spit/panel/brush.py"] += _CHECKS_TEXT
        simulator.files["spit/scene/scene.py"] += _SHARES_SCENE
        if not paints:
            leave_unpainted(simulator)
        if not may_crash:
            running.append(simulator)
        return simulator

    with ExitStack() as stack:
        yield switch_on
    for simulator in running:
        assert simulator.crash is None, simulator.crash


@pytest.fixture
def unpainted(handheld):
    """The same, for tests that look at no pixel. Painting takes most of a run's time."""
    return partial(handheld, paints=False)
