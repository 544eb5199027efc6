"""What `deploy` writes, on real firmware, and a computer that copies it over the running game."""

import zipfile
from random import Random

import pytest

from sim import Simulator
from sim.cli.command import main
from sim.firmware import Emulator
from sim.firmware.setup import version_of
from tests.sim.deploy.drives import contents, put, released_drive

pytestmark = pytest.mark.firmware

SECOND = 1_000_000
# Writing these takes longer than the watchdog waits.
SPRITES = Random(1).randbytes(700_000)
FLAT_OUT = {"sectors_per_write": 2048, "pause_us": 0}
BY_THE_PAGE = {"sectors_per_write": 8, "pause_us": 0}


def copy(board, changes, pace):
    """Plug in and copy. Returns how long it took, or how long the board lasted."""
    start_us = board.now_us
    board.copy_to_drive(changes, **pace)
    board.usb_connected = True
    while board.copying and not board.was_reset:
        assert board.now_us - start_us < 60 * SECOND, board.crash
        board.advance(SECOND // 10)
    return board.now_us - start_us


def assert_shows_the_title(board):
    with Simulator() as host:
        board.run_until(3 * SECOND)
        host.run_until(3 * SECOND)
    assert board.crash is None
    assert board.screen() == host.screen()


def assert_outlasts_a_long_copy(board, pace):
    assert copy(board, {"spit/art.bin": SPRITES}, pace) > 9 * SECOND
    assert not board.was_reset
    assert SPRITES[-30_000:] in board.volume


@pytest.mark.every_firmware
def test_a_long_copy_the_moment_usb_is_plugged_in_does_not_reset_the_board(firmware):
    with Emulator(firmware) as board:
        board.usb_connected = False
        board.run_until(0)
        assert_outlasts_a_long_copy(board, FLAT_OUT)


def test_nor_does_one_in_small_writes_to_a_board_that_started_on_usb(firmware):
    with Emulator(firmware) as board:
        board.run_until(0)
        assert_outlasts_a_long_copy(board, BY_THE_PAGE)


@pytest.mark.every_firmware
def test_such_a_copy_resets_a_program_that_keeps_its_watchdog_on(firmware):
    if version_of(firmware) >= (10, 2):
        pytest.skip("a control for the tests above: this firmware does not starve release 1.0.0")
    with Emulator(firmware) as board:
        board.files = released_drive("1.0.0")
        board.panel.insists_on_rests = False
        board.run_until(3 * SECOND)
        copy(board, {"spit/ui/art.bin": SPRITES}, FLAT_OUT)
    assert "watchdog" in board.crash
    assert board.copying


@pytest.mark.every_firmware
def test_the_last_release_is_updated_while_it_runs(firmware, tmp_path):
    released = released_drive("1.2.0", compiled=True)
    put(tmp_path, released)
    (tmp_path / "boot_out.txt").write_text(
        "Adafruit CircuitPython 10.0.0 on 2025-10-01; Raspberry Pi Pico with rp2040\n"
        "Board ID:raspberry_pi_pico\n"
    )
    assert main(["deploy", str(tmp_path)]) == 0
    with Emulator(firmware) as board, Emulator(firmware) as restarted:
        board.files = dict(released)
        board.run_until(3 * SECOND)
        copy(board, dict.fromkeys(board.files), FLAT_OUT)
        assert copy(board, contents(tmp_path), FLAT_OUT) > 9 * SECOND
        assert not board.was_reset
        restarted.use_flash(board.flash)
        assert_shows_the_title(restarted)


@pytest.mark.every_firmware
def test_the_unpacked_zip_boots_to_the_title(firmware, tmp_path):
    assert main(["deploy", "--zip", str(tmp_path / "spit.zip")]) == 0
    with zipfile.ZipFile(tmp_path / "spit.zip") as archive:
        archive.extractall(tmp_path / "unpacked")
    with Emulator(firmware) as board:
        board.use_folder(tmp_path / "unpacked")
        assert_shows_the_title(board)
