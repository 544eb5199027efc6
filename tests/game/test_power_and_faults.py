import pytest
from PIL import Image, ImageOps

from tests.game.looking import choices, words
from tests.game.player import (
    LAST_CARD,
    MID_GAME,
    MS,
    SECOND,
    difference,
    push,
    race,
    storage,
    stored,
)
from tests.game.test_screens import PICTURES


def picture(game):
    game.advance(100 * MS)
    return game.screen()


def test_the_screen_dims_when_idle_and_any_press_wakes_it(handheld):
    game = handheld(loop_ms=50)
    game.run_until(59 * SECOND)
    bright = game.backlight
    game.run_until(61 * SECOND)
    assert 0 < game.backlight < bright / 10
    assert push(game, "menu").backlight == bright


def test_the_screen_stays_bright_while_two_bots_play(handheld):
    game = handheld(south="easy", north="easy", loop_ms=500)
    game.run_until(70 * SECOND)
    assert game.backlight == pytest.approx(0.8**2, abs=0.001)


def test_the_gauge_has_five_levels(handheld):
    pictures = {
        picture(handheld(battery_volts=v)).tobytes() for v in (2.8, 3.0, 3.3, 3.6, 4.2, 4.8)
    }
    assert len(pictures) == 5


def test_a_battery_that_runs_low_in_a_game_is_shown_on_the_table(handheld):
    game = handheld(position=MID_GAME)
    before = picture(game)
    game.hardware.battery_volts = 3.5
    game.advance(2 * SECOND)
    assert difference(before, game.screen()) is None
    game.hardware.battery_volts = 2.8
    game.advance(2 * SECOND)
    assert difference(before.crop((0, 80, 320, 160)), game.screen().crop((0, 80, 320, 160)))


@pytest.mark.parametrize("handicap", [0, 4])
def test_the_warning_goes_when_usb_is_plugged_in(handheld, handicap):
    table = {"position": MID_GAME, "nvm": stored(handicap=handicap)}
    table["settings"] = {"SPIT_EVEN": "on", "SPIT_HINTS": "off"}
    game, fresh = handheld(battery_volts=2.8, **table), picture(handheld(**table))
    assert difference(picture(game), fresh)
    game.hardware.battery_volts = 4.8
    game.advance(3 * SECOND)
    assert difference(game.screen(), fresh) is None


def test_the_watchdog_resets_a_program_that_stops_turning(handheld):
    game = handheld(may_crash=True, loop_ms=8500)
    game.advance(9 * SECOND)
    assert "watchdog" in game.crash


def test_many_wrong_settings_take_a_page_each_and_do_not_bar_the_self_test(handheld):
    wrong = {f"SPIT_WRONG_{number}": 1 for number in range(12)}
    game, named = handheld(settings=wrong), []
    game.advance(100 * MS)
    while not choices(game):
        named += [line.split()[0] for line in words(game)[1].splitlines()]
        push(game, "menu")
    assert sorted(named) == sorted(wrong)
    assert difference(game.screen(), picture(handheld())) is None
    held = [push(handheld(settings=settings), "menu").screen() for settings in (wrong, {})]
    assert difference(*held) is None


def test_the_game_runs_with_no_settings_file(handheld):
    game = handheld()
    del game.files["settings.toml"]
    assert difference(picture(game), picture(handheld())) is None


def test_a_file_saved_by_notepad_works(handheld):
    file = "spit_log = 1\r\nspit_seed = 1\r\nSpit_North = Hard".encode("utf-8-sig")
    game = handheld(settings_file=file)
    game.advance(5 * SECOND)
    assert (game.events("call")[0]["seat"], game.console) == ("north", [])


@pytest.mark.parametrize(
    "line",
    [
        "SPI_HZ = 99000000",
        "ROTATION = 90",
        "SEED = x",
        "POSITION = 7h",
        "NORTH = expert",
        "LOG = 9",
    ],
)
def test_a_wrong_setting_is_reported_and_a_press_goes_on_to_the_title(handheld, line):
    game = handheld(settings_file=b"SPIT_" + line.encode())
    title = picture(handheld())
    assert difference(picture(game), title)
    assert difference(push(game, "north.3").screen(), title) is None
    assert [text.startswith(f"settings.toml: SPIT_{line}: ") for text in game.console] == [True]


@pytest.mark.parametrize(
    ("setting", "change"),
    [
        ({"SPIT_ROTATION": 180}, lambda image: image.rotate(180)),
        ({"SPIT_COLOR_ORDER": "bgr"}, lambda image: Image.merge("RGB", image.split()[::-1])),
        ({"SPIT_INVERT": 0}, ImageOps.invert),
        ({"SPIT_PIN_DC": 26, "SPIT_PIN_CS": 27, "SPIT_SPI_HZ": 8_000_000}, lambda image: image),
    ],
    ids=["rotation", "colour-order", "invert", "pins"],
)
def test_the_display_settings(handheld, setting, change):
    standard = picture(handheld(position=MID_GAME))
    assert (
        difference(picture(handheld(position=MID_GAME, settings=setting)), change(standard)) is None
    )


