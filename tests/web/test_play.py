"""Playing the page, and leaving it in the middle, in Chromium."""

import json

import pytest

from sim.formats.log import is_game_event
from sim.formats.replay import load
from sim.run.playback import Playback
from tests.game.player import LAST_CARD, MID_GAME
from tests.web.hands import (
    a_play,
    card,
    choose,
    on_pile,
    pressed,
    set_hidden,
    sized,
    state,
    until,
    wait_in_game,
)

pytestmark = pytest.mark.web
# As iOS in Low Power Mode: a timer that is nested five deep waits for the next beat of 30 ms.
SAVING_POWER = """{
  const set = setTimeout;
  let depth = 0;
  Object.assign(globalThis, { timers: 0, delayed: 0 });
  globalThis.setTimeout = (due, ms = 0) => {
    const level = depth + 1;
    timers++;
    if (level >= 5) delayed++, (ms += 30 - ((performance.now() + ms) % 30));
    return set(async () => {
      depth = level;
      due();
      for (let turn = 0; turn < 20; turn++) await null;
      depth = 0;
    }, ms);
  };
}"""


def play_cards(tab):
    """South plays whenever it can, and wins every slap."""
    moves = ("deal", "flip", "play", "end")
    while not tab.events("end"):
        tables = tab.events(*moves)
        if "-,-,-,-,-" in tables[-1]["position"]:
            if tab.wait_for("cue", "end", count=len(tab.events("deal")))["event"] == "end":
                return
            tab.tap(on_pile(tab, "north.stack", 0.8))
        elif move := a_play(tables[-1]["position"]):
            tab.tap(tab.button(move))
        else:
            tab.tap(tab.button("south.left"), tab.button("north.right"))
        tab.wait_for(*moves, count=len(tables) + 1)


def play_snap(tab):
    """North snaps at every card."""
    tab.tap(tab.button("south.left"), tab.button("north.left"))
    while not tab.events("end"):
        tab.wait_for("turn", "end", count=len(tab.events("turn")) + 1)
        tab.tap(tab.button("north.right"))


@pytest.mark.parametrize(
    ("choice", "play", "size"),
    [(2, play_cards, "phone"), (3, play_cards, "phone on its side"), (4, play_snap, "small phone")],
    ids=["Quick", "Speed", "Snap"],
)
def test_a_whole_game_by_touch_gives_the_simulators_log_and_memory(
    visit, saved_replay, choice, play, size
):
    tab = visit(device=sized(size))
    choose(tab, f"south.{choice}", "south.1")
    tab.wait_for("deal")
    play(tab)
    tab.page.get_by_role("button", name="Again, south").wait_for()
    path = saved_replay(tab)

    playback = Playback(load(path))
    playback.run_until(json.loads(path.read_text())["end_us"])
    playback.finish()
    host = playback.recorder.simulator
    assert list(filter(is_game_event, host.log)) == list(filter(is_game_event, tab.log))
    assert host.nvm.hex() == tab.page.evaluate("localStorage['spit-nvm-1']")


def test_hiding_the_tab_pauses_a_game_once_and_leaves_a_menu_alone(visit):
    tab = visit()
    set_hidden(tab, True, False)
    tab.tap(tab.button("south.left"))
    assert pressed(tab) == ["south.left"]

    set_hidden(tab, True, False, True, False)
    tab.wait_for("pause")
    choose(tab, "south.2")
    assert pressed(tab) == ["south.left", "menu", "south.2"]


def test_losing_the_focus_pauses(visit):
    tab = visit(position=MID_GAME)
    tab.page.evaluate("dispatchEvent(new Event('blur'))")
    assert state(tab) == "paused"


def test_turning_the_phone_pauses(visit):
    tab = visit(position=MID_GAME)
    tab.page.set_viewport_size(sized("phone on its side")["viewport"])
    assert tab.wait_for("pause")


def test_turning_it_half_round_pauses(visit):
    tab = visit(position=MID_GAME)
    upside_down = {"screenOrientation": {"type": "portraitSecondary", "angle": 180}}
    metrics = {"width": 390, "height": 844, "deviceScaleFactor": 1, "mobile": True}
    tab.devtools.send("Emulation.setDeviceMetricsOverride", metrics | upside_down)
    assert tab.wait_for("pause")


def test_low_power_mode_delays_none_of_its_timers(visit):
    tab = visit(position=LAST_CARD, script=SAVING_POWER)
    tab.tap(card(tab, "south", 1))
    tab.wait_for("cue")
    assert tab.page.evaluate("[timers > 10, delayed]") == [True, 0]
    wait_in_game(tab, 400)  # These timers are nested, so the model must delay them.
    assert tab.page.evaluate("delayed") > 0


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
    assert sum(waits_ms) / len(waits_ms) >= 25


def test_it_keeps_the_screen_awake(visit):
    spies = """
    globalThis.locks = 0;
    navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });
    """
    tab = visit(position=MID_GAME, script=spies)
    until(tab, "locks === 1")
    for hidden, locks in ((True, 0), (False, 1)):
        set_hidden(tab, hidden)
        until(tab, f"locks === {locks}")
