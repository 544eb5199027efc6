"""What a touch, a click or a key does, in Chromium."""

import pytest

from tests.game.player import LAST_CARD, MID_GAME
from tests.web.hands import (
    HOLD,
    HOLDABLE_CLOCK,
    LAPTOP,
    LET_GO,
    card,
    choose,
    on_pile,
    poke,
    pressed,
    quit_game,
    state,
    wait_in_game,
)

pytestmark = pytest.mark.web
AZERTY = """navigator.keyboard.getLayoutMap = async () =>
  new Map([["KeyQ", "a"], ["KeyW", "z"], ["KeyA", "q"], ["Semicolon", "m"]])"""
# Each seat's first and last cards fit both piles.
FITS_BOTH = "2h/7h,Kd,-,Qs,7s 2c 8c | 2d/7d,Qd,-,Ks,7c 3c 6s"
STEP_TO_THE_CUE = """async () => {
  while (!document.querySelector("[data-picture=cue]")) {
    globalThis.held += 20;
    await new Promise(done => setTimeout(done, 10));
  }
  globalThis.held += 100;
}"""
# A card's wait for a flick ends only when the test says, however busy this computer is.
HELD_WAIT = """{
  const set = setTimeout;
  globalThis.setTimeout = (due, ms) => ms === 150 ? void (globalThis.endWait = due) : set(due, ms);
}"""


def test_between_two_people_each_has_the_nearer_half_of_each_spit_pile(visit):
    tab = visit(position=MID_GAME)
    for pile, share in (("south", 0.8), ("south", 0.2), ("north", 0.8), ("north", 0.2)):
        tab.tap(on_pile(tab, f"{pile}.spit", share))
    assert pressed(tab) == ["south.right", "north.left", "south.left", "north.right"]


@pytest.mark.parametrize("share", [0.1, 0.9], ids=["its far end", "its near end"])
def test_against_a_bot_a_touch_anywhere_on_the_thin_pile_slaps_it(visit, share):
    tab = visit(position=LAST_CARD.replace("9d", "Qd"), north="rung1", script=HOLDABLE_CLOCK)
    tab.page.evaluate(HOLD)
    tab.tap(card(tab, "south", 1))
    tab.page.evaluate(STEP_TO_THE_CUE)
    tab.touch(on_pile(tab, "south.stack", share))
    tab.page.evaluate(LET_GO)
    assert tab.wait_for("race")["seat"] == "south"
    assert pressed(tab) == ["south.1", "south.right"]


def test_the_same_touch_calls(visit):
    tab = visit(north="human")
    tab.tap(on_pile(tab, "south.spit", 0.8), on_pile(tab, "south.spit", 0.2))
    assert tab.wait_for("flip")


def test_a_card_plays_as_it_is_touched(visit):
    tab = visit(position=MID_GAME, script=HELD_WAIT)
    tab.touch(card(tab, "south", 1))
    assert tab.wait_for("play")["pile"] == 1


@pytest.mark.parametrize("end", ["the finger lifts", "150 ms pass"])
def test_a_card_that_fits_both_piles_waits_and_then_goes_the_way_that_it_shows(visit, end):
    tab = visit(position=FITS_BOTH, script=HELD_WAIT)
    tab.touch(card(tab, "south", 1))
    wait_in_game(tab, 200)
    assert pressed(tab) == []
    tab.lift() if end == "the finger lifts" else tab.page.evaluate("endWait()")
    assert tab.wait_for("play")["to"] == "south"


def flick(tab, start, towards):
    (finger,) = tab.touch(start)
    tab.move(finger, tuple(a + (b - a) / 6 for a, b in zip(start, towards, strict=True)))
    tab.lift(finger)


@pytest.mark.parametrize("to", ["south", "north"])
@pytest.mark.parametrize(("seat", "pile"), [("south", 1), ("south", 5), ("north", 1), ("north", 5)])
def test_a_card_goes_to_the_pile_that_it_is_flicked_at(visit, seat, pile, to):
    tab = visit(position=FITS_BOTH, script=HELD_WAIT)
    flick(tab, card(tab, seat, pile), card(tab, to, "spit"))
    play = tab.wait_for("play")
    assert (play["seat"], play["pile"], play["to"]) == (seat, pile, to)


@pytest.mark.parametrize(("palm", "to"), [("right", "north"), ("left", "south")])
def test_a_flick_outweighs_a_palm_on_the_other_side(visit, palm, to):
    tab = visit(position=FITS_BOTH, script=HELD_WAIT)
    start, towards = card(tab, "south", 1), card(tab, to, "spit")
    tab.touch(tab.button(f"south.{palm}"))
    tab.wait_for("press")
    flick(tab, start, towards)
    assert tab.wait_for("play", "tidy")["to"] == to


