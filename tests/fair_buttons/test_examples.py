"""The examples and the manual's first program, on the host and on each firmware."""

import random
import re
from functools import partial
from pathlib import Path

import pytest

from sim import Level, Simulator
from sim.firmware import Emulator
from sim.formats.script import read_script
from sim.rig.switches import TYPICAL, WORN

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "lib" / "fair_buttons" / "examples"
SECOND = 1_000_000

# Three runs of buttons, with a display's pins between them that never rest.
BESIDE_A_DISPLAY = """
import board, busio, digitalio, fair_buttons, time
spi = busio.SPI(board.GP6, board.GP7)
spi.try_lock()
toggled = digitalio.DigitalInOut(board.GP12)
toggled.switch_to_output()
keys = fair_buttons.Keys((board.GP26, board.GP2, board.GP10, board.GP3))
while True:
    spi.write(b"U" * 16)
    toggled.value = not toggled.value
    event = keys.events.get()
    if event and event.pressed:
        print("press", event.key_number, event.timestamp_us, keys.resolution_us)
"""

SLEEPER = """
import board, fair_buttons, time
for count in (4, 20):
    pins = [getattr(board, f"GP{n}") for n in range(count)]
    fair_buttons.Keys(pins).deinit()
keys = fair_buttons.Keys(pins)
time.sleep(61)
while event := keys.events.get():
    if event.pressed:
        print("press", event.key_number, event.timestamp_us)
print("overflowed", keys.events.overflowed)
"""


def printed(rig, start):
    assert rig.crash is None
    assert [path for path in rig.files if "spit" in path] == []
    return [line for line in rig.console if line.startswith(start)]


def check_the_quiz_buzzer(make_rig, _):
    with make_rig(program=EXAMPLES / "quiz_buzzer.py") as rig:
        rig.add_edges(WORN.tap(random.Random(1), SECOND, "GP15", 80_000))
        rig.tap("GP2", SECOND + 2)
        rig.tap("GP3", 2 * SECOND)
        rig.tap("GP3", 5 * SECOND)
        rig.tap("GP9", 5 * SECOND)
        rig.run_until(6 * SECOND)
    first, second, toss, loser = printed(rig, "Player")
    assert (first, second) == ("Player 4 buzzed first", "Player 1 was 2 us later")
    assert re.fullmatch("Player [23] buzzed first, on a toss", toss)
    assert loser.endswith("was 0 us later")


def check_the_reaction_timer(make_rig, _):
    with make_rig(program=EXAMPLES / "reaction_timer.py") as rig:
        while "Now!" not in rig.console:
            assert rig.now_us < 5 * SECOND
            rig.advance(10_000)
        rig.tap("GP2", rig.now_us + 200_000)
        rig.tap("GP2", rig.now_us + 2 * SECOND)
        rig.advance(5_400_000)
    (result,) = [line for line in rig.console if line.endswith(" ms")]
    assert 200 <= float(result.split()[0]) <= 215
    assert printed(rig, "Too") == ["Too early"]


def check_the_manuals_first_program(make_rig, program):
    page = (ROOT / "docs" / "fair_buttons.md").read_text(encoding="utf-8")
    program.write_text(re.findall(r"```python\n(.*?)```", page, re.DOTALL)[0])
    with make_rig(program=program) as rig:
        rig.tap("GP9", 123_456)
        rig.run_until(200_000)
    assert printed(rig, "2 ") == ["2 123456"]


def check_a_lead_of_2_us_across_three_runs(make_rig, program):
    program.write_text(BESIDE_A_DISPLAY)
    chance, names, expected = random.Random(2), ("GP26", "GP2", "GP10"), []
    with make_rig(program=program) as rig:
        pairs = [(first, second) for first in range(3) for second in range(3) if first != second]
        for number, (first, second) in enumerate(pairs, 1):
            time_us = number * 150_001
            rig.add_edges(WORN.tap(chance, time_us, names[first], 60_000))
            rig.add_edges(TYPICAL.tap(chance, time_us + 2, names[second], 60_000))
            expected += [f"press {first} {time_us} 1", f"press {second} {time_us + 2} 1"]
        rig.run_until(1_100_000)
    assert printed(rig, "press") == expected


def check_a_minute_of_sleep(make_rig, program):
    program.write_text(SLEEPER)
    chance, times_us = random.Random(3), range(SECOND, 60 * SECOND, 3_000_001)
    with make_rig(program=program) as rig:
        for key, time_us in enumerate(times_us):
            rig.add_edges(TYPICAL.tap(chance, time_us, f"GP{key}", 60_000))
        rig.run_until(63 * SECOND)
    found = [tuple(map(int, line.split()[1:])) for line in printed(rig, "press")]
    # The clock started with the first of the program's three `Keys`.
    late_us = times_us[0] - found[0][1]
    assert abs(late_us) <= 2
    assert found == [(key, time_us - late_us) for key, time_us in enumerate(times_us)]
    assert printed(rig, "overflowed") == ["overflowed False"]


def test_the_quiz_buzzer_waits_for_a_stuck_button():
    with Simulator(program=EXAMPLES / "quiz_buzzer.py") as rig:
        rig.tap("GP9", 0, hold_us=SECOND)
        rig.tap("GP3", SECOND + 100_000)
        rig.run_until(2 * SECOND)
    waiting = "Button 3 is stuck or held down: waiting for it"
    assert printed(rig, "") == [waiting, "Ready", "Player 2 buzzed first"]


def test_the_finish_line():
    with Simulator(program=EXAMPLES / "finish_line.py") as rig:
        rig.add_edges(read_script(Path(__file__).with_name("scripts") / "finish-line.csv"))
        rig.tap("GP9", 3 * SECOND)
        rig.add_edges(Level(6_500_000, lane, down=False) for lane in ("GP2", "GP4"))
        rig.run_until(9 * SECOND)
    assert printed(rig, "Lane") == [
        "Lane 1 won, in 1000000 us",
        "Lane 2 was 500 us behind, in 1000500 us",
        "Lane 3 was 100000 us behind, in 1100000 us",
        "Lane 1 tied for first",
        "Lane 3 tied for first",
    ]


def test_the_example_with_asyncio():
    with Simulator(program=EXAMPLES / "with_asyncio.py") as rig:
        rig.tap("GP3", 123_456)
        rig.run_until(SECOND)
    assert printed(rig, "") == ["Button 2 at 123456 us"]


CHECKS = [check for name, check in dict(globals()).items() if name.startswith("check_")]


@pytest.mark.parametrize("check", CHECKS)
def test_on_the_host(check, tmp_path):
    check(Simulator, tmp_path / "mine.py")


@pytest.mark.firmware
@pytest.mark.every_firmware
@pytest.mark.parametrize("check", CHECKS)
def test_on_firmware(check, firmware, tmp_path):
    check(partial(Emulator, firmware), tmp_path / "mine.py")
