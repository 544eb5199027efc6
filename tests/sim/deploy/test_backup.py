"""`deploy` supplies the file in which the board keeps a second copy of its records."""

from sim.deploy.game import game_files
from sim.deploy.update import Update
from spit.device.backup import BACKUP_BYTES, BACKUP_NAME


def test_it_is_written_after_the_large_files_and_then_left_alone(tmp_path):
    files = game_files()
    first = Update(tmp_path, files, b"# settings")
    assert list(first.copy).index(BACKUP_NAME) > list(first.copy).index("spit/art.bin")
    first.apply()
    assert (tmp_path / BACKUP_NAME).read_bytes() == bytes(BACKUP_BYTES)

    (tmp_path / BACKUP_NAME).write_bytes(b"r" * BACKUP_BYTES)
    again = Update(tmp_path, files, b"# settings")
    assert (again.copy, again.keep, again.remove) == ({}, {}, [])
