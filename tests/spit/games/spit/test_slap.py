from collections import Counter

import pytest

from spit.games.spit.slap import cue_wait_us
from spit.play.chance import CUES, Chance
from spit.play.variant import Variant
from tests.transcript import MS, Transcript

LAST_CARD = "7h,-,-,-,- 2c3c 8c | 9d,Kd,-,-,- Js 2s3s4s5s"
OUT_US = 100 * MS


def gone_out(position=LAST_CARD, **options):
    game = Transcript(position, **options).tap(OUT_US, "south.1")
    return game, game.cue_us


def verdict(game):
    return [(e["t"], e["seat"], e["pile"]) for e in game.until(10**9).events("slap")][:1]


@pytest.mark.parametrize(
    ("button", "seat", "pile"),
    [
        ("south.right", "south", "south"),
        ("south.left", "south", "north"),
        ("north.right", "north", "north"),
        ("north.left", "north", "south"),
    ],
)
def test_the_first_slap_takes_the_pile_at_that_hand(button, seat, pile):
    game, cue = gone_out()
    assert verdict(game.tap(cue + 200 * MS, button)) == [(cue + 200 * MS, seat, pile)]


def test_a_microsecond_decides_and_both_times_are_noted():
    game, cue = gone_out()
    game.tap(cue + 200_000, "north.left").tap(cue + 200_001, "south.right")
    assert game.log[-1] == {
        "t": cue + 200_001,
        "event": "race",
        "seat": "north",
        "margin_us": 1,
        "south_us": 200_001,
        "north_us": 200_000,
    }


def test_a_slap_at_the_cue_counts_and_one_just_before_is_a_false_start():
    game, cue = gone_out()
    game.tap(cue - 1, "south.right").tap(cue, "north.right")
    assert [entry["event"] for entry in game.log[-3:]] == ["false_start", "cue", "slap"]


@pytest.mark.parametrize(("after_us", "false_starts"), [(600_000, 0), (600_001, 1)])
def test_a_press_soon_after_the_last_card_is_forgiven(after_us, false_starts):
    game, _ = gone_out()
    assert len(game.tap(OUT_US + after_us, "north.left").events("false_start")) == false_starts


def test_a_false_start_voids_slaps_until_500_ms_after_the_cue():
    game, cue = gone_out()
    game.tap(cue - MS, "south.right").tap(cue + 499_999, "south.right")
    assert verdict(game.tap(cue + 500_000, "south.left")) == [(cue + 500_000, "south", "north")]


def test_the_game_waits_for_a_slap_and_prompts_after_five_seconds():
    game, cue = gone_out()
    assert "prompt" not in game.until(cue + 5000 * MS - 1).kinds
    assert game.until(cue + 5000 * MS).kinds[-1] == "prompt"
    assert verdict(game.tap(cue + 900_000 * MS, "north.left"))[0][1] == "north"


def test_the_losers_slap_is_noted_for_one_second():
    game, cue = gone_out()
    game.tap(cue, "south.right").tap(cue + 1000 * MS, "north.right")
    assert [(e["t"], e["north_us"]) for e in game.events("race")] == [(cue + 1000 * MS, None)]


def test_the_deal_comes_2500_ms_after_the_slap_and_nothing_between_counts():
    game, cue = gone_out()
    game.tap(OUT_US + MS, "north.1").tap(cue, "south.right")
    for ms in range(100, 2500, 100):
        game.tap(cue + ms * MS, "south.left", "north.left", "north.1")
    game.until(cue + 9000 * MS)
    assert [e["event"] for e in game.log] == ["deal", "play", "cue", "slap", "race", "deal"]
    assert game.log[-1]["t"] == cue + 2500 * MS
    sides = game.match.referee.table.sides
    assert [sum(map(len, side.piles)) for side in sides] == [4, 7]
    assert game.match.referee.play.called == [False, False]


def test_the_long_player_can_slap_the_empty_place_and_win_with_no_cards():
    game, cue = gone_out("7h,-,-,-,- - 8c | 9d,Kd,-,-,- - -")
    game.tap(cue, "south.left")
    assert game.log[-1] == {"t": cue, "event": "end", "winner": "south", "reason": "no_cards"}


def test_choose_has_no_false_starts_and_ignores_the_other_seat():
    game, cue = gone_out(slap="choose")
    game.tap(cue - MS, "south.right", "north.right").tap(cue, "north.left")
    assert verdict(game.tap(cue + MS, "south.left")) == [(cue + MS, "south", "north")]
    assert (len(game.events("cue")), game.events("false_start")) == (1, [])


