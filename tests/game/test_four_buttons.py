"""A build with only the big buttons: the left one moves the finger, and the right one picks."""

import tomllib
from pathlib import Path
from random import Random

import pytest

from sim.cli.command import main
from spit.scene import kinds
from spit.stored.records import BIG_NORTH, BIG_SOUTH, EQUALS
from tests.game.looking import shown, words
from tests.game.player import MID_GAME, MS, PAIR_NEXT, SECOND, go, snap, storage, wait_for
from tests.game.test_monkey import check

PACK_FILE = Path(__file__).parents[2] / "hardware/display-pack/settings.toml"
PACK = tomllib.loads(PACK_FILE.read_text("utf-8"))
MOVE, PICK = "left", "right"
SOUTH_NEEDS_ONE = "2c5h - 4 | 3c5s - 3"


@pytest.fixture
def pack(handheld):
    def switch_on(settings=(), **arguments):
        return handheld(settings=PACK | dict(settings), loop_ms=5, **arguments)

    return switch_on


def offered(game):
    return [place.mark for place in shown(game, kinds.CHOICE, seat=0)]


def pick(game, label):
    """On a page whose finger is still on its first choice."""
    return go(game, *[MOVE] * offered(game).index(label), PICK)


def hold_both(game, seat="south", hold_us=2100 * MS):
    game.tap(f"{seat}.left", hold_us=hold_us)
    game.tap(f"{seat}.right", hold_us=hold_us)
    game.advance(hold_us + 400 * MS)
    return game


def title(game):
    game.advance(100 * MS)
    return game


def test_the_title_offers_only_snap_and_one_press_plays_it(pack):
    game = title(pack())
    assert offered(game) == ["Play", "Snap", "Options"]
    assert {place.button for place in shown(game, kinds.CHOICE)} == {None}
    assert go(game, "north.right").events("deal")[0]["game"] == "snap"


@pytest.mark.parametrize(
    ("label", "who"), [("Equals", EQUALS), ("I'm big", BIG_SOUTH), ("I'm little", BIG_NORTH)]
)
def test_two_people_can_be_chosen(pack, label, who):
    game = pick(pick(title(pack()), "Snap"), label)
    game.advance(SECOND)
    assert game.events("deal")
    assert storage(game.nvm).records.who == who


def test_so_can_an_animal(pack):
    game = pick(pick(pick(title(pack({"SPIT_LOG": 2})), "Snap"), "Animals"), "Panda")
    assert game.events("players")[0]["north"] == "rung2"


def test_the_last_choice_of_a_page_leads_back(pack):
    game = pick(pick(title(pack()), "Snap"), "Animals")
    assert "Equals" in offered(go(game, *[MOVE] * 5, PICK))
    assert "Options" in offered(go(game, *[MOVE] * 5, PICK))


def test_a_game_is_won_and_played_again(pack):
    game = title(pack(position=SOUTH_NEEDS_ONE, game="snap"))
    snap(game)
    assert wait_for(game, "end")["winner"] == "south"
    game.advance(6 * SECOND)
    assert len(pick(game, "Again").events("deal")) == 2


@pytest.mark.parametrize("seat", ["south", "north"])
def test_holding_both_pauses_and_the_pause_offers_the_ways_on_and_out(pack, seat):
    game = title(pack(position=PAIR_NEXT, game="snap"))
    assert not hold_both(game, seat, 1900 * MS).events("pause")
    assert hold_both(game, seat).events("pause")
    assert not any("menu" in line for line in words(game))
    wait_for(pick(game, "Play on"), "resume")
    assert "Options" in offered(pick(pick(hold_both(game, seat), "Quit"), "Yes"))


def test_a_pause_just_after_a_star_is_no_snap(pack):
    game = title(pack(position=PAIR_NEXT, game="snap"))
    game.run_until(snap(game) + 500 * MS)
    snaps = game.events("snap")
    assert hold_both(game).events("pause")
    assert game.events("snap") == snaps


