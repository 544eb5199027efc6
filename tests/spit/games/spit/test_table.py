import pytest

from spit.games.spit.position import parse
from spit.games.spit.table import after_slap, lay_out
from spit.play import NORTH, SOUTH

NORTH_SIDE = " | 9d,-,-,-,- Js 5h"


@pytest.mark.parametrize(
    ("before", "onto", "after"),
    [
        ("7h,2d,-,-,- 5c 8c", SOUTH, "-,2d,-,-,- 5c 8c7h"),
        ("9h,2d,-,-,- 5c 8c", SOUTH, "-,2d,-,-,- 5c 8c9h"),
        ("Ah,2d,-,-,- 5c Kc", SOUTH, "-,2d,-,-,- 5c KcAh"),
        ("Kh,2d,-,-,- 5c Ac", SOUTH, "-,2d,-,-,- 5c AcKh"),
        ("Ah,3d,-,-,- 5c 2c", SOUTH, "-,3d,-,-,- 5c 2cAh"),
        ("3s4s/7h,-,-,-,- 5c 8c", SOUTH, "3s/4s,-,-,-,- 5c 8c7h"),
        ("3s/7d7h,-,-,-,- 5c 8c", SOUTH, "3s/7d,-,-,-,- 5c 8c7h"),
    ],
    ids=["lower", "higher", "ace-on-king", "king-on-ace", "ace-on-two", "turns-up", "one-twin"],
)
def test_a_play(before, onto, after):
    table = parse(before + NORTH_SIDE)
    table.play(SOUTH, 0, onto)
    assert str(table) == after + NORTH_SIDE


def test_a_card_may_go_on_the_other_players_spit_pile():
    table = parse("6h,2d,-,-,- 5c Kc | 9d,-,-,-,- Js 5h")
    table.play(SOUTH, 0, NORTH)
    assert str(table) == "-,2d,-,-,- 5c Kc | 9d,-,-,-,- Js 5h6h"


@pytest.mark.parametrize(
    "south",
    ["8h,-,-,-,- 5c 8c", "Th,-,-,-,- 5c 8c", "Kh,-,-,-,- 5c 2c", "7h,-,-,-,- 5c -"],
    ids=["same-rank", "two-apart", "king-on-two", "no-spit-pile"],
)
def test_a_card_that_does_not_fit_is_refused(south):
    table = parse(south + NORTH_SIDE)
    with pytest.raises(ValueError, match="does not fit"):
        table.play(SOUTH, 0, SOUTH)
    assert str(table) == south + NORTH_SIDE


@pytest.mark.parametrize(
    ("before", "pile", "after"),
    [
        ("2s/3c,Kd,3d,3h,-", 0, "2s,Kd,3d3c,3h,-"),
        ("-,2s/3c,3d,-,-", 1, "-,2s,3d3c,-,-"),
        ("Kd,-,2s/3c,-,-", 2, "Kd,3c,2s,-,-"),
        ("2s/3c3h,4s/3d,Kd,Qd,Td", 0, "2s,4s/3d3c3h,Kd,Qd,Td"),
        ("3c,3d,-,-,-", 1, "3c3d,-,-,-,-"),
    ],
    ids=["leftmost-twin", "twin-before-space", "leftmost-space", "all-face-up", "frees-a-pile"],
)
def test_a_tidy(before, pile, after):
    table = parse(before + " 5c 8c" + NORTH_SIDE)
    table.tidy(SOUTH, pile, table.tidy_target(SOUTH, pile))
    assert str(table) == after + " 5c 8c" + NORTH_SIDE


@pytest.mark.parametrize("piles", ["3c,-,-,-,-", "3c3d,-,-,-,-", "2s/3c,4d,6d,7d,Td", "-,3c,-,-,-"])
def test_a_tidy_that_makes_no_progress_is_refused(piles):
    assert parse(piles + " 5c 8c" + NORTH_SIDE).tidy_target(SOUTH, 0) is None


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("2d,-,-,-,- 5c6c - | 9d,-,-,-,- Js -", "2d,-,-,-,- 5c 6c | 9d,-,-,-,- - Js"),
        ("2d,-,-,-,- - 6c | 9d,-,-,-,- Js Qs", "2d,-,-,-,- - 6c | 9d,-,-,-,- - QsJs"),
    ],
    ids=["both", "one-deck-empty"],
)
def test_a_flip(before, after):
    table = parse(before)
    table.flip()
    assert str(table) == after


def test_a_jam_is_when_neither_player_can_play():
    assert parse("2d,2h,-,-,- 5c Jc | 9d,-,-,-,- Js 5h").is_jammed()
    assert not parse("2d,2h,-,-,- 5c Tc | 9d,-,-,-,- Js 5h").is_jammed()


@pytest.mark.parametrize(
    ("cards", "piles", "deck", "short"),
    [
        (26, [1, 2, 3, 4, 5], 11, False),
        (16, [1, 2, 3, 4, 5], 1, False),
        (15, [1, 2, 3, 4, 5], 0, True),
        (12, [1, 2, 3, 3, 3], 0, True),
        (7, [1, 2, 2, 1, 1], 0, True),
        (3, [1, 1, 1, 0, 0], 0, True),
    ],
)
def test_laying_out(cards, piles, deck, short):
    side = lay_out(list(range(cards)))
    assert ([len(pile) for pile in side.piles], len(side.deck), side.short) == (piles, deck, short)
    assert side.hidden == [max(size - 1, 0) for size in piles]


@pytest.mark.parametrize(
    ("winner", "taken", "sizes"),
    [(SOUTH, SOUTH, [3, 6]), (SOUTH, NORTH, [5, 4]), (NORTH, SOUTH, [5, 4])],
)
def test_a_slap_shares_out_the_spit_piles(winner, taken, sizes):
    table = parse("2d,-,-,-,- 5c 8c | 9d,Td,-,-,- Js 3h4h5h")
    assert [len(hand) for hand in table.hands_after_slap(winner, taken)] == sizes


@pytest.mark.parametrize(
    ("sizes", "last_round", "expected"),
    [
        ((0, 52), False, (SOUTH, "no_cards")),
        ((52, 0), True, (NORTH, "no_cards")),
        ((30, 22), True, (NORTH, "fewer_cards")),
        ((26, 26), True, (None, "equal_cards")),
        ((30, 22), False, None),
    ],
)
def test_the_outcome_of_a_slap(sizes, last_round, expected):
    outcome = after_slap([[0] * size for size in sizes], last_round)
    assert (outcome and (outcome.winner, outcome.reason)) == expected
