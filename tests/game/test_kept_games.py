"""A game survives the power being cut."""

from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from sim import Simulator
from sim.build import games
from sim.firmware import Emulator
from sim.rig.virtual.flash import Nvm, PowerCut
from spit.play.buttons import NAMES
from spit.play.outcome import Outcome
from tests.game.looking import choices, leave_unpainted
from tests.game.player import (
    LAST_CARD,
    MID_GAME,
    MS,
    PAIR_NEXT,
    SECOND,
    WINNING_CARD,
    difference,
    go,
    kept_in,
    push,
    quit_game,
    race,
    snap,
    storage,
    stored,
    wait_for,
)


def counted(nvm, game):
    scores = storage(nvm).records.scores(games.names().index(game))
    return sum(scores.games) + sum(map(sum, scores.against_bots)) + sum(scores.against_ladder)


def test_a_big_button_continues_a_paused_game_after_the_countdown(unpainted):
    game = push(unpainted(position=MID_GAME), "south.1", "menu")
    again = unpainted(nvm=game.nvm)
    again.tap("north.right", 50 * MS)
    again.advance(4 * SECOND)
    assert again.log == [
        {
            "t": 50 * MS,
            "event": "deal",
            "position": game.events("play")[0]["position"],
            "kept": True,
        },
        {"t": 3050 * MS, "event": "resume"},
    ]


def test_it_has_its_own_game_players_options_and_level(unpainted):
    settings = {"SPIT_EVEN": "on", "SPIT_ROUNDS": 3, "SPIT_SLAP": "playground", "SPIT_SAME_RANK": 1}
    nvm = push(unpainted(position=MID_GAME, settings=settings, nvm=stored(handicap=2)), "menu").nvm
    again = push(unpainted(nvm=nvm, game="snap"), "south.left", gap_us=4 * SECOND)
    assert push(again, "south.1").events("rest")[0]["dead_us"] == 600 * MS
    variant = kept_in(push(again, "menu").nvm).variant
    assert (variant.rounds, variant.slap, variant.same_rank) == (3, "playground", True)
    assert again.log[0]["level"] == 2


def test_a_slap_that_was_still_to_come_gets_a_new_cue(unpainted):
    nvm = push(unpainted(position=LAST_CARD), "south.1", "menu").nvm
    again = push(unpainted(nvm=nvm), "south.left")
    cue_us = wait_for(again, "cue")["t"]
    assert cue_us - again.events("resume")[0]["t"] >= 800 * MS
    assert push(again, "north.left").events("slap")[0]["seat"] == "north"


def test_after_a_slap_the_next_round_is_kept_with_the_bests(unpainted):
    nvm = push(race(unpainted(position=LAST_CARD)), "menu").nvm
    found = kept_in(nvm)
    assert (found.round, found.races_won, found.standing) == (2, [1, 0], [8, 17])
    assert storage(nvm).records.scores(0).closest_us == 12 * MS


def test_snap_is_kept_at_each_point_and_goes_on_by_itself(handheld):
    game = handheld(game="snap", position=PAIR_NEXT)
    game.run_until(snap(game) + 100 * MS)
    again = push(handheld(nvm=game.nvm), "south.left")
    assert wait_for(again, "turn")["position"] == "- 2c 3 | 3c - 3"


def test_flat_cells_keep_the_table_as_it_stands(unpainted):
    game = push(unpainted(position=MID_GAME), "south.1")
    game.hardware.battery_volts = 2.5
    game.advance(30 * SECOND)
    assert kept_in(game.nvm).position == game.events("play")[0]["position"]


def test_finishing_or_quitting_clears_it(unpainted):
    nvm = push(unpainted(position=WINNING_CARD), "menu").nvm
    finished = push(unpainted(nvm=nvm), "south.left", "south.1", gap_us=4 * SECOND)
    assert (kept_in(finished.nvm), counted(finished.nvm, "spit")) == (None, 1)
    quit_ = quit_game(push(unpainted(nvm=nvm), "south.left"))
    assert (kept_in(quit_.nvm), counted(quit_.nvm, "spit")) == (None, 0)


