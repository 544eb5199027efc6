"""The builds in docs/parts.md, and the self-race, on real CircuitPython."""

import pytest

from sim import Simulator
from sim.firmware import Emulator
from tests.builds import ESP32, FEATHER, SETS, as_feather, settings_file
from tests.game.player import LAST_CARD, MS, SECOND, difference, race
from tests.game.test_self_race import EIGHT_RUNS, PASSED, result

pytestmark = pytest.mark.firmware


@pytest.mark.parametrize("name", [name for name in SETS if name != ESP32])
def test_a_build_shows_the_table_and_judges_a_slap_won_by_5_us(firmware, name):
    with (
        Emulator(firmware, settings_file=settings_file(name, POSITION=LAST_CARD)) as board,
        Simulator(position=LAST_CARD, seed=1) as standard,
    ):
        if name == FEATHER:
            as_feather(board)
        for rig in (board, standard):
            rig.run_until(400 * MS)
        assert difference(board.screen(), standard.screen()) is None
        assert board.backlight > 0
        entry = race(board, 231_005, 231_000).events("race")[0]
        assert (entry["seat"], entry["margin_us"], board.crash) == ("north", 5, None)


@pytest.mark.parametrize("name", ["ILI9341", FEATHER])
def test_a_build_has_its_rescue_screen(firmware, name):
    pictures = []
    for file in (b"", settings_file(name)):
        with Emulator(firmware, settings_file=file) as board:
            if file and name == FEATHER:
                as_feather(board)
            del board.files["spit/art.bin"]
            board.run_until(2 * SECOND)
            pictures.append(board.screen())
    assert pictures[0].getbbox()
    assert difference(*pictures) is None


def test_the_self_race_waits_for_a_held_button_and_passes_and_the_buttons_then_play(firmware):
    with Emulator(firmware) as board:
        board.tap("menu", 0)
        board.tap("south.left", 1200 * MS, hold_us=400 * MS)
        assert result(board) == PASSED
        board.tap("menu", hold_us=1100 * MS)
        board.advance(1800 * MS)
        board.tap("north.right")
        assert board.wait_for("deal", 5 * SECOND)


def test_it_can_be_left_with_a_button_stuck_down(firmware):
    with Emulator(firmware) as board:
        board.tap("menu", 0)
        board.tap("south.left", 100 * MS, hold_us=60 * SECOND)
        board.tap("menu", 1500 * MS, hold_us=1100 * MS)
        board.run_until(4 * SECOND)
        assert board.log == []
        board.tap("north.left")
        assert board.wait_for("deal", 5 * SECOND)


def test_with_no_room_in_pio_it_does_no_harm(firmware):
    settings = {f"SPIT_{key}": value for key, value in EIGHT_RUNS.items()}
    with Emulator(firmware, settings=settings | {"SPIT_LOG": 2}) as board:
        board.tap("menu", 0)
        board.run_until(2 * SECOND)
        board.log.clear()
        for button in ("south.left", "north.left"):
            board.tap(button)
            board.advance(200 * MS)
        assert [entry.get("button") for entry in board.log] == ["south.left", "north.left"]
