"""What lasts from game to game: big and small's level, the stars, and the cup."""

from contextlib import suppress

import pytest

from sim.build import games
from sim.rig.virtual.flash import Nvm, PowerCut
from spit.scene import kinds
from tests.game.looking import collisions, pictures, shown, words
from tests.game.player import (
    MID_GAME,
    MS,
    SECOND,
    WINNING_CARD,
    go,
    push,
    quit_game,
    storage,
    stored,
)

ENTRIES = games.entries()
NORTH_WINS_SNAP = {"game": "snap", "position": "2c 5h 0 | 3c 4s 4"}


def level(game):
    return game.events("deal")[-1].get("level")


def stars(game, seat=0):
    return [each.value for each in shown(game, kinds.STARS, seat=seat)]


def south_wins(handheld, nvm, **arguments):
    game = handheld(nvm=nvm, **{"position": WINNING_CARD, "loop_ms": 50} | arguments)
    return push(game, "south.1", gap_us=3 * SECOND)


def north_wins(handheld, nvm):
    game = handheld(nvm=nvm, loop_ms=50, **NORTH_WINS_SNAP)
    push(game, "south.left", "north.left", "south.left").advance(3 * SECOND)
    return game


@pytest.mark.parametrize("place", range(len(ENTRIES)), ids=[entry.name for entry in ENTRIES])
@pytest.mark.parametrize(
    ("seat", "key", "sign"), [("south", 2, 1), ("south", 3, -1), ("north", 2, -1), ("north", 3, 1)]
)
def test_big_and_small_starts_by_holding_the_big_one_back(unpainted, place, seat, key, sign):
    game = go(unpainted(), f"{seat}.{place + 1}", f"{seat}.{key}")
    assert level(game) == sign * ENTRIES[place].child_level != 0


def test_its_level_moves_lasts_and_follows_the_players_to_their_new_seats(unpainted):
    nvm = south_wins(unpainted, quit_game(go(unpainted(), "1", "3")).nvm).nvm
    moved = ENTRIES[0].child_level - 1
    assert level(go(unpainted(nvm=nvm), "left")) == -moved
    assert level(go(unpainted(nvm=nvm), "1", "3")) == -moved
    assert level(go(unpainted(nvm=nvm), "1", "2", "4")) == moved
    assert level(go(unpainted(nvm=nvm), "1", "1", "4")) is None


def test_it_holds_nobody_back_against_a_bot(unpainted):
    def rests(**arguments):
        game = unpainted(position=MID_GAME, nvm=stored(handicap=1), **arguments)
        return [entry["seat"] for entry in push(game, "south.1").events("rest")]

    assert rests(settings={"SPIT_EVEN": "on"}) == ["south"]
    assert rests(settings={"SPIT_EVEN": "on"}, north="easy") == rests() == []


def test_a_level_that_an_earlier_release_found_is_used(unpainted):
    assert level(go(unpainted(nvm=stored(handicap=-2)), "1", "3")) == -2


def test_once_the_records_are_cleared_it_starts_at_the_childs_level_again(unpainted):
    game = go(quit_game(go(unpainted(), "1", "2")), "5", "1", "3", "4", "menu", "menu", "left")
    assert [entry["level"] for entry in game.events("deal")] == [ENTRIES[0].child_level] * 2


@pytest.mark.parametrize(
    ("deck", "earned"), [("Js", 1), ("2c3c4c5c", 2), ("2c3c4c5c6c7c8c9cTc", 3)]
)
def test_beating_an_animal_earns_stars_by_the_margin_in_that_game_alone(unpainted, deck, earned):
    position = f"7h,-,-,-,- - - | Kd,-,-,-,- {deck} 8s"
    game = south_wins(unpainted, None, position=position, north="rung3")
    assert (stars(game), "large crown" in pictures(game)) == ([earned], True)
    assert stars(go(unpainted(nvm=game.nvm), "1", "4")) == [0, 0, earned, 0]
    assert stars(go(unpainted(nvm=game.nvm), "3", "4")) == [0, 0, 0, 0]


def test_the_cup_is_first_to_three_across_games_and_power_offs_and_then_begins_again(handheld):
    game = north_wins(handheld, south_wins(handheld, south_wins(handheld, None).nvm).nvm)
    assert (stars(game, 0), stars(game, 1)) == ([1, 2], [2, 1])
    assert stars(go(handheld(nvm=game.nvm), "3")) == [1, 2]
    game = south_wins(handheld, game.nvm)
    assert ("YOU WIN THE CUP!" in words(game), stars(game)) == (True, [1, 3])
    assert stars(north_wins(handheld, game.nvm)) == [1, 0]


def test_a_game_that_is_kept_and_played_on_counts_for_it(unpainted):
    nvm = push(unpainted(position=WINNING_CARD, nvm=north_wins(unpainted, None).nvm), "menu").nvm
    game = push(unpainted(nvm=nvm, loop_ms=50), "south.left", "south.1", gap_us=3100 * MS)
    assert stars(game) == [1, 1]


@pytest.mark.parametrize("others", [["2"], ["4", "1"]], ids=["big and small", "an animal"])
def test_choosing_other_players_asks_and_then_begins_it_again(handheld, others):
    nvm = south_wins(handheld, None).nvm
    assert go(handheld(nvm=nvm), "3", "1").events("deal")
    for answer, cup in (("1", [1, 0]), ("4", [0, 0])):
        game = go(handheld(nvm=nvm), "3", *others)
        assert "The cup starts again" in words(game)
        go(game, answer).advance(SECOND)
        assert storage(game.nvm).records.cup == cup


@pytest.mark.parametrize(
    ("north", "after"), [("human", ([2, 0], 0, 2)), ("rung2", ([1, 0], 1, 1))], ids=["cup", "stars"]
)
def test_a_cut_at_any_byte_leaves_the_game_kept_or_its_reward_won(unpainted, north, after):
    nvm = push(
        unpainted(position=WINNING_CARD, north=north, nvm=south_wins(unpainted, None).nvm), "menu"
    ).nvm
    won = storage(
        push(unpainted(nvm=nvm, loop_ms=50), "south.left", "south.1", gap_us=3100 * MS).nvm
    )
    seen = []
    for cut in range(6 * 64):
        flash = Nvm(nvm)
        memory, flash.bytes_until_cut = storage(flash), cut
        memory.records, won.records.unsaved = won.records, True
        with suppress(PowerCut):
            memory.save()
        records = storage(flash).records
        scores = records.scores(0)
        state = (records.kept is not None, records.cup, scores.stars[1], scores.games[0])
        seen += [state] if state not in seen[-1:] else []
    assert seen == [(True, [1, 0], 0, 1), (False, *after)]


@pytest.mark.parametrize("north", ["human", "rung7"])
def test_confetti_covers_nothing_after_a_win_in_record_time(handheld, north):
    game = south_wins(handheld, stored(quickest_win_ms=60_000), north=north)
    assert ("QUICKEST WIN!" in words(game), "confetti" in pictures(game)) == (True, True)
    assert collisions(game) == []
