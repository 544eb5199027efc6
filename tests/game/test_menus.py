"""Picking it up: the title, the pages, a rematch and quitting."""

import pytest

from spit.play.buttons import NAMES
from tests.game.looking import choices, pictures, scene_of, words
from tests.game.player import (
    LAST_CARD,
    MID_GAME,
    MS,
    SECOND,
    WINNING_CARD,
    difference,
    go,
    hold,
    kept_in,
    push,
    quit_game,
    race,
    storage,
    stored,
    wait_for,
)


def at_the_title(game):
    """Menu any sooner would open the self-test."""
    game.advance(100 * MS)
    return game


def saved(game):
    return storage(game.nvm).records.scores(0)


@pytest.fixture
def title(handheld):
    return at_the_title(handheld()).screen()


@pytest.mark.parametrize("button", ["south.left", "north.right"])
def test_on_a_new_device_a_big_button_starts_spit_for_two(handheld, button):
    game = handheld()
    game.tap(button, 123_456)
    game.advance(5 * SECOND)
    assert [(entry["t"], entry["event"]) for entry in game.log] == [(123_456, "deal")]
    assert list(game.log[0]) == ["t", "event", "position"]


def test_the_title_is_the_games_for_both_seats(handheld):
    game, labels = handheld(), ["Spit", "Quick", "Speed", "Snap", "Options"]
    for seat, name in enumerate(("south", "north")):
        assert choices(game, seat) == {f"{name}.{n + 1}": labels[n] for n in range(5)}


@pytest.mark.parametrize(
    ("buttons", "name", "rounds", "players", "is_even"),
    [
        (["1", "1"], "spit", 0, ("human", "human"), False),
        (["2", "1"], "spit", 3, ("human", "human"), False),
        (["4", "3"], "snap", 0, ("human", "human"), True),
        (["3", "4", "2"], "speed", 0, ("human", "rung2"), False),
        (["north.2", "north.4", "north.1"], "spit", 3, ("rung1", "human"), False),
    ],
)
def test_a_game_is_three_presses_away_and_then_one(
    handheld, buttons, name, rounds, players, is_even
):
    def begun(game):
        game.advance(SECOND)
        found = kept_in(game.nvm)
        return game.log[0].get("game", "spit"), found.variant.rounds, found.players, found.even

    game = go(handheld(), *buttons)
    assert begun(game) == (name, rounds, players, is_even)
    again = go(handheld(nvm=quit_game(game).nvm), buttons[0][:-1] + "left")
    assert begun(again) == (name, rounds, players, is_even)


def test_a_page_turns_to_face_whoever_presses_and_that_press_does_nothing_else(handheld):
    turned, opened = go(handheld(), "south.5", "north.3"), push(handheld(), "north.5")
    assert difference(turned.screen(), opened.screen()) is None
    assert difference(turned.screen(), push(handheld(), "south.5").screen())


@pytest.mark.parametrize("way", ["1", "14", "145", "5", "55", "51", "513"])
def test_menu_leads_back_a_page_at_a_time(handheld, way):
    game, pages = at_the_title(handheld()), []
    for key in way:
        pages.append(game.screen())
        go(game, key)
    for page in reversed(pages):
        assert difference(go(game, "menu").screen(), page) is None


def test_back_on_the_animals_second_page_is_their_first(handheld):
    game = go(handheld(), "1", "4", "5")
    assert list(choices(game).values()) == ["Owl", "Cat", "Fox", "Tiger", "Back"]
    assert list(choices(go(game, "5")).values()) == ["Sloth", "Panda", "Pig", "Frog", "More"]


