import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from sim import window
from sim.build import games
from sim.cli import headless
from sim.cli.command import main
from sim.run.launch import Launch
from spit.play.match import Match

BOTS = ["--south", "hard", "--north", "medium"]
TABLE = "7h,Kd/2c,-,-,- 5c6c 8c | 5d,-,-,-,- Js Qh"
SCRIPT = "time_us,button,state\n500000,south.1,down\n540000,south.1,up\n"


@pytest.fixture(autouse=True)
def _folder_with_a_script(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("taps.csv").write_text(SCRIPT)


@pytest.fixture
def window_launches(monkeypatch):
    launches = []
    monkeypatch.setattr(window, "play", lambda launch, record, keys: launches.append(launch) or 0)
    return launches


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--hedless"], "unknown argument '--hedless'; did you mean --headless?"),
        (["deplyo"], "did you mean deploy?"),
        (["--sed", "1"], "did you mean --seed?"),
        (["--seed", "1", "deploy"], "unknown argument 'deploy'"),
        (["deploy", "--seed", "1"], "unknown argument '--seed'; see spit-sim deploy --help"),
        (["--seed"], "--seed: expected one argument"),
        (["--seed", "one"], "--seed: 'one' is not a whole number"),
        (["--south", "expert"], "--south: 'expert' is not a player"),
        (["--until", "2,5"], "--until: '2,5' is not a number of seconds"),
        (["--until", "-1"], "--until: '-1' is negative"),
        (["--until", "nan"], "--until: 'nan' is not a time"),
        (["--until", "1e999999"], "--until: '1e999999' is not a time"),
        (["--loop-ms", "-5"], "--loop-ms: '-5' is too small"),
        (["--games", "0", *BOTS], "--games: '0' is too small"),
        (["--games", "5", "--south", "hard"], "--games needs two bots, but --north is human"),
        (["--games", "5", *BOTS, "--until", "0"], "--until cannot go with --games"),
        (["--set", "SPIT_SLAP"], "--set: 'SPIT_SLAP' is not KEY=VALUE"),
        (["--set", 'SPIT_SLAP="choose'], "has quotes that do not pair up"),
        (["--set", "SPIT_SLAP=a\nb"], "has a character that no setting takes"),
        (["--position", TABLE.replace("Qh", "7h")], "--position: north spit pile: 7h appears"),
        (["--position", "7h\n8h | x"], "--position: south: expected PILES DECK SPIT"),
        (["--script", "absent.csv"], "--script absent.csv: No such file"),
        (["--script", "."], "--script .: is a folder"),
        (["--script", "taps.csv", "--log", "./taps.csv"], "overwrite the file given to --script"),
        (["--log", "out", "--screenshot", "out"], "overwrite the file given to --log"),
        (["--log", ""], "--log: '' is not a file name"),
        (["--screenshot", "absent/end.png"], "end.png: there is no folder"),
        (["--screenshot", "-"], "only --log and --script take -"),
        (["--headless", "--nvm", "taps.csv"], "--nvm taps.csv: not a saved memory"),
        (["--firmware", "taps.csv"], "taps.csv"),
        (["--replay", "taps.csv", "--headless"], "taps.csv, line 1, column 1: not a replay"),
        (["--replay", "game", "--seed", "0"], "--seed cannot go with --replay"),
        (["--replay", "game", "--game", "spit"], "--game cannot go with --replay"),
        (["--game", "rummy"], "--game: 'rummy' is not a game; use spit"),
        (["--channels", "menu"], "--channels needs --script"),
        (["--script", "taps.csv", "--channels", "-,1"], "--channels: '1' is not a button"),
        (["--gif", "game.gif"], "--gif needs --replay"),
        (["deploy", "here", "--source"], "use --watch"),
        (["deploy", "here", "--watch", "--dry-run"], "--watch cannot go with --dry-run"),
        (["deploy", "--watch", "--zip", "spit.zip"], "--zip touches no board"),
        (["deploy", "here", "--zip", "spit.zip"], "--zip touches no board"),
    ],
    ids=lambda value: " ".join(value)[:40] if isinstance(value, list) else "",
)
def test_bad_input_gets_one_line_and_changes_nothing(arguments, message, capsys, window_launches):
    assert main(arguments) == 2
    out, error = capsys.readouterr()
    assert message in error
    assert (out, error.count("\n"), window_launches) == ("", 1, [])
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"taps.csv": SCRIPT}


def test_no_flags_open_the_window(window_launches):
    assert main([]) == 0
    assert window_launches == [Launch()]


@pytest.mark.parametrize(
    "line",
    [
        "SPIT_SLAP=choose",
        "spit.slap=choose",
        'spit_slap = "choose"',
        "SPIT_SLAP='choose' # rule 10",
    ],
)
def test_a_setting_may_be_written_as_in_the_file(line, window_launches):
    assert main(["--set", line]) == 0
    assert window_launches[0].settings == {"SPIT_SLAP": "choose"}


def test_a_setting_that_is_given_twice_is_named(window_launches, capsys):
    assert main(["--set", "SPIT_ROUNDS=0", "--set", "SPIT-ROUNDS=3"]) == 0
    assert window_launches[0].settings == {"SPIT_ROUNDS": "3"}
    assert "SPIT_ROUNDS is given twice" in capsys.readouterr().err


def test_until_keeps_every_microsecond(window_launches):
    assert main(["--until", "4.000007"]) == 0
    assert window_launches[0].until_us == 4_000_007


