import gc
import signal
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

# The root holds code.py, which must not shadow the standard library's `code`.
ROOT = Path(__file__).parent.parent
sys.path[:] = [entry for entry in sys.path if Path(entry or ".").resolve() != ROOT] + [str(ROOT)]


def refuse_another_checkouts_code():
    """An environment imports the Spit that was installed in it, wherever the tests are."""
    for folder in (ROOT / "sim", ROOT / "spit", ROOT / "lib" / "fair_buttons"):
        spec = find_spec(folder.name)
        if spec and spec.origin and not (found := Path(spec.origin).parent).samefile(folder):
            sys.exit(
                f"These tests are for {folder}, but this environment would run {found}. "
                f"Use this checkout's own environment: run `make test` in {ROOT}."
            )


refuse_another_checkouts_code()
# Each simulator makes thousands of objects, and the default spends a tenth of the run on them.
gc.set_threshold(100_000)


def pytest_addoption(parser):
    parser.addoption(
        "--update-pictures", action="store_true", help="redraw the screens in tests/game/screens"
    )
    parser.addoption(
        "--every-firmware", action="store_true", help="run each firmware test on every UF2 at hand"
    )


def pytest_configure(config):
    config.addinivalue_line("markers", "every_firmware: runs on each UF2, not only the newest")


def pytest_generate_tests(metafunc):
    if "firmware" not in metafunc.fixturenames:
        return
    from sim.firmware.setup import find_all_firmware

    found = find_all_firmware()
    marked = metafunc.definition.get_closest_marker("every_firmware")
    if not marked and not metafunc.config.getoption("--every-firmware"):
        found = found[-1:]
    if found:
        versions = [path.stem.rpartition("en_US-")[2] for path in found]
        metafunc.parametrize("firmware", found, ids=versions, indirect=True)


@pytest.fixture
def heard_signals():
    """Under `nohup` or `&` some signals are ignored, and a child process would inherit that."""
    wanted = {signal.SIGINT: signal.default_int_handler}
    if hasattr(signal, "SIGHUP"):
        wanted[signal.SIGHUP] = signal.SIG_DFL
    before = {number: signal.signal(number, handler) for number, handler in wanted.items()}
    yield
    for number, handler in before.items():
        signal.signal(number, handler)


@pytest.fixture(scope="session")
def firmware(request):
    """A UF2. Tests that were asked for and cannot run fail, so that none passes unseen."""
    from sim.firmware import FirmwareError
    from sim.firmware.setup import find_node, find_packages, require_all_firmware

    try:
        require_all_firmware()
        find_node()
        find_packages()
    except FirmwareError as error:
        problem = str(error)
    else:
        return request.param
    pytest.fail(problem, pytrace=False)
