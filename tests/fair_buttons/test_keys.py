"""The library as its users meet it: through a program of their own, on the host."""

import random

import pytest

from sim import Edge, Simulator
from sim.rig.edges import PINS
from sim.rig.switches import TYPICAL, WORN

SECOND = 1_000_000
NINE_RUNS = (0, 2, 4, 6, 8, 10, 12, 14, 16)


@pytest.fixture
def board(tmp_path):
    """A board whose libraries the test calls itself, moving the clock by hand."""
    (tmp_path / "code.py").touch()
    simulator = Simulator(program=tmp_path / "code.py")
    circuit, load = simulator.hardware.circuit, simulator.interpreter.load
    circuit.on_look = lambda: None
    simulator.sleep_until = circuit.run_to
    simulator.library = load("fair_buttons")
    simulator.pins = lambda *numbers: [getattr(load("board"), f"GP{n}") for n in numbers]
    simulator.keys = lambda *n, **more: simulator.library.Keys(simulator.pins(*n), **more)
    return simulator


def events(keys):
    return [(e.timestamp_us, e.key_number, e.pressed) for e in iter(keys.events.get, None)]


def presses(keys):
    return [(time_us, key) for time_us, key, pressed in events(keys) if pressed]


def test_a_release_is_reported_once_the_contact_has_stayed_open(board):
    keys = board.keys(9, 2)
    board.tap("GP2", 1000)
    board.sleep_until(55_000)
    assert events(keys) == [(1000, 1, True)]
    board.sleep_until(57_000)
    released = keys.events.get()
    assert (released.timestamp_us, released.released) == (56_000, True)
    assert released == board.library.Event(1, False)


@pytest.mark.parametrize("count", range(1, 21))
def test_any_number_of_pins_in_any_order_lose_nothing_in_a_minute_of_sleep(board, count):
    chance = random.Random(count)
    numbers = chance.sample([n for n in PINS.values() if n not in (5, 6, 17)][: count + 3], count)
    keys = board.keys(*numbers)
    expected = [(time_us, chance.randrange(count)) for time_us in range(7, 60 * SECOND, 2_500_001)]
    for time_us, key in expected:
        board.add_edges(TYPICAL.tap(chance, time_us, f"GP{numbers[key]}", 60_000))
    board.sleep_until(61 * SECOND)
    assert (presses(keys), keys.events.overflowed, keys.resolution_us) == (expected, False, 1)


def test_only_presses_of_one_sample_are_tied(board):
    keys = board.keys(2, 3, 9, 15)
    board.add_edges(WORN.tap(random.Random(1), 1000, "GP9", 60_000))
    board.tap("GP2", 1000)
    board.tap("GP3", 1001)
    board.tap("GP15", 1001, hold_us=5)
    board.sleep_until(30_000)
    found = [(event.key_number, event.tied) for event in iter(keys.events.get, None)]
    assert found == [(0, True), (2, True), (1, False)]


@pytest.mark.parametrize("numbers", [(2, 3), range(20), NINE_RUNS], ids=["2", "20", "keypad"])
def test_times_stay_right_for_days(board, numbers):
    keys = board.keys(*numbers, fallback=True)
    scans_slowly = keys.resolution_us > 1
    step_us, steps = (300 * SECOND, 2) if scans_slowly else (3600 * SECOND, 100)
    for time_us in range(step_us, steps * step_us + 1, step_us):
        board.tap("GP2", time_us - 99_999)
        board.sleep_until(time_us)
        ((stamp_us, _),) = presses(keys)
        assert stamp_us == pytest.approx(time_us - 99_999, abs=2000 * scans_slowly)
    assert keys.events._capture.now_us < 2**30


@pytest.mark.parametrize("numbers", [(2, 3), range(20)], ids=["one word", "two words"])
def test_once_edges_are_lost_get_raises_until_clear_and_then_times_are_exact(board, numbers):
    keys, held = board.keys(*numbers, max_events=4), list(numbers).index(3)
    board.tap("GP3", 10, hold_us=100_000)
    board.sleep_until(5000)
    assert len(keys.events) == 1
    board.add_edges(Edge(9000 + 200 * n, "GP2", n % 2 == 0) for n in range(4000))
    board.sleep_until(SECOND)
    assert keys.events.overflowed
    board.tap("GP3", SECOND + 100_000)
    board.sleep_until(2 * SECOND)
    assert keys.events.get().timestamp_us == 10
    for _ in range(2):
        assert keys.events
        with pytest.raises(RuntimeError, match="overflowed"):
            keys.events.get()
    keys.events.clear()
    board.tap("GP3", 2 * SECOND + 1)
    board.sleep_until(3 * SECOND)
    assert (presses(keys), keys.events.overflowed) == ([(2 * SECOND + 1, held)], False)


