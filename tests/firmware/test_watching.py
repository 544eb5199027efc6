"""`deploy --watch` on real firmware: its keys and its writes go through the emulator's USB port."""

import os

import pytest

from sim import Simulator
from sim.cli.command import main
from sim.firmware import Emulator
from spit.device.backup import BACKUP_BYTES, BACKUP_NAME
from tests.sim.deploy.drives import UID, contents
from tests.sim.deploy.watching import copy_of_the_checkout, plug_in, watch_during

pytestmark = pytest.mark.firmware

SECOND = 1_000_000
LEAVES_AUTO_RELOAD_ON = """import board, keypad
keys = keypad.Keys([board.GP2], value_when_pressed=False)
while True:
    keys.events.get()
"""


class Cable:
    """The board's serial port, and a computer that holds back writes to `drive` until a sync."""

    def __init__(self, board, drive):
        self._board, self._drive = board, drive
        self._sent = contents(drive)
        self._heard = 0

    def write(self, keys):
        self._board.type_keys(keys)

    def read(self, size):
        new = (self._board.answered or "")[self._heard :]
        self._heard += len(new)
        return new.encode()

    def close(self):
        pass

    def sync(self):
        now = contents(self._drive)
        changes = {n: now.get(n) for n in self._sent | now if now.get(n) != self._sent.get(n)}
        self._sent = now
        if changes:
            self._board.copy_to_drive(changes, sectors_per_write=8, pause_us=0, eject=False)
        while self._board.copying:
            self._board.advance(SECOND // 10)
        # Longer than an auto-reload waits.
        self._board.advance(SECOND)
        assert self._board.answered.endswith(">>> ")


@pytest.mark.every_firmware
def test_a_saved_change_is_soon_running(firmware, tmp_path, monkeypatch):
    save_a_change(firmware, tmp_path, monkeypatch)


def test_auto_reload_cannot_start_half_of_it(firmware, tmp_path, monkeypatch):
    save_a_change(firmware, tmp_path, monkeypatch, running=LEAVES_AUTO_RELOAD_ON)


def save_a_change(firmware, tmp_path, monkeypatch, running=None):
    path = copy_of_the_checkout(tmp_path / "checkout", monkeypatch) / "spit/device/watchdog.py"
    drive = tmp_path / "CIRCUITPY"
    drive.mkdir()
    (drive / "boot_out.txt").write_text(
        "Adafruit CircuitPython 10.0.0 on 2025-10-01; Raspberry Pi Pico with rp2040\n"
        f"Board ID:raspberry_pi_pico\nUID:{UID}\n"
    )
    assert main(["deploy", str(drive)]) == 0
    records = b"kept" * (BACKUP_BYTES // 4)
    (drive / BACKUP_NAME).write_bytes(records)
    if running:
        (drive / "code.py").write_text(running)

    def steps():
        path.write_text(path.read_text() + 'print("the change")\n')
        start_us = board.now_us
        yield
        print(f"Stopping and copying took {(board.now_us - start_us) / SECOND - 1:.1f} s")
        assert "the change" not in board.console
        board.advance(3 * SECOND)

    with Emulator(firmware) as board, Simulator() as host:
        board.use_folder(drive)
        board.run_until(3 * SECOND)
        cable = Cable(board, drive)
        plug_in(cable, monkeypatch, lambda seconds: board.advance(int(seconds * SECOND)))
        monkeypatch.setattr(os, "sync", cable.sync)
        watch_during(steps(), drive, monkeypatch)

        assert board.console.count("the change") == board.answered.count("soft reboot") == 1
        host.run_until(3 * SECOND)
        assert board.screen() == host.screen()
        title = board.screen()
        board.tap("south.2")
        board.advance(SECOND)
        assert board.screen() != title
        assert not board.was_reset
    assert (drive / BACKUP_NAME).read_bytes() == records
