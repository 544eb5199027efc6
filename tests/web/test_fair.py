"""Who wins a slap on glass, in Chromium."""

import time

import pytest

from sim import Simulator
from tests.game.player import LAST_CARD, MID_GAME, PAIR_NEXT, race
from tests.web.hands import HOLD, HOLDABLE_CLOCK, LET_GO, card, choose, pressed, state

pytestmark = pytest.mark.web
EITHER_SEAT = pytest.mark.parametrize(("winner", "loser"), [("south", "north"), ("north", "south")])

# Returns when the block began, in seconds since 1970, and holds the clock where it ended.
BLOCK = """ms => {
  const start = performance.now();
  while (performance.now() < start + ms);
  globalThis.held = performance.now();
  return (performance.timeOrigin + start) / 1000;
}"""
# Moves the held clock on more slowly than real time, so that the page takes every pass when due.
STEP = """async ms => {
  for (const end = held + ms; held < end; ) {
    globalThis.held = Math.min(held + 2, end);
    await new Promise(done => setTimeout(done, 4));
  }
}"""
# Each seat's first card fits the 8, and nothing else does.
ONE_EIGHT = "7h,Kd,-,-,- 2c 8c | 9d,Qd,-,-,- 3c 3s"


def at_the_cue(tab):
    """Returns the time, in seconds since 1970, at which the clock is held."""
    tab.tap(card(tab, "south", 1))
    tab.wait_for("cue")
    tab.page.wait_for_timeout(150)
    return tab.page.evaluate(HOLD)


def verdict(tab):
    tab.page.evaluate(LET_GO)
    return tab.wait_for("race")


@EITHER_SEAT
def test_a_slap_won_by_4_ms_goes_to_the_winner_though_it_arrives_second(visit, winner, loser):
    tab = visit(position=LAST_CARD, script=HOLDABLE_CLOCK)
    now_s = at_the_cue(tab)
    tab.touch(tab.button(f"{loser}.left"), stamp_s=now_s - 0.016)
    tab.touch(tab.button(f"{winner}.right"), stamp_s=now_s - 0.020)
    entry = verdict(tab)
    assert entry["seat"] == winner
    assert entry["margin_us"] == pytest.approx(4000, abs=300)


def test_so_does_speed_when_both_are_on_their_last_card(visit):
    position = "7h,-,-,-,- 2c 8c - | -,9d,-,-,- 3c Ts -"
    tab = visit(game="speed", position=position, script=HOLDABLE_CLOCK)
    tab.page.wait_for_timeout(150)
    now_s = tab.page.evaluate(HOLD)
    tab.touch(card(tab, "south", 1), stamp_s=now_s - 0.016)
    tab.touch(card(tab, "north", 2), stamp_s=now_s - 0.020)
    tab.page.evaluate(LET_GO)
    assert tab.wait_for("end")["winner"] == "north"


def coin_on_the_host(seed):
    with Simulator(position=LAST_CARD, seed=seed) as game:
        return race(game, 200_000, 200_000).events("race")[0]["seat"]


@EITHER_SEAT
def test_touches_with_one_stamp_go_to_the_coin_and_not_to_the_first_to_arrive(visit, winner, loser):
    seed = next(seed for seed in range(50) if coin_on_the_host(seed) == winner)
    tab = visit(position=LAST_CARD, seed=seed, script=HOLDABLE_CLOCK)
    now_s = at_the_cue(tab)
    tab.touch(tab.button(f"{loser}.left"), tab.button(f"{winner}.left"), stamp_s=now_s - 0.010)
    entry = verdict(tab)
    assert (entry["seat"], entry["margin_us"]) == (winner, 0)


def test_a_slap_counts_in_full_with_a_thumb_resting_on_the_same_button(visit):
    tab = visit(position=LAST_CARD, script=HOLDABLE_CLOCK)
    x, y = tab.button("south.right")
    tab.touch((x + 40, y))
    tab.wait_for("press")
    now_s = at_the_cue(tab)
    tab.touch((x, y), stamp_s=now_s - 0.020)
    tab.touch(tab.button("north.left"), stamp_s=now_s - 0.016)
    entry = verdict(tab)
    assert entry["seat"] == "south"
    assert entry["margin_us"] == pytest.approx(4000, abs=300)


def test_a_finger_left_on_a_card_does_not_kill_its_pile(visit):
    tab = visit(position="6h/7h,Kd,-,-,- 2c 8c | Qd,-,-,-,- 3c 3s")
    tab.touch(card(tab, "south", 1))
    tab.wait_for("play")
    tab.page.wait_for_timeout(400)
    tab.tap(tab.button("south.1"))
    assert len(tab.events("play")) == 2