def test_the_queue_has_keypads_other_methods(board):
    keys, event = board.keys(2, 3), board.library.Event()
    board.tap("GP3", 1000)
    board.sleep_until(SECOND)
    assert (len(keys.events), keys.key_count, keys.now_us) == (2, 2, SECOND)
    assert keys.events.get_into(event)
    assert (event.key_number, event.pressed, event.timestamp_us) == (1, True, 1000)
    keys.events.clear()
    assert not keys.events.get_into(event)


def test_where_pio_cannot_serve_it_names_the_cause_or_falls_back_if_asked(board):
    def refused(words, pins):
        with pytest.raises(RuntimeError, match=words):
            board.library.Keys(pins)
        with board.library.Keys(pins, fallback=True) as keys:
            assert keys.resolution_us == 1000

    modules = board.interpreter.modules
    refused("too many runs", board.pins(*NINE_RUNS))
    refused("GP32 is not one of GPIO0 to GPIO31", [modules["microcontroller"].Pin(32)])
    with board.keys(4), board.keys(5):
        refused("no state machine is free", board.pins(2))
    modules["microcontroller"].cpu.frequency = 24_000_000
    refused("clock is too slow", board.pins(2))
    del modules["rp2pio"]
    refused("no rp2pio", board.pins(2))


@pytest.mark.parametrize("numbers", [(2, 9), NINE_RUNS], ids=["PIO", "keypad"])
def test_leaving_the_with_frees_the_pins(board, numbers):
    keys = board.keys(*numbers, fallback=True)
    with keys, pytest.raises(ValueError, match="GP2 in use"):
        board.keys(1, 2)
    keys.deinit()
    with pytest.raises(ValueError, match="deinitialized"):
        keys.events.get()
    board.keys(1, *numbers, fallback=True)


def test_wrong_pins_get_a_clear_error(board):
    make = board.library.Keys
    for pins, error, words in (
        (board.pins(2, 3, 2), ValueError, "GP2 is given twice"),
        ([], ValueError, "1 to 20 pins, not 0"),
        (board.pins(*range(21)), ValueError, "1 to 20 pins, not 21"),
        ([2, 3], TypeError, "2 is not a pin"),
        (board.pins(2)[0], TypeError, "as a tuple or a list"),
    ):
        with pytest.raises(error, match=words):
            make(pins)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"value_when_pressed": (True,)}, "value_when_pressed has 1 values for 2 pins"),
        ({"pull": [True] * 3}, "pull has 3 values"),
        ({"press_us": 0}, "press_us must be 1 to"),
        ({"release_us": -1}, "release_us must be 0 to"),
        ({"interval": -1}, "interval"),
        ({"debounce_threshold": 128}, "debounce_threshold must be 1 to 127"),
        ({"max_events": 0}, "max_events"),
    ],
)
def test_a_wrong_argument_is_named_and_takes_no_pins(board, arguments, words):
    with pytest.raises(ValueError, match=words):
        board.keys(2, 3, **arguments)
    board.keys(2, 3)


@pytest.mark.parametrize(
    ("arguments", "release_us"),
    [
        ({"release_us": 700}, 700),
        ({"interval": 0.05}, 50_000),
        ({"debounce_threshold": 3}, 60_000),
        ({"interval": 0.002, "debounce_threshold": 4}, 8000),
    ],
)
def test_how_long_a_gap_ends_a_press(board, arguments, release_us):
    keys = board.keys(2, **arguments)
    board.tap("GP2", 1000)
    board.sleep_until(SECOND)
    assert events(keys) == [(1000, 0, True), (41_000 + release_us, 0, False)]


def test_the_oldest_events_are_kept_when_the_queue_is_full(board):
    keys, chance = board.keys(2, 3, max_events=3), random.Random(1)
    for number in range(10):
        board.add_edges(TYPICAL.tap(chance, 7 + number * 100_000, f"GP{2 + bool(number)}", 40_000))
    board.sleep_until(2 * SECOND)
    assert (presses(keys), keys.events.overflowed) == ([(7, 0), (100_007, 1)], True)
