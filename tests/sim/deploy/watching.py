"""A checkout to edit, a serial port to plug in, and a way to step through `deploy --watch`."""

import os
import shutil
import signal
import sysconfig
from pathlib import Path
from types import SimpleNamespace

import serial
from serial.tools import list_ports

from sim.cli.command import main
from sim.deploy import console, sources, watch
from tests.sim.deploy.drives import UID

ROOT = Path(__file__).parents[3]
LOOKS_TO_DEPLOY = 2


def copy_of_the_checkout(folder, monkeypatch):
    """It is the one that is watched and built."""
    shutil.copytree(ROOT / "spit", folder / "spit")
    shutil.copytree(ROOT / "lib", folder / "lib")
    shutil.copy(ROOT / "code.py", folder)
    monkeypatch.setattr(sources, "_FOLDERS", [folder])
    # The standard library goes first, or code.py would shadow its `code`.
    monkeypatch.setenv("PYTHONPATH", sysconfig.get_path("stdlib") + os.pathsep + str(folder))
    return folder


def plug_in(port, monkeypatch, sleep=lambda seconds: None):
    """`port` is the board's, and is listed after two others."""
    numbers = {"modem": None, "another board": "FEDCBA9876543210", "board": UID}
    listed = [SimpleNamespace(device=d, serial_number=n, location=None) for d, n in numbers.items()]
    monkeypatch.setattr(list_ports, "comports", lambda: listed)
    monkeypatch.setattr(serial, "Serial", lambda device, *_, **__: {"board": port}[device])
    monkeypatch.setattr(console, "time", SimpleNamespace(sleep=sleep))
    monkeypatch.setattr(os, "sync", lambda: None, raising=False)


def watch_during(steps, drive, monkeypatch):
    """At each `yield` in `steps` the watch has time to deploy. At their end comes Ctrl-C."""
    looks = (None for _ in steps for _ in range(LOOKS_TO_DEPLOY))

    def sleep(seconds):
        try:
            next(looks)
        except StopIteration:
            raise KeyboardInterrupt from None

    monkeypatch.setattr(watch, "time", SimpleNamespace(sleep=sleep))
    assert main(["deploy", str(drive), "--watch"]) == 128 + signal.SIGINT
