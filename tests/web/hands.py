"""What a person does with the page, for the tests that run in Chromium."""

from spit.ui import layout

from spit.piles.layout import RANK_HEIGHT

LAPTOP = {"viewport": {"width": 1280, "height": 720}, "has_touch": False, "is_mobile": False}
SIZES = {
    "phone": (390, 844),
    "phone on its side": (844, 390),
    "small phone": (320, 520),
    "tablet": (820, 1180),
    "tablet on its side": (1180, 820),
}
_SET_HIDDEN = """hidden => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""


def sized(size):
    width, height = SIZES[size]
    return {"viewport": {"width": width, "height": height}}


def card(tab, seat, pile):
    """Where that seat's card, or menu picture, is on the screen."""
    return tab.on_picture((pile - 0.5) * layout.COLUMN_WIDTH, layout.ROW_Y + RANK_HEIGHT / 2, seat)


def pressed(tab):
    return [entry["button"] for entry in tab.events("press")]


def poke(tab, point):
    """Tap something that may press no button."""
    tab.lift(*tab.touch(point))
    tab.page.wait_for_timeout(100)


def choose(tab, *points):
    """Tap each in turn, too slowly to be taken for a double tap."""
    for point in points:
        tab.page.wait_for_timeout(400)
        tab.tap(point)


def set_hidden(tab, *states):
    for hidden in states:
        tab.page.evaluate(_SET_HIDDEN, hidden)


def notices(tab):
    return tab.page.inner_text("#notices")


def state(tab):
    """Of the game: "none", "running" or "paused"."""
    return tab.page.get_attribute("#device", "data-game")


def quit_game(tab):
    tab.tap(tab.button("menu"))
    for _ in range(2):
        poke(tab, tab.middle(".quit"))
        tab.page.wait_for_timeout(350)
    assert state(tab) == "none"
