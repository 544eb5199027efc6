"""A whole CIRCUITPY drive as the bytes of a FAT volume, laid out as CircuitPython formats one."""

import time
import zlib
from collections.abc import Mapping

from folder2uf2 import EXTRA_FILES, SECTOR, FatBuilder, Geometry, Node

from sim.deploy.writer import SIDECAR_BYTES, folders_of
from sim.errors import InputError

# For `boot_out.txt`, which the first start writes, and for a later `deploy` to work in.
_SPARE_BYTES = 3 * SIDECAR_BYTES


def volume_of(files: Mapping[str, bytes], drive_bytes: int) -> bytes:
    """Only as far as the last byte in use. Each file is in one piece, as `records.bak` must be."""
    geometry = Geometry(drive_bytes // SECTOR)
    # FAT keeps local time. With a fixed one, the same files give the same bytes.
    made = time.mktime((2000, 1, 1, 12, 0, 0, 0, 0, -1))
    folders = {"": Node("", is_dir=True, ts=made)}
    # The extra files keep a computer from putting its bin and its search index on the drive.
    for path, data in (*EXTRA_FILES, *files.items()):
        for name in (*folders_of(path), path):
            if name not in folders:
                parent, _, own_name = name.rpartition("/")
                node = Node(own_name, is_dir=name != path, data=data, ts=made)
                folders[parent].children.append(node)
                if node.is_dir:
                    folders[name] = node

    # A computer may take two volumes with one serial number for the same, and show stale files.
    serial = zlib.crc32(b"".join(files.values()))
    builder = FatBuilder(geometry, volume_id=serial, build_ts=made)
    try:
        builder.layout(folders[""])
        fits = builder.used_bytes() + _SPARE_BYTES <= drive_bytes
    except ValueError:
        fits = False
    if not fits:
        raise InputError(
            f"the game and settings do not fit on the board's drive of {drive_bytes // 1024} KB"
        )
    return bytes(builder.image[: builder.used_bytes()])
