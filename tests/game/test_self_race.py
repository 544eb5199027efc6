"""The self-test races the big buttons' own pins."""

import pytest

from tests.game.player import MS, PAGE_US, SECOND, hold, push

PASSED = {"event": "self_race", "races": 32, "wrong": 0, "least_lead_us": 2}
EIGHT_RUNS = {
    "PINS_SOUTH": "0 2 4 6 8 10 11",
    "PINS_NORTH": "12 13 14 15 26 27 28",
    "PIN_MENU": 22,
    "PIN_PIEZO": "none",
}
# Prints each line of text as it is shown.
SPY = b"""
def spy(self, value, detail=0, mark=0, show=Place.show):
    if isinstance(value, str) and value != self.value:
        print(value)
    show(self, value, detail, mark)
Place.show = spy
"""


@pytest.fixture
def self_test(unpainted):
    def self_test(**settings):
        game = unpainted(settings={f"SPIT_{key}": value for key, value in settings.items()})
        game.files["spit/scene/scene.py"] += SPY
        game.tap("menu")
        return game

    return self_test


def result(game):
    entry = dict(game.wait_for("self_race"))
    del entry["t"]
    game.advance(100 * MS)
    return entry


@pytest.mark.parametrize("loop_ms", [0, 100])
def test_it_passes_and_marks_no_button_as_working_and_the_buttons_then_play(self_test, loop_ms):
    game = self_test(LOOP_MS=loop_ms)
    assert result(game) == PASSED
    hold(game, "menu", 1100 * MS)
    assert "Self-race: all 32 right, to 2 us" in game.console
    assert {line[:7] for line in game.console if "work" in line} == {"0 of 15", "1 of 15"}
    game.advance(PAGE_US)
    assert push(game, "north.right", gap_us=SECOND).events("deal")


def test_it_presses_every_pairing_both_ways(self_test):
    game = self_test(LOG=2)
    result(game)
    presses = game.events("press")[1:]
    raced = {
        (first["button"], second["button"], second["t"] - first["t"])
        for first, second in zip(presses[::2], presses[1::2], strict=True)
    }
    big = [f"{seat}.{side}" for seat in ("south", "north") for side in ("left", "right")]
    pairs = [(one, other) for one in big for other in big if one[:5] != other[:5]]
    assert raced == {(*pair, lead_us) for pair in pairs for lead_us in (2, 5, 50, 1000)}


@pytest.mark.parametrize(
    ("path", "right", "wrong"),
    [
        ("pio_capture.py", "keys[bit], not", "keys[bit] ^ (keys[bit] < 2), not"),
        ("pio_capture.py", "edge(time_us,", "edge(time_us & ~7,"),
        (
            "debounce.py",
            "self._wait(time_us, key + _PRESS)",
            "self._wait(time_us + 3 * (key == 7), key + _PRESS)",
        ),
        ("debounce.py", "RELEASE_US = 15_000", "RELEASE_US = 30"),
    ],
    ids=["swapped keys", "coarse stamps", "one late key", "no debouncing"],
)
def test_a_fault_in_the_capture_makes_it_fail(self_test, path, right, wrong):
    game, path = self_test(), "lib/fair_buttons/" + path
    assert right.encode() in game.files[path]
    game.files[path] = game.files[path].replace(right.encode(), wrong.encode())
    count = result(game)["wrong"]
    assert f"SELF-RACE FAILED: {count} of 32 wrong" in game.console


@pytest.mark.parametrize("at_ms", range(200, 225, 3))
def test_it_waits_for_a_finger_that_lands_at_any_moment_and_still_passes(self_test, at_ms):
    game = self_test()
    game.tap("south.left", at_ms * MS, hold_us=SECOND)
    assert result(game) == PASSED
    assert "Self-race: let go of the big buttons" in game.console
    assert any(line.startswith("1 of 15") for line in game.console)


def test_it_can_be_left_with_a_button_stuck_down(self_test):
    game = self_test()
    game.tap("south.left", 100 * MS, hold_us=60 * SECOND)
    game.advance(300 * MS)
    hold(game, "menu", 1100 * MS)
    game.advance(PAGE_US)
    assert game.log == []
    assert push(game, "north.left").events("deal")


@pytest.mark.parametrize(
    ("settings", "why"),
    [
        ({"CAPTURE": "keypad"}, "it needs PIO"),
        (EIGHT_RUNS, "PIO has no room for it"),
    ],
)
def test_it_says_why_it_cannot_run_and_the_buttons_still_work(self_test, settings, why):
    game = self_test(**settings)
    game.advance(300 * MS)
    push(game, "north.left", gap_us=SECOND)
    push(game, "south.left")
    assert f"No self-race: {why}" in game.console
    assert any(line.startswith("2 of 15") for line in game.console)
    assert game.events("self_race") == []


@pytest.mark.parametrize(
    ("lead_us", "words"),
    [(1034, "First: north, by 1.034 ms"), (-7, "First: south, by 0.007 ms"), (0, "A dead heat")],
)
def test_two_people_who_press_together_see_who_was_first(self_test, lead_us, words):
    game = self_test()
    result(game)
    game.tap("north.left", game.now_us + 10 * MS)
    game.tap("south.right", game.now_us + 10 * MS + lead_us)
    game.advance(SECOND)
    assert [line for line in game.console if "ms" in line or "heat" in line][-1] == words
