"""The page's sound, and its buzz, in Chromium."""

import pytest

from spit.piles.view import RUNS
from tests.game.player import LAST_CARD, MID_GAME
from tests.web.hands import card, choose, set_hidden, until

pytestmark = pytest.mark.web
SPIES = """{
  Object.assign(globalThis, { contexts: [], buzzes: 0 });
  navigator.audioSession = { type: "auto" };
  navigator.vibrate = () => ++buzzes;
  globalThis.AudioContext = class extends AudioContext {
    constructor() {
      super();
      this.heard = [];
      contexts.push(this);
    }
  };
  const { setValueAtTime } = AudioParam.prototype;
  AudioParam.prototype.setValueAtTime = function (hz, time) {
    contexts.at(-1).heard.push(hz);
    return setValueAtTime.call(this, hz, time);
  };
}"""


def until_audio_is(tab, state):
    until(tab, f"contexts.at(-1).state === '{state}'")


def sounding(visit, **asked):
    tab = visit(script=SPIES, **asked)
    until(tab, "contexts.length")
    tab.tap(tab.button("south.right"))
    until_audio_is(tab, "running")
    return tab


def test_it_sounds_beside_other_audio_and_a_hidden_page_is_silent(visit):
    tab = sounding(visit, position=MID_GAME)
    tab.tap(card(tab, "south", 1))
    assert RUNS[0][0] in tab.page.evaluate("contexts.at(-1).heard")
    assert tab.page.evaluate("navigator.audioSession.type") == "ambient"
    set_hidden(tab, True)
    until_audio_is(tab, "suspended")
    set_hidden(tab, False)
    choose(tab, "south.1")
    until_audio_is(tab, "running")


@pytest.mark.parametrize(
    "death",
    [
        "contexts.at(-1).close()",
        "Object.defineProperty(contexts.at(-1), 'state', { value: 'interrupted' })",
    ],
    ids=["closed", "interrupted"],
)
def test_the_next_touch_brings_dead_audio_back(visit, death):
    tab = sounding(visit, position=MID_GAME)
    tab.page.evaluate(death)
    tab.tap(tab.button("south.right"))
    until_audio_is(tab, "running")
    tab.tap(card(tab, "south", 1))
    assert RUNS[0][0] in tab.page.evaluate("contexts.at(-1).heard")


@pytest.mark.parametrize("is_muted", [False, True])
def test_a_slap_buzzes_unless_sound_is_off(visit, is_muted):
    tab = visit(script=SPIES, position=LAST_CARD)
    if is_muted:
        choose(tab, "menu", "south.2", "south.1")
        tab.wait_for("resume")
    tab.tap(card(tab, "south", 1))
    tab.wait_for("cue")
    assert tab.page.evaluate("buzzes") == 0
    tab.tap(tab.button("south.right"))
    tab.page.wait_for_selector(".hand.south:visible")
    assert tab.page.evaluate("buzzes") == (0 if is_muted else 1)
