import json
from dataclasses import replace

import numpy as np
import pytest

import sim.build.drive
from sim import Edge, Simulator
from sim.build import games
from sim.cli import replay
from sim.errors import InputError
from sim.formats.replay import load
from sim.rig import hang
from sim.run.folder import data_folder
from sim.run.launch import Launch

TABLE = "7h,Kd/2c,3s4s/9d9h,-,- 5c6c 8c | 5d,Jd,-,-,- Js Qh"
LAST_CARD = "7h,-,-,-,- 5c6c 8c | 5d,Jd,-,-,- Js Qh"


@pytest.fixture
def edit(monkeypatch, tmp_path):
    """Changes the text of one of the program's files, in a copy that the simulator then reads."""
    files = sim.build.drive.origins()
    originals = dict(files)
    monkeypatch.setattr(sim.build.drive, "origins", lambda _=None: files)

    def append(name, code):
        files[name] = tmp_path / "edited.py"
        files[name].write_text(originals[name].read_text("utf-8") + "\n" + code, "utf-8")

    return append


def played_back(path):
    log_path = path.with_suffix(".log")
    assert replay.run(path, log_path=log_path) == 0
    return log_path.read_text()


def saved_replays():
    return sorted((data_folder() / "replays").iterdir(), key=lambda path: path.stem)


def go(user, *keys):
    for key in keys:
        user.tap(key)
        user.wait(0.3)


def turn_an_option(user):
    """From the title screen: open the options, and change one."""
    go(user, "T", "E")


@pytest.mark.parametrize("capture", ["pio", "keypad"])
def test_a_game_with_bounce_and_a_slow_loop_replays_exactly(sit, tmp_path, capture):
    log_path, shot_path, path = tmp_path / "live.log", tmp_path / "live.png", tmp_path / "game.json"
    settings = {"SPIT_CAPTURE": capture}
    launch = Launch(north="hard", settings=settings, log_path=log_path, screenshot_path=shot_path)
    user = sit(launch, path)
    for tool in ("F6", "F7", "F6", "F7", "F7", "F7"):
        user.tap(tool, "A")
        for key in "QWERT":
            user.window.turn(123_457, [])
            user.tap(key)
            user.wait(0.4)
    sit.leave()

    recorded = load(path)
    assert [length_us for _, length_us in recorded.loop_us] == [50_000, 200_000, 500_000, 0]
    assert len(recorded.contacts["south.1"]) > 24
    assert '"flip"' in log_path.read_text()
    assert played_back(path) == log_path.read_text()
    replay.run(path, screenshot_path=tmp_path / "again.png")
    assert (tmp_path / "again.png").read_bytes() == shot_path.read_bytes()


def test_taps_that_arrive_in_one_lump_all_count(sit):
    user = sit(Launch(position=TABLE))
    for down in (True, False) * 3:
        user.hold("T", down)
    user.wait(0.2)
    assert len(user.events("press")) == 3


def test_a_key_waits_for_the_script_to_finish_with_its_button(sit):
    edges = [Edge(1_000_000, "south.5", True), Edge(1_050_000, "south.5", False)]
    user = sit(Launch(position=TABLE, edges=edges))
    user.tap("T", "R")
    user.wait(1)
    user.tap("T")
    assert [press["button"] for press in user.events("press")] == ["south.4", *["south.5"] * 2]


def test_saving_twice_overwrites_nothing(sit, monkeypatch):
    monkeypatch.setattr("time.strftime", lambda _: "spit.json")
    user = sit(Launch(position=TABLE))
    user.tap("F9", "Q", "F9")
    first, second = map(played_back, saved_replays())
    assert ('"play"' in first, '"play"' in second) == (False, True)


def test_a_replay_that_cannot_be_saved_does_not_end_the_game(sit, capsys):
    data_folder().mkdir()
    (data_folder() / "replays").touch()
    user = sit(Launch(position=TABLE))
    user.tap("F9", "Q")
    assert "cannot save the replay" in capsys.readouterr().err
    assert len(user.events("play")) == 1


def test_each_power_on_is_recorded_in_a_file_of_its_own(sit, tmp_path):
    (tmp_path / "game-2.json").write_text("mine")
    user = sit(Launch(position=TABLE), tmp_path / "game.json")
    user.tap("Q", "F5", "U")
    sit.leave()
    assert (tmp_path / "game-2.json").read_text() == "mine"
    for name, seat in (("game.json", "south"), ("game-3.json", "north")):
        log = map(json.loads, played_back(tmp_path / name).splitlines())
        assert [entry["seat"] for entry in log if entry["event"] == "play"] == [seat]


def test_reload_runs_the_edited_program_at_the_same_position(sit, edit, capsys):
    user = sit(Launch(position=TABLE, north="easy"))
    user.tap("Q")
    position = user.events("play")[-1]["position"]
    edit("spit/shell/loop.py", "print('edited')")
    user.tap("F5")
    assert user.events("deal")[0]["position"] == position != TABLE
    assert user.run.humans == ["south"]
    assert "edited" in capsys.readouterr().err


def test_a_bot_chosen_on_the_title_loses_its_view_and_survives_a_reload(sit):
    user = sit(Launch())
    go(user, "Y", "O", "I")
    assert [view.seat for view in user.window.layout.views] == ["north"]
    user.tap("F5")
    assert user.run.recorder.settings["SPIT_SOUTH"] == "rung3"


