"""One program uses all that `keypad` documents, and prints the same on it and on the library."""

from functools import partial

import pytest

from sim import Edge, Level, Simulator
from sim.firmware import Emulator

# The two modules are taken through it side by side, the library's pins ten above `keypad`'s.
PROGRAM = """
import board, fair_buttons, keypad, supervisor, time

def refusal(action):
    try:
        action()
    except Exception as error:
        return type(error).__name__

def drain(events):
    found = []
    while events:
        found.append(events.get())
    return found

def tour(keypad, base):
    pins = [getattr(board, "GP%d" % (base + n)) for n in range(4)]
    keys = keypad.Keys(pins[:3], value_when_pressed=False, pull=True, max_events=4)
    beam = keypad.Keys(
        pins[3:], value_when_pressed=True, pull=False, interval=0.005, debounce_threshold=2
    )
    events, event = keys.events, keypad.Event(1, True, 5)
    yield 0.3, (event, event.timestamp, event.released, keypad.Event(), hash(event))
    yield 0.3, (event == keypad.Event(1), event != keypad.Event(1, False), event == 1)
    yield 0.3, (keys.key_count, isinstance(events, keypad.EventQueue), len(events), events.get())
    keys.reset()
    yield 0.7, ("held from the start", drain(events))
    yield 0.7, (len(events), bool(events), events.get_into(event), event, event.pressed)
    age_ms = (supervisor.ticks_ms() - event.timestamp) % 2**29
    yield 0.7, (250 < age_ms < 400, {keypad.Event(2, False): "found"}[event], drain(events))
    yield 1.4, (events.get_into(event), event, drain(beam.events))
    yield 1.4, (events.overflowed, len(events), drain(events), events.overflowed)
    events.clear()
    yield 1.7, (events.overflowed, events.get())
    yield 1.7, ("held through clear", drain(events))
    yield 1.7, [refusal(action) for action in (
        lambda: setattr(event, "pressed", True), lambda: setattr(keys, "key_count", 1),
        lambda: setattr(events, "overflowed", True), lambda: keypad.Event(-1),
        lambda: events.get_into(None), lambda: keypad.Keys(pins[:1], value_when_pressed=False),
    )]
    keys.deinit()
    keys.deinit()
    yield 1.7, (events.get(), [refusal(f) for f in (lambda: keys.events, keys.reset)])
    with keypad.Keys(pins[:1], value_when_pressed=False) as keys:
        yield 1.7, keys.key_count
    yield 1.7, refusal(lambda: keys.key_count)

fair_buttons.Keys
began = time.monotonic()
for (until_s, theirs), (_, ours) in zip(tour(keypad, 2), tour(fair_buttons, 12)):
    print("keypad", theirs)
    print("library", ours)
    time.sleep(max(began + until_s - time.monotonic(), 0))
"""


def event(key, sense):
    return f"<Event: key_number {key} {sense}>"


def tap(key):
    return f"{event(key, 'pressed')}, {event(key, 'released')}"


EXPECTED = [
    f"({event(1, 'pressed')}, 5, False, {event(0, 'pressed')}, 32769)",
    "(True, True, False)",
    "(3, True, 0, None)",
    f"('held from the start', [{event(2, 'pressed')}])",
    f"(3, True, True, {event(2, 'released')}, False)",
    f"(True, 'found', [{tap(0)}])",
    f"(False, {event(2, 'released')}, [{tap(0)}])",
    f"(True, 4, [{tap(1)}, {tap(0)}], True)",
    "(False, None)",
    f"('held through clear', [{event(2, 'released')}])",
    str([*["AttributeError"] * 3, "ValueError", "TypeError", "ValueError"]),
    "(None, ['ValueError', 'ValueError'])",
    "1",
    "ValueError",
]


def check(make_rig, program):
    program.write_text(PROGRAM)
    with make_rig(program=program) as rig:
        for base in (2, 12):
            one, two, held, beam = (f"GP{base + n}" for n in range(4))
            rig.add_edges([Edge(0, held, True), Edge(380_000, held, False)])
            rig.add_edges([Level(400_000, beam, False), Level(500_000, beam, True)])
            for button, at_ms in ((one, 480), (two, 800), (one, 920), (two, 1040)):
                rig.tap(button, at_ms * 1000, 60_000)
            rig.tap(held, 1_200_000, 300_000)
        rig.run_until(2_000_000)
    assert rig.crash is None
    for name in ("keypad ", "library "):
        assert [line[len(name) :] for line in rig.console if line.startswith(name)] == EXPECTED


def test_on_the_host(tmp_path):
    check(Simulator, tmp_path / "mine.py")


@pytest.mark.firmware
@pytest.mark.every_firmware
def test_on_firmware(firmware, tmp_path):
    check(partial(Emulator, firmware), tmp_path / "mine.py")