@pytest.mark.parametrize(("rested_ms", "aims"), [(100, True), (2300, False)])
def test_a_big_button_aims_a_card_until_the_hand_has_rested_on_it(visit, rested_ms, aims):
    positions = set()
    for side in ("left", "right"):
        tab = visit(position="7h,Kd,-,-,- 2c 8c | Qd,-,-,-,- 3c 6s")
        tab.touch(tab.button(f"south.{side}"))
        tab.wait_for("press")
        tab.page.wait_for_timeout(rested_ms)
        tab.tap(card(tab, "south", 1))
        positions.add(tab.wait_for("play")["position"])
    assert len(positions) == (2 if aims else 1)


@EITHER_SEAT
@pytest.mark.parametrize("blocked_ms", [120, 400])
@pytest.mark.parametrize("late_ms", [0, 120], ids=["at once", "after more passes"])
def test_the_gap_between_two_slaps_outlasts_a_blocked_page(
    visit, winner, loser, blocked_ms, late_ms
):
    tab = visit(game="snap", position=PAIR_NEXT, script=HOLDABLE_CLOCK)
    points = {seat: tab.button(f"{seat}.left") for seat in (winner, loser)}
    tab.tap(*points.values())
    tab.wait_for("turn", count=2)
    tab.page.wait_for_timeout(100)
    start_s = tab.page.evaluate(BLOCK, blocked_ms)
    if late_ms:
        tab.page.evaluate(LET_GO)
        tab.page.wait_for_timeout(late_ms)
        tab.page.evaluate(HOLD)
    tab.touch(points[winner], stamp_s=start_s + 0.005)
    tab.touch(points[loser], stamp_s=start_s + 0.111)
    entry = verdict(tab)
    assert entry["seat"] == winner
    assert entry["margin_us"] == pytest.approx(106_000, abs=300)


def deliver(tab, *touches):
    """Each is a point, its stamp and its arrival: milliseconds from now, in order of arrival."""
    start_s, now_ms = tab.page.evaluate(HOLD), 0
    for point, stamp_ms, arrival_ms in touches:
        tab.page.evaluate(STEP, arrival_ms - now_ms)
        now_ms = arrival_ms
        tab.touch(point, stamp_s=start_s + stamp_ms / 1000)
    tab.page.evaluate(STEP, 100)
    tab.page.evaluate(LET_GO)


def snaps_last_pair(visit):
    tab = visit(game="snap", position="2c5h - 4 | 3c5s - 4", script=HOLDABLE_CLOCK)
    tab.tap(tab.button("south.left"), tab.button("north.left"))
    tab.wait_for("turn", count=2)
    return tab, tab.button("south.left"), tab.button("north.left")


def spits_last_slap(visit):
    tab = visit(position="7h,-,-,-,- - 8c | Kd,Qd,-,-,- Js -", script=HOLDABLE_CLOCK)
    tab.tap(card(tab, "south", 1))
    tab.wait_for("cue")
    return tab, tab.button("south.left"), tab.button("north.left")


def speeds_last_cards(visit):
    position = "7h,-,-,-,- 2c 8c - | -,9d,-,-,- 3c Ts -"
    tab = visit(game="speed", position=position, script=HOLDABLE_CLOCK)
    return tab, card(tab, "south", 1), card(tab, "north", 2)


@pytest.mark.parametrize("last_race", [snaps_last_pair, spits_last_slap, speeds_last_cards])
@pytest.mark.parametrize(
    ("first_late_ms", "second_late_ms"), [(60, 60), (60, 79), (30, 49), (200, 200)]
)
def test_the_race_that_ends_a_game_keeps_its_gap_however_late_the_touches_come(
    visit, last_race, first_late_ms, second_late_ms
):
    tab, south, north = last_race(visit)
    tab.page.wait_for_timeout(150)
    before = len(pressed(tab))
    deliver(tab, (south, 0, first_late_ms), (north, 100, 100 + second_late_ms))
    tab.wait_for("press", count=before + 2)
    assert tab.wait_for("end")["winner"] == "south"
    first, second = tab.events("press")[-2:]
    assert second["t"] - first["t"] == pytest.approx(100_000, abs=300)
    if last_race is not speeds_last_cards:  # Speed logs no margin.
        assert tab.wait_for("race")["margin_us"] == second["t"] - first["t"]


def contend(visit, *touches, **asked):
    """Returns whose card was played, and whose was beaten."""
    tab = visit(**{"position": ONE_EIGHT} | asked, script=HOLDABLE_CLOCK)
    tab.page.wait_for_timeout(150)
    deliver(tab, *[(card(tab, seat, 1), *times_ms) for seat, *times_ms in touches])
    return tab.wait_for("play")["seat"], tab.wait_for("beaten")["seat"]