@pytest.mark.parametrize(
    ("arguments", "presses"),
    [
        ({}, ["1", "1"]),
        ({}, ["2", "3"]),
        ({}, ["1", "4", "1"]),
        ({"north": "easy", "settings": {"SPIT_PAGE": "on"}}, []),
    ],
    ids=["for two", "big and small", "an animal", "the page's address"],
)
def test_a_new_game_replaces_it_only_after_a_yes(unpainted, arguments, presses):
    nvm = push(unpainted(position=WINNING_CARD), "menu").nvm
    no, yes = (go(unpainted(nvm=nvm, **arguments), *presses, answer) for answer in ("1", "4"))
    yes.advance(SECOND)
    assert (no.log, no.nvm) == ([], nvm)
    assert kept_in(yes.nvm).standing == [26, 26]


@pytest.mark.parametrize("south", ["human", "hard"])
def test_a_run_that_skips_the_title_leaves_it_alone(handheld, south):
    nvm = push(handheld(position=MID_GAME), "menu").nvm
    game = handheld(nvm=nvm, position=WINNING_CARD, south=south, north="easy")
    assert "kept" not in game.wait_for("deal")
    wait_for(push(game, "south.1"), "end")
    game.advance(4 * SECOND)
    quit_game(push(game, "south.1"))
    assert len(game.events("deal")) == 2
    assert storage(game.nvm).records.kept == storage(nvm).records.kept


def test_one_that_cannot_be_read_is_not_offered(handheld):
    torn = (Path(__file__).parents[1] / "spit/device/torn-erase.nvm").read_bytes()
    game, new = handheld(nvm=torn), handheld()
    game.advance(200 * MS), new.advance(200 * MS)
    assert difference(game.screen(), new.screen()) is None
    assert "kept" not in push(game, "south.left").log[0]
    assert storage(game.nvm).records.scores(0).games == [8, 7, 1]


@pytest.mark.parametrize(("place", "value"), [(0, 99), (1, 99), (13, 99)])
def test_nor_is_one_whose_game_player_or_option_is_unknown(unpainted, place, value):
    nvm = Nvm(push(unpainted(position=MID_GAME), "menu").nvm)
    memory = storage(nvm)
    data = memory.records.kept
    memory.records.kept = data[:place] + bytes([value]) + data[place + 1 :]
    memory.records.unsaved = True
    memory.save()
    assert "kept" not in push(unpainted(nvm=bytes(nvm.contents)), "south.left").log[0]


@pytest.mark.parametrize("after_ms", [100, 1900])
def test_switching_off_undoes_no_slap_and_changes_no_deal(handheld, after_ms):
    game = push(handheld(position=LAST_CARD), "south.1")
    game.tap("north.left", wait_for(game, "cue")["t"] + 200 * MS)
    game.run_until(wait_for(game, "slap")["t"] + after_ms * MS)
    found = kept_in(game.nvm)
    assert (found.round, found.races_won) == (2, [0, 1])
    assert found.position == wait_for(game, "deal", 2)["position"]


def test_nor_does_switching_off_while_a_photo_finish_is_closing_in(handheld):
    found = kept_in(race(handheld(position=LAST_CARD)).nvm)
    assert (found.round, found.races_won) == (2, [1, 0])


def test_a_continued_game_remembers_the_slaps_won_and_the_round(unpainted):
    nvm = push(race(unpainted(position=LAST_CARD)), "menu").nvm
    found = kept_in(push(unpainted(nvm=nvm), "south.left", "menu", gap_us=4 * SECOND).nvm)
    assert (found.round, found.races_won) == (2, [1, 0])


def test_a_false_start_still_stands(unpainted):
    game = push(unpainted(position=LAST_CARD, seed=2), "south.1", gap_us=620 * MS)
    assert push(game, "north.left", gap_us=50 * MS).events("false_start")
    again = push(unpainted(nvm=game.nvm), "south.left")
    wait_for(again, "cue")
    assert push(again, "north.left", "south.left").events("slap")[0]["seat"] == "south"


@pytest.mark.parametrize(("name", "draw"), [("spit", ""), ("speed", " -")])
def test_it_is_kept_whenever_both_have_called(handheld, name, draw):
    position = f"7h,Kd,-,-,- 5c 8c{draw} | Jd,-,-,-,- 5s 2s{draw}"
    game = push(handheld(game=name, position=position), "south.1", "south.left", "north.left")
    assert kept_in(game.nvm).position == game.events("play")[0]["position"]


