"""Somebody's own program, on the models and on firmware."""

import wave
from functools import partial

import pytest

from sim import Simulator
from sim.cli.command import main
from sim.errors import InputError
from sim.firmware import Emulator

WATCHING = "import board, keypad, time\nkeys = keypad.Keys([board.GP2], value_when_pressed=True)\n"
PROJECT = {
    "code.py": """
import asyncio, board, config, digitalio, os
from mine import pins
async def main():
    pin = digitalio.DigitalInOut(pins.BEAM)
    levels = []
    for _ in range(4):
        levels.append(pin.value)
        await asyncio.sleep(0.1)
    print(">", config.NAME, os.getenv("LANE"), os.getenv("TRACK"), open("/a/b.txt").read(), levels)
asyncio.run(main())
""",
    "config.py": "NAME = 'derby'",
    "lib/mine/pins.py": "import board\nBEAM = board.GP4",
    "settings.toml": '\ufeffLANE = "left"\r\nTRACK = "long"\r\n',
    "a/b.txt": "notes",
    ".git/HEAD": "",
}
LEVELS = "time_us,button,state\n50000,GP4,HIGH\n150000,gp4,low\n250000,GP4,high\n"


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode())
    return folder


def check_a_folder(flags, tmp_path, capsys):
    write(tmp_path, {"levels.csv": LEVELS})
    flags += ["--script", str(tmp_path / "levels.csv"), "--set", "TRACK=short"]
    assert main(["--program", str(write(tmp_path / "project", PROJECT)), *flags]) == 0
    assert "> derby left short notes [False, True, False, True]\n" in capsys.readouterr().out


def check_an_error_on_the_first_line(flags, tmp_path, capsys):
    write(tmp_path, {"code.py": "raise KeyboardInterrupt"})
    assert main(["--program", str(tmp_path / "code.py"), *flags]) == 1
    out = capsys.readouterr().out
    assert out.startswith("Traceback (most recent call last):")
    assert 'code.py", line 1' in out
    assert "\nKeyboardInterrupt" in out


CHECKS = [check_a_folder, check_an_error_on_the_first_line]


@pytest.mark.parametrize("check", CHECKS)
def test_on_the_host(check, tmp_path, capsys):
    check([], tmp_path, capsys)


@pytest.mark.firmware
@pytest.mark.parametrize("check", CHECKS)
def test_on_firmware(check, firmware, tmp_path, capsys):
    check(["--firmware", str(firmware)], tmp_path, capsys)


def run(make_rig, tmp_path, files, until_us=1_000_000):
    with make_rig(program=write(tmp_path, files)) as rig:
        rig.run_until(until_us)
    return rig


@pytest.mark.firmware
def test_audio_plays_at_its_rate_and_a_light_sleep_is_named(firmware, tmp_path):
    program = """
import alarm, array, audiocore, audiopwmio
speaker = audiopwmio.PWMAudioOut(board.GP10)
sample = audiocore.RawSample(array.array("H", [0, 60000]) * 400, sample_rate=8000)
speaker.play(sample, loop=True)
time.sleep(0.25)
print("looping", speaker.playing)
speaker.play(audiocore.WaveFile("tenth.wav"))
began = time.monotonic()
while speaker.playing:
    pass
print("tenths", round((time.monotonic() - began) * 10))
time.sleep(0.01)
alarm.light_sleep_until_alarms(alarm.time.TimeAlarm(monotonic_time=time.monotonic() + 1))
"""
    with wave.open(str(tmp_path / "tenth.wav"), "wb") as sound:
        sound.setparams((1, 2, 8000, 800, "NONE", ""))
        sound.writeframes(bytes(1600))
    rig = run(partial(Emulator, firmware), tmp_path, {"code.py": WATCHING + program})
    assert rig.console == ["looping True", "tenths 1"]
    assert "no light sleep" in rig.crash


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"code.py": "import alarm"}, "'alarm' among the models; use --firmware"),
        ({"code.py": "import own", "lib/own.mpy": "C"}, "lib/own.mpy is compiled"),
        ({"code.py": "print('so far', end='')\ndef ("}, "SyntaxError"),
        ({"code.py": "import keypad\nkeypad.Event().pressed = False"}, "AttributeError"),
        (
            {"code.py": "import fair_buttons.keys", "lib/fair_buttons/__init__.py": ""},
            "no module named 'fair_buttons.keys'",
        ),
    ],
)
def test_the_models_name_what_stops_a_program(files, words, tmp_path):
    assert words in run(Simulator, tmp_path, files).crash


def test_an_error_in_a_task_that_nothing_awaits_is_a_crash(tmp_path):
    program = """
import asyncio
async def fail():
    raise KeyError("in a task")
async def main():
    asyncio.create_task(fail())
    await asyncio.sleep(0.1)
asyncio.run(main())
"""
    assert "in a task" in run(Simulator, tmp_path, {"code.py": program}).crash


def test_a_program_may_exit_and_its_last_words_are_shown(tmp_path):
    rig = run(Simulator, tmp_path, {"code.py": "import sys\nprint('bye', end='')\nsys.exit()"})
    assert (rig.console, rig.crash) == (["bye"], None)


def test_a_folder_that_is_no_drive_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"has no code\.py"):
        Simulator(program=tmp_path)
    with pytest.raises(InputError, match="over the limit of 3 MB"):
        Simulator(program=write(tmp_path, {"code.py": "", "film.mp4": "x" * 2**22}))


def test_the_game_takes_no_levels(tmp_path, capsys):
    write(tmp_path, {"levels.csv": "time_us,button,state\n5,menu,low\n"})
    assert main(["--headless", "--script", str(tmp_path / "levels.csv")]) == 2
    assert "high and low need --program" in capsys.readouterr().err
