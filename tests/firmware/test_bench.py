"""The benchmark's own instruments, which need no firmware."""

import struct
from random import Random

import numpy as np
import pytest

from sim.bench.figure import Figure, MeasurementError
from sim.bench.firmware import script
from sim.bench.firmware.pictures import Picture, WatchedPanel, area
from sim.rig.simulator import Simulator

RED, BLUE = (b"\xf8\x00", (255, 0, 0)), (b"\x00\x1f", (0, 0, 255))


def square(colour, since_us, seat="south"):
    return Picture("a square", since_us, area(seat, 0, 0, 4, 4), np.array([colour[1]] * 16, "u1"))


def watching(*pictures):
    panel = WatchedPanel(list(pictures))
    panel.insists_on_rests = False
    for command, data in ((0x11, b""), (0x21, b""), (0x29, b""), (0x3A, b"\x55"), (0x36, b"\x60")):
        panel.receive(command, data, 0)
    return panel


def fill(panel, time_us, colour, x=0, y=0, height=4):
    panel.receive(0x2A, struct.pack(">HH", x, x + 3), time_us - 2)
    panel.receive(0x2B, struct.pack(">HH", y, y + height - 1), time_us - 1)
    panel.receive(0x2C, colour[0] * 4 * height, time_us)


def test_a_picture_is_timed_to_the_write_that_completes_it():
    picture = square(RED, 100)
    panel = watching(picture)
    fill(panel, 50, RED)
    fill(panel, 200, BLUE)
    fill(panel, 300, RED, height=2)
    fill(panel, 400, RED, y=2, height=2)
    fill(panel, 500, RED)
    assert picture.delay_us == 300


def test_norths_areas_are_turned_half_round():
    picture = square(RED, 0, "north")
    panel = watching(picture)
    fill(panel, 100, RED)
    fill(panel, 200, RED, x=316, y=236)
    assert picture.delay_us == 200


def test_a_card_covered_before_it_was_drawn_waits_for_the_one_on_top():
    covered, on_top = square(RED, 100), square(BLUE, 150)
    fill(watching(covered, on_top), 400, BLUE)
    assert (covered.delay_us, on_top.delay_us) == (300, 250)


def test_a_picture_that_never_comes_gives_no_figure():
    picture = square(RED, 0)
    fill(watching(picture), 100, BLUE)
    with pytest.raises(MeasurementError, match="never drew a square"):
        _ = picture.delay_us


@pytest.mark.parametrize(
    ("figure", "verdict", "misses"),
    [
        (Figure("a", 20.0, at_most=20), "holds", False),
        (Figure("a", 20.01, at_most=20), "MISSED", True),
        (Figure("a", 0, at_least=0), "holds", False),
        (Figure("a", -16, at_least=0), "MISSED", True),
        (Figure("a", 99.0, "ms"), "99.00 ms", False),
    ],
)
def test_only_a_budget_can_be_missed(figure, verdict, misses):
    assert str(figure).endswith(verdict)
    assert figure.holds != misses


def test_people_following_the_script_play_the_bots_game():
    with Simulator(south="hard", north="hard", seed=2) as bots:
        end_us = bots.wait_for("race", 120_000_000)["t"]
    with Simulator(south="human", seed=2) as people:
        people.add_edges(script.contacts(bots.log, Random(0)))
        people.run_until(end_us + 100_000)
    assert people.log[: len(bots.log)] == bots.log
