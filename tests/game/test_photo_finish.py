"""What the photo finish says, how long it takes, and how it sounds."""

import numpy as np
import pytest

from tests.game.looking import frame, prompts, words
from tests.game.player import (
    LAST_CARD,
    MS,
    PAIR_NEXT,
    SECOND,
    difference,
    push,
    snap,
    storage,
    stored,
    wait_for,
)

BESTS = stored(2, fastest_us=100_000, closest_us=1)
NORTH_400 = {"HEAD_START": "north", "HEAD_START_MS": 400}


def snapped(handheld, south_us, north_us, nvm=BESTS, position=PAIR_NEXT, **settings):
    """The handheld, just before the first touch."""
    settings = {f"SPIT_{key}": value for key, value in settings.items()}
    game = handheld(game="snap", position=position, nvm=nvm, settings=settings)
    game.run_until(snap(game, south_us, north_us) - 1)
    game.tones.clear()
    return game


def said(*arguments, **settings):
    """Each seat's words, once the race is told."""
    game = snapped(*arguments, **settings)
    game.advance(1900 * MS)
    return words(game, 0), words(game, 1)


def until_told(game):
    """The frames and the notes up to the first crown, and how long that took."""
    frames, began_us = [], game.now_us
    while "Won" not in prompts(game):
        assert game.now_us - began_us < 2 * SECOND
        frames.append((frame(game), list(game.tones)))
        game.advance(10 * MS)
    return frames, game.now_us - began_us


@pytest.mark.parametrize(
    ("north_us", "settings", "south", "north"),
    [
        (250_052, {}, "WON BY 0.040 ms", ["LOST BY 0.040 ms", "250 ms"]),
        (254_060, {}, "WON BY 4.0 ms", ["LOST BY 4.0 ms", "254 ms"]),
        (150_000, {}, "LOST BY 100 ms", ["WON BY 100 ms", "150 ms"]),
        (250_052, {"PAGE": "on"}, "WON BY < 1 ms", ["LOST BY < 1 ms", "250 ms"]),
        (254_060, {"PAGE": "on"}, "WON BY 4 ms", ["LOST BY 4 ms", "254 ms"]),
        (280_000, {"HEAD_START": "north"}, "LOST BY 20 ms", ["WON BY 20 ms", "280 ms"]),
        (650_052, NORTH_400, "WON BY 0.040 ms", ["LOST BY 0.040 ms", "650 ms"]),
        (700_012, NORTH_400, "WON BY 50 ms", ["LOST BY 50 ms", "700 ms"]),
        (1_300_000, {}, "YOU WERE FIRST", ["THEY WERE FIRST"]),
    ],
)
def test_the_times_have_enough_digits_and_no_more(handheld, north_us, settings, south, north):
    assert said(handheld, 250_012, north_us, **settings) == ([south, "250 ms"], north)


def test_keypad_claims_only_milliseconds(handheld):
    assert said(handheld, 250_012, 254_060, CAPTURE="keypad")[0][0] == "WON BY 4 ms"


def test_an_easy_win_is_told_at_once_and_a_closer_race_takes_longer(unpainted):
    gaps_us = (200 * MS, 20 * MS, 4 * MS, 40, 0)
    taken_us = [until_told(snapped(unpainted, SECOND, SECOND + gap_us))[1] for gap_us in gaps_us]
    assert taken_us == sorted(set(taken_us))
    assert taken_us[0] <= 60 * MS < 500 * MS < taken_us[1] < taken_us[-1] < 1700 * MS


def test_a_race_under_30_ms_has_its_own_sound(unpainted):
    close, easy = (snapped(unpainted, 250_000, 250_000 + gap_us) for gap_us in (29_999, 30_000))
    for game in (close, easy):
        game.advance(2 * SECOND)
    assert {hz for _, hz in close.tones} - {hz for _, hz in easy.tones} >= {1047, 1175}


def assert_alike_until_told(games):
    (south_wins, taken_us), (north_wins, _) = [until_told(game) for game in games]
    assert [prompts(game).index("Won") for game in games] == [0, 1]
    assert taken_us > 500 * MS
    assert south_wins == north_wins


