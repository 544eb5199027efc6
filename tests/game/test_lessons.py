"""Each game's lesson, as a learner who cannot read meets it."""

from random import Random

import pytest

from spit.play.buttons import NAMES
from spit.scene import kinds
from tests.game.looking import (
    choices,
    is_moving,
    pictures,
    place,
    prompts,
    shown,
    stale_pixels,
    words,
)
from tests.game.player import MS, SECOND, go, push

HEADINGS = {
    "1": ["ONE UP OR DOWN", "THE ACE JOINS UP", "AIM", "TWINS", "THE GAP", "CALL", "SLAP", "WIN"],
    "3": ["ONE UP OR DOWN", "AIM", "CALL", "PLAY THEM ALL"],
    "4": ["SNAP A PAIR", "LOOK FIRST"],
}
SEATS = ("south", "north")


def heading(game, seat=0):
    """The lesson's is added last."""
    return shown(game, kinds.HEADING, seat=seat)[-1].value


def pointed_to(game, seat):
    """The button under each pointing hand. The first is tapped, while any other is held."""
    keys = []
    for hand in shown(game, kinds.HAND, seat=seat):
        x = hand.spot[0][0]
        if hand.value != "hand":
            keys.append(str(x // 64 + 1) if hand.value == "finger" else "right" if x else "left")
    return [f"{SEATS[seat]}.{key}" for key in keys]


def follow_the_hand(game, seat=0, until=None, watches=False):
    """To the lesson's end, or to a heading. Returns the headings of the steps on the way."""
    steps, end_us = [], game.now_us + 120 * SECOND
    while not choices(game, seat) and heading(game, seat) != until:
        assert game.crash is None
        assert game.now_us < end_us, f"stuck at {steps[-1:]}"
        if any(heading(game, seat) in names for names in HEADINGS.values()):
            steps.append(heading(game, seat))
        buttons = [] if watches and "watch" in pictures(game, seat) else pointed_to(game, seat)
        for number, button in enumerate(reversed(buttons)):
            game.tap(button, game.now_us + (150 + 30 * number) * MS, 100 * MS - 60 * MS * number)
        game.advance(400 * MS)
    return list(dict.fromkeys(steps))


def at_step(handheld, name, pile="1"):
    """With the acting over, and the learner to move."""
    game = go(handheld(loop_ms=20, paints=False), pile, "5")
    follow_the_hand(game, until=name)
    while "watch" in pictures(game):
        game.advance(100 * MS)
    return game


@pytest.mark.parametrize("watches", [True, False], ids=["watching", "impatient"])
@pytest.mark.parametrize("seat", [0, 1], ids=SEATS)
@pytest.mark.parametrize("pile", HEADINGS)
def test_it_is_passed_by_pressing_what_the_hand_points_to(handheld, pile, seat, watches):
    game = go(handheld(loop_ms=20), f"{SEATS[seat]}.{pile}", f"{SEATS[seat]}.5")
    assert follow_the_hand(game, seat, watches=watches) == HEADINGS[pile]
    assert "Who is playing?" in words(game, seat)
    assert game.now_us < (90 if watches else 30) * SECOND
    assert (game.log, game.nvm) == ([], b"\xff" * 4096)


def test_a_step_is_acted_out_and_then_waits_for_the_learner(handheld):
    game = go(handheld(loop_ms=20), "1", "5")
    spit = place(game, "south.spit").value
    game.advance(1200 * MS)
    assert ("watch" in pictures(game), place(game, "south.spit").value != spit) == (True, True)
    assert len([card for card in shown(game, kinds.CARD) if not card.name]) == 3
    game.advance(20 * SECOND)
    assert ("watch" in pictures(game), place(game, "south.spit").value) == (False, spit)
    assert (heading(game), pointed_to(game, 0)) == ("ONE UP OR DOWN", ["south.3"])


def test_a_double_tap_on_learn_does_not_cut_the_acting_short(handheld):
    assert "watch" in pictures(push(go(handheld(), "1"), "south.5", "south.5"))


@pytest.mark.parametrize(
    ("step", "key", "following"),
    [("TWINS", key, "THE GAP") for key in "24"] + [("THE GAP", key, "CALL") for key in "1345"],
)
def test_any_right_move_will_do(handheld, step, key, following):
    assert heading(push(at_step(handheld, step), f"south.{key}", gap_us=1300 * MS)) == following


def test_a_card_that_is_not_aimed_is_marked_wrong_and_tried_again(handheld):
    game = push(at_step(handheld, "AIM"), "south.4")
    assert "wrong" in pictures(game)
    game.advance(2 * SECOND)
    assert heading(game) == "AIM"


def test_so_is_a_slap_on_the_thick_pile(handheld):
    game = push(at_step(handheld, "SLAP"), "south.2", gap_us=4100 * MS)
    assert "wrong" in pictures(push(game, "south.right"))
    game.advance(3 * SECOND)
    assert follow_the_hand(game) == ["SLAP", "WIN"]


def test_and_so_is_a_wrong_snap(handheld):
    game = push(at_step(handheld, "LOOK FIRST", "4"), "south.left", gap_us=3400 * MS)
    assert prompts(push(game, "south.left"))[0] == "No pair"
    game.advance(2 * SECOND)
    assert follow_the_hand(game) == ["LOOK FIRST"]


def test_it_asks_before_it_is_left(handheld):
    game = go(handheld(), "1", "5", "menu")
    assert heading(game) == "STOP LEARNING?"
    assert heading(go(game, "1")) == heading(go(game, "menu", "menu")) == "ONE UP OR DOWN"
    assert "Who is playing?" in words(go(game, "menu", "4"))


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("pile", HEADINGS)
def test_no_presses_leave_it_stuck_or_leave_a_stale_pixel(handheld, pile, seed):
    chance, seat = Random(seed), seed % 2
    game = go(handheld(loop_ms=20), f"{SEATS[seat]}.{pile}", f"{SEATS[seat]}.5")
    for _ in range(15 + 40 * seed):
        for button in chance.sample(NAMES[7 * seat :][:7], chance.choice([1, 1, 3])):
            game.tap(button)
        game.advance(chance.choice([60, 200, 700]) * MS)
        if choices(game, seat):
            break
        assert is_moving(game) or not stale_pixels(game)
    follow_the_hand(game, seat)
    assert "Who is playing?" in words(game, seat)
