"""The UF2 of `deploy --uf2`, written as each boot ROM writes it, on real firmware."""

from pathlib import Path

import pytest

from sim.cli.command import main
from sim.deploy import command
from sim.deploy.game import game_files
from sim.deploy.volume import volume_of
from sim.firmware import Emulator
from sim.firmware.uf2 import model_of, read_flash
from tests.firmware.test_pico2 import pico_2  # noqa: F401
from tests.game.player import SECOND, go, storage
from tests.game.test_four_buttons import PACK_FILE, hold_both
from tests.sim.deploy.drives import contents, put, released_drive
from tests.sim.deploy.flashing import DRIVE, NVM, files_in, flashed

pytestmark = pytest.mark.firmware

RECORDS = (Path(__file__).parents[1] / "released/1.2.0/evening.nvm").read_bytes()
# A processor that sleeps between passes is emulated several times faster.
SETTINGS = b"SPIT_LOG = 1\nSPIT_LOOP_MS = 20\nSPIT_SEED = 1\n"


def flash_after_the_drag(firmware, folder, is_used, settings=SETTINGS):
    model, before = model_of(firmware), None
    if is_used:
        before = read_flash(firmware, model)
        old = volume_of(released_drive("1.2.0", compiled=True), model.flash_bytes - DRIVE)
        before[NVM], before[DRIVE : DRIVE + len(old)] = RECORDS, old
    (folder / "mine.toml").write_bytes(settings)
    flags = ["--uf2", folder / "spit.uf2", "--firmware", firmware]
    assert main(["deploy", *map(str, flags), "--settings", str(folder / "mine.toml")]) == 0
    return flashed((folder / "spit.uf2").read_bytes(), model.family, before)


def press_play_on_the_title(board):
    board.run_until(SECOND // 2)
    assert (board.crash, board.log) == (None, [])
    board.tap("south.left")
    return board.wait_for("deal", 3 * SECOND)


def assert_plays(firmware, folder, is_used):
    with Emulator(firmware) as board:
        board.use_flash(flash_after_the_drag(firmware, folder, is_used))
        # That release's records hold a kept game.
        assert press_play_on_the_title(board).get("kept", False) == is_used
        if not is_used:
            board.tap("south.left")
            board.tap("north.left")
            board.wait_for("flip", 3 * SECOND)
    if is_used:
        found, stored = storage(board.nvm).records, storage(RECORDS).records
        assert [vars(found.scores(n)) for n in range(3)] == [
            vars(stored.scores(n)) for n in range(3)
        ]


@pytest.mark.every_firmware
@pytest.mark.parametrize("is_used", [False, True], ids=["blank", "used"])
def test_a_pico_boots_to_the_title_and_plays(firmware, tmp_path, is_used):
    assert_plays(firmware, tmp_path, is_used)


@pytest.mark.parametrize("is_used", [False, True], ids=["blank", "used"])
def test_so_does_a_pico_2(pico_2, tmp_path, is_used):  # noqa: F811
    assert_plays(pico_2, tmp_path, is_used)


def test_a_later_version_is_deployed_onto_that_drive(firmware, tmp_path, monkeypatch):
    later = game_files() | {"code.py": b'print("later")\n' + game_files()["code.py"]}
    drive = tmp_path / "CIRCUITPY"
    with Emulator(firmware) as board, Emulator(firmware) as restarted:
        board.use_flash(flash_after_the_drag(firmware, tmp_path, is_used=False))
        board.run_until(0)
        put(drive, before := files_in(board.flash))
        monkeypatch.setattr(command, "game_files", lambda: later)
        assert main(["deploy", str(drive)]) == 0
        changes = dict(contents(drive).items() - before.items())
        assert changes.keys() == {"code.py", ".spit-manifest.json"}
        board.copy_to_drive(changes, sectors_per_write=64, pause_us=0)
        while board.copying and not board.crash:
            board.advance(SECOND // 10)
        restarted.use_flash(board.flash)
        press_play_on_the_title(restarted)
    assert files_in(restarted.flash).items() >= later.items()


@pytest.mark.every_firmware
def test_a_display_pack_passes_its_self_test_and_plays_snap_to_its_end(firmware, tmp_path):
    settings = PACK_FILE.read_bytes() + SETTINGS
    with Emulator(firmware, settings_file=settings) as board:
        board.use_flash(flash_after_the_drag(firmware, tmp_path, False, settings))
        hold_both(board, hold_us=SECOND // 10)
        assert board.wait_for("self_race", 9 * SECOND)["wrong"] == 0
        go(hold_both(board), "right")
        # North snaps wrongly every time.
        while not board.events("end"):
            assert board.now_us < 60 * SECOND, board.crash
            go(board, "north.left" if board.events("call") else "south.left")
    assert board.events("deal")[0]["game"] == "snap"
    assert board.events("end")[0]["winner"] == "south"
