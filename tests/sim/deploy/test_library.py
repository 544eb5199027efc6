"""`deploy --library`, onto a folder that stands for a drive."""

import pytest

import fair_buttons
from sim import releases
from sim.build import drive as build
from sim.cli.command import main
from sim.deploy.manifest import MANIFEST, manifest_of
from sim.firmware import Emulator

BOOT_OUT = (
    b"Adafruit CircuitPython 10.2.1 on 2026-05-13; Raspberry Pi Pico W with rp2040\r\n"
    b"Board ID:raspberry_pi_pico_w\r\n"
)
PROGRAM = b"""
import board, fair_buttons, time
keys = fair_buttons.Keys([board.GP2])
time.sleep(0.1)
print(fair_buttons.__version__, keys.events.get().timestamp_us)
"""
OWN = {"boot_out.txt": BOOT_OUT, "code.py": PROGRAM}


@pytest.fixture
def deploy(tmp_path):
    def deploy(files, *flags):
        for name, data in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(data)
        status = main(["deploy", "--library", str(tmp_path), *flags])
        found = (path for path in tmp_path.rglob("*") if path.is_file())
        return status, {path.relative_to(tmp_path).as_posix(): path.read_bytes() for path in found}

    return deploy


def test_it_adds_only_the_library_and_what_that_needs(deploy, capsys):
    assert deploy(OWN, "--dry-run") == (0, OWN)
    status, files = deploy({})
    added = {name.removesuffix(".py") + ".mpy" for name in build.library_sources()}
    assert {"lib/adafruit_ticks.mpy", "lib/fair_buttons/keys.mpy"} <= added
    assert (status, files.keys()) == (0, OWN.keys() | added)
    assert OWN.items() <= files.items()
    assert deploy({}) == (0, files)
    assert capsys.readouterr().out.endswith(f"fair_buttons {releases.CURRENT} is up to date.\n")


def test_source_that_would_outrank_it_goes_and_an_edit_is_kept(deploy):
    mine = {"lib/fair_buttons/keys.py": b"# mine", "lib/fair_buttons/gone.mpy": b"C"}
    _, files = deploy(OWN | build.library_sources() | mine)
    sources = {name for name in files if name.endswith(".py")}
    assert sources == {"code.py", "lib/adafruit_ticks.py", "before-spit/lib/fair_buttons/keys.py"}
    assert files["before-spit/lib/fair_buttons/keys.py"] == b"# mine"
    assert "lib/fair_buttons/gone.mpy" not in files


def test_a_game_that_runs_on_its_own_build_of_the_library_is_left_whole(deploy, capsys):
    release = releases.archived()["1.2.0"]
    game = release.compiled_only | {"code.py": release.source["code.py"]}
    drive = OWN | game | {MANIFEST: manifest_of(game)}
    assert deploy(drive) == (2, drive)
    assert "first run deploy" in capsys.readouterr().err
    assert deploy(OWN)[0] == 0


def test_a_folder_that_is_no_drive_is_refused(deploy, capsys):
    assert deploy({}) == (2, {})
    assert "no boot_out.txt" in capsys.readouterr().err


@pytest.mark.firmware
def test_a_board_runs_what_it_wrote(deploy, firmware, tmp_path):
    deploy(OWN)
    with Emulator(firmware, program=tmp_path) as board:
        board.use_folder(tmp_path)
        board.tap("GP2", 50_001)
        board.run_until(300_000)
    assert board.console[0] == f"{fair_buttons.__version__} 50001"
