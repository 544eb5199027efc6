import json
import re
from dataclasses import replace
from pathlib import Path

import pytest

from sim.cli.command import main
from sim.errors import InputError
from sim.formats import replay
from sim.formats.replay import Replay, load, save

REPLAY = Replay(
    settings={"SPIT_SEED": "7", "SPIT_NORTH": "hard"},
    nvm=b"\x01\xff\x02".ljust(4096, b"\xff"),
    contacts={"south.1": [2_000_000, 2_000_180, 2_000_420], "menu": [0, 90_000]},
    loop_us=[(0, 20_000), (3_000_000, 0)],
    end_us=5_000_000,
    events=[{"t": 5, "event": "cue"}, {"t": 9, "event": "end", "winner": None}],
)


@pytest.fixture
def path(tmp_path):
    save(REPLAY, tmp_path / "game.json")
    return tmp_path / "game.json"


def test_a_replay_comes_back_as_it_was_saved(path):
    assert load(path) == REPLAY
    assert path.stat().st_size < 400
    assert '{"t": 5, "event": "cue"},' in path.read_text().splitlines()


def test_events_that_would_make_it_too_large_to_load_are_left_out(path, monkeypatch):
    monkeypatch.setattr(replay, "_LARGEST_BYTES", path.stat().st_size - 1)
    save(REPLAY, path)
    assert load(path) == replace(REPLAY, events=None)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_replay_survives_an_editor(path, encoding):
    fields = json.loads(path.read_text()) | {"note": "it froze here"}
    path.write_text(json.dumps(fields, indent=4, sort_keys=True), encoding, newline="\r\n")
    assert load(path) == REPLAY


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": "other"}, "not a replay"),
        ({"version": 3}, "a version 3 replay"),
        ({"version": True}, "Expected `int`, got `bool` - at `version`"),
        ({"end_us": -1}, "Expected `int` >= 0 - at `end_us`"),
        ({"end_us": ...}, "missing required field `end_us`"),
        ({"settings": {}}, 'no "SPIT_SEED"'),
        ({"settings": {"SPIT_SEED": 7}}, 'the setting "SPIT_SEED" is 7'),
        ({"settings": {f"SPIT_{n}": "1" for n in range(20_000)}}, "the limit of 200 settings"),
        ({"settings": {"SPIT_SEED": '"' + "SPIT_A=1 " * 200}}, "the limit of 200 settings"),
        ({"settings": {"SPIT_SEED": "1" * 20_000}}, "the limit of 20,000 characters"),
        ({"release": "1" * 101}, "length <= 100 - at `release`"),
        ({"release": ...}, "missing required field `release`"),
        ({"events": ["cue"]}, "Expected `object`, got `str` - at `events[0]`"),
        ({"events": [{"event": "cue"}]}, "missing required field `t` - at `events[0]`"),
        ({"nvm": "0g"}, '"nvm" is "0g", not hex'),
        ({"nvm": "00" * 4097}, "4097 bytes"),
        ({"contacts": {"south.6": []}}, '"contacts" has "south.6"'),
        ({"contacts": {"menu": [5, 4]}}, '"menu" goes back in time, from 5 to 4'),
        ({"contacts": {"menu": [1.5]}}, "got `float` - at `contacts.menu[0]`"),
        ({"loop_us": [[1]]}, "of length 2, got 1 - at `loop_us[0]`"),
        ({"version": 1, "fingerprint": "abc"}, "groups of 4"),
    ],
)
def test_a_wrong_field_is_named(path, change, cause):
    fields = json.loads(path.read_text()) | change
    path.write_text(json.dumps({key: value for key, value in fields.items() if value is not ...}))
    with pytest.raises(InputError, match=re.escape(cause)) as refusal:
        load(path)
    assert str(refusal.value).startswith(f"{path}: ")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "line 1, column 1: not a replay"),
        (
            b'{\n"format": "spit-replay",\n"vers',
            "line 3, column 1: not a replay, or one that was cut",
        ),
        (b"GIF89a\xff\xfe", "not a replay"),
        (b"[" * 100_000, "not a replay"),
        (b'{"nvm": "", "nvm": "00"}', '"nvm" is given twice'),
        (b" " * (33 << 20), "larger than the 32 MB"),
    ],
    ids=["empty", "cut", "binary", "nested", "repeat", "huge"],
)
def test_some_other_file_is_refused(path, content, cause):
    path.write_bytes(content)
    with pytest.raises(InputError, match=cause):
        load(path)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--set", "SPIT_A=1"] * 20_000, "100 settings"),
        (["--set=SPIT_A=1"] * 101, "100 settings"),
        (["--set", "SPIT_A=" + "B=" * 100], "100 settings"),
        (["--set", "SPIT_A=" + "1" * 10_000], "10,000 characters"),
    ],
)
def test_too_many_settings_are_refused_as_flags_too(flags, cause, capsys):
    assert main(["--headless", *flags]) == 2
    assert f"--set: over the limit of {cause}" in capsys.readouterr().err


def test_a_run_with_the_most_settings_records_a_replay_that_loads(path):
    flags = [f"--set=OTHER_{n:03}={'1' * 90}" for n in range(100)]
    flags += ["--game", "spit", "--south", "hard", "--north", "easy", "--seed", "1"]
    assert main(["--headless", "--until", "0", "--record", str(path), *flags]) == 0
    assert len(load(path).settings) == 104


def test_a_missing_folder_is_named_both_ways(tmp_path):
    with pytest.raises(InputError, match="No such file"):
        load(tmp_path / "no" / "game.json")
    with pytest.raises(InputError, match="cannot save the replay"):
        save(REPLAY, tmp_path / "no" / "game.json")


def test_the_manuals_example_plays(path):
    manual = (Path(__file__).parents[3] / "docs/window.md").read_text(encoding="utf-8")
    path.write_text(re.findall(r"```json\n(.*?)```", manual, re.DOTALL)[0])
    assert len(load(path).events) == 2
    assert main(["--replay", str(path), "--headless"]) == 0
