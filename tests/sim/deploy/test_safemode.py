"""`safemode.py` on models of chips that have a fault at every start."""

from pathlib import Path
from types import SimpleNamespace

import pytest

import sim.deploy
from sim.rig.virtual.interpreter import Interpreter

DRIVE = {"safemode.py": Path(sim.deploy.__file__).with_name("safemode.py").read_bytes()}
SUPERVISOR = SimpleNamespace(
    runtime=SimpleNamespace(safe_mode_reason="HARD_FAULT"),
    SafeModeReason=SimpleNamespace(PROGRAMMATIC="PROGRAMMATIC"),
)


def restarts(platform, sleep_memory):
    """How many there are, up to ten. `sleep_memory` is "kept" or "wiped" by each, or "absent"."""
    memory, resets = bytearray(1), []

    def reset():
        resets.append(platform)
        raise SystemExit

    while len(resets) < 10:
        modules = {"supervisor": SUPERVISOR, "microcontroller": SimpleNamespace(reset=reset)}
        if sleep_memory != "absent":
            modules["alarm"] = SimpleNamespace(
                sleep_memory=memory if sleep_memory == "kept" else bytearray(1)
            )
        interpreter = Interpreter(DRIVE, modules, print)
        interpreter.modules["sys"].platform = platform
        try:
            interpreter.run("safemode.py")
        except SystemExit:
            continue
        break
    return len(resets)


@pytest.mark.parametrize(
    ("platform", "sleep_memory", "expected"),
    [("RP2040", "kept", 3), ("RP2350", "absent", 0), ("Espressif", "wiped", 0)],
)
def test_a_chip_is_restarted_only_if_it_can_count_the_restarts(platform, sleep_memory, expected):
    assert restarts(platform, sleep_memory) == expected
