"""What the table tells each player."""

import numpy as np
import pytest

from spit.games.snap.art import INKS
from spit.play.cards import named
from spit.scene import kinds
from tests.game.looking import marks, pictures, place, prompts, scene_of, shown, words
from tests.game.player import LAST_CARD, MID_GAME, MS, SECOND, push, race, wait_for
from tests.game.test_screens import FITS_BOTH


@pytest.fixture
def table(handheld):
    def switch_on(position, **arguments):
        game = handheld(position=position, **arguments)
        game.advance(100 * MS)
        return game

    return switch_on


def gliding(game):
    return [
        (each.value, each.motion[0].name, each.motion[1].name)
        for each in scene_of(game).places
        if each.motion
    ]


def test_a_call_that_would_draw_is_warned_of_and_the_tidy_that_saves_it_shown(table):
    game = table("9h/3c,3d,-,-,- - 8c | Kd,-,-,-,- - 5h", settings={"SPIT_HINTS": "off"})
    assert prompts(game) == ["Tidy first", "Call for a draw"]
    assert marks(game, "south")[:2] == [kinds.CAN_TIDY, kinds.UNMARKED]
    assert prompts(push(game, "south.1")) == [None, None]


def test_a_jam_asks_for_calls_and_shows_who_has_called(table):
    game = table("Kd,-,-,-,- Qc 8c | Qd,-,-,-,- 5s Ts")
    assert prompts(game) == ["Call", "Call"]
    assert prompts(push(game, "north.left")) == ["Call", "Ready"]


def test_a_stuck_players_call_is_answered(table):
    game = push(table("7h,Kd,-,-,- 2c 8c | 2d,-,-,-,- Js 4s"), "north.left")
    assert prompts(game) == [None, "They can still play"]


def test_a_beaten_card_is_marked_for_a_moment(table):
    game = push(
        table("7h,Kd,-,-,- 2c 8c | 9d,5s,-,-,- Js 4s"), "south.1", "north.1", gap_us=60 * MS
    )
    assert marks(game, "north")[:2] == [kinds.BEATEN, kinds.UNMARKED]
    game.advance(SECOND)
    assert marks(game, "north")[0] == kinds.UNMARKED


def test_a_wrong_card_is_marked_and_its_lockout_drains(table):
    game, frames = table("7h,Kd,-,-,- 2c 8c | 2d,-,-,-,- Js 4s"), []
    assert marks(push(game, "south.2", gap_us=20 * MS), "south")[:2] == [kinds.LOCKED, kinds.WRONG]
    for _ in range(4):
        frames += {each.detail for each in shown(game, kinds.PICTURE) if each.value == "wait"}
        game.advance(125 * MS)
    assert frames == [0, 1, 2, 3]
    assert (prompts(game), marks(game, "south")[0]) == ([None, None], kinds.UNMARKED)


@pytest.mark.parametrize("seat", ["south", "north"])
@pytest.mark.parametrize(
    ("held", "mark"),
    [("left", kinds.GOES_LEFT), ("right", kinds.GOES_RIGHT), ("5", kinds.GOES_RIGHT)],
)
def test_a_card_that_fits_both_piles_shows_where_it_will_go(table, seat, held, mark):
    sides = FITS_BOTH.split(" | ")
    game = table(" | ".join(sides if seat == "south" else reversed(sides)))
    assert marks(game, seat) == [kinds.GOES_RIGHT] + [kinds.UNMARKED] * 4
    game.tap(f"{seat}.{held}", hold_us=200 * MS)
    game.advance(50 * MS)
    assert marks(game, seat)[0] == mark
    game.advance(200 * MS)
    assert marks(game, seat)[0] == kinds.GOES_RIGHT
    game.tap(f"{seat}.{held}", hold_us=200 * MS)
    game.advance(50 * MS)
    went_right = push(game, f"{seat}.1").events("play")[0]["to"] == seat
    assert went_right == (mark == kinds.GOES_RIGHT)


def test_a_played_card_is_readable_at_once_and_then_travels_and_shows_whose_it_was(table):
    game = push(table("Kd,-,-,-,- 2c 8c | 3s/7h,Qd,-,-,- Js 2s"), "north.1", gap_us=10 * MS)
    spit = place(game, "south.spit")
    assert (spit.value, place(game, "north.1").value) == (named("7h"), named("3s"))
    assert gliding(game) == [(named("7h"), "north.1", "south.spit")]
    assert spit.mark == kinds.FROM_SEAT + 1
    game.advance(SECOND)
    assert spit.mark == kinds.UNMARKED


def test_a_flip_turns_over_and_lands_on_time(table):
    game = push(table("Kd,-,-,-,- Qc 8c | Qd,-,-,-,- 5s Ts"), "south.left", "north.left", gap_us=0)
    faces = []
    while not game.events("flip"):
        game.advance(5 * MS)
        faces.append(place(game, "south.spit").value)
    assert list(dict.fromkeys(faces)) == [named("8c"), kinds.BACK, kinds.TURNING, named("Qc")]


