"""Each step that `deploy` takes in a folder is also taken by FatFs, on a new Pico's volume."""

import json
import os
import re
import shutil
import subprocess
from base64 import b64encode
from pathlib import Path
from types import SimpleNamespace

import pytest

from sim.cli.command import main
from sim.deploy.manifest import MANIFEST
from sim.firmware.setup import find_node, find_packages
from tests.sim.deploy.drives import (
    NEW_BOARD,
    after_each_step,
    contents,
    put,
    released_drive,
    sidecars_of,
)

pytestmark = pytest.mark.firmware

CLUSTER_BYTES = 512
TOTAL_BYTES = 2008 * CLUSTER_BYTES


class Volume:
    def __init__(self, process, drive):
        self._process = process
        self._drive = drive
        self.least_free = TOTAL_BYTES

    def ask(self, *step):
        print(json.dumps(step), file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())

    def follow(self, kind, *names):
        data = (
            [b64encode((self._drive / names[0]).read_bytes()).decode()] if kind == "write" else []
        )
        assert self.ask(kind, *names, *data), f"no room for {names}"
        self.least_free = min(self.least_free, self.ask("free"))

    def add(self, files):
        put(self._drive, files)
        for name in files:
            self.follow("write", name)


@pytest.fixture
def volume(drive, monkeypatch):
    with subprocess.Popen(
        [find_node(), Path(__file__).with_name("volume.mjs")],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env={**os.environ, "SPIT_EMULATOR_HOME": str(find_packages())},
        text=True,
    ) as process:
        volume = Volume(process, drive)
        (drive / "lib").mkdir()
        volume.add(contents(drive))
        monkeypatch.setattr(os, "statvfs", lambda path: SimpleNamespace(f_frsize=CLUSTER_BYTES))
        monkeypatch.setattr(
            shutil,
            "disk_usage",
            lambda path: SimpleNamespace(total=TOTAL_BYTES, free=volume.ask("free")),
        )
        yield volume


def deploy(drive, volume, mac):
    with after_each_step(drive, volume.follow, mac=mac):
        assert main(["deploy", str(drive)]) == 0
    for name, data in contents(drive).items():
        assert volume.ask("size", name) == len(data)


@pytest.mark.parametrize("mac", [False, True], ids=["no sidecars", "Mac"])
@pytest.mark.parametrize("earlier", ["new", "release", "release by hand"])
def test_deploy_fits_at_every_step(drive, volume, earlier, mac):
    files = NEW_BOARD if earlier == "new" else released_drive()
    if earlier == "release by hand":
        del files[MANIFEST]
    volume.add(files)
    if mac:
        # Beside the release's files there is not room for them all.
        for name, data in sidecars_of(files).items():
            if volume.ask("free") >= len(data) + CLUSTER_BYTES:
                volume.add({name: data})
    volume.least_free = TOTAL_BYTES
    deploy(drive, volume, mac)
    print(f"At least {volume.least_free // 1024} KB was free; {volume.ask('free') // 1024} KB is.")


def test_the_space_that_deploy_asks_for_is_enough_and_little_more(drive, volume, capsys):
    volume.add({"code.py": b"mine", "adafruit_ticks.py": b"mine"})
    volume.add({"filler": bytes(volume.ask("free"))})
    before = contents(drive)
    assert main(["deploy", str(drive)]) == 2
    assert contents(drive) == before
    needed_kb = int(re.search(r"needs (\d+) KB", capsys.readouterr().err)[1])

    volume.add({"filler": before["filler"][needed_kb * 1024 :]})
    volume.least_free = TOTAL_BYTES
    deploy(drive, volume, mac=True)
    assert volume.least_free < 8 * 1024
