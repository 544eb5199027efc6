"""The game follows from press times and the seed, not from when the loop got round to it."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sim import Edge, Simulator
from spit.play.buttons import NAMES
from spit.stored.options import OPTIONS
from tests.game.looking import film, leave_unpainted
from tests.game.player import (
    LAST_CARD,
    MS,
    PAIR_NEXT,
    SECOND,
    WINNING_CARD,
    kept_in,
    push,
    storage,
    stored,
    wait_for,
)
from tests.game.test_self_race import EIGHT_RUNS


def mash(game, random, until_us):
    """Bouncing taps on every button, some of them in the same sample."""
    for button in NAMES:
        time_us = 0
        while (
            time_us := time_us + random.randint(1, 400 if button == "menu" else 30) * 70 * MS
        ) < until_us:
            start_us = time_us + random.choice([0, 0, 1, 700])
            bounces = sorted(random.sample(range(1, 9000), 2 * random.randint(0, 3)))
            for count, after_us in enumerate([0, *bounces, 30 * MS]):
                game.add_edges([Edge(start_us + after_us, button, count % 2 == 0)])


def wind_back_every(game, period):
    source = game.files["spit/shell/loop.py"]
    assert source.count(b"1 << 28") == 1
    game.files["spit/shell/loop.py"] = source.replace(b"1 << 28", period)


def log_until(game, until_us):
    game.run_until(until_us + 2 * SECOND)
    assert game.crash is None
    return [entry for entry in game.log if entry["t"] <= until_us]


@settings(derandomize=True, max_examples=6, deadline=None, database=None)
@given(
    st.randoms(use_true_random=True),
    st.sampled_from([{"position": LAST_CARD}, {"north": "hard"}, {"south": "human"}]),
    st.integers(6, 499),
)
def test_the_log_is_the_same_at_any_loop_period(random, opening, loop_ms):
    state, logs = random.getstate(), []
    for period_ms in (1, loop_ms, 500):
        random.setstate(state)
        with Simulator(seed=5, loop_ms=period_ms, **opening) as game:
            leave_unpainted(game)
            mash(game, random, 12 * SECOND)
            logs.append(log_until(game, 12 * SECOND))
    assert len(logs[0]) > 3
    assert logs[0] == logs[1] == logs[2]


def test_menus_too_are_the_same_at_any_loop_period(unpainted):
    logs = []
    for loop_ms in (1, 500):
        game = unpainted(loop_ms=loop_ms)
        for step, button in enumerate(
            ["north.5", "north.3", "menu", "south.2", "south.4", "south.3"]
        ):
            game.tap(button, 10 * MS + step * 360 * MS)
        game.tap("south.left", 2 * SECOND)
        logs.append(log_until(game, 5 * SECOND))
    assert (logs[0][0]["t"], logs[0][0]["event"]) == (1810 * MS, "deal")
    assert logs[0] == logs[1]


@pytest.mark.parametrize("loop_ms", [1, 500])
@pytest.mark.parametrize(("first", "second"), [("south", "north"), ("north", "south")])
def test_a_worn_switch_wins_by_two_microseconds(unpainted, first, second, loop_ms):
    cue_us = wait_for(push(unpainted(position=LAST_CARD), "south.1"), "cue")["t"]
    game, slap_us = unpainted(position=LAST_CARD, loop_ms=loop_ms), cue_us + 200 * MS
    game.tap("south.1", 0)
    game.tap(f"{first}.left", slap_us, hold_us=4)
    game.tap(f"{first}.left", slap_us + 14 * MS)
    game.tap(f"{second}.left", slap_us + 2)
    assert wait_for(game, "slap") == {"t": slap_us, "event": "slap", "seat": first, "pile": second}


def test_a_button_already_down_is_no_slap(unpainted):
    game = unpainted(position=LAST_CARD)
    game.tap("north.left", 0, hold_us=9 * SECOND)
    push(game, "south.1", gap_us=10 * SECOND)
    assert (len(game.events("cue")), game.events("slap", "false_start")) == (1, [])


@pytest.mark.parametrize("capture", ["pio", "keypad"])
def test_a_slap_lost_in_an_overrun_is_run_again(unpainted, capture):
    game = unpainted(position=LAST_CARD, settings={"SPIT_CAPTURE": capture})
    wait_for(push(game, "south.1"), "cue")
    start_us = game.now_us + 50 * MS
    game.loop_us = 5 * SECOND
    game.tap("north.left", start_us)
    game.add_edges(Edge(start_us + n * MS, "south.5", n % 2 == 0) for n in range(4000))
    game.advance(SECOND)
    game.loop_us = 0
    cue_us = wait_for(game, "cue", count=2)["t"]
    game.tap("south.left", cue_us + 300 * MS)
    assert wait_for(game, "slap")["seat"] == "south"
    assert [entry["event"] for entry in game.log] == [
        "deal",
        "play",
        "cue",
        "overrun",
        "cue",
        "slap",
    ]


@pytest.mark.parametrize("capture", ["pio", "keypad"])
def test_winding_the_clocks_back_changes_nothing(unpainted, capture):
    logs = []
    for rewind in (b"1 << 28", b"20_011"):
        game = unpainted(north="hard", position=LAST_CARD, settings={"SPIT_CAPTURE": capture})
        wind_back_every(game, rewind)
        for button, ms in [("south.2", 1), ("menu", 200), ("menu", 400), ("south.1", 3500)]:
            game.tap(button, ms * MS)
        for ms in range(4000, 30_000, 330):
            game.tap(NAMES[ms % 7], ms * MS)
        logs.append(log_until(game, 30 * SECOND))
    assert {"slap", "resume", "flip", "miss"} <= {entry["event"] for entry in logs[0]}
    assert logs[0] == logs[1]


def test_a_race_is_still_exact_past_the_end_of_the_small_ints(unpainted):
    game = unpainted(position=LAST_CARD, loop_ms=3000)
    late_us = 2**30 + 12_345
    game.tap("south.1", late_us)
    game.tap("north.left", late_us + 5 * SECOND)
    game.tap("south.left", late_us + 5 * SECOND + 1)
    game.run_until(late_us + 12 * SECOND)
    assert [(e["t"], e["seat"]) for e in game.events("slap")] == [(late_us + 5 * SECOND, "north")]
    assert game.events("race")[0]["margin_us"] == 1


@pytest.mark.parametrize("loop_ms", [1, 5])
def test_a_bouncing_touch_just_before_the_cue_is_a_false_start(unpainted, loop_ms):
    cue_us = wait_for(push(unpainted(position=LAST_CARD), "south.1"), "cue")["t"]
    game = unpainted(position=LAST_CARD, loop_ms=loop_ms)
    game.tap("south.1", 0)
    game.tap("north.left", cue_us - MS, hold_us=4)
    game.tap("north.left", cue_us + 12 * MS)
    game.run_until(cue_us + 400 * MS)
    assert [(e["t"], e["event"]) for e in game.log[2:]] == [
        (cue_us - MS, "false_start"),
        (cue_us, "cue"),
    ]


@pytest.mark.parametrize("loop_ms", [0, 7, 500, 2000])
@pytest.mark.parametrize(("held_ms", "deals"), [(1300, 2), (990, 2), (980, 1)])
def test_holding_menu_quits_at_any_loop_period(unpainted, loop_ms, held_ms, deals):
    game = unpainted(south="human", loop_ms=loop_ms)
    game.tap("menu", SECOND, hold_us=held_ms * MS)
    game.tap("south.4", 4 * SECOND)
    game.tap("south.left", 5 * SECOND)
    log = log_until(game, 8 * SECOND)
    assert [(e["t"], e["event"]) for e in log] == [
        (0, "deal"),
        (SECOND, "pause"),
        (5 * SECOND, "deal"),
    ][: deals + 1]


def test_a_slap_that_a_head_start_holds_back_is_logged_before_a_later_tap(unpainted):
    options = {"SPIT_LOG": 2, "SPIT_HEAD_START": "south", "SPIT_HEAD_START_MS": 400}
    game = unpainted(position=LAST_CARD, settings=options)
    slap_us = wait_for(push(game, "south.1"), "cue")["t"] + 200 * MS
    game.tap("north.left", slap_us)
    game.tap("north.2", slap_us + 350 * MS)
    log = log_until(game, slap_us + 350 * MS)
    assert [(e["t"] - slap_us, e["event"]) for e in log[-3:]] == [
        (0, "press"),
        (0, "slap"),
        (350 * MS, "press"),
    ]


OPENINGS = [
    *({"position": LAST_CARD}, {"position": WINNING_CARD, "north": "rung2"}),
    {"game": "speed", "position": "7h,6d,-,-,- 2c 8c - | 9d,-,-,-,- 3c Ts -"},
    *(
        {"first": button}
        for button in ("menu", "south.1", "north.2", "south.3", "south.4", "north.5")
    ),
    # With this wiring there is no self-race, whose own presses keep pace with the loop.
    {"first": "menu", "at_us": 0, "settings": {f"SPIT_{k}": v for k, v in EIGHT_RUNS.items()}},
    {"game": "snap", "position": PAIR_NEXT},
    {"settings": {"SPIT_WRONG": 1}},
]


@pytest.mark.parametrize("number", range(2 * len(OPENINGS)))
def test_on_any_screen_the_log_is_in_order_and_the_same_at_any_loop_or_winding(unpainted, number):
    chance, opening = Random(number), dict(OPENINGS[number % len(OPENINGS)])
    options = {f"SPIT_{key}": chance.choice(values) for key, values in OPTIONS}
    options |= {"SPIT_LOG": 2} | opening.pop("settings", {})
    taps = [(opening.pop("first", "south.1"), opening.pop("at_us", 50 * MS), 40 * MS)]
    for button in NAMES:
        for slot in chance.sample(range(1, 11), 1 if button == "menu" else 4):
            hold_us = chance.choice([300, 40 * MS, 985 * MS, 1100 * MS])
            taps.append(
                (button, slot * 1300 * MS + chance.choice([0, 1, 60 * MS, 150 * MS]), hold_us)
            )
    runs = []
    for loop_ms in (0, chance.randint(6, 499), 500):
        game = unpainted(settings=options, nvm=stored(handicap=2), loop_ms=loop_ms, **opening)
        if loop_ms == 0:
            wind_back_every(game, b"20_011")
        for tap in taps:
            game.tap(*tap)
        log = log_until(game, 16 * SECOND)
        runs.append((log, storage(game.nvm).records.bodies()[1]))
        assert [entry["t"] for entry in game.log] == sorted(entry["t"] for entry in game.log)
    assert len(runs[0][0]) >= len(taps)
    assert runs[0] == runs[1] == runs[2]


@pytest.mark.parametrize(
    ("opening", "taps"),
    [
        ({"position": LAST_CARD}, {1: "north.2", 300: "south.1", 3000: "south.left"}),
        ({"game": "snap", "south": "rung8", "north": "rung8"}, {3000: "menu", 3400: "menu"}),
        ({"position": WINNING_CARD}, {1: "south.1", 3300: "south.1", 3700: "south.1"}),
        ({}, {100: "south.4", 400: "south.1", 500: "south.5"}),
    ],
    ids=["a slap and a deal", "snap and a pause", "a result", "a page and a lesson"],
)
def test_winding_back_at_any_phase_changes_nothing_that_is_seen_or_heard(unpainted, opening, taps):
    runs = []
    for period in (b"1 << 28", b"20_011"):
        game = unpainted(loop_ms=10, **opening)
        wind_back_every(game, period)
        for ms, button in taps.items():
            game.tap(button, ms * MS)
        runs.append((film(game, 8 * SECOND, 50 * MS), list(game.tones), game.log))
    assert runs[0] == runs[1]


def test_a_pause_of_twenty_minutes_leaves_the_timers_and_the_games_length_as_they_were(unpainted):
    game = unpainted(position=WINNING_CARD.replace("7h,-", "7h,2d"), loop_ms=3000)
    game.tap("south.2", SECOND)
    game.tap("menu", 1100 * MS)
    game.tap("menu", 1200 * SECOND)
    game.tap("south.1", 1203_399 * MS)
    game.tap("south.1", 1203_500 * MS, hold_us=MS)
    game.run_until(1212 * SECOND)
    assert [entry["t"] for entry in game.events("play")] == [1203_500 * MS]
    assert kept_in(push(game, "menu", gap_us=6 * SECOND).nvm).played_ms == 1100 + 9000
