from types import SimpleNamespace

import psutil
import pytest

from sim.deploy import board
from sim.deploy.board import check_board, find_drive, mount_points
from sim.errors import InputError
from tests.sim.deploy.drives import UID


@pytest.fixture
def mounted(monkeypatch, tmp_path):
    """Each mount's folder, and its file system."""
    kinds = {}

    def partitions(all):
        return [SimpleNamespace(mountpoint=str(path), fstype=kind) for path, kind in kinds.items()]

    monkeypatch.setattr(psutil, "disk_partitions", partitions)
    monkeypatch.setattr(board, "_CHROMEOS", tmp_path / "removable")
    return kinds


@pytest.mark.parametrize("kind", ["vfat", "msdos", "FAT", "drvfs"])
def test_the_drive_is_found_among_others_whatever_its_label(tmp_path, make_drive, mounted, kind):
    drive = make_drive("my pico")
    mounted |= {tmp_path: kind, drive: kind, make_drive("a copy"): "ext4"}
    assert find_drive(mount_points()) == drive


def test_chromeos_has_the_drive_inside_a_mount(make_drive, mounted):
    drive = make_drive("removable/CIRCUITPY")
    assert find_drive(mount_points()) == drive


def test_two_boards_are_not_chosen_between(make_drive):
    with pytest.raises(InputError, match=r"found 2 CircuitPython drives .*ONE.*TWO"):
        find_drive([make_drive("ONE"), make_drive("TWO")])


def test_no_board(tmp_path):
    with pytest.raises(InputError, match="found no CIRCUITPY drive"):
        find_drive([tmp_path])


def test_a_board_in_its_boot_loader_is_told_what_it_needs(tmp_path):
    (tmp_path / "INFO_UF2.TXT").touch()
    with pytest.raises(InputError, match="copy CircuitPython's UF2"):
        find_drive([tmp_path])


@pytest.mark.parametrize("version", ["9.2.1", "9.10.0", "10.0.0-beta.2"])
def test_new_enough_firmware(make_drive, version):
    board = check_board(make_drive(version=version), any_board=False)
    assert board == ("Raspberry Pi Pico", "raspberry_pi_pico", version, "rp2040", UID)


@pytest.mark.parametrize("version", ["9.2.0", "8.2.10"])
def test_old_firmware_is_refused(make_drive, version):
    with pytest.raises(InputError, match=f"CircuitPython {version} is too old"):
        check_board(make_drive(version=version), any_board=True)


def test_another_board_must_be_asked_for(make_drive):
    drive = make_drive(board_id="trinket_m0")
    with pytest.raises(InputError, match=r"trinket_m0.*--any-board"):
        check_board(drive, any_board=False)
    assert check_board(drive, any_board=True).board_id == "trinket_m0"


@pytest.mark.parametrize("any_board", [False, True])
def test_a_pico_w_is_refused_by_name(make_drive, any_board):
    with pytest.raises(InputError, match="a Pico W's drive is too small"):
        check_board(make_drive(board_id="raspberry_pi_pico_w"), any_board=any_board)


@pytest.mark.parametrize("board_id", ["raspberry_pi_pico2", "raspberry_pi_pico2_w"])
def test_a_pico_2_is_accepted(make_drive, board_id):
    assert check_board(make_drive(board_id=board_id), any_board=False).board_id == board_id


def test_a_spoilt_boot_out_is_refused(drive):
    (drive / "boot_out.txt").write_bytes(b"\xff" * 40)
    with pytest.raises(InputError, match="names no CircuitPython version"):
        check_board(drive, any_board=False)