def test_a_position_may_begin_with_a_dash(window_launches):
    table = "-,2c,-,-,- 5c 8c | 5d,-,-,-,- Js Qh"
    assert main(["--position", table]) == 0
    assert window_launches[0].position == table


@pytest.mark.parametrize("command", [[], ["deploy"]])
def test_every_flag_in_the_help_is_in_the_manual(command, capsys):
    with pytest.raises(SystemExit):
        main([*command, "--help"])
    manual = (Path(__file__).parents[3] / "docs/simulator.md").read_text(encoding="utf-8")
    flags = set(re.findall(r"--[a-z0-9-]+", capsys.readouterr().out))
    assert len(flags) > 3
    assert flags <= set(re.findall(r"--[a-z0-9-]+", manual))


def test_games_print_one_tally_and_log_each_game(capsys):
    assert main(["--games", "4", *BOTS, "--set", "SPIT_ROUNDS=3", "--log", "games.log"]) == 0
    tally = json.loads(capsys.readouterr().out)
    log = [json.loads(line) for line in Path("games.log").read_text().splitlines()]
    winners = [entry["winner"] for entry in log if entry["event"] == "end"]
    assert len(winners) == 4
    for key, winner in {"south": "south", "north": "north", "draws": None}.items():
        assert tally[key] == winners.count(winner)


@pytest.mark.parametrize("game", games.names())
def test_every_game_works_with_the_other_flags(game, capsys):
    flags = ["--game", game.upper(), *BOTS, "--seed", "1"]
    assert main([*flags, "--games", "1", "--log", "many"]) == 0
    deal, *rest = map(json.loads, Path("many").read_text().splitlines())
    assert deal.get("game", games.names()[0]) == game
    position = next(entry["position"] for entry in rest if entry["event"] in ("play", "turn"))

    flags += ["--headless", "--until", "5"]
    assert main([*flags, "--log", "one"]) == 0
    assert Path("many").read_text().startswith(Path("one").read_text())
    assert main([*flags, "--position", position, "--record", "game", "--log", "a"]) == 0
    assert main(["--replay", "game", "--log", "b"]) == 0
    assert Path("a").read_text() == Path("b").read_text()
    assert json.loads(Path("a").read_text().splitlines()[0]) == deal | {"position": position}
    assert capsys.readouterr().err == ""


def test_what_the_game_prints_stays_out_of_the_tally(capsys, monkeypatch):
    start = Match.start
    monkeypatch.setattr(Match, "start", lambda match: print("hello") or start(match))
    assert main(["--games", "1", *BOTS, "--set", "SPIT_ROUNDS=3", "--log", "-"]) == 0
    out, error = capsys.readouterr()
    assert ([*map(json.loads, out.splitlines())][-1]["games"], error) == (1, "hello\n")


def test_games_name_a_setting_that_has_no_effect(capsys):
    wrong = ["--set", "SPIT_SLAP=chose", "--set", "SPIT_RONDS=3", "--set", "ROUNDS=3"]
    assert main(["--games", "1", *BOTS, "--seed", "1", *wrong]) == 0
    keys = re.findall(r"^settings.toml: (\w+)", capsys.readouterr().err, re.MULTILINE)
    assert sorted(keys) == ["ROUNDS", "SPIT_RONDS", "SPIT_SLAP"]


def test_a_recorded_run_replays_and_exports():
    run = ["--headless", "--position", TABLE, "--script", "taps.csv", "--until", "1"]
    assert main([*run, "--record", "game", "--log", "first"]) == 0
    assert main(["--replay", "game", "--log", "second"]) == 0
    assert '"play"' in Path("first").read_text()
    assert Path("second").read_text() == Path("first").read_text()
    assert main(["--replay", "game", "--gif", "game.gif"]) == 0
    with Image.open("game.gif") as gif:
        assert gif.n_frames > 1


def test_ctrl_c_is_quiet(monkeypatch, capsys):
    def interrupt(*arguments):
        raise KeyboardInterrupt

    monkeypatch.setattr(headless, "run", interrupt)
    assert main(["--headless"]) == 130
    assert capsys.readouterr() == ("", "")


def test_a_closed_pipe_is_quiet():
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "sim", "--headless", *BOTS, "--log", "-"]
    with os.fdopen(writer, "wb") as pipe:
        done = subprocess.run(command, stdout=pipe, stderr=subprocess.PIPE, check=False)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_a_full_disk_behind_standard_output_gets_one_line():
    command = [sys.executable, "-m", "sim", "--games", "1", *BOTS]
    with open("/dev/full", "wb") as full:
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, check=False)
    assert (done.returncode, done.stderr) == (2, b"spit-sim: No space left on device\n")


def test_a_program_runs_with_buttons_named_for_their_pins(tmp_path, capsys):
    (tmp_path / "mine.py").write_text(
        "import board, fair_buttons, time\n"
        "keys = fair_buttons.Keys([board.GP9])\n"
        "time.sleep(1)\n"
        "print(keys.events.get().timestamp_us)\n"
    )
    (tmp_path / "taps.csv").write_text("time_us,button,state\n1234,gp9,down\n")
    script = ["--script", str(tmp_path / "taps.csv")]
    assert main(["--program", str(tmp_path / "mine.py"), *script]) == 0
    assert capsys.readouterr() == ("1234\n", "")
    assert main(["--headless", *script]) == 2
    assert "GP9 is a pin" in capsys.readouterr().err
    assert main(["--program", str(tmp_path / "missing.py")]) == 2
    assert "missing.py: No such file" in capsys.readouterr().err
