"""Playing the page, and leaving it in the middle, in Chromium."""

import json

import pytest
from spit.piles.table_view import RUNS

from sim.cli.command import main
from sim.formats.log import is_game_event
from tests.game.player import MID_GAME
from tests.web.hands import card, pressed, set_hidden, sized, state

pytestmark = pytest.mark.web

RANKS = "A23456789TJQK"


def speed_move(position):
    """A seat and a pile that can play, if there is one."""
    sides = [side.split() for side in position.split(" | ")]
    tops = [RANKS.index(side[2][-2]) for side in sides if side[2] != "-"]
    for seat, side in zip(("south", "north"), sides, strict=True):
        for pile, held in enumerate(side[0].split(","), 1):
            if held != "-" and any((RANKS.index(held[0]) - top) % 13 in (1, 12) for top in tops):
                return seat, pile
    return None


def test_by_touch_from_the_title_to_a_result_and_a_replay_of_it(visit, saved_replay, tmp_path):
    tab = visit(game="speed")
    tab.tap(card(tab, "south", 1))
    while not tab.events("end"):
        tables = tab.events("deal", "flip", "play")
        if move := speed_move(tables[-1]["position"]):
            tab.tap(card(tab, *move))
        else:
            tab.tap(tab.button("south.left"), tab.button("north.right"))
        tab.wait_for("deal", "flip", "play", "end", count=len(tables) + 1)
    winner = tab.events("end")[0]["winner"]
    assert [play["seat"] for play in tab.events("play")].count(winner) == 20

    # The result's first picture deals again, once it has been shown for a moment.
    for _ in range(40):
        if len(tab.events("deal")) == 1:
            tab.page.wait_for_timeout(300)
            tab.tap(card(tab, "south", 1))
    assert len(tab.events("deal")) == 2

    replay, log = saved_replay(tab), tmp_path / "log"
    assert main(["--replay", str(replay), "--log", str(log)]) == 0
    assert tab.log[-1]["event"] == "pause"
    assert list(map(json.loads, log.read_text().splitlines())) == list(
        filter(is_game_event, tab.log)
    )


def test_hiding_the_tab_pauses_a_game_once_and_leaves_a_menu_alone(visit):
    tab = visit()
    set_hidden(tab, True, False)
    tab.tap(tab.button("south.left"))
    assert pressed(tab) == ["south.left"]

    set_hidden(tab, True, False, True, False)
    tab.wait_for("pause")
    tab.tap(tab.button("south.1"))
    assert pressed(tab) == ["south.left", "menu", "south.1"]


def test_losing_the_focus_pauses(visit):
    tab = visit(position=MID_GAME)
    tab.page.evaluate("dispatchEvent(new Event('blur'))")
    assert state(tab) == "paused"


def test_turning_the_phone_pauses(visit):
    tab = visit(position=MID_GAME)
    tab.page.set_viewport_size(sized("phone on its side")["viewport"])
    assert tab.wait_for("pause")


def test_hiding_the_tab_during_the_countdown_returns_to_the_pause(visit):
    tab = visit(position=MID_GAME)
    tab.tap(tab.button("menu"))
    tab.page.wait_for_timeout(400)
    tab.tap(tab.button("menu"))
    assert state(tab) == "running"
    set_hidden(tab, True, False)
    tab.page.wait_for_timeout(3500)
    assert (state(tab), tab.events("resume")) == ("paused", [])


def test_a_hidden_tab_does_not_spin(visit):
    tab = visit()
    set_hidden(tab, True)
    waits_ms = tab.page.evaluate("""() => new Promise(done => {
      const [set, waits] = [setTimeout, []];
      globalThis.setTimeout = (due, ms) => {
        if (ms !== undefined && waits.push(ms) === 20) done(waits);
        return set(due, ms);
      };
    })""")
    assert min(waits_ms) >= 50


def test_it_sounds_and_keeps_the_screen_awake(visit):
    spies = """
    globalThis.heard = [];
    const { setValueAtTime } = AudioParam.prototype;
    AudioParam.prototype.setValueAtTime = function (hz, time) {
      heard.push(hz);
      return setValueAtTime.call(this, hz, time);
    };
    navigator.audioSession = { type: "auto" };
    globalThis.locks = 0;
    navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });
    """
    tab = visit(position=MID_GAME, script=spies)
    tab.tap(tab.button("south.left"))
    tab.tap(tab.button("south.1"))
    assert RUNS[0][0] in tab.page.evaluate("heard")
    assert tab.page.evaluate("[locks, navigator.audioSession.type]") == [1, "playback"]
    for hidden, locks in ((True, 0), (False, 1)):
        set_hidden(tab, hidden)
        tab.page.wait_for_timeout(200)
        assert tab.page.evaluate("locks") == locks