def test_after_five_idle_minutes_the_panel_sleeps_and_a_press_wakes_it_and_acts(handheld):
    game, fresh = handheld(loop_ms=50), push(handheld(), "south.4")
    game.run_until(299 * SECOND)
    assert (game.panel.awake, game.backlight > 0) == (True, True)
    game.run_until(301 * SECOND)
    assert (game.panel.awake, game.backlight) == (False, 0)
    push(game, "south.4")
    assert (game.panel.awake, game.backlight) == (True, fresh.backlight)
    assert difference(game.screen(), fresh.screen()) is None


@pytest.mark.parametrize("press_ms", [-30, 10, 60, 140])
def test_the_panel_gets_its_rests_around_a_press_just_as_it_falls_asleep(handheld, press_ms):
    game = handheld(loop_ms=2000)
    game.run_until(297 * SECOND)
    game.loop_us = MS
    for after_ms in (0, 40, 80):
        game.tap("south.4", 300 * SECOND + (press_ms + after_ms) * MS, hold_us=MS)
    game.run_until(301 * SECOND)
    assert (game.crash, game.panel.awake) == (None, True)


def test_asleep_the_loop_turns_only_twenty_times_a_second(handheld):
    game = handheld(loop_ms=2000)
    game.run_until(304 * SECOND)
    clock, sleeps = game.interpreter.modules["time"], []
    sleep, clock.sleep = clock.sleep, lambda seconds: sleeps.append(seconds) or sleep(seconds)
    game.advance(10 * SECOND)
    assert set(sleeps) == {0.05}


def test_flat_cells_save_say_so_and_go_dark(handheld):
    game = race(handheld(position=LAST_CARD))
    game.hardware.battery_volts = 2.5
    game.advance(7 * SECOND)
    flat = handheld(battery_volts=2.5)
    flat.advance(7 * SECOND)
    assert difference(game.screen(), flat.screen()) is None
    assert storage(game.nvm).records.scores(0).fastest_us == 231 * MS
    game.advance(10 * SECOND)
    assert (game.panel.awake, game.backlight) == (False, 0)

    # They recover a little in the dark, and a press only shows the message again.
    game.hardware.battery_volts = 3.0
    game.advance(3 * SECOND)
    assert push(game, "south.1").backlight > 0
    game.hardware.battery_volts = 4.8
    game.advance(3 * SECOND)
    assert difference(game.screen(), picture(handheld(battery_volts=4.8, nvm=game.nvm))) is None
    assert len(push(game, "south.left").events("deal")) == 3


def test_one_low_reading_is_not_flat_cells(handheld):
    game = handheld(position=MID_GAME)
    for volts in (2.5, 4.2, 2.5, 4.2, 2.5):
        game.hardware.battery_volts = volts
        game.advance(2 * SECOND)
    assert push(game, "south.1").events("play")


@pytest.mark.parametrize("settings", [{}, {"SPIT_INVERT": "off", "SPIT_ROTATION": 180}])
def test_a_panel_that_was_reset_alone_comes_back(handheld, settings):
    game, steady = (handheld(position=MID_GAME, settings=settings) for _ in range(2))
    picture(game)
    game.panel.dip()
    assert game.screen().getbbox() is None
    game.advance(200 * MS)
    steady.run_until(game.now_us)
    assert difference(push(game, "south.1").screen(), push(steady, "south.1").screen()) is None


def damaged(handheld, path, change):
    game = handheld(may_crash=True)
    game.files[path] = change(game.files[path])
    if game.files[path] is None:
        del game.files[path]
    push(game, "south.5", "south.1", gap_us=SECOND)
    assert game.backlight > 0
    return game


@pytest.mark.parametrize(
    ("path", "change", "cause"),
    [
        ("spit/art.bin", lambda art: art[:-1], "deploy again"),
        ("spit/art.bin", lambda art: art[:100_000].ljust(len(art), b"\0"), "deploy again"),
        ("spit/art.bin", lambda art: art + b"more", "deploy again"),
        ("spit/art.bin", lambda art: None, "No such file"),
        ("lib/adafruit_ticks.py", lambda source: None, "adafruit_ticks"),
        ("spit/shell/loop.py", lambda source: source + b"def (", "SyntaxError"),
        ("spit/device/assembly.py", lambda source: b"", "ImportError"),
        ("spit/screens/records.py", lambda source: None, "records"),
    ],
)
def test_a_missing_or_damaged_file_asks_for_a_deploy(handheld, path, change, cause):
    game = damaged(handheld, path, change)
    assert cause in game.crash
    with Image.open(PICTURES / "damaged.png") as expected:
        assert difference(game.screen(), expected) is None


def test_as_a_page_it_has_no_gauge_and_never_dims(handheld):
    board = handheld()
    page = handheld(settings={"SPIT_PAGE": "on"}, battery_volts=2.5)
    for game in (board, page):
        game.advance(100 * MS)
    title, light = page.screen(), page.backlight
    assert difference(title, board.screen())
    page.loop_us = 500 * MS
    page.advance(400 * SECOND)
    assert (difference(title, page.screen()), page.backlight) == (None, light)
