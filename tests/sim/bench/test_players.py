from dataclasses import replace
from statistics import fmean, median

from sim.bench.players import snap
from sim.bench.players.__main__ import MODES, main
from sim.bench.players.contest import contest, even_match, first_games
from sim.bench.players.models import ADULT, CHILD

QUICK, SPEED, SNAP = MODES[1:]


def test_equal_models_share_the_games_and_the_quicker_goes_out_first():
    assert 0.35 < fmean(contest(SPEED, ADULT, ADULT, 100).wins) < 0.65
    assert fmean(contest(QUICK, CHILD, ADULT, 30).first_outs) < 0.2


def test_reading_the_cards_beats_tapping_them_in_turn():
    for pace_s in (0.1, 0.6):
        blind = replace(ADULT, blind_pace_s=pace_s)
        assert fmean(contest(QUICK, blind, ADULT, 30).wins) < 0.35


def test_the_even_match_finds_the_adult_in_either_seat():
    assert median(even_match(QUICK, CHILD, ADULT, 20).levels) < -3
    assert median(even_match(QUICK, ADULT, CHILD, 20).levels) > 3


def test_a_missed_target_is_exit_status_1(monkeypatch, capsys):
    monkeypatch.setattr(
        "sys.argv", ["players", "--game", "speed", "--only", "even", "--games", "10"]
    )
    monkeypatch.setattr("spit.play.even.HIGHEST_HANDICAP", 0)
    assert main() == 1
    assert "MISSED" in capsys.readouterr().out


def test_whoever_goes_out_has_the_edge_only_in_the_playground_slap():
    race, playground = (
        fmean(contest(replace(QUICK, slap=slap), ADULT, ADULT, 30).slaps_won_by_out)
        for slap in ("race", "playground")
    )
    assert 0.35 < race < 0.65 < playground < 1


def test_the_models_play_on_their_own_rank_when_they_may():
    plain, same_rank = (
        median(contest(replace(SPEED, same_rank=is_on), ADULT, ADULT, 30).seconds)
        for is_on in (False, True)
    )
    assert same_rank < 0.9 * plain


def test_a_second_game_is_played_at_the_level_that_the_first_led_to():
    first, second = first_games(replace(SNAP, child_level=1), snap.SMALL_CHILD, snap.ADULT, 10)
    assert (set(first.levels), max(second.levels)) == ({-1}, -3)
