"""What a developer may put in device code: a print, a breakpoint, or a loop with no end."""

import json
import signal
import subprocess
import sys
import threading

import pytest

from sim import Simulator
from sim.formats.replay import Replay
from sim.rig import hang
from sim.run.recorder import Recorder
from sim.window.race import last_race

TABLE = "7h,Kd/2c,-,-,- 5c6c 8c | 5d,-,-,-,- Js Qh"
# `spit-sim`, with the file that is named first in place of code.py.
COMMAND = """
import sys
from pathlib import Path
from sim.cli.command import main
from sim.build import drive
from sim.rig import hang
drive.origins = lambda _=None: {"code.py": Path(sys.argv[1])}
hang._REAL_S = hang._PROCESSOR_S = float(sys.argv[2])
sys.exit(main(sys.argv[3:]))
"""


@pytest.fixture
def impatient(monkeypatch):
    def shorten(real_s=0.5, processor_s=0.05):
        monkeypatch.setattr(hang, "_REAL_S", real_s)
        monkeypatch.setattr(hang, "_PROCESSOR_S", processor_s)

    return shorten


@pytest.fixture
def start(tmp_path):
    def start(program, patience_s, *flags):
        (tmp_path / "mine.py").write_text(program)
        command = [sys.executable, "-P", "-c", COMMAND, tmp_path / "mine.py", str(patience_s)]
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        return subprocess.Popen([*command, *flags], text=True, **pipes)

    return start


@pytest.mark.parametrize(
    "printed",
    [
        '{"t": 5}',
        '{"t": 5',
        '{"t": "5", "event": "cue"}',
        '{"t": 5, "event": ["end"]}',
        '{"t": ' + "9" * 5000 + "}",
        '{"t": ' + "[" * 100_000,
    ],
    ids=lambda text: text[:30],
)
@pytest.mark.parametrize("end", ["\n", ""])
def test_a_print_that_looks_like_the_log_stays_out_of_it(printed, end):
    with Simulator(position=TABLE) as game:
        game.files["spit/shell/loop.py"] += (
            f"\nprint({printed!r}, end={end!r}, flush=True)".encode()
        )
        game.run_until(100_000)
    assert [entry["event"] for entry in game.log] == ["deal"]
    assert (game.console, game.crash) == ([printed], None)


def test_any_well_formed_entry_is_kept_and_upsets_no_reader():
    kinds = ("cue", "press", "false_start", "slap", "players", "play", "gong")
    recorder = Recorder(Replay({"SPIT_SEED": "1"}))
    for kind in kinds:
        line = json.dumps({"t": 0, "event": kind})
        recorder.simulator.files["spit/shell/loop.py"] += f"\nprint({line!r})".encode()
    recorder.run_until(100_000)
    recorder.finish()
    assert tuple(entry["event"] for entry in recorder.simulator.log) == kinds
    assert (last_race(recorder.simulator.log), recorder.players["south"]) == (None, "human")


@pytest.mark.parametrize(
    ("program", "lines"),
    [
        ("x = 1\nwhile True: pass", [2]),
        ("import time\nwhile True: time.sleep(0)", [2]),
        ("def f():\n    return sum(range(9999))\nwhile True: f()", [3]),
        ("while True:\n    try: 1 / 0\n    except Exception: pass", [1, 2, 3]),
    ],
    ids=["bare", "sleeping", "calling", "catching"],
)
def test_an_endless_loop_at_power_on_is_a_crash_that_names_its_line(impatient, program, lines):
    impatient()
    threads = set(threading.enumerate())
    game = Simulator()
    game.files["code.py"] = program.encode()
    with pytest.raises(RuntimeError, match="Stuck for"):
        game.wait_for("deal")
    assert game.crash.split(" at ")[-1] in [f"CIRCUITPY/code.py, line {line}" for line in lines]
    assert set(threading.enumerate()) <= threads


def test_a_program_that_is_slow_but_gets_no_processor_is_left_alone(impatient):
    impatient(real_s=0.1, processor_s=0.5)
    with Simulator() as game:
        game.interpreter.modules["load"] = threading.Event()
        game.files["code.py"] = b"import load\nload.wait(1.2)\nprint('done')"
        game.run_until(1)
    assert (game.console, game.crash) == (["done"], None)


def test_a_long_run_is_no_hang(impatient):
    with Simulator(south="hard", north="hard", seed=1) as game:
        game.run_until(1)
        impatient(real_s=0.3, processor_s=0.3)
        game.run_until(60_000_000)
    assert game.crash is None


def test_breakpoint_opens_pdb_in_the_real_file_and_may_stay_as_long_as_it_likes(start, tmp_path):
    process = start("cards = 52\nbreakpoint()\nprint('on')\n", 0.3, "--headless")
    busy = "!while [0 for _ in range(999)] and (cards := cards + 1) < 60_000: pass"
    out, error = process.communicate(f"p cards + 1\n{busy}\ncontinue\n", timeout=60)
    line, text = (2, "breakpoint()") if sys.version_info >= (3, 13) else (3, "print('on')")
    assert f"> {(tmp_path / 'mine.py').as_posix()}({line})<module>()" in out
    assert f"-> {text}" in out
    assert "53" in out
    assert "***" not in out
    assert (process.returncode, error) == (0, "on\n")


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
@pytest.mark.usefixtures("heard_signals")
@pytest.mark.parametrize("flags", [["--headless"], []], ids=["headless", "window"])
def test_ctrl_c_does_not_wait_for_an_endless_loop(start, tmp_path, flags):
    process = start("print('in')\nwhile True: pass", 9999, *flags, "--nvm", tmp_path / "nvm")
    try:
        assert process.stderr.readline() == "in\n"
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=60) == ("", "")
    finally:
        process.kill()
    assert process.returncode == 130
