"""The times that the page gives to touches as iOS stamps them, in Node."""

import json
import subprocess
from pathlib import Path

import pytest

import sim.web

pytestmark = pytest.mark.web

SCRIPT = """
const stamps = new Stamps(mayBorrow);
console.log(JSON.stringify(dispatches.map(([stampMs, arrivalMs, fingers]) => {
  const times = Array.from({ length: fingers }, () => stamps.ofTouch(stampMs, arrivalMs));
  stamps.endDispatch(stampMs);
  return times;
})));
"""
EARLIER_TAPS = [[stamp_ms, stamp_ms + 12, 1] for stamp_ms in (100, 200, 300)]


def times_ms(*dispatches, may_borrow=True):
    """Each dispatch is its stamp, its arrival, and how many fingers it lands: none for a move."""
    inputs = json.dumps([may_borrow, [*EARLIER_TAPS, *dispatches]])
    source = (Path(sim.web.__file__).parent / "page" / "stamps.js").read_text()
    source += f"const [mayBorrow, dispatches] = {inputs};{SCRIPT}"
    command = ["node", "--input-type=module"]
    done = subprocess.run(command, input=source, stdout=subprocess.PIPE, text=True, check=True)
    return json.loads(done.stdout)[len(EARLIER_TAPS) :]


def test_a_touch_with_its_own_stamp_keeps_it_however_late_it_comes():
    assert times_ms([1000, 1090, 1], [1020, 1091, 1]) == [[1000], [1020]]


def test_the_later_slap_loses_though_it_carries_the_earlier_ones_stamp():
    assert times_ms([1000, 1012, 1], [1000, 1032, 1]) == [[1000], [1020]]


def test_it_loses_though_it_carries_the_stamp_of_a_thumb_that_last_moved_before_both():
    assert times_ms([990, 1002, 0], [1000, 1012, 1], [990, 1032, 1]) == [[], [1000], [1020]]


def test_the_earlier_slap_wins_when_both_carry_a_resting_thumbs_stamp():
    assert times_ms([300, 1512, 1], [300, 1532, 1]) == [[1500], [1520]]


def test_a_later_dispatch_is_never_earlier_or_level():
    assert times_ms([1000, 1001, 1], [1000, 1003, 1]) == [[1000], [1001]]


def test_fingers_in_one_dispatch_are_a_dead_heat():
    assert times_ms([1000, 1012, 2], [1000, 1512, 2]) == [[1000, 1000], [1500, 1500]]


def test_elsewhere_one_stamp_in_two_dispatches_is_a_dead_heat():
    assert times_ms([1000, 1012, 1], [1000, 1031, 1], may_borrow=False) == [[1000], [1000]]
