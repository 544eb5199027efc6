"""Every screen against its picture, which is also the one in the player's guide."""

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
    SPIT_LESSON,
    WINNING_CARD,
    difference,
    learn,
    push,
    race,
    snap,
    stored,
    wait_for,
)

DOCS = Path(__file__).parents[2] / "docs"
SAMPLE_NVM = (Path(__file__).parents[1] / "spit" / "device" / "nvm-v1.bin").read_bytes()
SCENES = {}


def kept_game():
    with Simulator(position=MID_GAME, north="rung7", settings={"SPIT_ROUNDS": 3}) as game:
        return push(game, "menu").nvm


def scene(**arguments):
    def register(steps):
        SCENES[steps.__name__.replace("_", "-")] = (arguments, steps)

    return register


@scene()
def title(game):
    pass


@scene(battery_volts=2.8)
def battery_low(game):
    pass


@scene()
def opponent(game):
    push(game, "south.2")


@scene()
def options(game):
    push(game, "south.4", "south.3")


@scene(nvm=SAMPLE_NVM)
def records(game):
    push(game, "south.5")


@scene()
def lesson(game):
    push(game, "south.3")


@scene()
def lesson_slap(game):
    learn(game, "south", SPIT_LESSON[:6])
    game.advance(100 * MS)


@scene()
def lesson_retry(game):
    learn(game, "south", [*SPIT_LESSON[:6], "2"])
    game.advance(2500 * MS)
    push(game, "south.right", gap_us=SECOND)


@scene(nvm=stored(handicap=3), settings={"SPIT_EVEN": "on"})
def even(game):
    push(game, "menu", "south.5")


@scene()
def games(game):
    push(game, "menu")


@scene()
def erase(game):
    push(game, "south.5", "south.1")


@scene(nvm=kept_game())
def kept(game):
    pass


@scene()
def lesson_leave(game):
    push(game, "south.3", "menu")


@scene(nvm=stored(rungs=5))
def ladder(game):
    push(game, "south.2", "south.4")


@scene(position=MID_GAME, north="rung7", settings={"SPIT_ROUNDS": 3})
def rival(game):
    pass


@scene(position=MID_GAME, nvm=stored(handicap=5), settings={"SPIT_EVEN": "on"})
def rest(game):
    push(game, "south.1", gap_us=400 * MS)


@scene(position=MID_GAME)
def missed_again(game):
    push(game, "north.2", "north.2", gap_us=700 * MS)


@scene(position="9h/3c,3d,-,-,- - 8c | Kd,-,-,-,- - 5h")
def last_call(game):
    pass


@scene(position=ONE_PILE)
def endgame(game):
    pass


@scene(position=ONE_PILE)
def one_pile(game):
    push(game, "north.1", gap_us=640 * MS)


@scene(position=LAST_CARD)
def out(game):
    push(game, "south.1", gap_us=400 * MS)


@scene(position=LAST_CARD)
def thick_pile(game):
    cue_us = wait_for(push(game, "south.1"), "cue")["t"]
    game.tap("south.left", cue_us + 300 * MS)
    game.advance(1500 * MS)


@scene(position=WINNING_CARD, north="rung2", nvm=stored(rungs=1, streak=2, best_streak=4))
def rung_won(game):
    push(game, "south.1", gap_us=3500 * MS)


@scene(battery_volts=2.5)
def flat(game):
    game.advance(6 * SECOND)


@scene(game="speed", south="human")
def speed(game):
    push(game, "south.left", "north.left", gap_us=SECOND)


@scene(game="speed", position="7h,-,-,-,- 2c 8c - | -,9d,-,-,- 3c Ks -")
def speed_result(game):
    game.tap("north.2", game.now_us + 212 * MS)
    push(game, "south.1", gap_us=3500 * MS)


@scene(game="speed")
def speed_lesson(game):
    learn(game, "south", ["1"])


@scene(south="human")
def call(game):
    push(game, "north.left")


@scene(position=MID_GAME)
def table(game):
    pass


@scene(position=MID_GAME)
def play(game):
    push(game, "south.1", gap_us=160 * MS)


@scene(position="7h,Kd/2c,3s4s/5d,Ad/Tc,4d 5c6c 7c6d8c | 9d,Jc/4h,Th/Qc,Kh/8h,9c/As 2d3d 7s8sQh")
def miss_and_beaten(game):
    push(game, "south.1", "north.1", "south.5", gap_us=150 * MS)


@scene(position=MID_GAME)
def hint(game):
    game.advance(4 * SECOND)


