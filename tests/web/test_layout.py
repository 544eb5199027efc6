"""Where things are, which way up, and what a screen reader finds, in Chromium."""

from io import BytesIO

import pytest
from PIL import Image

from spit.play.buttons import NAMES
from tests.game.player import LAST_CARD, MID_GAME
from tests.web.hands import (
    LAPTOP,
    SIZES,
    card,
    choose,
    is_upright,
    open_help,
    place,
    poke,
    pressed,
    sized,
    wait_in_game,
)

pytestmark = pytest.mark.web
PILES = [f"{seat}.{pile}" for seat in ("south", "north") for pile in range(1, 6)]
# Notes each animation, and its place.
SPY_ON_MOTION = """{
  globalThis.moved = [];
  const { animate } = Element.prototype;
  Element.prototype.animate = function (...details) {
    moved.push(this.className);
    return animate.apply(this, details);
  };
}"""
APPLE = "Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' })"


def area(locator):
    box = locator.bounding_box()
    return box["width"] * box["height"]


@pytest.mark.parametrize("size", SIZES)
def test_the_table_fills_the_glass_and_every_button_is_on_it(visit, size):
    width, height = SIZES[size]
    tab = visit(device=sized(size), position=MID_GAME)
    assert tab.page.get_attribute("#device", "data-shape") == ("wide" if width > height else "tall")
    assert area(tab.page.locator(".table")) >= 0.85 * width * height
    for name in PILES:
        assert place(tab, name).get_attribute("data-button") == name
        assert min(place(tab, name).bounding_box()[side] for side in ("width", "height")) >= 60
    tab.tap(*map(tab.button, NAMES[:-1]))
    tab.tap(tab.button("menu"))
    assert sorted(pressed(tab)) == sorted(NAMES)


def test_face_up_cards_have_over_a_third_of_a_phone(visit):
    tab = visit(position=MID_GAME)
    faces = tab.page.locator("[data-place][data-side=face]").all()
    assert len(faces) == 11
    assert sum(map(area, faces)) >= 0.35 * 390 * 844


@pytest.mark.parametrize(("person", "bot"), [("south", "north"), ("north", "south")])
def test_alone_all_is_upright_with_the_cards_under_the_thumb_and_a_large_animal(visit, person, bot):
    tab = visit(position=MID_GAME, **{bot: "rung1"})
    assert all(map(is_upright, tab.page.locator(".place:visible").all()))
    assert card(tab, person, 1)[1] > 0.85 * 844
    assert card(tab, person, 1)[0] < card(tab, person, 5)[0]
    assert min(list(tab.page.locator("[data-picture=rung1]").bounding_box().values())[2:]) > 140
    assert tab.page.locator(f'[data-button^="{bot}"]').count() == 0


@pytest.mark.parametrize("seat", ["south", "north"])
def test_a_page_fills_the_glass_and_faces_whoever_opened_it(visit, seat):
    tab = visit()
    choose(tab, f"{seat}.3")
    assert is_upright(tab.page.get_by_role("heading", name="SPEED")) == (seat == "south")
    assert sum(map(area, tab.page.locator(".choice").all())) > 0.45 * 390 * 844
    choose(tab, f"{seat}.4", f"{seat}.2")
    assert tab.wait_for("deal")["game"] == "speed"
    assert tab.wait_for("players")["north" if seat == "south" else "south"] == "rung2"
    assert (card(tab, seat, 1)[1] > 422) == (seat == "south")


@pytest.mark.parametrize("window", [(1280, 720), (720, 790), (420, 900)], ids=str)
def test_at_a_keyboard_each_player_has_an_upright_view_in_any_window(visit, window):
    viewport = dict(zip(("width", "height"), window, strict=True))
    tab = visit(device=LAPTOP | {"viewport": viewport}, position=MID_GAME)
    assert all(map(is_upright, tab.page.locator(".place:visible").all()))
    for seat, keys in (("south", "QWERT"), ("north", "YUIOP")):
        caps = tab.page.locator(f'.card[data-button^="{seat}"] kbd')
        assert caps.all_inner_texts() == list(keys)
        lefts = [cap.bounding_box()["x"] for cap in caps.all()]
        assert lefts == sorted(lefts)


@pytest.mark.parametrize("size", SIZES)
def test_each_end_has_a_menu_button_that_is_clear_of_every_card(visit, size):
    tab = visit(device=sized(size), position=MID_GAME)
    menus = [each.bounding_box() for each in tab.page.locator("[data-button=menu]:visible").all()]
    assert len(menus) == 2
    for box in (each.bounding_box() for each in tab.page.locator(".card[data-place]").all()):
        for menu in menus:
            gaps = [
                max(box[at] - menu[at] - menu[length], menu[at] - box[at] - box[length])
                for at, length in (("x", "width"), ("y", "height"))
            ]
            assert max(gaps) > -0.1


