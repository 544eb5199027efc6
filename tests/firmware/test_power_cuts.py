"""A power cut while the records are rewritten loses none of them, and changes no other file."""

from pathlib import Path

import pytest

import spit.device.backup
from sim.firmware import Emulator
from sim.firmware.uf2 import NVM_OFFSET
from tests.game.player import MS, WINNING_CARD, push, storage
from tests.released.test_stored import HERE

SECTOR = 4096
# No slot is left, so the next save rewrites the sector.
FULL = (HERE / "1.2.0/evening.nvm").read_bytes().rstrip(b"\xff").ljust(SECTOR, b"\0")


def records_in(nvm):
    return storage(nvm).records.bodies()


def cuts(flash, writes):
    """The flash as a cut within each write would leave it, and after it. Each has its number."""
    for number, (start, data) in enumerate(writes):
        half = len(data) // 2
        for at, part in ((start + half, data[half:]), (start, data)):
            if flash[at : at + len(part)] != part:
                flash = flash[:at] + part + flash[at + len(part) :]
                yield number, flash


def switched_on(firmware, flash):
    with Emulator(firmware) as board:
        board.use_flash(flash)
        board.run_until(10 * MS)
    assert board.crash is None
    return board


def check_cuts(firmware, wanted):
    with Emulator(firmware, position=WINNING_CARD, nvm=FULL) as board:
        board.run_until(300 * MS)
        before = board.flash
        board.flash_writes.clear()
        push(board, "south.1", gap_us=800 * MS)
    old, new, writes = records_in(FULL), records_in(board.nvm), board.flash_writes
    assert old != new
    (copy_at,) = {start - start % SECTOR for start, _ in writes} - {NVM_OFFSET}
    assert before[copy_at : copy_at + SECTOR] == bytes(SECTOR)
    nvm_erase = writes.index((NVM_OFFSET, b"\xff" * SECTOR))

    seen, recovery = [], None
    for number, flash in cuts(before, writes):
        if wanted(number, nvm_erase, len(writes)):
            again = switched_on(firmware, flash)
            seen.append([old, new].index(records_in(again.nvm)))
            assert again.volume == flash[NVM_OFFSET + SECTOR :]
            recovery = recovery or (number == nvm_erase and (flash, again.flash_writes))
    assert seen == sorted(seen)
    assert set(seen) == {0, 1}
    for number, flash in cuts(*recovery):
        if wanted(number, 0, len(recovery[1])):
            assert records_in(switched_on(firmware, flash).nvm) == new


@pytest.mark.firmware
@pytest.mark.every_firmware
def test_a_cut_in_either_erase_or_in_the_seal(firmware):
    check_cuts(firmware, lambda number, nvm_erase, count: number in (0, nvm_erase, count - 1))


@pytest.mark.firmware_long
@pytest.mark.every_firmware
def test_a_cut_within_and_after_every_write(firmware):
    check_cuts(firmware, lambda *_: True)


_WRITES_EACH_FILE = """
import os, time, backup
time.sleep(0.05)
for name in os.listdir("/"):
    if name.endswith(".bak"):
        backup.BACKUP_NAME = name
        copy = backup.Backup(b"")
        copy.write(1, name.encode(), memoryview(bytearray(4096)))
        print("copy", name, b"COPY" in open(name, "rb").read())
"""


@pytest.mark.firmware
@pytest.mark.every_firmware
def test_only_a_sector_that_the_file_owns_is_written(firmware, tmp_path):
    (tmp_path / "code.py").write_text(_WRITES_EACH_FILE)
    files = {"backup.py": Path(spit.device.backup.__file__).read_bytes()}
    for shift in range(8):
        files |= {f"pad{shift}": b"x", f"whole{shift}.bak": b"o" * 8192}
    files["short.bak"] = b"s" * 8191
    for gap in range(3):
        files |= {f"gap{gap}": b"x" * 7 * 512, f"post{gap}": b"x"}
    # FAT ignores case, so these remove the gaps' files, and the next is split among their places.
    files |= {f"GAP{gap}": None for gap in range(3)} | {"split.bak": b"p" * 8192}

    with Emulator(firmware, program=tmp_path / "code.py") as board:
        board.files |= files
        board.run_until(0)
    copied = dict(line.split()[1:] for line in board.console if line.startswith("copy"))
    whole = {f"whole{shift}.bak": "True" for shift in range(8)}
    assert copied == whole | {"short.bak": "False", "split.bak": "False"}
    assert board.volume.count(b"o" * 512) == 8 * 8
    assert (board.volume.count(b"p" * 512), board.volume.count(b"x" + bytes(511))) == (16, 11)
