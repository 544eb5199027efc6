"""Whatever is recorded plays, on every screen and under every option."""

import json
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

import spit
from sim import Edge
from sim.build import games
from sim.cli.command import main
from sim.formats.replay import load
from sim.rig.virtual.interpreter import Interpreter
from sim.run.launch import Launch
from sim.run.live import LiveRun
from sim.run.playback import Playback
from spit.play import PLAYERS
from spit.play.buttons import NAMES
from spit.stored.options import OPTIONS

# Each value of each option comes up within this many runs.
RUNS = max(len(values) for _, values in OPTIONS)
MOST_RUNS = 80
# Nearly over, since presses at random would never reach a slap or a result.
SPIT_ENDINGS = ["7h,-,-,-,- - - | 9d,-,-,-,- Js 8c", "7h,-,-,-,- 5c 8c | 9d,-,-,-,- Js Th"]


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def taps(piles):
    return [
        Edge(number * 400_000 + after_us, f"south.{pile}", down)
        for number, pile in enumerate(piles)
        for after_us, down in ((50_000, True), (90_000, False))
    ]


def random_launch(number):
    """Each run begins somewhere else, so that a few presses at random go a long way."""
    chance = Random(number)
    settings = {
        f"SPIT_{key}": values[number % len(values)] if number < RUNS else chance.choice(values)
        for key, values in OPTIONS
    }
    settings |= {"SPIT_CAPTURE": chance.choice(["pio", "keypad"]), "SPIT_LOG": chance.choice("12")}
    settings |= chance.choice([{}, {}, {}, {"SPIT_LOOP_MS": "100"}])
    game = {"game": games.names()[number // 2 % len(games.names())]}
    last_card = taps("1")
    openings = [
        game | {"north": chance.choice(PLAYERS)},
        *({"position": position, "edges": last_card} for position in SPIT_ENDINGS),
        {"edges": [Edge(0, "menu", True), Edge(200_000, "menu", False)]},
        {"settings": settings | {"SPIT_WRONG": "1"}},
        *({"edges": taps(piles)} for piles in ("15", "35", "45", "31", "41", "24", "513")),
    ]
    return chance, Launch(
        **{"seed": number, "settings": settings} | openings[number % len(openings)]
    )


def play_at_random(chance, run):
    run.advance(3_000_000)
    for _ in range(10):
        tool = chance.choices(["", "window.bounce", "window.slow_loop"], [6, 2, 1])[0]
        buttons = chance.choice([["menu"], *(chance.sample(NAMES, n) for n in (1, 1, 1, 2, 3))])
        for down in (True, False):
            for action in filter(None, [tool, *buttons]):
                run.act(action, down)
                run.advance(chance.randrange(3_000))
            run.advance(chance.choice([20_000, 60_000, 150_000, 150_000, 1_300_000]))


def test_whatever_is_done_in_a_window_happens_again(monkeypatch):
    """It goes on until every screen has been opened, so it follows changes to the menus."""
    root = Path(spit.__file__).parent
    screens = [*root.glob("screens/[!_]*.py"), *root.glob("games/*/lesson.py")]
    screens += root.glob("games/*/view.py")
    unseen = {".".join(path.relative_to(root.parent).with_suffix("").parts) for path in screens}
    unseen.remove("spit.screens.flat_cells")  # The cells in a window never run down.
    load_module = Interpreter.load
    monkeypatch.setattr(
        Interpreter, "load", lambda self, name: unseen.discard(name) or load_module(self, name)
    )

    for number in range(MOST_RUNS):
        if number >= RUNS and not unseen:
            break
        chance, launch = random_launch(number)
        launch = replace(launch, nvm_path=Path(f"nvm-{number % 3}"))
        with closing(LiveRun(launch, Path("game.json"))) as run:
            play_at_random(chance, run)
            first, picture = run.recorder.simulator, run.recorder.simulator.screen()
        assert first.crash is None, number

        again = Playback(load(Path("game.json")))
        again.run_until(again.end_us)
        assert again.finish() == picture, number
        second = again.recorder.simulator
        assert (again.difference, second.log, second.nvm) == (None, first.log, first.nvm), number
    assert unseen == set()


def replays(capsys, *flags):
    """Record a headless run and play it again. Returns its log."""
    outputs = ["--log", "-", "--screenshot", "first.png", "--record", "game.json"]
    assert main(["--headless", *flags, *outputs]) == 0
    log = capsys.readouterr().out
    assert main(["--replay", "game.json", "--log", "-", "--screenshot", "again.png"]) == 0
    again = capsys.readouterr().out
    # A headless log stops at the first end, and the run a little later.
    assert again.startswith(log) if '"end"' in log else again == log
    assert Path("again.png").read_bytes() == Path("first.png").read_bytes()
    return list(map(json.loads, log.splitlines()))


@pytest.mark.parametrize("number", range(8))
def test_a_headless_run_of_any_script_happens_again(capsys, number):
    chance, launch = random_launch(number)
    rows = [
        f"{time_us + lag_us},{button},{state}"
        for time_us in chance.sample(range(8_000_000), 40)
        for button in [chance.choice(NAMES)]
        for lag_us, state in ((0, "down"), (chance.choice([0, 5, 40_000, 1_200_000]), "up"))
    ]
    Path("taps.csv").write_text("\n".join(["time_us,button,state", *rows]))
    flags = [f"--set={key}={value}" for key, value in launch.lines().items()]
    flags += ["--loop-ms", chance.choice(["0", "20", "500"]), f"--until={chance.uniform(4, 9)}"]
    replays(capsys, "--script", "taps.csv", *flags)


@pytest.mark.parametrize(
    "line",
    [
        "SEED=1,000",
        "SEED=x",
        "SEED=" + "9" * 5000,
        "POSITION=7h",
        "GAME=rummy",
        "LOG=9",
        "LOOP_MS=900",
        "SLAP=\N{BLACK HEART SUIT}",
    ],
    ids=lambda line: line[:12],
)
def test_a_run_with_an_odd_setting_happens_again(capsys, monkeypatch, line):
    monkeypatch.setattr("secrets.randbelow", Random(1).randrange)
    log = replays(capsys, "--south", "hard", "--north", "hard", "--until=9", "--set=SPIT_" + line)
    assert "flip" in [entry["event"] for entry in log]