def test_a_screen_reader_finds_every_choice_and_card_and_can_press_them(visit):
    tab = visit()
    for name in ("Spit", "Quick", "Speed", "Snap", "Options", "Play Spit"):
        assert tab.page.get_by_role("button", name=f"{name}, north", exact=True).count() == 1
    tab = visit(position=MID_GAME, north="rung1")
    for name in ("Your pile 3: 9 of hearts, 2 of them, 2 face down", "Right spit pile: 8 of clubs"):
        assert tab.page.get_by_role("button", name=name).count() == 1
    assert tab.page.get_by_role("button", name="Their pile").count() == 5
    tab.page.get_by_role("button", name="Your pile 1: 7 of hearts").evaluate("card => card.click()")
    assert tab.wait_for("play")["pile"] == 1


def test_the_cue_and_the_verdict_are_announced(visit):
    tab = visit(position=LAST_CARD)
    tab.tap(card(tab, "south", 1))
    tab.page.wait_for_selector("[aria-live] :text('Slap now, north')", state="attached")
    tab.tap(tab.button("north.left"))
    tab.page.wait_for_selector("[aria-live] :text('YOU WERE FIRST, north')", state="attached")


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_cards_glide_and_hands_land_unless_reduced_motion_is_asked_for(visit, motion):
    tab = visit(device={"reduced_motion": motion}, position=LAST_CARD, script=SPY_ON_MOTION)
    tab.tap(card(tab, "south", 1))
    tab.page.wait_for_selector("[data-picture=cue]:visible")
    tab.tap(tab.button("south.right"))
    tab.page.wait_for_selector(".hand.south:visible")
    moved = tab.page.evaluate("moved")
    if motion == "reduce":
        assert (moved, tab.page.evaluate("document.getAnimations().length")) == ([], 0)
    else:
        assert any("card" in each and "gliding" in each for each in moved)
        assert any("hand" in each for each in moved)


def test_with_no_motion_a_wrong_card_is_still_marked(visit):
    tab = visit(
        device={"reduced_motion": "reduce"}, position="7h,Kd,-,-,- 2c 8c | 9d,-,-,-,- 3c 3s"
    )
    tab.page.evaluate("""() => new MutationObserver(() => {
      globalThis.marked ||= document.querySelector("[data-mark=wrong] .mark")?.parentNode.ariaLabel;
    }).observe(document, { subtree: true, childList: true })""")
    tab.tap(card(tab, "south", 2))
    assert tab.page.evaluate("marked") == "South's pile 2: king of diamonds, wrong"


@pytest.mark.parametrize(
    ("game", "device", "said", "unsaid"),
    [
        ("spit", None, ["flick", "tidy", "slap"], ["key", "microsecond"]),
        ("speed", None, ["flick", "call"], ["slap", "tidy", "key", "microsecond"]),
        ("snap", None, ["first"], ["card", "slap", "key"]),
        ("speed", LAPTOP, ["key"], ["touch", "flick", "glass", "slap", "microsecond"]),
    ],
    ids=["Spit", "Speed", "Snap", "Speed at a laptop"],
)
def test_the_help_fits_the_device_and_the_game(visit, game, device, said, unsaid):
    tab = visit(device=device, game=game, north="human")
    tab.page.click("#open-help") if device else open_help(tab)
    words = tab.page.inner_text("#help").lower()
    assert [word for word in said + unsaid if word in words] == said


@pytest.mark.parametrize("size", ["small phone", "phone on its side"])
def test_the_buttons_of_the_help_are_in_sight_with_no_scrolling(visit, size):
    tab = visit(device=sized(size), north="human")
    open_help(tab)
    help_box = tab.page.locator("#help").bounding_box()
    close = tab.page.locator("#close-help").bounding_box()
    assert close["y"] + close["height"] <= help_box["y"] + help_box["height"] <= SIZES[size][1]


def test_an_ipad_is_offered_the_home_screen_in_place_of_full_screen(visit):
    for script, shown in ((APPLE, [True, False]), (None, [False, True])):
        tab = visit(script=script)
        poke(tab, tab.middle("#open-help"))
        assert [tab.page.is_visible(part) for part in ("#on-ios", "#full-screen")] == shown


def test_buttons_have_an_outline_in_high_contrast_mode(visit):
    tab = visit(device={"forced_colors": "active"})
    wait_in_game(tab, 300)
    for selector in ('[data-button="south.left"]', '[data-button="south.3"]', "#open-help"):
        grey = Image.open(BytesIO(tab.page.locator(selector).screenshot())).convert("L")
        # The top of its middle, which is clear of any label.
        darkest, lightest = grey.crop((grey.width // 2, 0, grey.width // 2 + 1, 9)).getextrema()
        assert lightest - darkest > 200
