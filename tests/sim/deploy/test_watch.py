import errno
import os

import pytest
import serial
from serial.tools import list_ports

from sim.deploy import sources
from sim.deploy.writer import Writer
from tests.sim.deploy.drives import contents
from tests.sim.deploy.watching import copy_of_the_checkout, plug_in, watch_during


class Board:
    """Answers Ctrl-C and Ctrl-D as CircuitPython does, and notes what the drive then held."""

    port = "board"

    def __init__(self, drive):
        self.drive = drive
        self.state = "running"
        self.stops, self.starts = [], []
        self.printed = b""

    def write(self, key):
        if key == b"\x04":
            self.state = "running"
            self.starts.append(contents(self.drive))
        elif self.state == "running":
            self.state = "ended"
        else:
            self.state = "prompt"
            self.printed += b"\r\n>>> "
            self.stops.append(contents(self.drive))

    def read(self, size):
        printed, self.printed = self.printed, b""
        return printed

    def close(self):
        pass


@pytest.fixture
def board(drive, monkeypatch):
    board = Board(drive)
    plug_in(board, monkeypatch)
    return board


@pytest.fixture
def source(tmp_path, monkeypatch):
    """A folder whose build is its files as they are."""
    folder = tmp_path / "source"
    folder.mkdir()
    (folder / "code.py").write_text("first")
    monkeypatch.setattr(sources, "_FOLDERS", [folder])
    monkeypatch.setattr(sources, "_FILES", [])
    monkeypatch.setattr(sources, "build_afresh", lambda: contents(folder))
    return folder


def test_the_board_is_stopped_before_an_update_and_restarted_after(
    drive, board, source, monkeypatch
):
    def steps():
        yield
        (source / "code.py").write_text("second")
        (source / "new").mkdir()
        (source / "new/game.py").write_text("new")
        yield
        yield

    watch_during(steps(), drive, monkeypatch)
    first, second = board.starts
    assert (first["code.py"], board.stops[1]) == (b"first", first)
    assert (second["code.py"], second["new/game.py"]) == (b"second", b"new")
    assert second == contents(drive)


def test_a_save_that_changes_nothing_restarts_nothing(drive, board, source, monkeypatch):
    def steps():
        yield
        os.utime(source / "code.py", (0, 0))
        yield

    watch_during(steps(), drive, monkeypatch)
    assert len(board.stops) == len(board.starts) == 1


def test_a_build_that_a_save_overtakes_is_not_deployed(drive, board, source, monkeypatch):
    def build():
        files = contents(source)
        if files["code.py"] == b"first":
            (source / "code.py").write_text("second")
        return files

    monkeypatch.setattr(sources, "build_afresh", build)
    watch_during(range(3), drive, monkeypatch)
    assert [files["code.py"] for files in board.starts] == [b"second"]


def test_after_a_failed_copy_the_board_waits_for_a_whole_one(drive, board, source, monkeypatch):
    def fail(*arguments):
        raise OSError(errno.EIO, "Input/output error")

    def steps():
        yield
        (source / "code.py").write_text("second")
        with monkeypatch.context() as failing:
            failing.setattr(Writer, "write", fail)
            yield
        assert (board.state, len(board.starts)) == ("prompt", 1)
        (source / "code.py").write_text("first")
        yield

    watch_during(steps(), drive, monkeypatch)
    assert [files["code.py"] for files in board.starts] == [b"first", b"first"]


def test_a_board_that_was_away_gets_what_it_missed(drive, board, source, monkeypatch):
    def steps():
        yield
        away = drive.rename(drive.with_name("away"))
        (source / "code.py").write_text("second")
        yield
        away.rename(drive)
        yield

    watch_during(steps(), drive, monkeypatch)
    assert board.starts[-1]["code.py"] == b"second"


def test_what_the_board_prints_is_shown(drive, board, source, monkeypatch, capsys):
    def steps():
        yield
        board.printed = b"NameError: rank\r\n"
        yield

    watch_during(steps(), drive, monkeypatch)
    assert "NameError: rank" in capsys.readouterr().out


def refuse(*arguments, **options):
    raise serial.SerialException(errno.EACCES, "could not open port board: Permission denied")


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ((list_ports, "comports", list), "no serial port has its UID"),
        ((serial, "Serial", refuse), "Permission denied"),
        ((Board, "write", lambda board, key: None), "gives no prompt"),
    ],
)
def test_with_no_console_it_deploys_and_says_to_restart_by_hand(
    drive, board, source, monkeypatch, capsys, fault, cause
):
    monkeypatch.setattr(*fault)
    watch_during(range(1), drive, monkeypatch)
    out, error = capsys.readouterr()
    assert cause in error
    assert "unplug USB" in out
    assert (drive / "code.py").read_text() == "first"


def test_a_syntax_error_is_shown_and_the_mended_file_is_deployed(
    drive, board, tmp_path, monkeypatch, capsys
):
    checkout = copy_of_the_checkout(tmp_path / "checkout", monkeypatch)
    path = checkout / "spit/device/watchdog.py"
    sound = path.read_text()

    def steps():
        path.write_text("def (\n" + sound)
        yield
        error = capsys.readouterr().err
        assert "watchdog.py" in error
        assert "line 1" in error
        assert board.stops == []
        path.write_text(sound + 'print("all mended")\n')
        yield

    watch_during(steps(), drive, monkeypatch)
    (started,) = board.starts
    assert any(b"all mended" in data for data in started.values())
