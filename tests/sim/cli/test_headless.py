import json
from functools import partial

import pytest
from PIL import Image

from sim import Edge, Simulator
from sim.cli import headless
from sim.cli.command import main
from sim.firmware import Emulator
from sim.firmware.setup import require_firmware
from sim.formats import replay
from sim.run.launch import Launch

TABLE = "7h,Kd/2c,-,-,- 5c6c 8c | 5d,-,-,-,- Js Qh"
SOUTH_HAS_ONE_CARD = "7h,-,-,-,- - - | 5d,-,-,-,- Js 8c"


def tap(button, time_us):
    return [Edge(time_us, button, True), Edge(time_us + 40_000, button, False)]


@pytest.fixture
def play(tmp_path):
    def play(status=0, rig=Simulator, **flags):
        launch = Launch(**{"seed": 1, "log_path": tmp_path / "log"} | flags)
        assert headless.run(launch, rig) == status
        return [json.loads(line) for line in launch.log_path.read_text().splitlines()]

    return play


@pytest.fixture
def picture(play, tmp_path):
    def picture(**flags):
        play(screenshot_path=tmp_path / "panel", **flags)
        with Image.open(tmp_path / "panel") as image:
            assert (image.format, image.size) == ("PNG", (320, 240))
            return image.tobytes()

    return picture


def screen_at(time_us, position, edges=()):
    with Simulator(position=position, seed=1) as device:
        device.add_edges(edges)
        device.run_until(time_us)
        return device.screen().tobytes()


def events(log):
    return [entry["event"] for entry in log]


def test_bots_play_to_the_end_and_the_same_way_under_a_slow_loop(play):
    flags = {"south": "hard", "north": "medium", "settings": {"SPIT_ROUNDS": "3"}}
    log = play(**flags)
    assert (log[0]["t"], log[0]["event"], log[-1]["event"]) == (0, "deal", "end")
    assert play(**flags, loop_ms=500) == log


@pytest.mark.parametrize("loop_ms", [0, 500])
@pytest.mark.parametrize(
    ("until_us", "expected"),
    [(0, ["deal"]), (999_999, ["deal"]), (1_000_000, ["deal", "play"])],
)
def test_the_log_holds_exactly_the_events_up_to_until(play, loop_ms, until_us, expected):
    log = play(position=TABLE, edges=tap("south.1", 1_000_000), until_us=until_us, loop_ms=loop_ms)
    assert events(log) == expected


def test_a_loop_slowed_by_a_setting_loses_no_event_either(play):
    flags = {"position": TABLE, "edges": tap("south.1", 1_000_000), "until_us": 1_000_000}
    assert events(play(**flags, settings={"SPIT_LOOP_MS": "900"})) == ["deal", "play"]


def test_a_slap_that_a_head_start_holds_back_is_not_cut_off(play):
    flags = {
        "position": "7h,-,-,-,- 5c 8c | 5d,-,-,-,- Js Qh",
        "settings": {"SPIT_HEAD_START": "north", "SPIT_HEAD_START_MS": "400"},
        "edges": tap("south.1", 100_000) + tap("south.left", 4_500_000),
    }
    assert events(play(**flags, until_us=4_500_000))[-1] == "slap"


@pytest.mark.parametrize(("edges", "end_us"), [([], 5_000_000), (tap("south.2", 10**6), 6_040_000)])
def test_with_a_human_seat_it_stops_five_seconds_after_the_last_edge(tmp_path, edges, end_us):
    assert headless.run(Launch(north="hard", edges=edges), Simulator, tmp_path / "game") == 0
    assert replay.load(tmp_path / "game").end_us == end_us


def test_the_log_stops_at_the_first_end(play):
    edges = tap("south.1", 100_000) + tap("south.left", 4_000_000) + tap("north.left", 4_100_000)
    log = play(position=SOUTH_HAS_ONE_CARD, edges=edges, until_us=20_000_000)
    assert events(log) == ["deal", "play", "end"]


def test_bots_that_a_script_has_paused_do_not_run_for_ever(play, capsys):
    log = play(south="easy", north="easy", edges=tap("menu", 100_000), loop_ms=100)
    assert events(log)[-1] == "pause"
    assert "nothing has happened" in capsys.readouterr().err


def test_the_screenshot_shows_nothing_from_after_until(picture):
    edges = tap("south.1", 1_000_000)
    before = picture(position=TABLE, edges=edges, until_us=999_000)
    assert before == screen_at(999_000, TABLE)
    assert before != picture(position=TABLE, edges=edges, until_us=1_100_000)


@pytest.mark.parametrize("loop_ms", [0, 500])
def test_a_screenshot_at_time_zero_shows_the_table(picture, loop_ms):
    assert picture(position=TABLE, until_us=0, loop_ms=loop_ms) == screen_at(500_000, TABLE)


