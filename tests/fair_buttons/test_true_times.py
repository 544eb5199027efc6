"""A time is right, or there is an error that says why not. On the host, and on firmware."""

import random
from functools import partial
from pathlib import Path

import pytest

from sim import Edge, Level, Simulator
from sim.firmware import Emulator
from sim.formats.script import read_script
from sim.rig.switches import TYPICAL, WORN

SCRIPTS = Path(__file__).with_name("scripts")
PRELUDE = """
import board, gc, microcontroller, time
from fair_buttons import Keys
cpu = microcontroller.cpu

def until(keys, time_us):
    time.sleep(max(time_us - keys.now_us, 0) / 1e6)

def presses(keys):
    found = []
    while event := keys.events.get():
        if event.pressed:
            found.append((event.key_number, event.timestamp_us))
    return found

def show(action):
    try:
        print(">", repr(action()))
    except RuntimeError as error:
        print(">", repr(str(error)))
"""


def shown(make_rig, tmp_path, program, edges, until_us):
    (tmp_path / "mine.py").write_text(PRELUDE + program)
    with make_rig(program=tmp_path / "mine.py") as rig:
        rig.add_edges(edges)
        rig.run_until(until_us)
    assert rig.crash is None
    return [eval(line[2:]) for line in rig.console if line.startswith("> ")]


def tap(button, time_us, hold_us=40_000):
    return [Edge(time_us, button, True), Edge(time_us + hold_us, button, False)]


def driven_high(edges):
    return [Level(time_us, button, not down) for time_us, button, down in edges]


def check_mixed_pins_and_one_clock_for_two_keys(make_rig, tmp_path):
    program = """
pins = (board.GP9, board.GP2, board.GP3)
lanes = Keys(pins, value_when_pressed=(False, True, True), pull=(True, True, False))
time.sleep(0.0123)
gate = Keys((board.GP15,))
show(lambda: Keys((board.GP20,)))
show(lambda: Keys((board.GP20,), fallback=True).resolution_us)
until(gate, 1_000_000)
show(lambda: presses(lanes))
show(lambda: presses(gate))
"""
    chance, names, edges, expected = random.Random(1), ("GP9", "GP2", "GP3"), [], []
    pairs = [(one, other) for one in range(3) for other in range(3) if one != other]
    for number, pair in enumerate(pairs):
        for key, switch, late_us in zip(pair, (WORN, TYPICAL), (0, 2), strict=True):
            time_us = 300_001 + number * 100_000 + late_us
            contact = switch.tap(chance, time_us, names[key], 40_000)
            edges += driven_high(contact) if key else contact
            expected.append((key, time_us))
    edges += tap("GP15", 300_000)
    third, resolution_us, lanes, gate = shown(make_rig, tmp_path, program, edges, 1_800_000)
    assert ("no state machine is free" in third, resolution_us) == (True, 1000)
    assert lanes == expected
    assert gate == [(0, pytest.approx(300_000, abs=2))]


def check_changes_of_the_processors_clock(make_rig, tmp_path):
    program = """
keys = Keys((board.GP2,))
cpu.frequency = 200_000_000
time.sleep(0.2)
show(lambda: presses(keys))
cpu.frequency = 125_000_000
keys.events.clear()
until(keys, 500_000)
show(lambda: presses(keys))
cpu.frequency = 100_000_000
cpu.frequency = 125_000_000
time.sleep(0.2)
show(lambda: presses(keys))
keys.deinit()
cpu.frequency = 24_000_000
show(lambda: Keys((board.GP2,)))
cpu.frequency = 48_000_000
with Keys((board.GP2,)) as keys:
    until(keys, 2_000_000)
    show(lambda: presses(keys))
"""
    edges = [edge for ms in (100, 400, 600, 1900) for edge in tap("GP2", ms * 1000)]
    changed, after, back, slow, odd = shown(make_rig, tmp_path, program, edges, 2_300_000)
    assert "cpu.frequency has changed from 125000000 to 200000000" in changed
    assert after == [(0, pytest.approx(400_000, abs=2))]
    assert "cpu.frequency" in back
    assert "the clock is too slow" in slow
    # Python is slower at this clock, and that is all of the error. PIO's is 0.1%, or 1,000 us.
    assert odd == [(0, pytest.approx(1_900_000, abs=100))]


CHECKS = [check for name, check in dict(globals()).items() if name.startswith("check_")]


@pytest.mark.parametrize("check", CHECKS)
def test_on_the_host(check, tmp_path):
    check(Simulator, tmp_path)


@pytest.mark.firmware
@pytest.mark.parametrize("check", CHECKS)
def test_on_firmware(check, firmware, tmp_path):
    check(partial(Emulator, firmware), tmp_path)


