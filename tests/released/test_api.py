"""Programs written against the release's public names."""

from pathlib import Path

import pytest

from sim import Edge, Simulator
from sim.firmware import Emulator

HERE = Path(__file__).parent
LAST_CARD = "7h,-,-,-,- 5c6c 8c | 9d,Kd/2c,-,-,- Js Qh"
AFTER = "-,-,-,-,- 5c6c 8c7h | 9d,Kd/2c,-,-,- Js Qh"
CUE_US = 2_220_000


def a_slap_race(rig, *firmware):
    memory = (HERE / "1.0.0/evening.nvm").read_bytes()
    with rig(
        *firmware,
        position=LAST_CARD,
        south="human",
        north="human",
        seed=1,
        loop_ms=0,
        settings={"SPIT_SOUND": "off"},
        nvm=memory,
        battery_volts=3.9,
    ) as game:
        game.tap("south.1", at_us=1_000_000, hold_us=50_000)
        slap_us = CUE_US + 200_000
        game.add_edges(
            [
                Edge(slap_us, "north.left", True),
                Edge(time_us=slap_us + 40_000, button="north.left", down=False),
            ]
        )
        game.run_until(slap_us + 5)
        game.tap("south.right")
        game.advance(500_000)

        assert game.now_us == slap_us + 500_005
        released = [
            {"t": 0, "event": "deal", "position": LAST_CARD},
            {"t": 1_000_000, "event": "play", "seat": "south", "pile": 1, "to": "south"}
            | {"position": AFTER},
            {"t": CUE_US, "event": "cue"},
            {"t": slap_us, "event": "slap", "seat": "north", "pile": "south"},
            {"t": slap_us + 5, "event": "race", "seat": "north", "margin_us": 5}
            | {"south_us": 200_005, "north_us": 200_000},
        ]
        # A later release may add events, and keys to these.
        log = game.events(*(entry["event"] for entry in released))
        for entry, as_released in zip(log, released, strict=True):
            assert {key: entry[key] for key in as_released} == as_released
        assert [entry["event"] for entry in game.events("slap", "cue")] == ["cue", "slap"]
        assert (game.screen().mode, game.screen().size) == ("RGB", (320, 240))
        # The race has the game kept, in slots that were blank.
        assert len(game.nvm) == len(memory)
        assert game.nvm.startswith(memory.rstrip(b"\xff"))
        assert game.crash is None


def test_a_slap_race_on_the_simulator():
    a_slap_race(Simulator)


@pytest.mark.firmware
def test_the_same_on_the_emulator(firmware):
    a_slap_race(Emulator, firmware)


def test_a_whole_settings_file_and_the_console():
    game = Simulator(settings_file=b'SPIT_LOG = 1\nSPIT_SEED = 1\nSPIT_SLAP = "chose"\n')
    game.tap("south.3", 100_000)
    game.tap("south.left", 500_000)
    game.run_until(1_000_000)
    game.close()
    assert game.console == ["settings.toml: SPIT_SLAP = chose: use race, choose, playground"]
    assert [(entry["t"], entry["event"]) for entry in game.log] == [(500_000, "deal")]