@EITHER_SEAT
@pytest.mark.parametrize("late_ms", [8, 60])
@pytest.mark.parametrize(
    "asked",
    [{}, {"game": "speed", "position": ONE_EIGHT.replace(" |", " - |") + " -"}],
    ids=["Spit", "Speed"],
)
def test_of_two_cards_for_one_pile_the_earlier_wins_though_it_arrives_second(
    visit, winner, loser, late_ms, asked
):
    touches = (loser, 4, late_ms), (winner, 0, late_ms + 19)
    assert contend(visit, *touches, **asked) == (winner, loser)


def cards_coin_on_the_host(seed):
    with Simulator(position=ONE_EIGHT, seed=seed) as game:
        for seat in ("south", "north"):
            game.tap(f"{seat}.1", at_us=200_000)
        return game.wait_for("play")["seat"]


@EITHER_SEAT
@pytest.mark.parametrize("late_ms", [8, 30, 60])
def test_two_cards_with_one_stamp_go_to_the_coin_though_they_arrive_apart(
    visit, winner, loser, late_ms
):
    seed = next(seed for seed in range(50) if cards_coin_on_the_host(seed) == winner)
    touches = (loser, 0, late_ms), (winner, 0, late_ms + 19)
    assert contend(visit, *touches, seed=seed) == (winner, loser)


@pytest.mark.parametrize(
    ("asked", "waits"),
    [
        ({"position": ONE_EIGHT}, True),
        ({"position": ONE_EIGHT.replace("9d", "4d")}, False),
        ({"position": ONE_EIGHT, "north": "rung1"}, False),
    ],
    ids=["one pile", "a pile each", "a bot"],
)
def test_a_card_waits_only_if_another_person_has_one_for_the_same_pile(visit, asked, waits):
    tab = visit(**asked, script=HOLDABLE_CLOCK)
    now_s = tab.page.evaluate(HOLD)
    tab.touch(card(tab, "south", 1), stamp_s=now_s)
    tab.page.wait_for_timeout(200)
    assert len(tab.events("play")) == (0 if waits else 1)
    tab.page.evaluate(LET_GO)
    assert tab.wait_for("play")["seat"] == "south"


@pytest.mark.parametrize(
    ("held", "move"),
    [
        (["left"], ("play", "north")),
        (["right"], ("play", "south")),
        (["left", "right"], ("tidy", 3)),
    ],
    ids=["aim left", "aim right", "tidy"],
)
def test_big_buttons_aim_and_tidy_while_a_pile_is_contested(visit, held, move):
    tab = visit(position="2h/7h,Kd,-,-,- 2c 8c | 9d,Qd,-,-,- 3c 6s")
    tab.touch(*[tab.button(f"south.{side}") for side in held])
    tab.wait_for("press", count=len(held))
    tab.page.wait_for_timeout(100)
    tab.tap(card(tab, "south", 1))
    entry = tab.wait_for("play", "tidy")
    assert (entry["event"], entry["to"]) == move


def test_a_palm_on_menu_on_help_or_on_a_choice_does_nothing(visit):
    tab = visit(position=MID_GAME)
    tab.tap(tab.button("menu"))
    tab.touch(tab.button("menu"), tab.middle("#open-help"), tab.button("south.1"))
    tab.page.wait_for_timeout(1000)
    tab.lift()
    choose(tab, "south.2")
    assert pressed(tab) == ["menu", "south.2"]
    assert not tab.page.is_visible("#help")


def test_both_players_reaching_for_menu_count_once(visit):
    tab = visit(position=MID_GAME)
    south, north = tab.middle("#near-menu"), tab.middle("#far-menu")
    now_s = time.time()
    for point, stamp_s in ((south, now_s - 0.2), (north, now_s)):
        tab.lift(*tab.touch(point, stamp_s=stamp_s), stamp_s=stamp_s)
    tab.wait_for("pause")
    tab.page.wait_for_timeout(100)
    assert (pressed(tab), state(tab)) == (["menu"], "paused")
    tab.page.wait_for_timeout(800)
    tab.tap(north)
    assert state(tab) == "running"


def test_the_game_stands_still_through_a_stall(visit):
    tab = visit(position=MID_GAME)
    tab.page.evaluate("""() => {
      const now = performance.now.bind(performance);
      performance.now = () => now() + 600_000;
    }""")
    tab.tap(tab.button("south.1"))
    assert tab.events("play")[0]["t"] < 60_000_000
    assert tab.events("overrun") == []
