"""`make dist`. It is here because the page takes Node.js to build."""

import zipfile

import pytest

import fair_buttons
from sim import dist
from sim.releases import CURRENT
from tests.firmware.test_uf2 import banner, uf2
from tests.game.test_four_buttons import PACK_FILE
from tests.sim.deploy.flashing import RP2040, files_in, flashed

pytestmark = pytest.mark.web


def test_it_writes_each_download(tmp_path):
    (tmp_path / "cp.uf2").write_bytes(uf2(banner()))
    dist.write(out := tmp_path / "dist", tmp_path / "cp.uf2")
    archives = {
        f"spit_handheld-{CURRENT}-py3-none-any.whl": "sim/_packaged/code.py",
        f"spit-{CURRENT}-drive.zip": "code.py",
        f"spit-{CURRENT}-web.zip": "index.html",
        f"fair_buttons-{fair_buttons.__version__}.zip": "lib/fair_buttons/keys.mpy",
    }
    plain, pack = f"spit-{CURRENT}-pico.uf2", f"spit-{CURRENT}-pico-display-pack.uf2"
    assert {path.name for path in out.iterdir()} == {*archives, plain, pack}
    for name, inside in archives.items():
        with zipfile.ZipFile(out / name) as archive:
            assert archive.read(inside)
    drive = files_in(flashed((out / pack).read_bytes(), RP2040))
    assert drive["settings.toml"] == PACK_FILE.read_bytes()