def test_nothing_is_written_while_cards_are_in_play_and_nothing_erased_until_it_must_be(unpainted):
    nvm = push(unpainted(position=MID_GAME), "menu").nvm
    game = push(unpainted(nvm=nvm), "south.left", gap_us=3500 * MS)
    at_the_start = game.nvm
    assert push(game, "south.1", "north.1").events("play")
    assert game.nvm == at_the_start
    assert (push(game, "menu").nvm != at_the_start, game.hardware.nvm.erases) == (True, 0)


def test_after_playing_on_and_quitting_the_title_is_the_same_as_after_a_restart(handheld):
    game = go(handheld(nvm=push(handheld(position=MID_GAME), "menu").nvm), "3", "menu")
    quit_game(push(game, "south.left"))
    assert choices(game)["south.1"] == "Spit"
    restarted = handheld(nvm=game.nvm)
    restarted.advance(200 * MS)
    assert difference(game.screen(), restarted.screen()) is None
    assert ["game" in push(one, "south.left").log[-1] for one in (game, restarted)] == [False] * 2


def test_a_cut_at_any_byte_of_a_games_end_leaves_it_kept_or_counted(unpainted):
    before = push(unpainted(position=WINNING_CARD, north="rung2"), "menu").nvm
    outcomes = []
    for cut in range(5 * 64):
        nvm = Nvm(before)
        memory, nvm.bytes_until_cut = storage(nvm), cut
        memory.records.scores(0).add_game(("human", "rung2"), Outcome(0, "", 3), 1000)
        memory.records.kept, memory.records.unsaved = None, True
        with suppress(PowerCut):
            memory.save()
        outcomes.append(
            (bool(kept_in(nvm)), counted(nvm, "spit"), storage(nvm).records.scores(0).stars[1])
        )
        nvm.bytes_until_cut, memory = None, storage(nvm)
        memory.records.game, memory.records.unsaved = 1, True
        memory.save()
        assert (storage(nvm).records.game, counted(nvm, "spit")) == (1, outcomes[-1][1])
    assert outcomes == [(True, 0, 0)] * 256 + [(False, 1, 3)] * 64


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("name", games.names())
def test_cuts_at_random_moments_always_give_back_a_legal_game_counted_once(name, seed):
    """A person taps at random against Tiger. Every start after the first continues the game."""
    chance, nvm = Random(seed), None
    settings = {"SPIT_ROUNDS": 3, "SPIT_SEED": seed}
    for _ in range(60):
        opening = {"nvm": nvm} if nvm else {"north": "rung8", "game": name}
        with Simulator(settings=settings, loop_ms=50, **opening) as game:
            leave_unpainted(game)
            cut_us = chance.randrange(4 * SECOND, 50 * SECOND)
            game.tap("south.left", 30 * MS)
            for time_us in range(4 * SECOND, cut_us, 700 * MS):
                game.tap(chance.choice(NAMES[:7]), time_us)
            if chance.random() < 0.7:
                game.tap("menu", cut_us - chance.randrange(100 * MS))
            while game.now_us < cut_us and not game.events("end"):
                game.run_until(min(game.now_us + SECOND, cut_us))
        assert game.crash is None
        assert game.log[0].get("kept", False) == bool(nvm)
        nvm, found = game.nvm, kept_in(game.nvm)
        if not found:
            break
        games.load(name).parse_kept(found.position)
        assert name == "snap" or sum(map(found.position.count, "cdhs")) == 52
        assert counted(nvm, name) == 0
    assert (len(game.events("end")), counted(nvm, name)) == (1, 1)


@pytest.mark.firmware
@pytest.mark.every_firmware
def test_on_firmware(firmware):
    with Emulator(firmware, position=WINNING_CARD) as first:
        push(first, "menu", gap_us=SECOND)
    with Emulator(firmware, nvm=first.nvm) as board:
        board.tap("south.left", 30 * MS)
        board.tap("south.1", 3500 * MS)
        board.run_until(4500 * MS)
    assert [entry["event"] for entry in board.log] == ["deal", "resume", "play", "end"]
    assert (kept_in(board.nvm), counted(board.nvm, "spit")) == (None, 1)


def test_a_new_game_is_kept_alike_whether_or_not_the_calls_cut_its_deal_short(unpainted):
    def memory(call_us):
        game = unpainted(game="speed", south="human", seed=1)
        game.tap("south.left", call_us)
        game.tap("north.left", call_us)
        wait_for(game, "flip")
        assert storage(game.nvm).records.kept
        return game.nvm

    assert memory(200_000) == memory(2_000_000)
