"""What `deploy` says of a drive's settings."""

import pytest

from sim import Simulator
from sim.cli.command import main
from sim.deploy.board import Board
from sim.deploy.checkup import check_settings, lacks
from tests.builds import ESP32, FEATHER, SETS

PICO = Board("Pico", "raspberry_pi_pico", "10.2.1", "rp2040")
BOARDS = {
    FEATHER: Board("Feather", "adafruit_feather_rp2040", "10.2.1", "rp2040"),
    ESP32: Board("DevKitC", "espressif_esp32s3_devkitc_1_n8r8", "10.2.1", "ESP32S3"),
}
DISPLAY_ALONE = SETS["A display on GP8 to GP13"].partition("SPIT_PINS")[0]
SCATTERED = 'SPIT_PINS_SOUTH = "0 2 4 6 8 10 12"\nSPIT_PINS_NORTH = "13 14 15 26 27 28 21"\n'


def test_a_clash_is_named_even_when_the_game_is_up_to_date(drive, capsys):
    assert main(["deploy", str(drive)]) == 0
    assert capsys.readouterr().err == ""
    (drive / "settings.toml").write_text(DISPLAY_ALONE, "utf-16")
    assert main(["deploy", str(drive)]) == 0
    said = capsys.readouterr()
    assert "settings.toml: SPIT_PINS_NORTH and SPIT_PIN_BACKLIGHT both use GP13" in said.err
    assert "capture: PIO" in said.out.splitlines()


@pytest.mark.parametrize("name", SETS)
def test_each_set_in_the_guide_is_clean(name):
    board = BOARDS.get(name, PICO)
    capture = "keypad" if name == ESP32 else "PIO"
    assert (lacks(board), *check_settings(board, SETS[name].encode())) == (None, capture, [])


@pytest.mark.parametrize(
    "text",
    [
        SETS[FEATHER],
        SCATTERED
        + 'SPIT_PIN_MENU = 17\nSPIT_PIN_CS = "none"\nSPIT_PIN_RESET = none\nSPIT_CAPTURE = pio',
        'SPIT_DISPLAY = "st7735"\nSPIT_ROUNDS = 2\nSPIT_SEED = x\nSPIT_PIN_DC = none',
        'SPIT_POSITION = "7h"\nSPIT_COLOUR = 1\nROTATION = 180\nSPIT_CAPTURE = keypad',
    ],
)
def test_it_says_what_the_board_will(text):
    capture, problems = check_settings(PICO, text.encode())
    with Simulator(settings_file=text.encode()) as game:
        game.advance(10_000)
        uses_pio = bool(game.hardware.circuit.programs)
    assert problems
    assert game.console == [f"settings.toml: {problem}" for problem in problems]
    assert (capture == "PIO") == uses_pio


@pytest.mark.parametrize(
    ("board_id", "chip", "text", "capture"),
    [
        ("raspberry_pi_pico2", "rp2350a", "", "PIO"),
        ("adafruit_feather_rp2350", "rp2350a", "", "PIO, or keypad if this board uses PSRAM"),
        ("pimoroni_pico_plus2", "rp2350b", "", "PIO, or keypad if this board uses PSRAM"),
        ("pimoroni_pico_plus2", "rp2350b", "SPIT_PIN_MENU = 32", "keypad"),
        ("pimoroni_pico_plus2", "rp2350b", 'SPIT_CAPTURE = "keypad"', "keypad"),
    ],
)
def test_pio_is_promised_only_where_there_can_be_no_psram(board_id, chip, text, capture):
    assert check_settings(Board("", board_id, "10.2.1", chip), text.encode()) == (capture, [])


def test_another_chip_is_told_what_it_needs(drive, capsys):
    path = drive / "boot_out.txt"
    path.write_text(
        path.read_text().replace("rp2040", "nRF52840").replace("raspberry_pi_pico", "x")
    )
    assert main(["deploy", "--any-board", "--dry-run", str(drive)]) == 0
    said = capsys.readouterr()
    assert "nRF52840: it needs pins named GPIOn" in said.err
    assert "capture: keypad" in said.out
