from contextlib import ExitStack
from urllib.parse import urlencode, urljoin

import pytest

from sim.web import site
from tests.web.hands import open_help, poke


@pytest.fixture(scope="session")
def files():
    return site.build()


@pytest.fixture(scope="session")
def browser():
    from sim.bench.web.browser import chromium

    with chromium() as browser:
        yield browser


@pytest.fixture
def hosted(files):
    """What the server has, which a test may change. The site is under a path, as on most hosts."""
    return {f"games/spit/{name}": data for name, data in files.items()}


@pytest.fixture
def url(hosted):
    from sim.bench.web.browser import serving

    with serving(hosted) as address:
        yield address + "games/spit/"


@pytest.fixture(scope="session")
def used_devices():
    return {}


@pytest.fixture
def get_device(browser, used_devices):
    """Devices are used again, since a new one takes longer than most tests. None keeps the site."""

    def get_device(options):
        if repr(options) not in used_devices:
            used_devices[repr(options)] = browser.new_context(**options, service_workers="block")
        return used_devices[repr(options)]

    return get_device


@pytest.fixture
def visit(get_device, url):
    """Opens a tab, with nothing stored unless it is `beside` another. No tab may have an error."""
    from sim.bench.web.browser import PHONE, Tab

    tabs = []

    def visit(*, beside=None, device=None, script=None, address=url, runs=True, **asked):
        options = PHONE | {"device_scale_factor": 1} | (device or {})
        tab = Tab(beside.page.context if beside else get_device(options))
        stack.callback(tab.page.close)
        if not beside:
            everything = {
                "origin": urljoin(address, "/").rstrip("/"),
                "storageTypes": "local_storage",
            }
            tab.devtools.send("Storage.clearDataForOrigin", everything)
        if script:
            tab.page.add_init_script(script)
        tab.page.goto(address + "?" + urlencode({"seed": 1} | asked))
        if runs:
            tab.wait_until_running()
            tabs.append(tab)
        return tab

    with ExitStack() as stack:
        yield visit
        errors = [error for tab in tabs for error in tab.errors]
        # Offline, Chromium reports its own failed look for a new version.
        assert [error for error in errors if "fetching the script" not in error] == []


@pytest.fixture
def saved_replay(tmp_path):
    def saved_replay(tab):
        open_help(tab)
        with tab.page.expect_download() as download:
            poke(tab, tab.middle("#save-replay"))
        download.value.save_as(tmp_path / "replay.json")
        return tmp_path / "replay.json"

    return saved_replay
