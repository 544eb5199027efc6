import json
from pathlib import Path

import pytest

from sim import packages
from sim.errors import InputError
from tests.firmware.test_setup import cache, put_on_path  # noqa: F401

LOCKFILE = Path(__file__).parents[2] / "package-lock.json"


def test_every_package_is_pinned_by_its_checksum_and_names_no_registry():
    _, *locked = json.loads(LOCKFILE.read_text())["packages"].values()
    assert all("integrity" in package and "resolved" not in package for package in locked)


@pytest.mark.usefixtures("cache")
def test_npm_installs_from_the_lockfile_once(put_on_path):  # noqa: F811
    put_on_path("npm", '[ "$1" = ci ] && /bin/mkdir node_modules && /bin/cp *.json node_modules')
    folder = packages.install()
    assert (folder / "node_modules" / LOCKFILE.name).read_bytes() == LOCKFILE.read_bytes()
    put_on_path("npm", "exit 1")
    assert packages.install() == folder


def test_a_failed_download_gives_its_cause_and_leaves_nothing(cache, put_on_path):  # noqa: F811
    fail = "echo 'npm error code ENOTFOUND' >&2; echo 'See the log' >&2; exit 1"
    put_on_path("npm", f"/bin/mkdir node_modules; {fail}")
    with pytest.raises(InputError, match=r"\Anpm could not fetch .*ENOTFOUND\Z"):
        packages.install()
    assert list(cache.iterdir()) == []