@pytest.mark.parametrize("way", ["1", "14", "145", "5", "51", "513", "555"])
def test_for_350_ms_after_a_press_opens_a_page_no_button_acts_on_it(handheld, way):
    game = go(at_the_title(handheld()), *way[:-1])
    opened_us = game.now_us
    page = push(game, f"south.{way[-1]}", gap_us=100 * MS).screen()
    for number, button in enumerate(name for name in NAMES if name != "south.5"):
        game.tap(button, opened_us + 349_999 - number * MS, hold_us=MS)
    game.run_until(opened_us + 350 * MS - 1)
    game.advance(SECOND)
    assert (difference(page, game.screen()), game.log) == (None, [])


@pytest.mark.parametrize(("after_us", "deals"), [(349_999, 0), (350_000, 1)])
def test_and_then_they_do(handheld, after_us, deals):
    game = push(handheld(), "south.1", gap_us=after_us)
    assert len(push(game, "south.1").events("deal")) == deals


def test_a_line_of_the_records_or_of_a_result_presses_nothing(handheld):
    result = push(handheld(position=WINNING_CARD), "south.1", gap_us=3 * SECOND)
    for game in (go(handheld(), "5", "1"), result):
        pressing = [each for each in scene_of(game).places if each.button is not None]
        assert len(pressing) == len(choices(game, 0)) + len(choices(game, 1)) > 1


def test_records_are_cleared_only_after_a_question_that_says_all_that_goes(handheld):
    before = {"games": [3, 1, 0], "stars": [2] + [0] * 7, "handicap": 4, "fastest_us": 200_000}

    def after(answer):
        game = go(handheld(nvm=stored(**before)), "5", "1", "3")
        assert all(lost in " ".join(words(game)) for lost in ("wins", "bests", "stars", "level"))
        return {name: getattr(saved(go(game, answer)), name) for name in before}

    assert after("1") == after("north.4") == after("left") == after("menu") == before
    assert after("4") == {"games": [0, 0, 0], "stars": [0] * 8, "handicap": 0, "fastest_us": None}


def test_the_records_count_games_against_easy_medium_and_hard(handheld):
    nvm = stored(against_bots=[[1, 2], [10, 20], [100, 200]], against_ladder=[4, 4])
    assert "won 115, lost 226" in words(go(handheld(nvm=nvm), "5", "1"))


def test_each_option_steps_and_shows_the_games_that_it_is_for(handheld):
    game, icons = go(handheld(), "5"), {"spit", "quick", "speed", "snap"}
    shown_for = [pictures(go(game, key)) & icons for key in "234"]
    go(game, "5")
    shown_for += [pictures(go(game, key)) & icons for key in "1234"]
    piles, races = icons - {"snap"}, icons - {"speed"}
    assert shown_for == [set(), set(), piles, {"spit", "quick"}, piles, icons, races]
    # All but the length and the even match, which are chosen on the way in.
    chosen = storage(game.nvm).records.chosen
    assert [option for option, byte in enumerate(chosen) if byte < 9] == [0, 2, 3, 4, 5, 6, 8]


def test_options_are_kept_across_power_off_and_outrank_the_settings_file(handheld):
    game = go(handheld(), "5", "3", "3", "5", "1")
    again = race(
        handheld(nvm=game.nvm, position=LAST_CARD, settings={"SPIT_BRIGHTNESS": 60}),
        300 * MS,
        200 * MS,
    )
    assert again.events("slap")[0]["seat"] == "south"
    assert again.backlight == pytest.approx(0.2**2, abs=0.001)


def test_a_late_slap_does_not_start_a_rematch_but_a_later_press_does(handheld):
    game = push(handheld(position=WINNING_CARD), "south.1")
    push(game, *["north.left"] * 16)
    assert len(game.events("deal")) == 1
    game.advance(SECOND)
    position = push(game, "north.left").events("deal")[1]["position"]
    assert sum(map(position.count, "cdhs")) == 52


def test_a_rematch_keeps_the_bot(handheld):
    game = push(handheld(position=WINNING_CARD, north="easy"), "south.1", gap_us=4 * SECOND)
    assert wait_for(push(game, "south.1"), "call")["seat"] == "north"


