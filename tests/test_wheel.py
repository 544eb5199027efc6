"""The wheel works away from the checkout. It borrows this environment's libraries, not its Spit."""

import json
import os
import subprocess
import sys
import sysconfig
import venv
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from sim import packages
from sim.build.drive import board_files

ROOT = Path(__file__).parent.parent
BOOT_OUT = (
    "Adafruit CircuitPython 9.2.8 on 2025-05-28; Raspberry Pi Pico with rp2040\n"
    "Board ID:raspberry_pi_pico\n"
)


def output_of(*command, folder):
    environment = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
    done = subprocess.run(
        command, cwd=folder, env=environment, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """A new environment with the wheel in it."""
    folder = tmp_path_factory.mktemp("wheel")
    home = folder / "environment"
    output_of(sys.executable, "-m", "build", "--wheel", "-n", "-o", folder, ROOT, folder=folder)
    venv.create(home, symlinks=os.name != "nt")
    pip = [sys.executable, "-m", "pip", "--python", place(home, "scripts") / "python"]
    output_of(*pip, "install", "--no-index", "--no-deps", *folder.glob("*.whl"), folder=folder)
    # A folder named in a .pth file has its own .pth files ignored, so the checkout stays out.
    (place(home, "purelib") / "libraries.pth").write_text(sysconfig.get_path("purelib"))
    return home


def place(home, name):
    return Path(sysconfig.get_path(name, "venv", {"base": home, "platbase": home}))


@pytest.fixture
def installed(home, tmp_path):
    def installed(program, *arguments):
        return output_of(place(home, "scripts") / program, *arguments, folder=tmp_path)

    return installed


def test_spit_comes_from_the_wheel_and_code_from_the_standard_library(installed, home):
    program = "import sim, spit, code; print(sim.__file__, spit.__file__, code.__file__, sep='\\n')"
    *ours, code = map(Path, installed("python", "-c", program).splitlines())
    assert all(path.is_relative_to(home) for path in ours)
    assert code.parent == Path(sysconfig.get_path("stdlib"))


def test_it_pins_the_same_npm_packages_as_the_checkout(installed, home):
    program = "from sim import packages; print(packages.folder().name)"
    assert installed("python", "-c", program).strip() == packages.folder().name
    assert (place(home, "purelib") / "sim/_packaged/package.json").is_file()


def test_a_game_plays_replays_and_becomes_a_gif(installed, tmp_path):
    table = "7h,6d,-,-,- - - | 5d,-,-,-,- Js 8c"
    game = ["--headless", "--south", "hard", "--north", "easy", "--position", table]
    log = installed("spit-sim", *game, "--seed", "1", "--record", "game", "--log", "-")
    assert json.loads(log.splitlines()[-1])["event"] == "end"
    assert installed("spit-sim", "--replay", "game", "--log", "-") == log
    installed("spit-sim", "--replay", "game", "--gif", "game.gif")
    with Image.open(tmp_path / "game.gif") as gif:
        assert gif.size == (320, 240)
        assert gif.n_frames > 2


def test_a_replay_of_the_first_release_plays(installed):
    log = installed("spit-sim", "--replay", ROOT / "tests/sim/run/version-1.json", "--log", "-")
    assert json.loads(log.splitlines()[-1])["event"] == "end"


def test_deploy_and_the_zip_carry_the_whole_program(installed, tmp_path):
    drive = tmp_path / "CIRCUITPY"
    drive.mkdir()
    (drive / "boot_out.txt").write_text(BOOT_OUT)
    installed("spit-sim", "deploy", drive)
    installed("spit-sim", "deploy", "--zip", "spit.zip")

    with zipfile.ZipFile(tmp_path / "spit.zip") as archive:
        for name, data in board_files().items():
            assert (drive / name).read_bytes() == archive.read(name) == data
    assert (drive / "settings.toml").stat().st_size > 0
