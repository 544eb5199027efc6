"""The emulated board itself, watched through small programs."""

from itertools import pairwise

import pytest

from sim.bench.firmware.running import use_code
from sim.firmware import Emulator, FirmwareError
from sim.rig.edges import Edge
from tests.sim.deploy.drives import NEW_BOARD

pytestmark = pytest.mark.firmware

# Prints the stamps of 1.1.0's capture program, after using each of the other parts once.
EXERCISE = """
import analogio, array, board, busio, fourwire, microcontroller, pwmio, rp2pio, time
from spit.device import pins

PROGRAM = [0xA0EB, 0x6076, 0xAD4B, 0xA0C3, 0x400F, 0xA026, 0x00AA, 0x020D, 0xAEE1, 0x0003]
PROGRAM += [0xA041, 0x40EA, 0x8000, 0xA027, 0x0048]
pin = lambda number: getattr(board, f"GP{number}")
print('{"t": 0, "event": "early"}')
print("volts", analogio.AnalogIn(board.VOLTAGE_MONITOR).value * 3 * 3.3 / 65535)
microcontroller.nvm[0:2] = bytes([microcontroller.nvm[0] + 1, 0xFF])
spi = busio.SPI(pin(pins.SCK), pin(pins.MOSI))
bus = fourwire.FourWire(spi, command=pin(pins.DC), chip_select=pin(pins.CS), baudrate=62500000)
piezo = pwmio.PWMOut(pin(pins.PIEZO), frequency=1000, variable_frequency=True)

ring = array.array("i", [-1] * 2000)
machine = rp2pio.StateMachine(
    array.array("H", PROGRAM), frequency=25_000_000, first_in_pin=board.GP0, in_pin_count=15,
    pull_in_pin_up=0x7FFF, in_shift_right=False, out_shift_right=True,
)
machine.background_read(loop=ring)

piezo.duty_cycle = 0x8000
time.sleep(0.1)
piezo.frequency = 4000
time.sleep(0.1)
piezo.duty_cycle = 0

for command, data in ((0x11, b""), (0x21, b""), (0x29, b""), (0x3A, b"U"), (0x36, b"`")):
    bus.send(command, data)
bus.send(0x2A, bytes([0, 10, 0, 109]))
bus.send(0x2B, bytes([0, 20, 0, 119]))
red = bytes([0xF8, 0]) * 10000
bus.send(0x2C, red)
bus.send(0x2C, red)

time.sleep(0.5)
epoch_us, last = -1024, 0x7FFF
for word in ring:
    if word == -1:
        break
    sample = ~word & 1023
    epoch_us += 0 if sample else 1024
    if word >> 10 != last:
        last = word >> 10
        print("stamp", epoch_us + sample, ~last & 0x7FFF)
time.sleep(100)
"""
# Both ends of an epoch, neighbouring samples, and one that is added only as it falls due.
STAMPS_US = [0, 1, 3, 1023, 1024, 1025, 250_000, 330_001]
LATE_US = 400_000


@pytest.fixture(scope="module")
def exercised(firmware):
    with Emulator(firmware, nvm=bytes([7]) * 4096, battery_volts=3.6) as board:
        use_code(board, EXERCISE.encode())
        board.panel.insists_on_rests = False
        board.add_edges(Edge(t, "south.left", n % 2 == 0) for n, t in enumerate(STAMPS_US[1:], 1))
        board.run_until(0)
        board.add_edges([Edge(0, "south.left", True)])
        board.run_until(LATE_US)
        board.tap("menu", hold_us=5)
        board.run_until(1_500_000)
    assert board.crash is None
    return board


def printed(board, label):
    return [line.split()[1:] for line in board.console if line.startswith(label + " ")]


def test_each_edge_is_seen_by_the_sample_of_its_own_microsecond(exercised):
    expected = [(time_us, 1 - n % 2) for n, time_us in enumerate(STAMPS_US)]
    expected += [(LATE_US, 1 << 14), (LATE_US + 5, 0)]
    assert [tuple(map(int, stamp)) for stamp in printed(exercised, "stamp")] == expected


def test_the_clock_stops_where_it_was_asked_to_and_knows_when_power_came(exercised):
    assert exercised.now_us == 1_500_000
    assert -5_000_000 < exercised.power_on_us < -1_000_000


def test_a_line_from_before_capture_is_heard_without_escape_codes(exercised):
    assert exercised.log == [{"t": 0, "event": "early"}]
    assert not any("\x1b" in line for line in exercised.console)


def test_the_battery_reads_its_voltage(exercised):
    [[volts]] = printed(exercised, "volts")
    assert float(volts) == pytest.approx(3.6, abs=0.01)


def test_nvm_is_loaded_erased_written_and_read_back(exercised):
    assert exercised.nvm == bytes([8, 0xFF]) + bytes([7]) * 4094


def test_each_tone_is_noted_once_with_its_time(exercised):
    times_us, pitches = zip(*exercised.tones, strict=True)
    assert pitches == pytest.approx((1000, 4000, 0), rel=0.02)
    assert times_us == pytest.approx((0, 100_000, 200_000), abs=4000)


def test_pixels_reach_the_panel_at_the_speed_of_the_bus(exercised):
    screen = exercised.screen()
    assert screen.crop((10, 20, 110, 120)).getcolors() == [(10_000, (255, 0, 0))]
    [(first, second)] = pairwise(exercised.panel.writes)
    on_the_wire_us = 20_000 * 9.5 / 62.5
    assert on_the_wire_us < second.time_us - first.time_us < on_the_wire_us + 400


@pytest.mark.parametrize(
    ("program", "cause"),
    [
        ("import time\ntime.sleep(0.2)\n1 / 0", "ZeroDivisionError"),
        ("this is no Python", "the program ended"),
        ("import time\ntime.sleep(1000)", "capture had not begun"),
        ("import microcontroller\nmicrocontroller.reset()", "reset the board"),
    ],
)
def test_a_program_that_never_captures_ends_the_run_with_a_crash(firmware, program, cause):
    with Emulator(firmware) as board:
        board.files["code.py"] = program.encode()
        board.run_until(10**9)
    assert cause in board.crash
    assert board.now_us == 10**9


def test_files_that_overflow_the_drive_are_refused(firmware):
    with Emulator(firmware) as board:
        board.files["big.bin"] = bytes(1_000_000)
        with pytest.raises(FirmwareError, match="do not fit"):
            board.run_until(0)


@pytest.mark.every_firmware
def test_the_drive_is_laid_out_as_circuitpython_lays_out_a_new_one(firmware):
    volumes = []
    for files in ({}, NEW_BOARD):
        with Emulator(firmware) as board:
            board.files = files
            board.run_until(0)
        volumes.append(board.volume)
    geometry, fat = slice(11, 24), slice(512, 4096)
    by_the_firmware, by_the_emulator = ((v[geometry], v[fat]) for v in volumes)
    assert by_the_emulator == by_the_firmware