def test_a_deal_is_dealt_pile_by_pile_and_a_call_cuts_it_short(handheld):
    def piles(game):
        return sum(place(game, f"south.{pile}").value in range(52) for pile in range(1, 6))

    game, counts = handheld(south="human"), []
    for _ in range(16):
        game.advance(50 * MS)
        counts.append(piles(game))
    assert list(dict.fromkeys(counts)) == [0, 1, 2, 3, 4, 5]
    assert piles(push(handheld(south="human"), "north.left", gap_us=20 * MS)) == 5


def test_the_thick_pile_earns_no_praise(table):
    game = push(table(LAST_CARD, north="rung1"), "south.1")
    wait_for(game, "cue")
    assert "But that was the thick pile" in words(push(game, "south.left"))


def test_a_false_start_is_shown_until_that_seats_slaps_count_again(table):
    game = push(push(table(LAST_CARD), "south.1", gap_us=650 * MS), "north.left", gap_us=50 * MS)
    assert prompts(game) == ["Wait", "Too soon"]
    game.run_until(wait_for(game, "cue")["t"] + 480 * MS)
    assert prompts(game) == ["Slap", "Too soon"]
    game.advance(40 * MS)
    assert prompts(game) == ["Slap", "Slap"]


def test_the_piles_become_stacks_and_each_slides_to_its_taker(table):
    game = race(table(LAST_CARD), north_us=400 * MS)
    stacks = [place(game, f"{seat}.stack") for seat in ("south", "north")]
    assert [stack.value for stack in stacks] == [3, 13]
    hands = shown(game, kinds.HAND)
    assert [(hand.seat, hand.mark) for hand in hands] == [(0, 0), (1, 1)]
    game.advance(1800 * MS)
    assert [stack.motion[1].seat for stack in stacks] == [0, 1]


def test_one_more_card_makes_a_stack_a_millimetre_higher(table):
    def height(spit):
        game = table(f"7h,-,-,-,- 2c {spit}8c | Qd,-,-,-,- Js 4s")
        x, y, width, rows = place(push(game, "south.1", gap_us=400 * MS), "south.stack").spot[0]
        stack = game.panel.pixels[y : y + rows, x : x + width]
        return np.ptp(np.flatnonzero((stack == stack.max()).any(axis=1)))

    assert height("2h3h4h5h") - height("2h3h4h") == 8


def test_the_counts_follow_every_card(table):
    game = table(MID_GAME)
    assert [count.value for count in shown(game, kinds.COUNT, seat=0)] == [18, 19]
    assert [count.value for count in shown(push(game, "south.1"), kinds.COUNT, seat=0)] == [17, 19]


@pytest.mark.parametrize("name", ["spit", "speed", "snap"])
@pytest.mark.parametrize("person", [0, 1])
def test_against_a_bot_everything_is_upright(handheld, name, person):
    game = handheld(game=name, **{"south" if person else "north": "rung3"})
    game.advance(SECOND)
    seen = [each for each in scene_of(game).places if each.value is not None]
    assert {(each.facing, each.is_two_way) for each in seen} == {(person, False)}
    assert "rung3" in pictures(game, 1 - person)


@pytest.mark.parametrize(
    ("position", "mood"),
    [
        ("Kd,-,-,-,- 2c 8c | Qd,-,-,-,- 5s Ts", kinds.CALM),
        ("Kd,-,-,-,- 2c3c4c5c 8c | Qd,-,-,-,- 5s Ts", kinds.PLEASED),
        ("Kd,-,-,-,- 2c 8c | Qd,-,-,-,- 2s3s4s5s Ts", kinds.CROSS),
    ],
)
def test_the_animal_is_pleased_or_cross_as_the_game_goes(table, position, mood):
    faces = shown(table(position, north="rung3"), kinds.PICTURE)
    assert [face.detail for face in faces if face.value == "rung3"] == [mood]


# Vienot, Brettel and Mollon (1999), on linear red, green and blue.
RED_GREEN_BLIND = {
    "protanopia": [[0.11238, 0.88762, 0], [0.11238, 0.88762, 0], [0.00401, -0.00401, 1]],
    "deuteranopia": [[0.29275, 0.70725, 0], [0.29275, 0.70725, 0], [-0.02234, 0.02234, 1]],
}
TO_XYZ = [[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0178, 0.1095, 0.8728]]


def lab(ink, eye):
    linear = (np.array(list(ink.to_bytes(3))) / 255) ** 2.2
    x, y, z = np.cbrt(TO_XYZ @ np.clip(eye @ linear, 0, 1))
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


@pytest.mark.parametrize("eye", RED_GREEN_BLIND)
def test_snaps_4_and_5_can_be_told_apart_with_red_green_colour_blindness(eye):
    """A difference of 2 in CIELAB can just be seen."""
    four, five = (lab(ink, RED_GREEN_BLIND[eye]) for ink in INKS[3:5])
    assert np.linalg.norm(four - five) > 40
