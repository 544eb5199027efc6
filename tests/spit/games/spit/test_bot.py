from statistics import median

import pytest

from sim.cli.tally import play_games
from tests.transcript import MS, Transcript


def first_move(position, seed=1):
    game = Transcript(position, seed, players=("hard", "human")).until(3000 * MS)
    return {key: game.log[1].get(key) for key in ("t", "event", "pile")}


def test_a_bot_plays_before_it_tidies_and_tidies_before_it_calls():
    assert first_move("3c,3d,7h,-,- 2c 8c | Kd,-,-,-,- Js Ts")["event"] == "play"
    assert first_move("3c,3d,5h,-,- 2c 8c | Kd,-,-,-,- Js Ts")["event"] == "tidy"
    assert first_move("3c,5h,-,-,- 2c 8c | Kd,-,-,-,- Js Ts")["event"] == "call"


def test_a_bot_cannot_see_face_down_cards():
    one = first_move("6c/7h,Kh/9h,-,-,- 2c 8c | Kd,-,-,-,- Js 4s")
    assert first_move("Kh/7h,6c/9h,-,-,- Ac 8c | Kd,-,-,-,- Qs 4s") == one


def test_a_bot_slaps_the_pile_that_is_plainly_thinner():
    position = "7h,-,-,-,- 2c AhKhQhJhTh9h8c | Kd,-,-,-,- Js 2s"
    for seed in range(20):
        game = Transcript(position, seed, players=("easy", "human")).until(10_000 * MS)
        assert game.events("slap")[0]["pile"] == "north"


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_a_bots_reactions_are_human(level):
    game = Transcript(seed=2, players=(level, level)).until(10**11)
    times = [race[key] for race in game.events("race") for key in ("south_us", "north_us")]
    assert min(times) > 200 * MS
    assert 300 * MS < median(times) < 650 * MS
    assert len(set(times)) == len(times)


@pytest.mark.parametrize(("better", "worse"), [("medium", "easy"), ("hard", "medium")])
def test_each_level_usually_beats_the_one_below(better, worse):
    assert 75 <= play_games(100, south=worse, north=better, seed=1)["north"] <= 95


def test_in_the_playground_a_bot_is_quicker_after_its_own_last_card_than_after_the_others():
    def slap_us(position, players, seed):
        game = Transcript(position, seed, players, slap="playground").tap(0, "north.1")
        return game.until(9000 * MS).events("race")[0]["south_us"]

    own, theirs = (
        median(slap_us(position, ("hard", "human"), seed) for seed in range(40))
        for position in (
            "7h,-,-,-,- 2c 8c | Kd,-,-,-,- Js 2s",
            "Kd,-,-,-,- Js 2s | 7h,-,-,-,- 2c 8c",
        )
    )
    assert 200 * MS < own < 0.8 * theirs


def test_a_bot_plays_on_its_own_rank_when_it_may():
    game = Transcript("8h,5h,-,-,- 2c 8c | Kd,-,-,-,- Js Ts", 1, ("hard", "human"), same_rank=True)
    assert game.until(3000 * MS).log[1]["event"] == "play"
