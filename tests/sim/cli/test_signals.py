"""A run that is ended from outside loses nothing that was saved, or that it could save."""

import os
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from sim.cli.command import main
from sim.formats.nvm import BLANK
from sim.formats.replay import load

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs signals")

TABLE = "7h,Kd/2c,-,-,- 5c6c 8c | 5d,-,-,-,- Js Qh"


@pytest.fixture(autouse=True)
def _folder_with_an_old_replay(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    Path("taps.csv").write_text("time_us,button,state\n50000,south.1,down\n90000,south.1,up\n")
    Path("game.json").write_text("the old replay")


@contextmanager
def window_in_mid_game():
    """A window in a process of its own, once it has logged a play."""
    flags = ["--script", "taps.csv", "--record", "game.json", "--nvm", "nvm", "--log", "-"]
    command = [sys.executable, "-m", "sim", "--position", TABLE, *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert any('"play"' in line for line in process.stdout)
            yield process
        finally:
            process.kill()


@pytest.mark.usefixtures("heard_signals")
@pytest.mark.parametrize("name", ["SIGHUP", "SIGTERM"])
def test_a_window_that_is_told_to_stop_saves_the_game_so_far(name):
    with window_in_mid_game() as process:
        process.send_signal(getattr(signal, name))
        assert process.wait(60) == 128 + getattr(signal, name)
    assert load(Path("game.json")).events[-1]["event"] == "play"
    assert main(["--replay", "game.json", "--headless"]) == 0


def test_a_window_that_is_killed_in_mid_game_leaves_the_old_replay():
    with window_in_mid_game():
        pass
    assert Path("game.json").read_text() == "the old replay"


def test_a_headless_run_that_is_stopped_has_saved_the_memory_so_far(monkeypatch):
    def stop_once_saved(progress, done, total, unit):
        if Path("nvm").exists():
            os.kill(os.getpid(), signal.SIGTERM)

    rows = [
        f"{time_us + lag_us},{button},{state}"
        for time_us, button in ((100_000, "south.5"), (500_000, "south.3"))
        for lag_us, state in ((0, "down"), (40_000, "up"))
    ]
    Path("taps.csv").write_text("\n".join(["time_us,button,state", *rows]))
    monkeypatch.setattr("sim.cli.progress.Progress.show", stop_once_saved)
    flags = ["--script", "taps.csv", "--nvm", "nvm", "--record", "game.json"]
    assert main(["--headless", *flags]) == 128 + signal.SIGTERM
    assert Path("nvm").read_bytes() != BLANK
    assert Path("game.json").read_text() == "the old replay"


def test_the_drafts_of_a_killed_save_are_cleared_by_the_next_run():
    save = "import os; from pathlib import Path; from sim.formats.saving import write_atomically\n"
    save += "os.fsync = lambda _: os.kill(os.getpid(), 9); write_atomically(Path('nvm'), b'x')"
    subprocess.run([sys.executable, "-P", "-c", save], check=False)
    (draft,) = Path().glob(".nvm.*.tmp")
    dead = draft.name.split(".")[2]
    Path(f".game-2.json.{dead}.tmp").touch()
    kept = {Path(f".nvm.{os.getppid()}.tmp"), Path(f".notes.{dead}.tmp")}
    for path in kept:
        path.touch()
    assert main(["--headless", "--until", "0", "--nvm", "nvm", "--record", "game.json"]) == 0
    assert set(Path().glob(".*.tmp")) == kept
