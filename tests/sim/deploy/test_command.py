import re
import shutil
import tomllib
import zipfile
from types import SimpleNamespace

import pytest

from sim import Simulator
from sim.build import drive as game
from sim.cli.command import main
from sim.deploy.manifest import MANIFEST
from tests.sim.deploy.drives import contents


def test_deploy_finds_the_board_and_copies_the_game(drive, plugged_in, capsys):
    plugged_in.append(drive)
    (drive / "code.py").write_text("blink")
    assert main(["deploy"]) == 0
    on_drive = contents(drive)
    assert game.board_files().items() <= on_drive.items()
    assert "Keeping your code.py as before-spit/code.py" in capsys.readouterr().out
    assert main(["deploy"]) == 0
    assert "up to date" in capsys.readouterr().out
    assert contents(drive) == on_drive


def test_the_starter_settings_change_nothing(drive):
    assert main(["deploy", str(drive)]) == 0
    assert tomllib.loads((drive / "settings.toml").read_text()) == {}


def test_the_starter_has_every_setting_that_the_game_reads_with_a_valid_value(drive):
    assert main(["deploy", str(drive)]) == 0
    in_use = re.sub(r"(?m)^# (?=SPIT_)", "", (drive / "settings.toml").read_text())
    with Simulator(settings_file=in_use.encode()) as device:
        module = device.interpreter.load("spit.stored.settings")
        asked, text = set(), module.Settings.text
        module.Settings.text = lambda self, key: asked.add("SPIT_" + key) or text(self, key)
        device.run_until(100_000)
    assert device.console == []
    assert set(tomllib.loads(in_use)) == asked


def test_an_ordinary_folder_is_refused_and_left_alone(tmp_path, capsys):
    assert main(["deploy", str(tmp_path)]) == 2
    assert "not a CircuitPython drive" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("name", ["spit", "before-spit"])
def test_a_file_in_the_way_is_named_before_anything_is_written(drive, capsys, name):
    (drive / "code.py").write_text("blink")
    (drive / name).write_text("notes")
    assert main(["deploy", str(drive)]) == 2
    assert "is in the way" in capsys.readouterr().err
    assert set(contents(drive)) == {"boot_out.txt", "code.py", name}


def test_a_dry_run_writes_nothing(drive, capsys):
    assert main(["deploy", str(drive), "--dry-run"]) == 0
    assert "Would copy code.py" in capsys.readouterr().out
    assert set(contents(drive)) == {"boot_out.txt"}


def test_the_zip_is_what_deploy_writes_but_for_the_settings(drive, tmp_path):
    assert main(["deploy", str(drive)]) == 0
    assert main(["deploy", "--zip", str(tmp_path / "spit.zip")]) == 0
    with zipfile.ZipFile(tmp_path / "spit.zip") as archive:
        zipped = {name: archive.read(name) for name in archive.namelist()}
    deployed = contents(drive)
    del deployed["settings.toml"], deployed["boot_out.txt"]
    assert zipped == deployed
    assert MANIFEST in zipped


def test_the_zip_comes_with_instructions_for_a_mac_and_for_an_update(tmp_path, capsys):
    assert main(["deploy", "--zip", str(tmp_path / "spit.zip")]) == 0
    with zipfile.ZipFile(tmp_path / "spit.zip") as archive:
        instructions = archive.comment.decode()
    assert "dot_clean" in instructions
    assert "delete its spit folder" in instructions
    assert instructions in capsys.readouterr().out


@pytest.mark.parametrize(("version", "warned"), [("9.2.1", 0), ("10.0.0", 0), ("11.0.0", 1)])
def test_every_firmware_gets_compiled_files_and_a_newer_one_a_warning(
    make_drive, capsys, version, warned
):
    drive = make_drive(version=version)
    assert main(["deploy", str(drive)]) == 0
    assert game.board_files().items() <= contents(drive).items()
    assert capsys.readouterr().err.count("newer than this build knows") == warned


def test_a_new_board_gets_the_starter_settings_and_keeps_no_copies(new_board):
    assert main(["deploy", str(new_board)]) == 0
    assert "SPIT_SLAP" in (new_board / "settings.toml").read_text()
    assert not (new_board / "before-spit").exists()


def test_the_way_to_restart_works_on_usb(drive, capsys):
    assert main(["deploy", str(drive)]) == 0
    assert "unplug USB with the power switch off" in capsys.readouterr().out


def test_a_drive_too_small_even_when_empty_is_not_told_to_delete_files(drive, monkeypatch, capsys):
    usage = SimpleNamespace(total=491 * 1024, free=488 * 1024)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: usage)
    assert main(["deploy", str(drive)]) == 2
    assert "drive is too small; it holds 491 KB" in capsys.readouterr().err


def test_what_editors_leave_in_the_checkout_stays_there(drive, tmp_path, monkeypatch):
    wanted = set(game.board_files())
    checkout = tmp_path / "checkout"
    shutil.copytree(game.origins()["spit/__init__.py"].parent, checkout / "spit")
    shutil.copy(game.origins()["code.py"], checkout)
    # Emacs's lock is a link to nowhere or, where links may not be made, a file.
    try:
        (checkout / "spit/.#app.py").symlink_to("user@host.1234")
    except OSError:
        (checkout / "spit/.#app.py").write_text("user@host.1234")
    (checkout / "spit/play copy").mkdir()
    for name in ("._app.py", "app copy.py", "app.orig.py", "games/._snap", "play copy/text.py"):
        (checkout / "spit" / name).write_bytes(b"\0\5\x16\7\xff")
    monkeypatch.setattr(game.spit, "__file__", str(checkout / "spit/__init__.py"))
    assert main(["deploy", str(drive)]) == 0
    others = {MANIFEST, "boot_out.txt", "settings.toml", "settings-example.toml"}
    assert set(contents(drive)) - others == wanted
