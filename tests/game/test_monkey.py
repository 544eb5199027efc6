"""Random presses from the title. The fixture fails on a crash, or on a line that is cut."""

from random import Random

import pytest

from spit.play.buttons import NAMES
from spit.stored.options import OPTIONS
from tests.game.looking import collisions, is_moving, stale_pixels
from tests.game.player import LAST_CARD, MS, SECOND, WINNING_CARD, stored

# The widest that each figure of the records gets in years of play.
WORN = {"games": [999] * 3, "against_ladder": [999] * 2, "streak": 999, "best_streak": 999}
OPENINGS = [
    {},
    {"nvm": stored(**WORN, quickest_win_ms=3_599_000)},
    {"position": LAST_CARD},
    {"position": WINNING_CARD, "north": "rung7"},
    {"game": "snap", "position": "2c5h - 3 | 3c5s - 3", "south": "rung5"},
    {"battery_volts": 2.8},
]


def check(game):
    """Returns whether the picture could be checked."""
    if is_moving(game):
        return False
    assert (stale_pixels(game), collisions(game)) == (0, []), game.now_us
    return True


@pytest.mark.parametrize("seed", range(12))
def test_no_presses_crash_it_cut_a_line_or_leave_a_stale_pixel(handheld, seed):
    chance = Random(seed)
    settings = {f"SPIT_{key}": chance.choice(values) for key, values in OPTIONS}
    settings["SPIT_PAGE"] = chance.choice(["off", "off", "on"])
    game = handheld(seed=seed, settings=settings, loop_ms=20, **OPENINGS[seed % len(OPENINGS)])
    game.advance(100 * MS)
    seat, checked = 0, 0
    for _ in range(120):
        seat ^= chance.random() < 0.25
        if chance.random() < 0.1:
            game.tap("menu", hold_us=chance.choice([40, 1100]) * MS)
            game.advance(1500 * MS)
        else:
            game.tap(chance.choice(NAMES[7 * seat :][:7]))
            game.advance(chance.choice([60, 200, 400, 900]) * MS)
        checked += check(game)
    assert checked > 60


@pytest.mark.parametrize("name", ["spit", "speed", "snap"])
def test_nor_does_a_whole_game_between_bots(handheld, name):
    settings = {"SPIT_ROUNDS": 3, "SPIT_SAME_RANK": "on", "SPIT_SLAP": "playground"}
    game = handheld(game=name, south="rung8", north="rung8", settings=settings, loop_ms=25)
    checked = 0
    while not game.events("end"):
        game.advance(SECOND // 3)
        checked += check(game)
    assert checked > 20
