"""Replays of earlier releases play as they did, whatever becomes of today's program."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

import sim.build.drive
from sim import releases
from sim.formats.replay import load, save
from sim.run.playback import Playback
from spit.device import pins

SAMPLE = Path(__file__).with_name("version-1.json")


@pytest.fixture(autouse=True)
def _todays_program_is_gone(monkeypatch):
    monkeypatch.setattr(sim.build.drive, "source_files", lambda _=None: {})


def played(replay):
    playback = Playback(replay)
    playback.run_until(replay.end_us)
    return playback, playback.finish()


def test_a_version_1_replay_with_every_field_plays_to_its_end():
    sample = load(SAMPLE)
    assert all([sample.nvm, sample.loop_us, sample.contacts, sample.fingerprint])
    playback, _ = played(sample)
    assert playback.verdict(SAMPLE) == 0
    assert playback.events[-1]["event"] == "end"


def test_its_fingerprint_is_checked():
    sample = load(SAMPLE)
    playback, _ = played(replace(sample, fingerprint=sample.fingerprint[:4] + "0000"))
    assert playback.difference.startswith("event 2, a tidy")


def test_a_version_2_replay_plays_on_the_release_that_it_names(tmp_path):
    first, picture = played(load(SAMPLE))
    save(replace(load(SAMPLE), events=first.recorder.simulator.log), tmp_path / "game")
    fields = json.loads((tmp_path / "game").read_text())
    assert (fields["version"], fields["release"]) == (2, "1.0.0")
    again, same_picture = played(load(tmp_path / "game"))
    assert (again.verdict(tmp_path), same_picture) == (0, picture)


@pytest.mark.parametrize("release", releases.archived())
def test_a_releases_sample_plays_however_today_is_wired(release, tmp_path, monkeypatch):
    monkeypatch.setattr(pins, "BUTTONS", pins.BUTTONS | {"south.1": 2, "south.2": 1})
    monkeypatch.setattr(pins, "DC", 26)
    (tmp_path / "sample").write_bytes(releases.archived()[release].sample)
    sample = load(tmp_path / "sample")
    playback, _ = played(sample)
    assert (sample.release, playback.verdict(tmp_path)) == (release, 0)
    assert {"miss", "play", "tidy"} <= {entry["event"] for entry in playback.events}
    assert playback.recorder.simulator.screen().getbbox()


def test_every_version_before_this_one_is_archived():
    """`python -m sim.releases` raises the version, and notes it in the archive that it makes."""
    versions = ["1.0.0"]
    while versions[-1] in releases.archived():
        versions.append(releases.archived()[versions[-1]].next_version)
    assert versions[-1] == releases.CURRENT
    assert set(versions[:-1]) == set(releases.archived())
