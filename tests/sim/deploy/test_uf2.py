"""`deploy --uf2`, with a stand-in for CircuitPython's file."""

from random import Random

import pytest

from sim.cli.command import main
from sim.deploy.game import game_files, starter_settings
from tests.firmware.test_uf2 import banner, uf2
from tests.sim.deploy.drives import contents, put
from tests.sim.deploy.flashing import DRIVE, FLASH_BYTES, NVM, RP2040, RP2350, files_in, flashed

BOARDS = {RP2040: "Raspberry Pi Pico", RP2350: "Raspberry Pi Pico 2"}


def image(board):
    """It ends in the middle of a sector."""
    return banner(board=board).ljust(19 * 256, b"\1")


@pytest.fixture
def make(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def make(*more, family=RP2040, board=None):
        (tmp_path / "cp.uf2").write_bytes(uf2(image(board or BOARDS[family]), family))
        status = main(["deploy", "--uf2", "spit.uf2", "--firmware", "cp.uf2", *more])
        assert (tmp_path / "spit.uf2").exists() == (status == 0)
        return status or (tmp_path / "spit.uf2").read_bytes()

    return make


@pytest.mark.parametrize("family", BOARDS, ids=BOARDS.values())
def test_used_flash_gets_the_firmware_and_the_game_and_keeps_its_records(make, family, capsys):
    before = Random(1).randbytes(FLASH_BYTES[family])
    flash = flashed(make(family=family), family, before)
    assert flash.startswith(image(BOARDS[family]))
    assert flash[NVM] == before[NVM]
    files = files_in(flash)
    assert files.items() >= game_files().items()
    assert files["settings.toml"] == starter_settings()
    assert files["records.bak"] == bytes(8192)
    said = capsys.readouterr()
    assert "replaces every file on the board's CIRCUITPY drive" in said.out
    assert said.err == ""


def test_the_same_files_give_the_same_bytes(make):
    assert make() == make()


def test_a_later_deploy_knows_the_files_for_its_own(make, drive, capsys):
    put(drive, files_in(flashed(make(), RP2040)))
    before = contents(drive)
    assert main(["deploy", str(drive)]) == 0
    assert capsys.readouterr().out.endswith("The game is up to date.\n")
    assert contents(drive) == before


def test_the_settings_go_on_the_drive_as_they_are_and_a_mistake_is_named(make, tmp_path, capsys):
    settings = 'SPIT_SOUND = "loud"\r\nSPIT_CAPTURE = "keypad"\r\n'.encode("utf-16")
    (tmp_path / "mine.toml").write_bytes(settings)
    assert files_in(flashed(make("--settings", "mine.toml"), RP2040))["settings.toml"] == settings
    said = capsys.readouterr()
    assert said.err == "mine.toml: SPIT_SOUND = loud: use on, off\n"
    assert "capture: keypad" in said.out


@pytest.mark.parametrize(
    ("more", "board", "cause"),
    [
        ((), "Raspberry Pi Pico W", "this CircuitPython is for the Raspberry Pi Pico W"),
        (("--settings", "large.toml"), None, "do not fit on the board's drive of 1024 KB"),
        (("--settings", "absent.toml"), None, "--settings absent.toml: No such file"),
        (("--uf2", "cp.uf2"), None, "would overwrite the file given to --firmware"),
        (("--uf2", "no/folder.uf2"), None, "--uf2 no/folder.uf2: No such file"),
        (("--zip", "a.zip"), None, "--zip cannot go with --uf2"),
        (("CIRCUITPY",), None, "DRIVE cannot go with --uf2"),
    ],
)
def test_a_refusal_is_one_line_and_writes_nothing(make, tmp_path, capsys, more, board, cause):
    (tmp_path / "large.toml").write_bytes(b"#" * (DRIVE // 2))
    assert make(*more, board=board) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line


@pytest.mark.parametrize(
    ("flag", "needed"), [("--uf2", "--firmware"), ("--firmware", "--uf2"), ("--settings", "--uf2")]
)
def test_a_flag_alone_names_the_one_that_it_needs(flag, needed, capsys):
    assert main(["deploy", flag, "file"]) == 2
    assert f"{flag} needs {needed}" in capsys.readouterr().err