@pytest.mark.firmware
def test_the_shortest_runs_are_complete_on_firmware_too(play, picture):
    board = partial(Emulator, require_firmware())
    assert picture(rig=board, position=TABLE, until_us=0) == screen_at(0, TABLE)
    at_the_title = {
        "edges": tap("south.left", 100_000) + tap("north.left", 150_000),
        "settings": {"SPIT_LOG": "2"},
        "until_us": 200_000,
    }
    assert play(rig=board, **at_the_title) == play(**at_the_title) != []


@pytest.mark.firmware
@pytest.mark.parametrize(
    ("ending", "status", "last_words"),
    [("", 0, "hello"), ("1 / 0", 1, "ZeroDivisionError"), ("microcontroller.reset()", 1, "reset")],
)
def test_prints_and_crashes_reach_standard_error_from_firmware(
    play, capsys, ending, status, last_words
):
    def board(**arguments):
        device = Emulator(require_firmware(), **arguments)
        lines = ["import time, microcontroller", "time.sleep(1)", "print('hello')"]
        first = "\n".join([*lines, "time.sleep(0.1)", ending, ""])
        device.files["code.py"] = first.encode() + device.files["code.py"]
        return device

    play(status, rig=board, position=TABLE, until_us=0)
    error = capsys.readouterr().err
    assert error.startswith("hello\n")
    assert error.count(last_words) == 1


@pytest.mark.firmware
@pytest.mark.parametrize("capture", ["pio", "keypad"])
def test_a_run_on_firmware_replays(tmp_path, capsys, capture):
    settings = {"SPIT_CAPTURE": capture}
    launch = Launch(TABLE, settings=settings, edges=tap("south.1", 500_300), until_us=600_000)
    assert headless.run(launch, partial(Emulator, require_firmware()), tmp_path / "game") == 0
    checked = replay.load(tmp_path / "game").events is not None
    assert checked != ("has no events" in capsys.readouterr().err)
    assert checked or capture == "keypad"
    assert main(["--replay", str(tmp_path / "game"), "--log", "-"]) == 0
    assert '"play"' in capsys.readouterr().out


def test_the_memory_has_a_game_that_ends_at_the_very_stop(play, tmp_path):
    flags = {"position": SOUTH_HAS_ONE_CARD, "edges": tap("south.1", 100_000)}
    play(**flags, nvm_path=tmp_path / "whole")
    assert events(play(**flags, nvm_path=tmp_path / "cut", until_us=100_000))[-1] == "end"
    assert (tmp_path / "cut").read_bytes() == (tmp_path / "whole").read_bytes()


def test_the_screenshot_of_an_ended_game_shows_the_result(picture):
    edges = tap("south.1", 100_000)
    result = picture(position=SOUTH_HAS_ONE_CARD, edges=edges)
    assert result == screen_at(3_500_000, SOUTH_HAS_ONE_CARD, edges)
    assert result != picture(position=SOUTH_HAS_ONE_CARD, edges=edges, until_us=1_000_000)


def test_each_finished_game_adds_to_the_memory_file(play, tmp_path):
    path = tmp_path / "memory"
    saved = {b"\xff" * 4096}
    for _ in range(2):
        play(position=SOUTH_HAS_ONE_CARD, edges=tap("south.1", 100_000), nvm_path=path)
        saved.add(path.read_bytes())
    assert len(saved) == 3


def test_a_wrong_setting_is_named_and_the_game_goes_on(play, capsys):
    log = play(position=TABLE, settings={"SPIT_SLAP": "chose", "SPIT_LOG": "0"}, until_us=0)
    assert events(log) == ["deal"]
    error = capsys.readouterr().err
    assert "SPIT_SLAP = chose" in error
    assert "SPIT_LOG = 0" in error


def test_what_the_program_prints_goes_to_standard_error(play, capsys):
    def talkative_device(**arguments):
        device = Simulator(**arguments)
        device.files["spit/shell/loop.py"] += b"\nprint('hello', 1)"
        return device

    assert events(play(rig=talkative_device, position=TABLE, until_us=0)) == ["deal"]
    assert capsys.readouterr() == ("", "hello 1\n")


def test_a_crash_gives_status_1_with_the_traceback_and_the_log_so_far(play, capsys):
    def broken_device(**arguments):
        device = Simulator(**arguments)
        device.interpreter.load("spit.piles.table").Table.play = lambda *_: 1 / 0
        return device

    log = play(status=1, rig=broken_device, position=TABLE, edges=tap("south.1", 500_000))
    assert events(log) == ["deal"]
    assert "ZeroDivisionError" in capsys.readouterr().err
