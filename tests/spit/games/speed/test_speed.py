import re

import pytest
from hypothesis import given
from hypothesis import settings as run_with

from sim.cli.tally import play_games
from spit.games.speed.position import parse
from spit.play import NORTH, SOUTH
from spit.play.buttons import MENU, NAMES, PER_SEAT, Press
from tests.spit.play.test_match import presses, seeded, seeds, variants
from tests.transcript import MS, Transcript

NORTH_SIDE = " | 9d,-,-,-,- Js 5h -"
LAST_CARDS = "7h,-,-,-,- 2c 8c - | -,9d,-,-,- 3c Ks -"


def speed(position=None, **arguments):
    return Transcript(position, game="speed", **arguments)


@pytest.mark.parametrize(
    ("before", "pile", "onto", "after"),
    [
        ("7h,2d,Kc,Kd,Ks 5c 8c 3s4s", 0, SOUTH, "4s,2d,Kc,Kd,Ks 5c 8c7h 3s"),
        ("2d,Kc,9h,Kd,Ks 5c 8c 3s", 2, SOUTH, "2d,Kc,3s,Kd,Ks 5c 8c9h -"),
        ("Ah,2d,-,-,- 5c Kc -", 0, SOUTH, "-,2d,-,-,- 5c KcAh -"),
        ("Ah,3d,-,-,- 5c 2c -", 0, SOUTH, "-,3d,-,-,- 5c 2cAh -"),
    ],
    ids=["refills", "last-draw", "ace-on-king", "ace-on-two"],
)
def test_a_play(before, pile, onto, after):
    table = parse(before + NORTH_SIDE)
    table.play(SOUTH, pile, onto)
    assert str(table) == after + NORTH_SIDE


def test_a_card_may_go_on_the_other_centre_pile():
    table = parse("6h,-,-,-,- 5c 8c 2s" + NORTH_SIDE)
    table.play(SOUTH, 0, NORTH)
    assert str(table) == "2s,-,-,-,- 5c 8c - | 9d,-,-,-,- Js 5h6h -"


def test_the_deal_is_a_hand_of_five_a_side_pile_of_six_and_a_draw_pile_of_15():
    deal = speed().log[0]
    assert deal["game"] == "speed"
    for side in parse(deal["position"]).sides:
        assert (side.in_piles(), len(side.deck), side.spit, len(side.draw)) == (5, 6, [], 15)


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ("7h,-,-,-,- 5c 8c" + NORTH_SIDE, "south: expected HAND SIDE CENTRE DRAW"),
        ("7h,2s/3s,-,-,- 5c 8c -" + NORTH_SIDE, "south pile 2: a hand has one card"),
        ("7h,-,-,-,- 5c 8c 7h" + NORTH_SIDE, "south draw pile: 7h appears twice"),
    ],
)
def test_a_wrong_position_is_named(position, cause):
    with pytest.raises(ValueError, match=cause):
        parse(position)


def test_twins_are_not_tidied():
    game = speed("3c,3d,7h,-,- 5c 8c -" + NORTH_SIDE).tap(MS, "south.1")
    assert game.story() == [(1, "miss", "south")]


def flipped(position):
    return speed(position).tap(MS, "south.left", "north.left").until(701 * MS)


def test_a_flip_turns_up_each_side_pile():
    game = flipped("Kd,-,-,-,- 2cQc 8c - | Jd,-,-,-,- 3c4c 5h -")
    assert game.position == "Kd,-,-,-,- 2c 8cQc - | Jd,-,-,-,- 3c 5h4c -"


def test_an_empty_side_pile_is_made_again_from_that_centre_pile_alone():
    game = flipped("Kd,-,-,-,- - Qc2c3c4c5c6c7c8c - | Jd,-,-,-,- 3s4s 5h -")
    south, north = parse(game.position).sides
    before = parse("Kd,-,-,-,- - Qc2c3c4c5c6c7c8c -" + NORTH_SIDE).sides[0].spit
    assert (len(south.spit), len(north.spit), len(north.deck)) == (1, 2, 1)
    assert sorted(south.deck + south.spit) == sorted(before)
    assert south.deck + south.spit != before


@pytest.mark.parametrize(
    ("south_draw", "north_draw", "winner", "reason"),
    [
        ("-", "7s", "south", "fewer_cards"),
        ("7s", "-", "north", "fewer_cards"),
        ("-", "-", None, "equal_cards"),
    ],
)
def test_a_dead_end_goes_to_fewer_cards(south_draw, north_draw, winner, reason):
    game = flipped(f"Kd,-,-,-,- 2c 8c {south_draw} | Jd,-,-,-,- 3c 5h {north_draw}")
    assert game.log[-1] == {"t": 701 * MS, "event": "end", "winner": winner, "reason": reason}