@pytest.mark.parametrize("game", games.names())
def test_reload_keeps_to_the_game_being_played(sit, game):
    user = sit(Launch(game=game, north="easy", seed=1))
    (deal,) = user.events("deal")
    user.tap("F5")
    assert user.events("deal") == [deal]
    assert user.run.recorder.settings["SPIT_GAME"] == game


def test_reload_after_the_last_card_goes_back_one_move(sit):
    user = sit(Launch(position=LAST_CARD))
    user.tap("U")
    position = user.events("play")[0]["position"]
    user.tap("Q", "F5")
    assert user.events("deal")[0]["position"] == position


def test_a_broken_edit_is_shown_and_the_position_survives_it(sit, edit, capsys):
    user = sit(Launch(position=TABLE))
    user.tap("Q")
    position = user.events("play")[0]["position"]
    edit("spit/shell/loop.py", "def broken(:")
    user.tap("F5")
    assert "SyntaxError" in user.run.alarm
    assert "edited.py" in capsys.readouterr().err
    edit("spit/shell/loop.py", "")
    user.tap("F5")
    assert user.run.alarm is None
    assert user.events("deal")[0]["position"] == position


def test_an_endless_loop_is_shown_and_a_reload_recovers(sit, edit, monkeypatch):
    edit("spit/play/match.py", "def stuck(*_):\n    while True: pass\nMatch.press = stuck")
    user = sit(Launch(position=TABLE))
    with monkeypatch.context() as impatient:
        impatient.setattr(hang, "_REAL_S", 0.5)
        impatient.setattr(hang, "_PROCESSOR_S", 0.3)
        user.tap("Q")
    assert "edited.py, line" in user.run.alarm
    assert "in stuck\n    while True: pass\n" in user.run.recorder.simulator.crash
    edit("spit/play/match.py", "")
    user.tap("F5", "Q")
    assert (user.run.alarm, len(user.events("play"))) == (None, 1)


def test_a_crash_saves_its_replay_and_menu_restarts(sit, edit):
    edit("spit/play/match.py", "Match.press = lambda *_: 1 / 0")
    user = sit(Launch(position=TABLE))
    user.tap("Q")
    assert "ZeroDivisionError" in user.run.alarm
    assert replay.run(saved_replays()[0]) == 1
    user.tap("SPACE")
    user.wait(0.1)
    assert (user.run.alarm, user.run.crashed) == (None, True)
    assert user.events("deal")[0]["position"] == TABLE


@pytest.mark.parametrize("key", ["F5", "F10"])
def test_menu_held_through_a_restart_opens_the_self_test(sit, key):
    user = sit(Launch(position=TABLE, settings={"SPIT_NORTH": "easy"}))
    user.hold("SPACE")
    user.tap(key)
    user.wait(0.4)
    with Simulator() as held, Simulator() as title:
        held.tap("menu", 0, hold_us=10**7)
        for device in (held, title):
            device.run_until(user.run.recorder.now_us)
        assert user.run.recorder.simulator.screen() == held.screen() != title.screen()


def test_options_last_between_runs_and_go_into_the_replay(sit, tmp_path):
    turn_an_option(sit(Launch()))
    saved = (data_folder() / "nvm.bin").read_bytes()
    assert (
        sit(Launch(), tmp_path / "game.json").run.recorder.simulator.nvm == saved != b"\xff" * 4096
    )
    sit.leave()
    assert load(tmp_path / "game.json").nvm == saved


def test_two_windows_keep_both_memories(sit, capsys):
    user = sit(Launch())
    data_folder().mkdir()
    (data_folder() / "nvm.bin").write_bytes(theirs := bytes(range(256)) * 16)
    turn_an_option(user)
    assert (data_folder() / "nvm.bin").read_bytes() == theirs
    assert (data_folder() / "nvm-2.bin").read_bytes() == user.run.recorder.simulator.nvm
    assert "Another run has saved" in capsys.readouterr().err


def test_a_finished_game_is_recorded_before_the_window_closes(sit, tmp_path):
    user = sit(Launch(position="7h,-,-,-,- - - | 5d,-,-,-,- Js 8c"), tmp_path / "game.json")
    assert not (tmp_path / "game.json").exists()
    user.tap("Q")
    assert '"end"' in played_back(tmp_path / "game.json")


def test_a_window_clears_the_drafts_of_saved_replays(sit):
    (data_folder() / "replays").mkdir(parents=True)
    (data_folder() / "replays" / ".spit-20260101-120000.json.999999999.tmp").touch()
    (data_folder() / ".nvm.bin.999999999.tmp").touch()
    sit(Launch())
    assert list(data_folder().rglob("*.tmp")) == []


def test_a_named_memory_is_used_in_place_of_the_users(sit, tmp_path):
    launch = Launch(nvm_path=tmp_path / "mine.bin")
    turn_an_option(sit(launch))
    assert np.frombuffer(launch.nvm_path.read_bytes(), np.uint8).min() < 255
    assert not data_folder().exists()
    (tmp_path / "notes.txt").write_text("not a memory")
    with pytest.raises(InputError, match="notes"):
        sit(replace(launch, nvm_path=tmp_path / "notes.txt"))


def test_a_damaged_memory_in_the_data_folder_is_left_alone(sit, capsys):
    data_folder().mkdir()
    (data_folder() / "nvm.bin").write_text("damaged")
    turn_an_option(sit(Launch()))
    assert "will not be kept" in capsys.readouterr().err
    assert (data_folder() / "nvm.bin").read_text() == "damaged"
