"""Each build in docs/parts.md boots and plays, and has a rescue screen."""

from types import SimpleNamespace

import pytest
from PIL import Image

from sim.rig.panel import ILI9341_TUNING, Ili9341
from sim.rig.virtual import hardware
from spit.device.wiring import Chip
from tests.builds import ESP32, FEATHER, SETS, as_feather, settings_file
from tests.game.looking import words
from tests.game.player import (
    LAST_CARD,
    MS,
    SECOND,
    WINNING_CARD,
    difference,
    go,
    push,
    race,
    storage,
)
from tests.game.test_screens import PICTURES

ESP32_NVM_BYTES = 8192


@pytest.fixture
def build(handheld, monkeypatch):
    def build(name, may_crash=False, **more):
        monkeypatch.setattr(hardware, "GPIO_COUNT", 49 if name == ESP32 else 30)
        game = handheld(settings_file=settings_file(name, **more), may_crash=may_crash)
        if name == FEATHER:
            as_feather(game)
        elif name == ESP32:
            game.use_chip(Chip("espressif_esp32s3_devkitc_1_n8r8", range(49), is_rp=False))
            modules = game.interpreter.modules
            modules["board"] = SimpleNamespace(board_id="espressif_esp32s3_devkitc_1_n8r8")
            modules["sys"].platform = "Espressif"
            del modules["rp2pio"]
            game.hardware.nvm.contents = bytearray(ESP32_NVM_BYTES)
        return game

    return build


def test_the_guide_has_every_set():
    assert len(SETS) == 6


@pytest.mark.parametrize("name", SETS)
def test_it_shows_the_same_table_and_judges_a_slap(build, handheld, name):
    game, standard = build(name, POSITION=LAST_CARD), handheld(position=LAST_CARD)
    for each in (game, standard):
        each.advance(200 * MS)
    assert difference(game.screen(), standard.screen()) is None
    assert game.backlight > 0
    entry = race(game).events("race")[0]
    assert (entry["seat"], entry["margin_us"], game.console) == ("south", 12 * MS, [])
    assert bool(game.tones) == (name != "Fewer wires")


@pytest.mark.parametrize("name", SETS)
def test_its_rescue_screen_is_the_same(build, name):
    game = build(name, may_crash=True)
    del game.files["spit/art.bin"]
    game.advance(SECOND)
    with Image.open(PICTURES / "damaged.png") as expected:
        assert difference(game.screen(), expected) is None


def test_a_larger_memory_that_starts_as_zeros_keeps_a_win_in_its_first_sector(build):
    game = push(build(ESP32, POSITION=WINNING_CARD), "south.1", gap_us=3 * SECOND)
    assert storage(game.nvm[:4096]).records.scores(0).games[0] == 1
    assert game.nvm[4096:] == bytes(4096)


def test_options_for_parts_that_are_not_wired_are_not_offered(build):
    offered = [set(words(go(build(name), "5"))) for name in ("ILI9341", "Fewer wires")]
    assert [names & {"Sound", "Light"} for names in offered] == [{"Sound", "Light"}, set()]


def test_an_ili9341_is_tuned_and_tuned_again_after_a_dip(build):
    game = build("ILI9341")
    game.advance(100 * MS)
    assert game.panel.tuned == set(ILI9341_TUNING)
    game.panel.dip()
    game.advance(SECOND)
    assert (game.panel.tuned, game.panel.awake) == (set(ILI9341_TUNING), True)


def test_an_ili9341_turned_round_shows_the_picture_turned_round(build):
    upright, turned = (build("ILI9341", POSITION=LAST_CARD, ROTATION=by) for by in (0, 180))
    for game in (upright, turned):
        game.advance(100 * MS)
    assert difference(upright.screen().rotate(180), turned.screen()) is None


def test_an_ili9341_that_is_driven_as_an_st7789_is_mirrored_and_miscoloured(handheld):
    right, wrong = handheld(), handheld()
    wrong.panel = wrong.hardware._panel = Ili9341()
    for game in (right, wrong):
        game.advance(100 * MS)
    assert (255 - wrong.panel.rgb()[::-1, :, ::-1] == right.panel.rgb()).all()


def test_its_model_refuses_a_value_that_the_data_sheet_has_no_bits_for():
    with pytest.raises(ValueError, match="does not fit"):
        Ili9341().receive(0xC0, b"\x63", 0)
