"""The watchdog and safe mode."""

import pytest

from sim import Simulator
from sim.bench.firmware.running import use_code
from sim.firmware import Emulator

SECOND = 1_000_000
# The game's watchdog, fed until menu is pressed.
HANGS_AFTER_MENU = """
import board, keypad, time
from spit.device.watchdog import Watchdog

watchdog = Watchdog()
keys = keypad.Keys([getattr(board, f"GP{n}") for n in range(15)], value_when_pressed=False)
while not keys.events.get():
    watchdog.feed()
    time.sleep(0.04)
time.sleep(1000)
"""
# Spoils a function, as a bug in the firmware might, so that calling it jumps to no memory.
HARD_FAULT = """
import gc, memorymap, struct

spoilt = lambda: None
memory = memorymap.AddressRange(start=id(spoilt), length=8)
memory[:] = struct.pack("II", id(type(gc.collect)), 0x30000001)
spoilt()
"""
ASKS_FOR_SAFE_MODE = """
import microcontroller

microcontroller.on_next_reset(microcontroller.RunMode.SAFE_MODE)
microcontroller.reset()
"""
TRIES_THE_MODELS = """
import microcontroller, supervisor, time
from watchdog import WatchDogMode

time.sleep(0.05)
timer, runtime = microcontroller.watchdog, supervisor.runtime
for thing, name, value in (
    (timer, "timeout", 9),
    (timer, "timeout", -1),
    (timer, "timeout", 8.3),
    (timer, "mode", WatchDogMode.RAISE),
    (timer, "mode", True),
    (timer, "mode", WatchDogMode.RESET),
    (timer, "mode", None),
    (timer, "time_out", 1),
    (runtime, "autoreload", False),
    (runtime, "auto_reload", False),
    (runtime, "usb_connected", True),
    (runtime, "safe_mode_reason", None),
):
    try:
        setattr(thing, name, value)
        timer.feed()
        print("tried", name, "taken")
    except Exception as error:
        print("tried", name, type(error).__name__)
"""


def starts(firmware, program, most):
    """Each start of one board, until it stops resetting."""
    boards = []
    while not boards or boards[-1].was_reset:
        assert len(boards) < most, "a loop of resets"
        with Emulator(firmware) as board:
            # Small, and so quick to start.
            board.files = {"safemode.py": board.files["safemode.py"], "code.py": program.encode()}
            if boards:
                board.follow_reset_of(boards[-1])
            board.run_until(0)
        boards.append(board)
    return boards


@pytest.mark.parametrize("usb_connected", [False, True])
def test_on_the_host_the_game_is_guarded_only_away_from_usb(usb_connected):
    with Simulator() as game:
        game.hardware.usb_connected = not usb_connected
        game.advance(SECOND)
        game.hardware.usb_connected = usb_connected
        game.advance(SECOND)
        game.loop_us = 9 * SECOND
        game.advance(20 * SECOND)
    assert game.was_reset != usb_connected


@pytest.mark.firmware
@pytest.mark.parametrize(
    ("at_first", "at_the_hang"), [(False, False), (True, False), (False, True)]
)
def test_a_hang_is_reset_and_reported_only_away_from_usb(firmware, at_first, at_the_hang):
    with Emulator(firmware, settings={"SPIT_CAPTURE": "keypad"}) as board:
        use_code(board, HANGS_AFTER_MENU.encode())
        board.usb_connected = at_first
        board.run_until(SECOND)
        board.usb_connected = at_the_hang
        board.tap("menu", at_us=2 * SECOND)
        board.run_until(9_900_000)
        assert board.crash is None
        board.run_until(11 * SECOND)
    assert board.was_reset != at_the_hang
    assert board.crash == (None if at_the_hang else "the watchdog was not fed, and reset the board")


@pytest.mark.firmware
@pytest.mark.every_firmware
def test_a_hard_fault_is_followed_by_three_restarts_and_no_more(firmware):
    crashes = [board.crash for board in starts(firmware, HARD_FAULT, most=10)]
    fault, restart = "a hard fault at 0x30000000 reset the board", "the program reset the board"
    assert crashes[:-1] == [fault, restart] * 3 + [fault]
    assert "safe mode" in crashes[-1]


@pytest.mark.firmware
def test_safe_mode_that_was_asked_for_is_left_alone(firmware):
    *_, last = starts(firmware, ASKS_FOR_SAFE_MODE, most=2)
    assert "The `microcontroller` module was used to boot into safe mode." in last.console


@pytest.mark.firmware
@pytest.mark.every_firmware
def test_the_hosts_watchdog_and_supervisor_refuse_what_the_picos_do(firmware):
    answers = []
    for rig in (Simulator(), Emulator(firmware)):
        with rig:
            rig.files["code.py"] = TRIES_THE_MODELS.encode()
            rig.run_until(0)
        answers.append([line for line in rig.console if line.startswith("tried")])
    assert len(answers[0]) == 12
    assert answers[0] == answers[1]
