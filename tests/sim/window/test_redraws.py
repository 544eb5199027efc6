import pytest

from sim.rig.panel import St7789
from sim.window.redraws import Redraws


def send_square(panel, time_us, top=40):
    """Ten pixels square: 5 + 5 bytes of address, and 1 + 200 of picture."""
    panel.receive(0x2A, bytes([0, 20, 0, 29]), time_us)
    panel.receive(0x2B, bytes([0, top, 0, top + 9]), time_us)
    panel.receive(0x2C, bytes(200), time_us)


@pytest.fixture
def panel():
    panel = St7789()
    panel.receive(0x3A, b"\x55", 0)
    panel.receive(0x36, b"\x60", 0)
    return panel


def test_the_strips_of_one_area_get_one_outline(panel):
    for top in (40, 50, 30, 70):
        send_square(panel, 0, top)
    redraws = Redraws(panel)
    redraws.follow(0)
    assert redraws.areas == [(20, 30, 10, 30), (20, 70, 10, 10)]


def test_so_do_the_slivers_of_a_cut_out(panel):
    for left, top in ((20, 44), (22, 40), (24, 42)):
        panel.receive(0x2A, bytes([0, left, 0, left + 1]), 0)
        panel.receive(0x2B, bytes([0, top, 0, top + 9]), 0)
        panel.receive(0x2C, bytes(40), 0)
    redraws = Redraws(panel)
    redraws.follow(0)
    assert redraws.areas == [(20, 40, 6, 14)]


def test_bytes_are_counted_by_redraw_and_by_second(panel):
    redraws = Redraws(panel)
    for time_us in (0, 900_000, 904_000):
        send_square(panel, time_us)
        redraws.follow(time_us)
    redraws.follow(1_100_000)
    assert redraws.summary == "last redraw 422 B   last second 422 B   in all 637 B"
    assert redraws.areas == [(20, 40, 10, 10)] * 2