@pytest.mark.firmware
def test_a_look_makes_no_garbage_and_edges_dropped_in_a_flash_write_overflow(firmware, tmp_path):
    program = """
keys = Keys((board.GP2, board.GP3))
microcontroller.nvm[0] = 1
until(keys, 300_000)
def garbage():
    gc.collect()
    free = gc.mem_free()
    for _ in range(100):
        keys.events.get()
    return free - gc.mem_free()
show(garbage)
capture = keys.events._capture
while capture._next < len(capture._ring) - 20:
    keys.events.get()
until(keys, 1_500_000)
microcontroller.nvm[0] = 2
until(keys, 1_600_000)
show(lambda: (keys.events.overflowed, bool(keys.events)))
show(lambda: presses(keys))
keys.events.clear()
until(keys, 1_800_000)
show(lambda: presses(keys))
"""
    noise = [edge for n in range(30) for edge in tap("GP3", 1_510_000 + 100 * n, 2)]
    edges = noise + tap("GP2", 1_520_000) + tap("GP2", 1_700_001)
    found = shown(partial(Emulator, firmware), tmp_path, program, edges, 2_000_000)
    garbage, flags, error, later = found
    assert (garbage, flags, later) == (0, (True, True), [(0, 1_700_001)])
    assert "overflowed" in error


@pytest.mark.parametrize(
    ("more", "narrow"), [("", []), (", press_us=20", [(2, 4_100_000)])], ids=["250 us", "20 us"]
)
def test_a_finish_line(more, narrow, tmp_path):
    program = f"""
keys = Keys((board.GP2, board.GP3, board.GP4), value_when_pressed=True{more})
time.sleep(5)
show(lambda: presses(keys))
"""
    edges = read_script(SCRIPTS / "finish-line.csv")
    expected = [(0, 4_000_000), (1, 4_000_500), *narrow]
    assert shown(Simulator, tmp_path, program, edges, 5_100_000) == [expected]


def test_a_spike_on_a_beam_does_not_lend_its_time_to_a_later_break(tmp_path):
    program = """
keys = Keys((board.GP2,), value_when_pressed=True, press_us=20, release_us=1000)
time.sleep(0.2)
show(lambda: presses(keys))
"""
    edges = tap("GP2", 100_000, 3) + tap("GP2", 101_100, 30) + tap("GP2", 102_200, 30)
    found = shown(Simulator, tmp_path, program, driven_high(edges), 300_000)
    assert found == [[(0, 101_100), (0, 102_200)]]


@pytest.mark.parametrize("taken", [0, 2], ids=["PIO", "keypad"])
def test_a_press_from_before_clear_is_not_given_after_it(taken, tmp_path):
    program = f"""
others = [Keys((pin,)) for pin in (board.GP20, board.GP21)[:{taken}]]
keys = Keys((board.GP2, board.GP3, board.GP4), fallback=True)
until(keys, 1_000_000)
keys.events.clear()
time.sleep(0.2)
show(lambda: [event.key_number for event in iter(keys.events.get, None) if event.pressed])
"""
    edges = read_script(SCRIPTS / "late-clear.csv") + tap("GP4", 999_900)
    assert shown(Simulator, tmp_path, program, edges, 1_300_000) == [[]]


def test_nor_is_the_release_of_a_press_that_was_still_in_doubt(tmp_path):
    program = """
keys = Keys((board.GP2, board.GP3))
until(keys, 1_000_000)
keys.events.clear()
time.sleep(0.2)
show(keys.events.get)
"""
    edges = read_script(SCRIPTS / "late-clear.csv")
    assert shown(Simulator, tmp_path, program, edges, 1_300_000) == [None]


def test_but_reset_gives_that_press_again_and_then_its_release(tmp_path):
    program = """
keys = Keys((board.GP2, board.GP3))
until(keys, 1_000_000)
keys.events.clear()
keys.reset()
time.sleep(0.2)
show(lambda: [(event.key_number, event.pressed) for event in iter(keys.events.get, None)])
"""
    edges = read_script(SCRIPTS / "late-clear.csv")
    assert shown(Simulator, tmp_path, program, edges, 1_300_000) == [[(0, True), (0, False)]]


def test_keypad_takes_mixed_pins_too_and_keeps_the_same_clock(tmp_path):
    program = """
others = [Keys((pin,)) for pin in (board.GP20, board.GP21)]
time.sleep(0.1)
keys = Keys((board.GP2, board.GP3), value_when_pressed=(False, True), fallback=True)
time.sleep(0.4)
show(lambda: presses(keys))
"""
    edges = driven_high(tap("GP3", 300_000)) + tap("GP2", 305_000)
    near = partial(pytest.approx, abs=2000)
    expected = [(1, near(300_000)), (0, near(305_000))]
    assert shown(Simulator, tmp_path, program, edges, 600_000) == [expected]


def test_a_sleep_longer_than_the_ring_lasts_is_an_error(tmp_path):
    program = """
keys = Keys([getattr(board, f"GP{n}") for n in range(13)])
time.sleep(600)
show(lambda: presses(keys))
"""
    edges = tap("GP2", 1_000_000) + tap("GP3", 599_000_000)
    (error,) = shown(Simulator, tmp_path, program, edges, 601_000_000)
    assert "overflowed" in error
