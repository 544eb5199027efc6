import pytest
from serial.tools import list_ports

from sim.deploy import command
from tests.sim.deploy.drives import NEW_BOARD, UID, put


@pytest.fixture(autouse=True)
def plugged_in(monkeypatch):
    """The mount points that deploy searches, so that no test can reach a real board."""
    folders = []
    monkeypatch.setattr(command, "mount_points", lambda: folders)
    monkeypatch.setattr(list_ports, "comports", list)
    return folders


@pytest.fixture
def make_drive(tmp_path):
    def make_drive(folder="CIRCUITPY", version="9.2.8", board_id="raspberry_pi_pico"):
        drive = tmp_path / folder
        drive.mkdir(parents=True)
        (drive / "boot_out.txt").write_bytes(
            f"Adafruit CircuitPython {version} on 2025-05-28; Raspberry Pi Pico with rp2040\r\n"
            f"Board ID:{board_id}\r\nUID:{UID}\r\n".encode()
        )
        return drive

    return make_drive


@pytest.fixture
def drive(make_drive):
    return make_drive()


@pytest.fixture
def new_board(drive):
    put(drive, NEW_BOARD)
    return drive