def test_keypad_gives_the_same_buttons(pack):
    game = hold_both(pack({"SPIT_CAPTURE": "keypad"}), "north", SECOND)
    go(game, "south.right", "north.left")
    assert any(line.startswith("2 of 4 work") for line in words(game))
    assert "Equals" in offered(pick(hold_both(game), "Snap"))


def test_after_a_crash_the_left_button_restarts(pack):
    game = pack(may_crash=True)
    game.files["spit/screens/players.py"] = b"def SCREEN(kit, route): raise ValueError"
    assert "Press the left button to restart" in words(pick(title(game), "Snap"))
    assert go(game, "left").was_reset


def test_holding_both_leaves_a_lesson(pack):
    game = pick(pick(title(pack()), "Snap"), "Learn")
    assert "Equals" in offered(pick(hold_both(game), "Yes"))


@pytest.mark.parametrize("seat", ["south", "north"])
def test_both_held_at_power_on_open_the_self_test_whose_race_passes(pack, seat):
    game = hold_both(pack(), seat, 3 * SECOND)
    assert game.wait_for("self_race", 5 * SECOND)["wrong"] == 0
    go(game, "south.left", "south.right", "north.left", "north.right")
    assert any(line.startswith("4 of 4 work") for line in words(game))
    assert not any("menu" in line for line in words(game))
    assert "Options" in offered(hold_both(game))


def test_a_menu_button_still_pauses_and_holding_both_then_does_not(pack):
    game = title(pack({"SPIT_PIN_MENU": 2}, position=PAIR_NEXT, game="snap"))
    assert not hold_both(game).events("pause")
    assert go(game, "menu").events("pause")


def test_with_piles_but_no_menu_a_tidy_is_no_pause_and_the_left_button_goes_back(handheld):
    game = title(handheld(settings={"SPIT_PIN_MENU": "none"}, position=MID_GAME, loop_ms=5))
    game.tap("south.2", game.now_us + SECOND)
    assert not hold_both(game).events("pause")
    assert hold_both(game).events("pause")
    assert "Equals" in offered(go(game, "5", "4", "1"))
    assert "Speed" in offered(go(game, "left"))


def test_a_game_that_needs_piles_is_named_by_the_board_and_by_deploy(pack, tmp_path, capsys):
    game = title(pack({"SPIT_GAME": "speed"}))
    assert "settings.toml: SPIT_GAME = speed: use snap" in game.console
    (tmp_path / "settings.toml").write_bytes(game.files["settings.toml"])
    (tmp_path / "boot_out.txt").write_text(
        "Adafruit CircuitPython 10.0.0 on 2025-10-01; Raspberry Pi Pico with rp2040\n"
        "Board ID:raspberry_pi_pico\n"
    )
    assert main(["deploy", "--dry-run", str(tmp_path)]) == 0
    assert capsys.readouterr().err.endswith("SPIT_GAME = speed: use snap\n")


def test_a_script_that_presses_an_absent_button_is_refused(tmp_path, capsys):
    (script := tmp_path / "script.csv").write_text("time_us,button,state\n1000,menu,down\n")
    assert main(["--headless", "--script", str(script), "--set", "SPIT_PIN_MENU=none"]) == 2
    assert "presses menu, which the settings give no pin" in capsys.readouterr().err


@pytest.mark.parametrize("seed", range(3))
def test_no_presses_crash_it_or_spoil_the_picture(handheld, seed):
    chance = Random(seed)
    game = title(handheld(seed=seed, settings=PACK, loop_ms=20))
    checked = 0
    for _ in range(120):
        if chance.random() < 0.15:
            hold_both(game)
        else:
            go(game, chance.choice([MOVE] * 8 + [PICK] * 4 + ["north.left", "north.right"]))
        checked += check(game)
    assert checked > 60