def test_holding_menu_quits_to_the_title_and_a_tap_only_pauses(handheld, title):
    game = hold(handheld(position=MID_GAME), "menu", 900 * MS)
    assert difference(game.screen(), title)
    assert difference(quit_game(game).screen(), title) is None
    game.advance(5 * SECOND)
    assert [entry["event"] for entry in game.log] == ["deal", "pause"]


def test_a_quit_saves_the_games_bests_and_counts_no_win(handheld):
    game = race(handheld(position=LAST_CARD))
    records = saved(quit_game(game))
    assert (records.fastest_us, records.closest_us, records.games) == (231 * MS, 12 * MS, [0, 0, 0])


def test_wins_add_up_across_power_off(handheld):
    nvm = None
    for north in ("human", "human", "hard"):
        game = handheld(position=WINNING_CARD, north=north, nvm=nvm)
        nvm = push(game, "south.1", gap_us=3 * SECOND).nvm
    assert (saved(game).games, saved(game).against_bots[2]) == ([2, 0, 0], [1, 0])


def test_menu_held_at_power_on_opens_the_self_test_and_a_new_hold_leaves_it(handheld, title):
    game = hold(handheld(), "menu", 3 * SECOND)
    assert difference(game.screen(), title)
    game.tones.clear()
    assert [entry["event"] for entry in push(game, "south.1").log] == ["self_race"]
    assert game.tones
    assert difference(hold(game, "menu", 1200 * MS).screen(), title) is None


def test_the_verbose_log_says_who_is_playing_and_what_was_pressed(handheld):
    game = go(handheld(settings={"SPIT_LOG": 2}), "north.2", "north.4", "north.3")
    assert [entry["button"] for entry in game.events("press")] == ["north.2", "north.4", "north.3"]
    assert game.log[-1] == {"t": 800 * MS, "event": "players", "south": "rung3", "north": "human"}


@pytest.mark.parametrize("loop_ms", [0, 500])
def test_a_win_is_saved_as_soon_as_the_game_ends(handheld, loop_ms):
    game = handheld(position=WINNING_CARD, loop_ms=loop_ms)
    game.tap("south.1", 100 * MS)
    game.wait_for("end")
    assert saved(game).games == [1, 0, 0]


def test_a_run_that_skips_the_title_plays_spit_whatever_was_last_chosen(handheld):
    nvm = quit_game(go(handheld(), "3", "1")).nvm
    assert "game" not in handheld(nvm=nvm, south="human").wait_for("deal")
    assert "game" not in push(handheld(nvm=nvm, game="spit"), "south.left").log[0]
    assert handheld(game="speed", south="human").wait_for("deal")["game"] == "speed"


def test_any_rung_may_be_played_and_its_result_is_counted(handheld):
    game = handheld(settings={"SPIT_LOG": 2})
    go(game, "north.1", "north.4", "north.5", "north.2")
    assert game.events("players")[0]["south"] == "rung6"
    scores = saved(push(handheld(position=WINNING_CARD, north="rung6"), "south.1"))
    assert (scores.rungs, scores.against_ladder) == (6, [1, 0])


@pytest.mark.parametrize(("key", "rival"), [("1", "rung3"), ("3", "rung4")])
def test_after_a_rung_is_beaten_again_keeps_it_and_the_third_key_climbs(handheld, key, rival):
    game = handheld(position=WINNING_CARD, north="rung3", settings={"SPIT_LOG": 2})
    push(push(game, "south.1", gap_us=4 * SECOND), f"south.{key}")
    assert [entry["north"] for entry in game.events("players")] == ["rung3", rival]


@pytest.mark.parametrize("answer", ["south.1", "north.1", "menu"])
def test_quitting_asks_first(handheld, answer):
    game = hold(handheld(position=MID_GAME), "menu", 1400 * MS)
    assert "END THIS GAME?" in words(game)
    assert ("PAUSED" in words(go(game, answer)), bool(kept_in(game.nvm))) == (True, True)