@pytest.mark.parametrize("level", [0, 1, 9])
@pytest.mark.parametrize(
    ("position", "nvm"),
    [(PAIR_NEXT, {}), ("2c5h - 4 | 3c5s - 3", {}), (PAIR_NEXT, {"fastest_us": 1, "closest_us": 1})],
    ids=["with new bests", "at the game's end", "with none"],
)
def test_a_close_snap_keeps_its_secret(unpainted, position, nvm, level):
    """North's touch is 40 us to either side of a tie. With no head start, they change places."""
    nvm, start_us = stored(2, handicap=level, **nvm), level * 120 * MS
    races = [(250_100, 250_140), (250_140, 250_100)]
    if level:
        races = [(250_100, 250_140 + start_us), (250_180, 250_140 + start_us)]
    games = [snapped(unpainted, *times, nvm, position, EVEN="on") for times in races]
    for game in games:
        game.run_until(game.now_us // MS * MS + MS)
    assert_alike_until_told(games)


@pytest.mark.parametrize(
    ("position", "level", "rival"),
    [
        (LAST_CARD, 0, "left"),
        (LAST_CARD, 0, "right"),
        (LAST_CARD, 9, "left"),
        ("7h,-,-,-,- - 8c | 9d,Kd,-,-,- - -", 0, "right"),
    ],
    ids=["one pile", "a pile each", "a head start", "at the game's end"],
)
def test_a_close_slap_keeps_its_secret(unpainted, position, level, rival):
    games, start_us = [], level * 30 * MS
    ends = position != LAST_CARD
    for south_us, north_us in ((100, 140), (180, 140) if level else (140, 100)):
        game = unpainted(
            position=position, nvm=stored(handicap=level), settings={"SPIT_EVEN": "on"}
        )
        slap_us = wait_for(push(game, "south.1"), "cue")["t"] + 250 * MS
        game.tap("south.left" if ends else "south.right", slap_us + south_us)
        game.tap(f"north.{rival}", slap_us + north_us + start_us)
        game.run_until(slap_us)
        games.append(game)
    assert_alike_until_told(games)
    assert [len(game.events("end")) for game in games] == [ends, 0]


def test_only_a_new_best_is_announced(handheld):
    new, old = (stored(2, fastest_us=1, closest_us=closest_us) for closest_us in (41, 40))
    assert said(handheld, 250_000, 250_040, new)[0][-1] == "The closest race yet!"
    assert said(handheld, 250_000, 250_040, old)[0][-1] == "250 ms"


def test_the_fastest_slap_is_told_to_the_player_who_made_it(handheld):
    south, north = said(handheld, 400_000, 250_000, stored(2, fastest_us=300_000, closest_us=1))
    assert (south[-1], north[-1]) == ("400 ms", "The fastest slap yet!")


def test_a_new_best_is_not_said_again_at_a_wrong_snap(handheld):
    def second_verdict(nvm):
        game = handheld(game="snap", position="4d2c5h - 0 | 6d3c5s - 0", nvm=nvm)
        game.run_until(snap(game))
        wait_for(game, "turn", 4)
        game.advance(200 * MS)
        assert push(game, "south.left", gap_us=SECOND).events("snap")[-1]["pair"] is False
        return game.screen()

    assert difference(second_verdict(None), second_verdict(BESTS)) is None


@pytest.mark.parametrize(
    ("gap_us", "settings", "closest_us"),
    [
        (0, {}, None),
        (1, {}, 1),
        (0, {"SPIT_CAPTURE": "keypad"}, None),
        (3000, {"SPIT_CAPTURE": "keypad"}, 3000),
        (400_040, {"SPIT_HEAD_START": "north", "SPIT_HEAD_START_MS": 400}, 40),
        (40, {"SPIT_HEAD_START": "north", "SPIT_HEAD_START_MS": 400}, 399_960),
    ],
)
def test_the_closest_race_is_a_margin_that_the_buttons_can_tell(
    unpainted, gap_us, settings, closest_us
):
    game = unpainted(game="snap", position=PAIR_NEXT, settings=settings)
    game.run_until(snap(game, 250_000, 250_000 + gap_us) + 2 * SECOND)
    assert storage(game.nvm).records.scores(2).closest_us == closest_us


def test_a_stored_dead_heat_can_be_beaten(unpainted):
    game = unpainted(game="snap", position=PAIR_NEXT, nvm=stored(2, closest_us=0))
    game.run_until(snap(game, 250_000, 255_000) + 2 * SECOND)
    assert storage(game.nvm).records.scores(2).closest_us == 5000


def test_neither_seats_half_of_a_card_is_always_drawn_first(handheld):
    game = handheld(game="snap", south="rung1", north="rung1", seed=1)
    first_halves = set()
    for _ in range(8):
        game.advance(500 * MS)
        game.panel.writes.clear()
        turned_us = game.wait_for("turn")["t"]
        first_halves.add(next(w for w in game.panel.writes if w.time_us >= turned_us)[2] >= 120)
    assert first_halves == {False, True}


@pytest.mark.parametrize("after_ms", [600, 1900], ids=["closing in", "told"])
def test_the_photo_finish_covers_no_rank(handheld, after_ms):
    def rank_pixels(game):
        """South's card and north's are both fives."""
        return np.count_nonzero((np.asarray(game.screen())[54:186, 46:274] == ink).all(axis=2))

    game = snapped(handheld, 250_000, 250_040)
    colours = game.screen().crop((190, 64, 250, 176)).getcolors()
    ink = sorted(colours)[-2][1]  # The commonest is the card's white.
    before = rank_pixels(game)
    game.advance(after_ms * MS)
    assert rank_pixels(game) >= before > 1000
