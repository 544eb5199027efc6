"""Every screen against its picture. The player's guide shows some of them."""

from pathlib import Path

import pytest
from PIL import Image

from sim import Edge, Simulator
from tests.game.player import (
    LAST_CARD,
    MID_GAME,
    MS,
    ONE_PILE,
    PAIR_NEXT,
    SECOND,
    WINNING_CARD,
    difference,
    go,
    hold,
    push,
    race,
    snap,
    stored,
    wait_for,
)

PICTURES = Path(__file__).with_name("screens")
SAMPLE_NVM = (Path(__file__).parents[1] / "spit" / "device" / "nvm-v1.bin").read_bytes()
BESTS = {"fastest_us": 100_000, "closest_us": 1}
FITS_BOTH = "7h,Kd/2c,3s4s/9d9h,AcAdAhAs/Tc,- 5c 7c8c | 5d,JcJd/Ts,Th/Qc,Kc,9c9s/Ks 2d 7s6s"
SCENES = {}


def nvm_after(*buttons, gap_us=200 * MS, **arguments):
    with Simulator(**arguments) as game:
        return push(game, *buttons, gap_us=gap_us).nvm


def kept_game():
    return nvm_after("menu", position=MID_GAME, north="rung7", settings={"SPIT_ROUNDS": 3})


def wins(count):
    return nvm_after("south.1", position=WINNING_CARD, nvm=wins(count - 1)) if count else None


def scene(**arguments):
    """A function that plays up to the picture. `nvm` may be a function that gives the memory."""

    def register(steps):
        SCENES[steps.__name__.replace("_", "-")] = (arguments, steps)

    return register


def after(name, *buttons, wait_ms=0, **arguments):
    SCENES[name] = (arguments, lambda game: go(game, *buttons).advance(wait_ms * MS))


after("title")
after("battery-low", battery_volts=2.8)
after("kept", nvm=kept_game)
after("players", "4")
after("players-north", "north.1", nvm=lambda: wins(2))
after("animals", "1", "4", nvm=stored(stars=[3, 2, 1, 0, 0, 0, 0, 0]))
after("more-animals", "north.3", "north.4", "north.5")
after("replace", "1", "2", nvm=lambda: nvm_after("menu", position=MID_GAME, nvm=wins(1)))
after("options", "5", "4")
after("more-options", "5", "5", "1", "1")
after("records", "5", "1", nvm=SAMPLE_NVM)
after("clear", "5", "1", "3")
after("lesson", "1", "5", wait_ms=700)
after("lesson-north", "north.3", "north.5", "north.3", wait_ms=2000)
after("lesson-leave", "1", "5", "menu")
after("snap-lesson", "4", "5")
after("dealing", wait_ms=240, south="human")
after("call", "north.left", south="human")
after("table", position=MID_GAME)
after("hint", wait_ms=4000, position=MID_GAME)
after("aim", position=FITS_BOTH)
after("rival", position=MID_GAME, north="rung7", settings={"SPIT_ROUNDS": 3})
after("rival-north", position=MID_GAME, south="rung4")
after("rest", "1", position=MID_GAME, nvm=stored(handicap=5), settings={"SPIT_EVEN": "on"})
after("playground", position=MID_GAME, settings={"SPIT_SLAP": "playground"})
after("last-call", position="9h/3c,3d,-,-,- - 8c | Kd,-,-,-,- - 5h")
after("endgame", position=ONE_PILE)
after("one-pile", "north.1", position=ONE_PILE)
after("out", "1", position=LAST_CARD)
after("choose", "1", wait_ms=900, position=LAST_CARD, settings={"SPIT_SLAP": "choose"})
after("speed", "left", "north.left", wait_ms=400, game="speed", south="human")
after("snap-start", "left", game="snap", south="human")
after("snap-wrong", "left", "north.left", "north.left", game="snap", position="2c 5h 2 | 3c 4s 1")
after("pause", "menu", position=MID_GAME)
after("page-pause", "menu", position=MID_GAME, settings={"SPIT_PAGE": "on"})
after("countdown", "menu", "menu", position=MID_GAME)
after("result", "1", wait_ms=3000, position=WINNING_CARD)
after("cup-won", "1", wait_ms=3000, position=WINNING_CARD, nvm=lambda: wins(2))
after("draw", "left", "north.left", wait_ms=4000, position="Kd,-,-,-,- - 8c | Qd,-,-,-,- - Ts")
after("animal-beaten", "1", wait_ms=3000, position=WINNING_CARD, north="rung2")
after("animal-wins", wait_ms=5000, position=WINNING_CARD, south="rung8")
after("flat", wait_ms=7000, battery_volts=2.5)
after("wrong-setting", settings={"SPIT_ROUNDS": "three", "SPIT_BRIGHTNES": 40})


@scene(position=MID_GAME)
def travel(game):
    push(game, "south.1", gap_us=70 * MS)


