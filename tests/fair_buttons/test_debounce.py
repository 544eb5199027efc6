"""Tables of edges and the presses that they make, each at several polling periods."""

from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fair_buttons.debounce import Debouncer
from spit.device.buttons import Buttons
from spit.play.buttons import LEFT, NAMES

A, B, BIG = (NAMES.index(name) for name in ("south.1", "north.1", "south.left"))
PERIODS_US = [97, 1000, 16_000, 500_000]
seeded = settings(derandomize=True, max_examples=150, deadline=None, database=None)


def run(contacts, period_us):
    """`contacts` gives each button's edge times: close, open, close... Returns (press, when)."""
    edges = sorted(
        (time_us, -button, at % 2 == 0)
        for button, times in contacts.items()
        for at, time_us in enumerate(times)
    )
    debouncer, reported, horizon_us = Debouncer(len(NAMES)), [], 0
    listeners = []
    buttons = Buttons(SimpleNamespace(start=listeners.append))
    for now_us in range(period_us, edges[-1][0] + 20_000 + 2 * period_us, period_us):
        while edges and edges[0][0] < now_us:
            time_us, button, closed = edges.pop(0)
            debouncer.edge(time_us, -button, closed)
        last_us, horizon_us = horizon_us, debouncer.settle(now_us, listeners[0])
        presses, buttons.presses = buttons.presses, []
        assert all(last_us <= press.time_us < horizon_us for press in presses)
        reported += [(press, now_us) for press in presses]
    return reported


def stamps(contacts, period_us):
    return [(press.time_us, press.button) for press, _ in run(contacts, period_us)]


def bounce(start_us, length_us, closed_us=5):
    """Brief closures, and a last edge `length_us` after the first."""
    blips = range(start_us, start_us + length_us - closed_us, 1000)
    return [t + lasts for t in blips for lasts in (0, closed_us)] + [start_us + length_us]


TABLE = {
    "clean": ([1000, 60_000], [1000]),
    "bounces for 15 ms": ([*bounce(1000, 15_000), 90_000], [1000]),
    "one blip, then 15 ms open": ([1000, 1004, 16_000, 90_000], [1000]),
    "opens, bouncing for 15 ms": ([1000, *bounce(60_000, 15_000, 990)], [1000]),
    "opens, and closes once 14.99 ms later": ([1000, 60_000, 74_990, 75_000], [1000]),
    "opens for 1 us under 15 ms": ([1000, 60_000, 74_999, 90_000], [1000]),
    "opens for just 15 ms": ([1000, 60_000, 75_000, 90_000], [1000, 75_000]),
    "opens for 3 ms while held": ([1000, 40_000, 43_000, 90_000], [1000]),
    "one spike": ([1000, 1099], []),
    "spikes of 99 us in all": ([1000, 1033, 5000, 5033, 12_000, 12_033], []),
    "a press 20 ms after a spike": ([1000, 1050, 21_050, 80_000], [21_050]),
    "a press as a spike's window closes": ([1000, 1050, 16_900, 80_000], [16_900]),
    "drummed": (
        [
            t
            for n in range(6)
            for t in bounce(n * 60_000, 10_000) + bounce(n * 60_000 + 30_000, 10_000, 900)
        ],
        [n * 60_000 for n in range(6)],
    ),
    "stuck down": ([0], [0]),
}


@pytest.mark.parametrize("period_us", PERIODS_US)
@pytest.mark.parametrize("row", TABLE)
def test_the_contact_table(row, period_us):
    edges, expected = TABLE[row]
    assert stamps({A: edges}, period_us) == [(time_us, A) for time_us in expected]


@pytest.mark.parametrize("period_us", PERIODS_US)
def test_a_worn_switch_that_touched_first_comes_first(period_us):
    assert stamps({A: bounce(1000, 15_000), B: [1001]}, period_us) == [(1000, A), (1001, B)]


def test_a_dead_heat_is_reported_together_and_in_button_order():
    (first, first_us), (second, second_us) = run({B: bounce(1000, 9000), A: [1000]}, 97)
    assert (first.button, second.button, first_us) == (A, B, second_us)


@pytest.mark.parametrize("period_us", PERIODS_US)
@pytest.mark.parametrize(
    ("big", "held"),
    [
        ([1000], True),
        ([50_000], True),
        (bounce(49_000, 12_000), True),
        ([1000, 49_000, 52_000], True),
        ([50_001], False),
        ([1000, 35_000], False),
        ([49_990, 50_010], False),
    ],
    ids=["held", "same-sample", "bouncing", "brief-opening", "later", "released", "noise"],
)
def test_a_press_knows_whether_a_big_button_was_down(big, held, period_us):
    presses = [press for press, _ in run({BIG: big, A: [50_000]}, period_us) if press.button == A]
    assert [press.holding(LEFT) for press in presses] == [held]


def edge_times(gaps):
    return [sum(gaps[: count + 1]) for count in range(len(gaps))]


chatter = st.lists(
    st.one_of(st.integers(1, 120), st.integers(1, 3000), st.integers(14_000, 17_000)),
    min_size=1,
    max_size=40,
).map(edge_times)


@seeded
@given(chatter, chatter, st.integers(0, 60_000))
def test_chatter_never_moves_another_press_nor_delays_it_past_the_window(one, two, at_us):
    reported = run({BIG: one, B: two, A: [at_us]}, 250)
    ((press, when_us),) = [pair for pair in reported if pair[0].button == A]
    assert press.time_us == at_us
    assert when_us - at_us <= 16_000 + 250


@seeded
@given(chatter, chatter, st.sampled_from(PERIODS_US))
def test_the_presses_do_not_depend_on_the_polling_period(one, two, period_us):
    def presses(period_us):
        return [vars(press) for press, _ in run({BIG: one, A: two}, period_us)]

    assert presses(period_us) == presses(333)