@pytest.mark.parametrize(
    ("late_us", "button", "margin_us"),
    [
        (1, "north.2", 1),
        (999_999, "north.2", 999_999),
        (1_000_000, "north.2", None),
        (5, "north.1", None),
    ],
)
def test_the_first_contact_wins_and_a_close_finish_has_a_margin(late_us, button, margin_us):
    game = speed(LAST_CARDS).tap(MS, "south.1").tap(MS + late_us, button)
    assert game.log[-1] == {"t": MS, "event": "end", "winner": "south", "reason": "went_out"}
    assert game.match.referee.margin_us == margin_us


def test_a_card_that_would_not_have_won_has_no_margin():
    for position in (LAST_CARDS.replace("9d", "4d"), LAST_CARDS.replace("Ks -", "Ks 2s")):
        assert (
            speed(position).tap(MS, "south.1").tap(2 * MS, "north.2").match.referee.margin_us
            is None
        )


def test_a_margin_is_told_once_from_any_pile_but_not_from_a_lockout():
    game = speed("7h,-,-,-,- 2c 8c - | 9d,-,-,-,- 3c Ks -").tap(0, "south.1")
    assert game.tap(MS, "north.1").tap(2 * MS, "north.1").told("margin") == [(1, 1)]
    locked = speed("7h,-,-,-,- 2c 8c - | 6d,-,-,-,- 3c Ks -").tap(0, "north.1").tap(MS, "south.1")
    assert locked.tap(499 * MS, "north.1").told("margin") == []
    assert locked.tap(500 * MS, "north.1").told("margin") == [(500, 1)]


def test_a_dead_heat_for_the_last_card_goes_to_the_coin():
    winners = [
        speed(LAST_CARDS, seed=seed).tap(MS, "south.1", "north.2").log[-1]["winner"]
        for seed in range(400)
    ]
    assert 170 < winners.count("south") < 230


@seeded
@given(seeds, presses(range(len(NAMES))), variants)
def test_any_presses_leave_a_legal_table_of_52_cards(seed, stream, variant):
    log = speed(seed=seed, **variant).feed(stream).log
    assert [entry["t"] for entry in log] == sorted(entry["t"] for entry in log)
    for position in filter(None, (entry.get("position") for entry in log)):
        cards = re.findall("[2-9TJQKA][cdhs]", position)
        assert len(cards) == len(set(cards)) == 52
        if "-,-,-,-,-" not in position:
            assert all(side.in_piles() == 5 or not side.draw for side in parse(position).sides)
    for entry in log:
        if entry["event"] == "play":
            centre = entry["position"].split(" | ")[entry["to"] == "north"].split()[2]
            top, under = ("A23456789TJQK".index(centre[at]) for at in (-2, -4))
            assert (top - under) % 13 in ((0, 1, 12) if variant["same_rank"] else (1, 12))


@run_with(seeded, max_examples=20)
@given(seeds, presses(range(MENU)))
def test_swapping_the_seats_mirrors_the_game(seed, stream):
    def swap(entry):
        other = {"south": "north", "north": "south"}
        entry = {key: other.get(value, value) for key, value in entry.items()}
        if "position" in entry:
            entry["position"] = " | ".join(reversed(entry["position"].split(" | ")))
        return entry

    position = speed(seed=seed).position
    turned = [
        Press(
            p.time_us,
            (p.button + PER_SEAT) % MENU,
            p.buttons_down >> 7 | (p.buttons_down & 127) << 7,
        )
        for p in stream
    ]
    log = speed(position, seed=seed).feed(stream).log
    assert len(log) > 10
    assert speed(" | ".join(reversed(position.split(" | "))), seed=seed).feed(turned).log == list(
        map(swap, log)
    )


def tally(count, south, north):
    return play_games(count, south=south, north=north, seed=1, settings={"SPIT_GAME": "speed"})


def test_a_thousand_games_between_equals_all_end_and_evenly():
    games = tally(1000, "medium", "medium")
    assert games["south"] + games["north"] + games["draws"] == 1000
    assert abs(games["south"] - games["north"]) < 80


@pytest.mark.parametrize(("better", "worse"), [("medium", "easy"), ("hard", "medium")])
def test_each_level_usually_beats_the_one_below(better, worse):
    assert 70 <= tally(100, worse, better)["north"] <= 95
