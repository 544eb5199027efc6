import pytest

from sim import packages
from sim.errors import InputError
from sim.firmware import FirmwareError, find_firmware, install, setup


@pytest.fixture
def cache(tmp_path, monkeypatch):
    folder = tmp_path / "cache"
    folder.mkdir()
    monkeypatch.setattr(packages, "cache_folder", lambda: folder)
    monkeypatch.delenv("FIRMWARE", raising=False)
    return folder


@pytest.fixture
def put_on_path(tmp_path, monkeypatch):
    """Empties PATH, and returns a way to add shell scripts to it."""
    folder = tmp_path / "bin"
    folder.mkdir()
    monkeypatch.setenv("PATH", str(folder))

    def put(name, script):
        (folder / name).write_text(f"#!/bin/sh\n{script}\n")
        (folder / name).chmod(0o755)

    return put


def test_with_no_firmware_the_error_says_where_to_get_it_and_put_it(cache):
    assert find_firmware() is None
    with pytest.raises(FirmwareError, match=rf"circuitpython\.org.*{cache}.*FIRMWARE="):
        setup.require_firmware()


def test_the_versions_in_the_cache_are_found_with_the_newest_last(cache):
    for version in ("9.2.8", "10.0.3", "9.2.10"):
        (cache / f"pico-{version}.uf2").touch()
    assert find_firmware() == cache / "pico-10.0.3.uf2"
    versions = [path.stem for path in setup.require_all_firmware()]
    assert versions == ["pico-9.2.8", "pico-9.2.10", "pico-10.0.3"]


def test_a_named_firmware_wins_even_if_it_is_missing(cache, monkeypatch):
    (cache / "cached.uf2").touch()
    monkeypatch.setenv("FIRMWARE", str(cache / "misspelt.uf2"))
    assert find_firmware() == cache / "misspelt.uf2"
    assert setup.require_all_firmware() == [cache / "misspelt.uf2"]


def test_missing_packages_name_the_command_that_installs_them(cache):
    with pytest.raises(FirmwareError, match="spit-sim setup-firmware"):
        setup.find_packages()


@pytest.mark.parametrize(
    ("node", "cause"),
    [(None, "no `node` on PATH"), ("echo v16.20.0", "is v16.20.0"), ("echo v20.1.0", "needs npm")],
)
def test_a_missing_or_old_tool_is_named(cache, put_on_path, node, cause):
    if node:
        put_on_path("node", node)
    with pytest.raises(InputError, match=cause):
        install()