@scene(position=LAST_CARD)
def false_start(game):
    push(game, "south.1", gap_us=610 * MS)
    push(game, "north.left", gap_us=30 * MS)


@scene(position=LAST_CARD)
def cue(game):
    wait_for(push(game, "south.1"), "cue")


@scene(position=LAST_CARD)
def prompt(game):
    wait_for(push(game, "south.1"), "cue")
    game.advance(5100 * MS)


@scene(position=LAST_CARD)
def slap(game):
    race(game).advance(SECOND)


@scene(position=LAST_CARD, settings={"SPIT_HEAD_START": "north"})
def head_start(game):
    race(game).advance(SECOND)


@scene(position=LAST_CARD, settings={"SPIT_SLAP": "choose"})
def choose(game):
    push(game, "south.1", gap_us=500 * MS)


@scene(game="snap", position=PAIR_NEXT)
def snap_pair(game):
    game.run_until(snap(game) - MS)


@scene(game="snap", position="2c 5h 2 | 3c 4s 1")
def snap_wrong(game):
    push(game, "south.left", "north.left", "north.left")


@scene(game="snap")
def snap_lesson(game):
    push(game, "south.3")


@scene(game="snap", position=PAIR_NEXT)
def closing_in(game):
    game.run_until(snap(game) + 850 * MS)


@scene(game="snap", position=PAIR_NEXT, nvm=stored(2, fastest_us=100_000, closest_us=1))
def photo_finish(game):
    game.run_until(snap(game) + 2 * SECOND)


@scene(game="snap", position=PAIR_NEXT)
def dead_heat(game):
    game.run_until(snap(game, 250_012, 250_012) + 2 * SECOND)


@scene(position=MID_GAME)
def pause(game):
    push(game, "menu")


@scene(position=MID_GAME)
def countdown(game):
    push(game, "menu", "menu")


@scene(position=WINNING_CARD)
def result(game):
    push(game, "south.1", gap_us=3500 * MS)


@scene(position="Kd,-,-,-,- - 8c | Qd,-,-,-,- - Ts")
def draw(game):
    push(game, "south.left", "north.left", gap_us=4 * SECOND)


@scene(held="menu")
def self_test(game):
    game.advance(SECOND)
    start_us = game.now_us
    for after_us, down in ((0, True), (900, False), (3400, True), (40_000, False)):
        game.add_edges([Edge(start_us + after_us, "south.2", down)])
    game.advance(200 * MS)
    push(game, "north.left")
    game.tap("south.right", hold_us=SECOND)
    game.advance(200 * MS)


@scene(settings={"SPIT_ROUNDS": "three", "SPIT_BRIGHTNES": 40})
def wrong_setting(game):
    pass


def check(request, name, picture, box=None):
    path = DOCS / "images" / "screens" / f"{name}.png"
    if request.config.getoption("--update-pictures"):
        path.parent.mkdir(parents=True, exist_ok=True)
        picture.save(path, optimize=True)
    with Image.open(path) as expected:
        assert difference(picture.crop(box), expected.crop(box)) is None


@pytest.mark.parametrize("name", SCENES)
def test_a_screen_matches_its_picture(name, handheld, request):
    arguments, steps = SCENES[name]
    game = handheld(**{key: value for key, value in arguments.items() if key != "held"})
    if "held" in arguments:
        game.tap(arguments["held"])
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
    with Image.open(DOCS / "images" / "screens" / "wrong-setting.png") as expected:
        assert difference(shown[0], expected)[1] >= 214  # Only the last line differs.
    check(request, "table", game.screen())


def test_a_crash_is_shown_and_menu_restarts(handheld, request):
    game = handheld(may_crash=True)
    game.files["spit/screens/records.py"] = (
        b"def SCREEN(kit, route): raise ValueError('the cards fell on the floor')"
    )
    push(game, "south.5")
    assert game.crash.endswith("ValueError: the cards fell on the floor")
    # Further down are the line numbers of the calls that led there.
    check(request, "crash", game.screen(), (0, 0, 320, 96))
    game.advance(20 * SECOND)
    assert not game.was_reset
    assert push(game, "menu").was_reset


def test_damaged_files_are_shown(handheld, request):
    game = handheld(may_crash=True)
    del game.files["spit/ui/art.bin"]
    game.advance(SECOND)
    check(request, "damaged", game.screen())


def test_every_picture_has_its_place_in_the_players_guide():
    guide = (DOCS / "playing.md").read_text()
    names = [*SCENES, "crash", "damaged"]
    assert [name for name in names if f"images/screens/{name}.png" not in guide] == []
