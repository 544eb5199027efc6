"""An evening of play, as each release stored it."""

import json
from pathlib import Path

import pytest

from sim import releases
from sim.formats.replay import load
from sim.run.playback import Playback
from spit.stored import kept
from spit.stored.records import EQUALS
from tests.game.player import storage

HERE = Path(__file__).parent


def entries(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def records_of(release):
    return storage((HERE / release / "evening.nvm").read_bytes()).records


@pytest.mark.parametrize("release", releases.archived())
def test_the_replay_gives_its_log_and_its_memory(release):
    path = HERE / release / "evening.json"
    playback = Playback(replay := load(path))
    playback.run_until(replay.end_us)
    playback.finish()
    assert playback.verdict(path) == 0
    log = playback.recorder.asked_for(playback.recorder.simulator.log)
    assert log == entries(path.with_suffix(".log"))
    assert playback.recorder.simulator.nvm == path.with_suffix(".nvm").read_bytes()


def test_the_records_of_1_0_0_open_with_every_field():
    records = records_of("1.0.0")
    assert records.chosen[:7] == b"\xff\x01\xff\xff\xff\xff\x02"
    scores = records.scores(0)
    assert scores.games == [1, 0, 0]
    assert scores.against_bots == [[0, 0], [1, 0], [0, 0]]
    assert (scores.fastest_us, scores.closest_us) == (130_197, 17_342)


def test_the_records_of_1_1_0_open_with_every_field():
    records = records_of("1.1.0")
    assert (records.chosen, records.game) == (b"\xff\x01\xff\xff\x01\xff\x01\x01\xff\xff\xff", 1)
    for name, spit, speed in (
        ("games", [0, 1, 0], [1, 0, 0]),
        ("against_bots", [[1, 0], [0, 0], [0, 0]], [[0, 0]] * 3),
        ("fastest_us", 290_084, None),
        ("closest_us", 64_359, None),
        ("quickest_win_ms", 93_340, 56_080),
        ("rungs", 1, 2),
        ("streak", 2, 2),
        ("best_streak", 2, 2),
        ("handicap", -2, 1),
    ):
        assert [getattr(records.scores(game), name) for game in (0, 1)] == [spit, speed], name


def test_the_records_of_1_2_0_open_with_every_field():
    records = records_of("1.2.0")
    assert (records.chosen, records.game) == (b"\xff\x01\xff\xff\xff\xff\xff\x01\xff\xff\xff", 0)
    for name, *spit_speed_and_snap in (
        ("games", [0, 0, 0], [0, 0, 0], [1, 1, 0]),
        ("against_bots", [[0, 0]] * 3, [[0, 0]] * 3, [[0, 0]] * 3),
        ("against_ladder", [1, 0], [0, 0], [0, 0]),
        ("fastest_us", 238_263, None, 291_769),
        ("closest_us", 161_023, None, 65_169),
        ("quickest_win_ms", 212_533, None, 56_322),
        ("rungs", 2, 0, 0),
        ("streak", 1, 0, 0),
        ("best_streak", 1, 0, 0),
        ("handicap", 0, 0, 2),
    ):
        found = [getattr(records.scores(game), name) for game in range(3)]
        assert found == spit_speed_and_snap, name


def test_the_game_that_1_2_0_kept_opens_with_every_field():
    game = kept.from_bytes(records_of("1.2.0").kept)
    assert (game.game, game.players, game.even) == (0, ("human", "human"), True)
    assert (game.standing, game.races_won) == ([13, 30], [1, 0])
    assert (game.round, game.played_ms) == (2, 55_920)
    assert game.position == entries(HERE / "1.2.0/evening.log")[-2]["position"]
    variant = game.variant
    assert (variant.slap, variant.rounds, variant.handicap) == ("race", 3, 0)
    assert (variant.same_rank, game.false_starts) == (False, [False, False])
    assert (variant.head_start, variant.head_start_us) == ("off", 50_000)


@pytest.mark.parametrize(
    ("release", "passed"), [("1.0.0", [0, 0, 0]), ("1.1.0", [1, 2, 0]), ("1.2.0", [2, 0, 0])]
)
def test_each_rung_that_was_passed_has_a_star_and_no_cup_is_under_way(release, passed):
    records = records_of(release)
    stars = [records.scores(game).stars for game in range(3)]
    assert stars == [[1] * count + [0] * (8 - count) for count in passed]
    assert (records.cup, records.who) == ([0, 0], EQUALS)
