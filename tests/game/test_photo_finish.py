"""What the photo finish says, how long it takes, and how it sounds."""

import pytest

from tests.game.player import (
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


def watch(handheld, south_us, north_us, nvm=BESTS, **settings):
    """South's words, when the picture last changed, and the notes heard."""
    settings = {f"SPIT_{key}": value for key, value in settings.items()}
    game = handheld(game="snap", position=PAIR_NEXT, nvm=nvm, settings=settings)
    touch_us, words = snap(game, south_us, north_us), []
    text = game.interpreter.load("spit.ui.text").Text
    write_now = text.write_now

    def note(self, line, said, *style):
        words.extend([said] if said and line.seat == 0 else [])
        write_now(self, line, said, *style)

    text.write_now = note
    game.run_until(touch_us + 2490 * MS)
    notes = [hz for time_us, hz in game.tones if time_us > touch_us]
    return words, game.panel.writes[-1].time_us - touch_us, notes


@pytest.mark.parametrize(
    ("north_us", "settings", "expected"),
    [
        (250_052, {}, ["You 250.012", "They 250.052", "YOU WIN BY 0.040 ms"]),
        (254_060, {}, ["You 250.0", "They 254.1", "YOU WIN BY 4.1 ms"]),
        (150_000, {}, ["They 150", "You 250", "THEY WIN BY 100 ms"]),
        (250_052, {"PAGE": "on"}, ["You 250", "They 250", "YOU WIN BY UNDER 1 ms"]),
        (254_060, {"PAGE": "on"}, ["You 250", "They 254", "YOU WIN BY 4 ms"]),
        (280_000, {"HEAD_START": "north"}, ["They 280", "You 250", "THEY WIN BY HEAD START"]),
        (650_052, NORTH_400, ["You 250.012", "They 650.052", "YOU WIN BY 0.040 ms"]),
        (700_012, NORTH_400, ["You 250", "They 700", "YOU WIN BY 50 ms"]),
    ],
)
def test_the_times_have_enough_digits_and_no_more(handheld, north_us, settings, expected):
    words = watch(handheld, 250_012, north_us, **settings)[0]
    assert [said for said in words if not said.startswith("New best")][-3:] == expected


def test_keypad_claims_only_milliseconds(handheld):
    words, _, _ = watch(handheld, 250_012, 254_060, CAPTURE="keypad")
    assert [said for said in words[-3:] if "." in said] == []


def test_a_closer_race_takes_longer_to_settle_and_all_fit_in_the_verdict(handheld):
    gaps_us = (200 * MS, 4 * MS, 40, 0)
    taken_us = [watch(handheld, 2 * SECOND, 2 * SECOND + gap_us)[1] for gap_us in gaps_us]
    assert taken_us == sorted(set(taken_us))
    assert taken_us[-1] < 1700 * MS


def test_a_race_under_10_ms_has_its_own_sound(handheld):
    close, easy = (watch(handheld, 250_000, 250_000 + gap_us)[2] for gap_us in (9999, 10_000))
    assert set(close) - set(easy) >= {1047, 1175}


def test_only_a_new_best_is_announced(handheld):
    words, _, _ = watch(handheld, 250_000, 250_040, stored(2, fastest_us=1, closest_us=41))
    assert words[-1] == "New best: closest race!"
    words, _, _ = watch(handheld, 250_000, 250_040, stored(2, fastest_us=1, closest_us=40))
    assert words[-1] == "YOU WIN BY 0.040 ms"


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
    handheld, gap_us, settings, closest_us
):
    game = handheld(game="snap", position=PAIR_NEXT, settings=settings)
    game.run_until(snap(game, 250_000, 250_000 + gap_us) + 2 * SECOND)
    assert storage(game.nvm).records.scores(2).closest_us == closest_us


def test_a_stored_dead_heat_can_be_beaten(handheld):
    game = handheld(game="snap", position=PAIR_NEXT, nvm=stored(2, closest_us=0))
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
