"""Each board gets its own UF2s."""

import pytest

from sim.firmware import FirmwareError, find_firmware, setup
from sim.firmware.models import PICO, PICO_2
from sim.firmware.uf2 import model_of, read_flash
from tests.firmware.test_setup import cache  # noqa: F401
from tests.firmware.test_uf2 import RP2040, RP2350, banner, uf2

RP2350_RISC_V = 0xE48BFF5A
PICO_2_BANNER = b"Adafruit CircuitPython 10.2.1 on 2026-05-13; Raspberry Pi Pico 2 with rp2350a"


@pytest.fixture
def both(cache):  # noqa: F811
    pico, pico_2 = cache / "older-9.2.8.uf2", cache / "newer-10.2.1.uf2"
    pico.write_bytes(uf2(banner(), RP2040))
    pico_2.write_bytes(uf2(PICO_2_BANNER, RP2350))
    return pico, pico_2


def test_the_family_id_chooses_the_model_and_its_flash(both):
    assert [model_of(path) for path in both] == [PICO, PICO_2]
    assert read_flash(both[1], PICO_2) == PICO_2_BANNER.ljust(256, b"\0").ljust(2**22, b"\xff")


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        (uf2(PICO_2_BANNER, RP2350_RISC_V), "not for an RP2350's Arm cores"),
        (uf2(PICO_2_BANNER.replace(b"Pico 2", b"Pico 2 W"), RP2350), "Raspberry Pi Pico 2 W"),
    ],
    ids=["RISC-V", "Pico 2 W"],
)
def test_another_build_for_the_rp2350_is_refused(tmp_path, contents, cause):
    path = tmp_path / "download.uf2"
    path.write_bytes(contents)
    with pytest.raises(FirmwareError, match=f"{cause}.*raspberry_pi_pico2"):
        read_flash(path, model_of(path))


@pytest.mark.parametrize("named", [None, 0, 1])
def test_neither_model_is_given_the_others_firmware(both, monkeypatch, named):
    if named is not None:
        monkeypatch.setenv("FIRMWARE", str(both[named]))
    assert setup.require_all_firmware() == [both[0]]
    assert setup.require_all_firmware(PICO_2) == [both[1]]


def test_a_pico_2s_firmware_alone_is_no_firmware_for_the_pico(both):
    both[0].unlink()
    assert find_firmware() is None
