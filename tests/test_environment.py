"""The tests run this checkout's code, or refuse."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


@pytest.mark.parametrize("package", ["sim", "spit", "fair_buttons"])
def test_another_checkouts_code_is_refused_in_one_line(package, tmp_path):
    (tmp_path / package).mkdir()
    (tmp_path / package / "__init__.py").touch()
    done = subprocess.run(
        [sys.executable, "-P", "-m", "pytest", "--collect-only", ROOT / "tests/sim/cli"],
        env=os.environ | {"PYTHONPATH": str(tmp_path), "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"},
        capture_output=True,
        text=True,
        check=False,
    )
    [line] = done.stderr.splitlines()
    assert f"this environment would run {tmp_path / package}." in line
    assert (done.returncode, done.stdout) == (1, "")
