"""What a person does with the page, for the tests that run in Chromium."""

import time

from spit.play.cards import RANKS

LAPTOP = {"viewport": {"width": 1280, "height": 720}, "has_touch": False, "is_mobile": False}
SIZES = {
    "phone": (390, 844),
    "phone on its side": (844, 390),
    "small phone": (320, 568),
    "tablet": (820, 1180),
    "tablet on its side": (1180, 820),
}
# While `held` is set the page's clock stands still, so a busy computer cannot make a touch late.
HOLDABLE_CLOCK = """{
  const now = performance.now.bind(performance);
  performance.now = () => globalThis.held ?? now();
}"""
HOLD = """() => new Promise(done => requestAnimationFrame(() => {
  globalThis.held = performance.now();
  requestAnimationFrame(() => done((performance.timeOrigin + held) / 1000));
}))"""
LET_GO = """() => new Promise(done => requestAnimationFrame(() => {
  globalThis.held = undefined;
  done();
}))"""
# Longer than a new page ignores presses for.
_PAGE_MS = 400
_SET_HIDDEN = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
_TURNS = """element => {
  let turns = 0;
  for (let at = element; at; at = at.parentElement) {
    turns += getComputedStyle(at).rotate === "180deg";
  }
  return turns;
}"""


def sized(size):
    width, height = SIZES[size]
    return {"viewport": {"width": width, "height": height}}


def place(tab, name):
    return tab.page.locator(f'[data-place="{name}"]')


def card(tab, seat, pile):
    return tab.middle(f'[data-place="{seat}.{pile}"]')


def on_pile(tab, name, share):
    """A point on a spit pile, that far down it."""
    tab.middle(f'[data-place="{name}"]')
    box = place(tab, name).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + share * box["height"]


def is_upright(locator):
    return locator.evaluate(_TURNS) % 2 == 0


def pressed(tab):
    return [entry["button"] for entry in tab.events("press")]


def poke(tab, point):
    """Tap something that may press no button."""
    now_s = time.time()
    tab.lift(*tab.touch(point, stamp_s=now_s), stamp_s=now_s + 0.001)
    tab.page.wait_for_timeout(100)


def choose(tab, *buttons):
    """Tap each in turn, too slowly to be taken for a double tap."""
    for button in buttons:
        wait_in_game(tab, _PAGE_MS)
        tab.tap(tab.button(button))


def wait_in_game(tab, wait_ms):
    """In short steps of the page's own, since the game stands still through a stall."""
    steps = "async n => { while (n--) await new Promise(due => setTimeout(due, 50)) }"
    tab.page.evaluate(steps, wait_ms // 50)


def until(tab, condition):
    """Playwright's own wait for a condition needs `eval`, which the page forbids."""
    end_s = time.monotonic() + 30
    while not tab.page.evaluate(condition):
        assert time.monotonic() < end_s, condition
        tab.page.wait_for_timeout(20)


def set_hidden(tab, *states):
    for hidden in states:
        tab.page.evaluate(_SET_HIDDEN, hidden)


def notices(tab):
    return tab.page.inner_text("#notices")


def state(tab):
    """Of the game: "none", "running" or "paused"."""
    return tab.page.get_attribute("#device", "data-game")


def open_help(tab):
    """Between two people, it is in the pause."""
    if not tab.page.is_visible("#open-help"):
        tab.tap(tab.button("menu"))
    poke(tab, tab.middle("#open-help"))


def quit_game(tab):
    choose(tab, "menu", "south.5", "south.4")
    assert state(tab) == "none"


def a_play(position):
    """The button of a card that fits, in Spit or Speed, if there is one."""
    sides = [side.split() for side in position.split(" | ")]
    tops = [RANKS.index(side[2][-2]) for side in sides if side[2] != "-"]
    for seat, side in zip(("south", "north"), sides, strict=True):
        for pile, held in enumerate(side[0].split(","), 1):
            if held != "-" and any((RANKS.index(held[-2]) - top) % 13 in (1, 12) for top in tops):
                return f"{seat}.{pile}"
    return None
