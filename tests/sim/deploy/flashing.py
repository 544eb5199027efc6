"""What a boot ROM does with a UF2, and what a computer then finds on the drive."""

import struct

DRIVE, NVM = 0x100000, slice(0x0FF000, 0x100000)
RP2040, RP2350 = 0xE48BFF56, 0xE48BFF59
FLASH_BYTES = {RP2040: 0x200000, RP2350: 0x400000}


def flashed(file, family, before=None):
    """The flash after the ROM has taken the file, up to the block at which it restarts.

    An RP2040 erases for the first block of each sixteen, and an RP2350 for each new sector.
    """
    flash = bytearray(before or b"\xff" * FLASH_BYTES[family])
    erased, written = set(), set()
    for *head, page, end in struct.iter_unpack("<8I256s220xI", file):
        first, second, flags, address, size, number, total, its_family = head
        assert (first, second, end) == (0x0A324655, 0x9E5D5157, 0x0AB16F30)
        assert (flags, size, its_family, address % 256) == (0x2000, 256, family, 0)
        at = address - 0x10000000
        sector = number // 16 if family == RP2040 else at // 4096
        if sector not in erased:
            erased.add(sector)
            flash[at - at % 4096 : at - at % 4096 + 4096] = b"\xff" * 4096
        # Writing can only clear bits.
        bits = int.from_bytes(flash[at : at + 256]) & int.from_bytes(page)
        flash[at : at + 256] = bits.to_bytes(256)
        written.add(number)
        if len(written) == total:
            return bytes(flash)
    raise AssertionError("the ROM is still waiting for blocks")


def files_in(flash):
    """Reads the drive, which is FAT12 with long names."""
    volume = flash[DRIVE:]
    per_cluster, reserved, root_entries, fat_sectors = struct.unpack_from("<BHxH3xH", volume, 13)
    root_at = (reserved + fat_sectors) * 512
    data_at, cluster_bytes = root_at + 32 * root_entries, 512 * per_cluster

    def chain(cluster):
        while 2 <= cluster < 0xFF8:
            at = data_at + (cluster - 2) * cluster_bytes
            yield volume[at : at + cluster_bytes]
            (pair,) = struct.unpack_from("<H", volume, reserved * 512 + cluster * 3 // 2)
            cluster = pair >> 4 * (cluster % 2) & 0xFFF

    def walk(entries, folder):
        long_name = b""
        for (entry,) in struct.iter_unpack("32s", entries):
            if entry[11] == 0x0F:
                long_name = entry[1:11] + entry[14:26] + entry[28:] + long_name
                continue
            short = (entry[:8].strip() + b"." + entry[8:11].strip()).rstrip(b".")
            name = (
                long_name.decode("utf-16-le").partition("\0")[0] or short.decode("latin-1").lower()
            )
            long_name = b""
            if entry[0] in b"\0\xe5." or entry[11] & 0x08:
                continue
            cluster, size = struct.unpack_from("<HI", entry, 26)
            data = b"".join(chain(cluster))
            if entry[11] & 0x10:
                yield from walk(data, f"{folder}{name}/")
            else:
                yield folder + name, data[:size]

    return dict(walk(volume[root_at:data_at], ""))