@pytest.mark.parametrize(
    ("head_start", "late_us", "winner"),
    [
        ("south", 99_999, "south"),
        ("south", 100_001, "north"),
        ("out", 99_999, "south"),
        ("north", 1, "north"),
    ],
)
def test_a_head_start_comes_off_that_seats_time(head_start, late_us, winner):
    game, cue = gone_out(head_start=head_start, head_start_us=100 * MS)
    game.tap(cue, "north.right").tap(cue + late_us, "south.right")
    assert verdict(game) == [(cue + late_us if winner == "south" else cue, winner, winner)]


@pytest.mark.parametrize("head_start_us", [0, 50 * MS])
def test_a_dead_heat_is_settled_by_a_fair_coin(head_start_us):
    wins = Counter()
    for seed in range(1000):
        game, cue = gone_out(seed=seed, head_start="south", head_start_us=head_start_us)
        if head_start_us:
            game.tap(cue, "north.left").tap(cue + head_start_us, "south.left")
        else:
            game.tap(cue, "north.left", "south.left")
        wins[game.events("slap")[0]["seat"]] += 1
    assert 450 < wins["south"] < 550


def test_three_rounds_end_at_the_third_slap():
    game = Transcript(players=("hard", "hard"), rounds=3).until(10**9)
    assert len(game.events("slap")) == 3
    assert game.events("end")[0]["reason"] in ("fewer_cards", "equal_cards")


def test_the_wait_for_the_cue_is_memoryless_and_bounded():
    chance = Chance(1, CUES)
    waits = [cue_wait_us(chance, Variant()) for _ in range(6000)]
    assert (min(waits), max(waits)) == (800 * MS, 4000 * MS)
    assert all(wait % (10 * MS) == 0 for wait in waits)
    for start_us in (800 * MS, 1400 * MS):
        waiting = [wait for wait in waits if wait >= start_us]
        within = sum(wait < start_us + 400 * MS for wait in waiting) / len(waiting)
        assert within == pytest.approx(1 - (59 / 60) ** 40, abs=0.03)


def test_pile_buttons_neither_slap_nor_start_falsely_and_a_false_start_names_its_seat():
    game, cue = gone_out()
    game.tap(cue - 2 * MS, "south.1").tap(cue - MS, "north.left").tap(cue, "south.1")
    assert [(e["event"], e.get("seat")) for e in game.log[2:]] == [
        ("false_start", "north"),
        ("cue", None),
    ]


def test_going_out_and_the_prompt_are_told():
    game = Transcript("9d,Kd,-,-,- Js 2s | 7h,-,-,-,- 2c3c 8c").tap(OUT_US, "north.1")
    assert (game.told("out"), game.told("prompt")) == ([(100, 1)], [])
    assert game.until(game.cue_us + 5000 * MS).told("prompt") == [(game.cue_us / MS + 5000, 0)]


def test_only_a_contested_slap_is_undecided():
    game, cue = gone_out(head_start="south", head_start_us=100 * MS)
    referee = game.until(cue).match.referee
    assert referee.undecided_us() is None
    assert game.tap(cue + MS, "north.left").match.referee.undecided_us() == cue + MS
    assert game.until(cue + 200 * MS).match.referee.undecided_us() is None


def test_the_slaps_of_a_game_are_counted_and_its_lead_is_by_the_round():
    game = Transcript(players=("hard", "easy"), rounds=3).until(10**9)
    referee, seats = game.match.referee, [slap["seat"] for slap in game.events("slap")]
    assert referee.races_won == [seats.count("south"), seats.count("north")]
    south, north = map(len, referee.hands)
    assert referee.outcome.lead == min(1 + abs(south - north) // 15, 3)


@pytest.mark.parametrize("after_us", [1, 300 * MS, 700 * MS])
def test_the_playground_slap_opens_with_the_last_card_and_has_no_false_start(after_us):
    game, _ = gone_out(slap="playground")
    game.tap(OUT_US + after_us, "north.left")
    assert [(e["t"], e["event"]) for e in game.log[1:]] == [
        (OUT_US, "play"),
        (OUT_US, "cue"),
        (OUT_US + after_us, "slap"),
    ]
    assert game.match.referee.standing() == [6, 5]


def test_a_playground_slap_before_the_last_card_or_with_it_costs_nothing_and_takes_nothing():
    game = Transcript("7h,-,-,-,- 2c3c 8c | Qd,Kd,-,-,- Js 2s3s4s5s", slap="playground")
    game.tap(MS, "north.left").tap(OUT_US, "south.right", "south.1")
    assert game.until(OUT_US + MS).events("slap", "false_start") == []
    assert verdict(game.tap(OUT_US + MS, "north.left")) == [(OUT_US + MS, "north", "south")]


def test_a_head_start_counts_in_the_playground_slap():
    game, cue = gone_out(slap="playground", head_start="north", head_start_us=100 * MS)
    game.tap(cue + 150 * MS, "south.right").tap(cue + 249 * MS, "north.left")
    assert verdict(game) == [(cue + 249 * MS, "north", "south")]
