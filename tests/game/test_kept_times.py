"""Every time that the program keeps is listed in a `TIMES`, so that winding back moves it."""

import pytest

from tests.game.player import LAST_CARD, MS, SECOND, SPIT_LESSON, WINNING_CARD, learn, push, race

# Play begins this late, so that a moment on the clock cannot be mistaken for any other number.
START_US = 200 * SECOND


def moments(root, now_us):
    """By path, each number within reach of `root` that is a moment since play began."""
    found, seen, places = {}, set(), [("loop", root)]
    while places:
        path, value = places.pop()
        if isinstance(value, int) and START_US <= value < now_us + 10 * SECOND:
            found[path] = value
        elif id(value) not in seen:
            seen.add(id(value))
            if isinstance(value, dict):
                places += [(f"{path}[{key}]", item) for key, item in value.items()]
            elif isinstance(value, list | tuple):
                places += [(f"{path}[{at}]", item) for at, item in enumerate(value)]
            elif type(value).__module__.startswith("spit."):
                owner = type(value).__name__
                places += [(f"{path}:{owner}.{key}", item) for key, item in vars(value).items()]
    return found


class Inspector:
    """Winds the clock back and forth after every pass, and notes what did not move with it."""

    def __init__(self, game):
        self.moved, self.left_out = set(), set()
        loop_class = game.interpreter.load("spit.app").Loop
        shift, step = game.interpreter.load("spit.play.times").shift, loop_class.step

        def step_and_inspect(loop):
            hurried = step(loop)
            if game.now_us > START_US:
                before = moments(loop, game.now_us)
                shift(loop, 1)
                after = moments(loop, game.now_us)
                shift(loop, -1)
                for path, time_us in before.items():
                    kind = self.moved if after.get(path) == time_us + 1 else self.left_out
                    kind.add(path.rpartition(":")[2].partition("[")[0])
            return hurried

        loop_class.step = step_and_inspect


@pytest.fixture
def inspected(handheld):
    def switch_on(edit=None, **arguments):
        game = handheld(loop_ms=2000, **arguments)
        if edit:
            game.files[edit[0]] = game.files[edit[0]].replace(*edit[1:])
        inspector = Inspector(game)
        game.run_until(START_US - 3 * SECOND)
        game.loop_us = 20 * MS
        game.run_until(START_US)
        return game, inspector

    return switch_on


def a_round(game):
    push(game, "north.2", "north.2", "menu", "menu", gap_us=100 * MS)
    game.advance(3 * SECOND)
    race(game).advance(3 * SECOND)
    push(game, "south.left", "north.left", gap_us=SECOND)


@pytest.mark.parametrize("capture", ["pio", "keypad"])
def test_in_a_round(inspected, capture):
    game, inspector = inspected(position=LAST_CARD, settings={"SPIT_CAPTURE": capture})
    a_round(game)
    assert inspector.left_out == set()
    assert {"CardPlay.flip_us", "SlapRace.won_us", "Match.paused_us"} <= inspector.moved


def test_on_the_result_and_every_page_and_against_a_bot(inspected):
    game, inspector = inspected(position=WINNING_CARD)
    push(game, "south.1", gap_us=4 * SECOND)
    push(game, "menu", "south.4", "south.3", "menu", "south.5", "menu")
    push(game, "south.2", "south.1", "south.left", gap_us=2 * SECOND)
    assert inspector.left_out == set()
    assert {"Result._shown_us", "Press.time_us"} <= inspector.moved


def test_in_the_lesson(inspected):
    game, inspector = inspected()
    learn(game, "south", [*SPIT_LESSON, "2"])
    assert inspector.left_out == set()
    assert "CardPlay._covered_us" in inspector.moved


def test_in_speed_and_its_close_finish(inspected):
    game, inspector = inspected(game="speed", position="7h,6d,-,-,- 2c 8c - | Kd,-,-,-,- 3c Ts -")
    push(game, "north.1", "south.1", "south.2", gap_us=SECOND)
    assert inspector.left_out == set()
    assert "SpeedReferee._won_us" in inspector.moved


def test_a_time_that_is_left_out_is_found(inspected):
    edit = ("spit/games/spit/slap.py", b'"_armed_us",', b"")
    game, inspector = inspected(edit, position=LAST_CARD)
    a_round(game)
    assert inspector.left_out == {"SlapRace._armed_us"}