@scene(position="7h,9h,Kd,2c,- 2d 8c | 9d,5s,Qc,-,- Js 4s")
def miss_and_beaten(game):
    push(game, "south.1", "north.1", "south.3", gap_us=150 * MS)


@scene(position=LAST_CARD, seed=2)
def false_start(game):
    push(game, "south.1", gap_us=620 * MS)
    push(game, "north.left", gap_us=100 * MS)


@scene(position=LAST_CARD)
def cue(game):
    wait_for(push(game, "south.1"), "cue")
    game.advance(50 * MS)


@scene(position=LAST_CARD, nvm=stored(**BESTS))
def slap(game):
    race(game, north_us=400 * MS)


@scene(position=LAST_CARD)
def close_slap(game):
    race(game)


@scene(position=LAST_CARD, north="rung1")
def thick_pile(game):
    wait_for(push(game, "south.1"), "cue")
    push(game, "south.left", gap_us=300 * MS)


@scene(position=LAST_CARD)
def sliding(game):
    race(game, north_us=400 * MS).advance(1800 * MS)


@scene(game="snap", position=PAIR_NEXT)
def snap_pair(game):
    game.run_until(snap(game) - MS)


@scene(game="snap", position=PAIR_NEXT)
def closing_in(game):
    game.run_until(snap(game) + 600 * MS)


@scene(game="snap", position=PAIR_NEXT, nvm=stored(2, **BESTS))
def photo_finish(game):
    game.run_until(snap(game) + 2 * SECOND)


@scene(game="snap", position=PAIR_NEXT)
def new_best(game):
    game.run_until(snap(game) + 2 * SECOND)


@scene(game="snap", position=PAIR_NEXT, nvm=stored(2, **BESTS))
def dead_heat(game):
    game.run_until(snap(game, 250_012, 250_012) + 2 * SECOND)


@scene(game="snap", position=PAIR_NEXT, nvm=stored(2, handicap=9), settings={"SPIT_EVEN": "on"})
def head_start(game):
    game.run_until(snap(game, 250_000, 1_200_000) + 600 * MS)


@scene(game="snap", position="2c5h - 2 | 3c5s - 1", north="rung6")
def snap_alone(game):
    wait_for(push(game, "south.left"), "snap")
    push(game, "south.left")


@scene(position=MID_GAME)
def quitting(game):
    hold(game, "menu", 1200 * MS)


@scene(held="menu")
def self_test(game):
    game.advance(1500 * MS)
    start_us = game.now_us
    for after_us, down in ((0, True), (900, False), (3400, True), (40_000, False)):
        game.add_edges([Edge(start_us + after_us, "south.2", down)])
    game.advance(200 * MS)
    push(game, "north.left")
    game.tap("south.right", hold_us=SECOND)
    game.advance(200 * MS)


@scene(settings={"SPIT_PINS_SOUTH": "0 none none none none none 6"})
def four_buttons(game):
    pass


def check(request, name, picture, box=None):
    path = PICTURES / f"{name}.png"
    if request.config.getoption("--update-pictures"):
        path.parent.mkdir(exist_ok=True)
        picture.save(path, optimize=True)
    with Image.open(path) as expected:
        assert difference(picture.crop(box), expected.crop(box)) is None


@pytest.mark.parametrize("name", SCENES)
def test_a_screen_matches_its_picture(name, handheld, request):
    arguments, steps = SCENES[name]
    given = {key: value() if callable(value) else value for key, value in arguments.items()}
    held = given.pop("held", None)
    game = handheld(**given)
    if held:
        game.tap(held)
    game.advance(100 * MS)
    steps(game)
    check(request, name, game.screen())


def test_a_wrong_setting_is_named_before_a_game_that_skips_the_title(handheld, request):
    game = handheld(position=MID_GAME, settings=SCENES["wrong-setting"][0]["settings"])
    shown, clock = [], game.interpreter.modules["time"]
    sleep = clock.sleep

    def watch(seconds):
        if seconds > 2:
            shown.append(game.screen())
        sleep(seconds)

    clock.sleep = watch
    game.advance(100 * MS)
    with Image.open(PICTURES / "wrong-setting.png") as expected:
        assert difference(shown[0], expected)[1] >= 214  # Only the last line differs.
    check(request, "table", game.screen())


def test_a_crash_is_shown_and_menu_restarts(handheld, request):
    game = handheld(may_crash=True)
    game.files["spit/screens/records.py"] = (
        b"def SCREEN(kit, route): raise ValueError('the cards fell on the floor')"
    )
    go(game, "5", "1")
    assert game.crash.endswith("ValueError: the cards fell on the floor")
    # Further down are the line numbers of the calls that led there.
    check(request, "crash", game.screen(), (0, 0, 320, 96))
    game.advance(20 * SECOND)
    assert not game.was_reset
    assert push(game, "menu").was_reset


def test_damaged_files_are_shown(handheld, request):
    game = handheld(may_crash=True)
    del game.files["spit/art.bin"]
    game.advance(SECOND)
    check(request, "damaged", game.screen())