@pytest.mark.parametrize("seat", ["south", "north"])
def test_one_finger_slid_onto_a_card_tidies_it_though_it_could_be_played(visit, seat):
    tab = visit(position=FITS_BOTH)
    start, end = tab.button(f"{seat}.left"), card(tab, seat, 1)
    now_s = tab.page.evaluate("(performance.timeOrigin + performance.now()) / 1000")
    (finger,) = tab.touch(start, stamp_s=now_s)
    tab.move(finger, end, now_s + 0.001)
    tab.lift(stamp_s=now_s + 0.002)
    entry = tab.wait_for("play", "tidy")
    assert (entry["event"], entry["seat"], entry["to"]) == ("tidy", seat, 5)


def test_both_big_buttons_held_make_a_tap_tidy_and_a_cancelled_touch_lets_go(visit):
    tab = visit(position="7h,7d,9c,-,- 5c 8c | 2d,-,-,-,- Js Qh")
    twin = card(tab, "south", 2)
    tab.touch(tab.button("south.left"), tab.button("south.right"))
    tab.touch(twin)
    assert tab.wait_for("tidy", "play")["event"] == "tidy"
    tab.cancel()
    wait_in_game(tab, 100)
    tab.tap(card(tab, "south", 1))
    assert tab.wait_for("play")["pile"] == 1


def test_help_opens_and_closes_while_another_finger_is_down(visit):
    tab = visit(position=MID_GAME, north="rung1")
    tab.touch(tab.button("south.right"))
    poke(tab, tab.middle("#open-help"))
    assert (tab.page.is_visible("#help"), state(tab)) == (True, "paused")
    poke(tab, tab.middle("#close-help"))
    assert not tab.page.is_visible("#help")


@pytest.mark.parametrize("apart_s", [0, 0.02, 0.07])
def test_both_tapping_their_own_play_on_starts_the_countdown(visit, apart_s):
    tab = visit(position=MID_GAME, script=HOLDABLE_CLOCK)
    tab.tap(tab.button("menu"))
    wait_in_game(tab, 500)
    points = tab.button("south.1"), tab.button("north.1")
    now_s = tab.page.evaluate(HOLD)
    south, north = tab.touch(*points, stamp_s=now_s - 0.1)
    tab.lift(south, stamp_s=now_s - apart_s)
    tab.lift(north, stamp_s=now_s)
    tab.page.evaluate(LET_GO)
    assert tab.wait_for("resume")


def test_a_pause_has_mute_and_asks_before_it_quits(visit):
    tab = visit(position=MID_GAME)
    choose(tab, "menu", "north.2")
    assert tab.page.get_by_role("button", name="Unmute").count() == 2
    choose(tab, "south.5", "south.1")
    assert state(tab) == "paused"
    choose(tab, "south.1")
    tab.wait_for("resume")
    quit_game(tab)


def test_a_pinch_or_a_drag_neither_zooms_nor_scrolls_nor_selects(visit):
    tab = visit()
    for spread in (1, -1):
        one, other = tab.touch((190, 400), (200, 440))
        for step in range(10, 160, 30):
            tab.move(one, (190, 400 - step))
            tab.move(other, (200, 440 + spread * step))
        tab.lift()
    tab.page.mouse.dblclick(*tab.middle(".caption"))
    state = "[visualViewport.scale, visualViewport.pageTop, String(getSelection())]"
    assert tab.page.evaluate(state) == [1, 0, ""]
    menu = "new MouseEvent('contextmenu', { bubbles: true, cancelable: true })"
    assert not tab.page.evaluate(f"document.querySelector('.view').dispatchEvent({menu})")


def test_a_laptop_has_the_windows_keys(visit):
    tab = visit(device=LAPTOP, position=MID_GAME)
    tab.page.keyboard.press("Control+q")
    for count, key in enumerate([*"aqwertfjyuiop;", "Space"], 1):
        tab.page.keyboard.press(key)
        tab.wait_for("press", count=count)
    row = ["left", "1", "2", "3", "4", "5", "right"]
    seats = [f"{seat}.{key}" for seat in ("south", "north") for key in row]
    assert pressed(tab) == [*seats, "menu"]


def test_a_click_presses_once_and_leaves_space_to_pause(visit):
    tab = visit(device=LAPTOP, position=MID_GAME)
    tab.page.mouse.click(*card(tab, "north", 2))
    tab.page.keyboard.press("Space")
    tab.wait_for("pause")
    assert pressed(tab) == ["north.2", "menu"]


def test_tab_and_enter_go_through_the_pages(visit):
    tab = visit(device=LAPTOP)
    for key in ("Tab", "Enter", "Enter"):
        wait_in_game(tab, 400)
        tab.page.keyboard.press(key)
    tab.wait_for("deal")
    assert pressed(tab) == ["south.1", "south.1"]


def test_keys_are_labelled_and_listed_in_the_users_own_layout(visit):
    page = visit(device=LAPTOP, script=AZERTY, position=MID_GAME).page
    assert page.locator(".view kbd.south").all_inner_texts() == list("QFAZERT")
    page.click("#open-help")
    for seat, keys in (("south", "QAZERTF"), ("north", "JYUIOPM")):
        assert page.locator(f"#{seat}-keys td").all_inner_texts() == list(keys)
