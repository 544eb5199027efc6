"""The pause, and what must hold of any game."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spit.games.spit.position import parse
from spit.play.buttons import MENU, NAMES, PER_SEAT, Press
from tests.transcript import MS, Transcript

STUCK = "Kd,-,-,-,- 2cQc 8c | Qd,-,-,-,- 5s6s Ts"
LAST_CARD = "7h,-,-,-,- 2c3c 8c | 9d,Kd,-,-,- Js 2s3s4s5s"
seeded = settings(derandomize=True, max_examples=40, deadline=None, database=None)
seeds = st.integers(0, 10**6)
slaps = st.sampled_from(["race", "choose", "playground"])
variants = st.fixed_dictionaries(
    {
        "slap": slaps,
        "same_rank": st.booleans(),
        "rounds": st.sampled_from([0, 3]),
        "head_start": st.sampled_from(["off", "south", "out"]),
        "head_start_us": st.just(200 * MS),
        "handicap": st.sampled_from([0, 0, 3, -9]),
    }
)


def test_a_pause_stops_the_timers_and_ignores_the_buttons():
    game = Transcript(STUCK).tap(0, "south.left", "north.left").tap(200 * MS, "menu")
    game.tap(300 * MS, "south.1").tap(9000 * MS, "menu").until(20_000 * MS)
    assert game.story()[2:] == [
        (200, "pause", None),
        (12_000, "resume", None),
        (12_500, "flip", None),
    ]


def test_menu_during_the_countdown_pauses_again():
    game = Transcript(STUCK).tap(0, "menu").tap(1000 * MS, "menu").tap(3900 * MS, "menu")
    assert game.until(20_000 * MS).story() == [(0, "pause", None)]


def test_a_lockout_outlasts_a_pause():
    game = Transcript(LAST_CARD).tap(0, "north.2").tap(100 * MS, "menu").tap(1000 * MS, "menu")
    assert game.tap(4399 * MS, "north.1").events("play") == []
    assert len(game.tap(4899 * MS, "north.1").events("play")) == 1


def test_a_pause_holds_a_bots_hand():
    plain = Transcript(LAST_CARD, players=("human", "hard")).until(9000 * MS)
    paused = Transcript(LAST_CARD, players=("human", "hard")).tap(MS, "menu")
    paused.tap(1001 * MS, "menu").until(9000 * MS)
    assert paused.events("play")[0]["t"] == plain.events("play")[0]["t"] + 4000 * MS


@pytest.mark.parametrize("from_cue_us", [-MS, MS])
def test_a_pause_before_the_slap_draws_a_new_cue(from_cue_us):
    game = Transcript(LAST_CARD).tap(0, "south.1")
    game.tap(game.cue_us + from_cue_us, "menu").tap(10_000 * MS, "menu")
    game.tap(13_100 * MS, "south.left").until(20_000 * MS)
    assert game.events("slap") == []
    assert 13_800 * MS <= game.events("cue")[-1]["t"] <= 17_000 * MS


@pytest.mark.parametrize(
    ("south_ms", "winner", "paused_ms"), [(350, "south", 350), (500, "north", 400)]
)
def test_a_pause_waits_until_a_head_start_can_no_longer_win(south_ms, winner, paused_ms):
    game = Transcript(LAST_CARD, head_start="south", head_start_us=400 * MS).tap(0, "south.1")
    cue_us = game.cue_us
    game.tap(cue_us, "north.left").tap(cue_us + MS, "menu").tap(cue_us + 2 * MS, "menu")
    game.tap(cue_us + south_ms * MS, "south.left").until(cue_us + 9000 * MS)
    assert [entry["seat"] for entry in game.events("slap")] == [winner]
    assert (game.log[-1]["event"], (game.log[-1]["t"] - cue_us) // MS) == ("pause", paused_ms)


def test_menu_does_not_take_away_a_head_start_in_snap():
    start = {"head_start": "north", "head_start_us": 400 * MS}
    game = Transcript("5h - 0 | 5s - 0", game="snap", **start).tap(0, "south.left", "north.left")
    pair_us = game.until(3000 * MS).events("turn")[1]["t"]
    game = Transcript("5h - 0 | 5s - 0", game="snap", **start).tap(0, "south.left", "north.left")
    for after_ms, button in ((250, "south.left"), (500, "menu"), (600, "north.left")):
        game.tap(pair_us + after_ms * MS, button)
    assert (game.position, game.log[-1]["event"]) == ("- - 0 | - - 1", "pause")


def test_a_bots_buttons_are_dead_to_people():
    game = Transcript(LAST_CARD, players=("easy", "human")).tap(MS, "south.1")
    assert game.story() == []


def presses(buttons):
    """Up to a few minutes of presses, never two at once."""

    def build(steps):
        time_us, made = 0, []
        for gap_us, button, held in steps:
            time_us += gap_us
            made.append(Press(time_us, button, held << button // PER_SEAT * PER_SEAT))
        return made

    def steps(random):
        return [
            (
                random.choice([1, 90_000, 520_000, 800_000]),
                random.choice(buttons),
                random.randrange(4),
            )
            for _ in range(600)
        ]

    return st.randoms(use_true_random=True).map(steps).map(build)


def assert_legal(log, same_rank):
    assert [entry["t"] for entry in log] == sorted(entry["t"] for entry in log)
    for entry in log:
        if "position" in entry:
            cards = re.findall("[2-9TJQKA][cdhs]", entry["position"])
            assert len(cards) == len(set(cards)) == 52
            if "-,-,-,-,-" not in entry["position"]:
                assert str(parse(entry["position"])) == entry["position"]
        if entry["event"] == "play":
            spit = entry["position"].split(" | ")[entry["to"] == "north"].split()[2]
            ranks = ["A23456789TJQK".index(spit[at]) for at in (-2, -4)]
            assert (ranks[0] - ranks[1]) % 13 in ((0, 1, 12) if same_rank else (1, 12))


@seeded
@given(seeds, presses(range(len(NAMES))), variants)
def test_any_presses_leave_a_legal_table_of_52_cards(seed, stream, variant):
    assert_legal(Transcript(seed=seed, **variant).feed(stream).log, variant["same_rank"])


@settings(seeded, max_examples=12)
@given(seeds, st.sampled_from(["easy", "medium", "hard"]), variants)
def test_bots_play_a_legal_game_to_its_end_without_a_false_start(seed, level, variant):
    game = Transcript(seed=seed, players=(level, "hard"), **variant).until(10**11)
    assert_legal(game.log, variant["same_rank"])
    assert (len(game.events("end")), game.events("false_start")) == (1, [])


@seeded
@given(seeds, presses(range(MENU)), slaps, st.booleans())
def test_swapping_the_seats_mirrors_a_round(seed, stream, slap, same_rank):
    other = {"south": "north", "north": "south"}

    def swap(entry):
        entry = {key: other.get(value, value) for key, value in entry.items()}
        if "position" in entry:
            entry["position"] = " | ".join(reversed(entry["position"].split(" | ")))
        if "south_us" in entry:
            entry["south_us"], entry["north_us"] = entry["north_us"], entry["south_us"]
        return entry

    def first_round(position, stream):
        log = Transcript(position, seed, slap=slap, same_rank=same_rank).feed(stream).log
        deals = [at for at, entry in enumerate(log) if entry["event"] == "deal"]
        return log[: deals[1]] if len(deals) > 1 else log

    position = Transcript(seed=seed).position
    turned = [
        Press(
            p.time_us,
            (p.button + PER_SEAT) % MENU,
            p.buttons_down >> 7 | (p.buttons_down & 127) << 7,
        )
        for p in stream
    ]
    log = first_round(position, stream)
    assert len(log) > 10
    assert first_round(" | ".join(reversed(position.split(" | "))), turned) == list(map(swap, log))


def test_the_countdown_is_told_each_second_and_a_pause_is_no_part_of_the_games_length():
    game = Transcript(STUCK).tap(200 * MS, "menu").tap(1000 * MS, "menu").until(9000 * MS)
    assert [ms for ms, _ in game.told("countdown")] == [1000, 2000, 3000]
    match = game.tap(9000 * MS, "menu").tap(9001 * MS, "menu").until(20_000 * MS).match
    assert match.played_ms(match.clock.read(20_000 * MS)) == 20_000 - 6801


def test_a_countdown_that_is_stopped_leaves_no_timer():
    game = Transcript(STUCK).tap(0, "menu").tap(MS, "menu").tap(2 * MS, "menu")
    assert game.match.due_us is None


@pytest.mark.parametrize(
    ("game", "position"),
    [("spit", STUCK), ("speed", "Kd,-,-,-,- 2cQc 8c - | Qd,-,-,-,- 5s6s Ts -")],
)
def test_timers_stand_still_through_an_overrun_but_not_twice_in_a_pause(game, position):
    played = Transcript(position, game=game).tap(0, "south.left", "north.left")
    played.match.skip(100 * MS, 400 * MS)
    played.tap(500 * MS, "menu").match.skip(600 * MS, 900 * MS)
    played.tap(1000 * MS, "menu").until(9000 * MS)
    assert played.story()[-1] == (4500, "flip", None)


def test_a_pause_after_the_slap_does_not_run_it_again():
    game = Transcript(LAST_CARD).tap(0, "south.1")
    game.tap(game.cue_us, "south.right").tap(game.cue_us + MS, "menu").tap(5000 * MS, "menu")
    assert [e["event"] for e in game.until(11_000 * MS).log[3:]] == [
        "slap",
        "pause",
        "resume",
        "race",
        "deal",
    ]


def test_a_timer_runs_on_time_while_a_bot_is_reaching():
    game = Transcript("7h,Kd,-,-,- 2c 8c | 9d,2s,-,-,- Js 4s", players=("human", "easy"))
    assert game.tap(0, "south.2").until(500 * MS).told("unlock") == [(500, 0)]


def test_a_person_who_presses_in_a_bots_microsecond_gets_the_coin():
    position, winners = "7h,Kd,-,-,- 2c 8c | 9d,Ks,-,-,- Js 4s", set()
    for seed in range(20):
        bot_us = Transcript(position, seed, ("human", "hard")).match.due_us
        game = Transcript(position, seed, ("human", "hard")).tap(bot_us, "south.1")
        assert [entry["event"] for entry in game.log[1:]] == ["play", "beaten"]
        winners.add(game.log[1]["seat"])
    assert winners == {"south", "north"}


def test_one_seats_own_presses_toss_no_coin():
    def winner(seed, *first):
        game = Transcript("7h,Kd,-,-,- 2c 8c | 9d,Ks,-,-,- Js 4s", seed).tap(0, *first)
        return game.tap(MS, "south.1", "north.1").events("play")[0]["seat"]

    for seed in range(20):
        assert winner(seed, "south.4") == winner(seed, "south.4", "south.5")


def test_the_clock_starts_again_at_each_deal_and_the_games_length_goes_on():
    game = Transcript(LAST_CARD).tap(0, "south.1")
    dealt_us = game.cue_us + 2500 * MS
    match = game.tap(game.cue_us, "south.right").until(dealt_us + 40 * MS).match
    assert match.clock.read(dealt_us + 40 * MS) == 40 * MS
    assert match.played_ms(40 * MS) == dealt_us // MS + 40


@settings(seeded, max_examples=12)
@given(seeds, st.sampled_from(["spit", "speed"]), st.sampled_from([1, 20 * 60 * 10**6]))
def test_a_pause_of_any_length_only_delays_a_game(seed, name, pause_us):
    def played():
        return Transcript(None, seed, ("hard", "medium"), name, rounds=3)

    plain = played().until(10**10).log
    # A slap that is still to come would get a new cue.
    at_us = [entry["t"] for entry in plain if entry["event"] == "flip"][-1] - 1
    paused = played().tap(at_us, "menu").tap(at_us + pause_us, "menu").until(10**10).log
    late_us = pause_us + 3000 * MS
    assert [entry for entry in paused if entry["event"] not in ("pause", "resume")] == [
        entry | {"t": entry["t"] + late_us * (entry["t"] > at_us)} for entry in plain
    ]
