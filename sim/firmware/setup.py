"""Finds what the emulator needs: firmware, Node.js and its packages."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from sim import packages
from sim.firmware.errors import FirmwareError
from sim.firmware.models import PICO, Model
from sim.firmware.uf2 import model_of

_OLDEST_NODE = 18


def find_all_firmware(model: Model = PICO) -> list[Path]:
    """The UF2 that `FIRMWARE` names, else those in the cache folder, oldest version first.

    A UF2 for the other model is passed over, even if it is named.
    """
    named = os.environ.get("FIRMWARE")
    if named and model_of(Path(named).expanduser()) == model:
        return [Path(named).expanduser()]
    cached = [path for path in packages.cache_folder().glob("*.uf2") if model_of(path) == model]
    return sorted(cached, key=lambda path: (version_of(path), path.name))


def version_of(firmware: Path) -> tuple[int, ...]:
    """By the numbers in its name."""
    return tuple(map(int, re.findall(r"\d+", firmware.name)))


def find_firmware(model: Model = PICO) -> Path | None:
    """The UF2 that `FIRMWARE` names, else the newest version in the cache folder, else `None`."""
    return next(reversed(find_all_firmware(model)), None)


def require_all_firmware(model: Model = PICO) -> list[Path]:
    found = find_all_firmware(model)
    if not found:
        raise FirmwareError(
            f"no firmware: download CircuitPython for the {model.name} from {model.download}, "
            f"then put the UF2 in {packages.cache_folder()} or name it with FIRMWARE="
        )
    return found


def require_firmware(model: Model = PICO) -> Path:
    return require_all_firmware(model)[-1]


def install() -> Path:
    """Fetch the pinned packages, unless that is done already. Returns the cache folder."""
    find_node()
    return packages.install().parent


def find_node() -> str:
    node = shutil.which("node")
    needed = f"the emulator needs Node.js {_OLDEST_NODE} or later (https://nodejs.org)"
    if node is None:
        raise FirmwareError(f"{needed}, and there is no `node` on PATH")
    version = subprocess.run([node, "--version"], capture_output=True, text=True).stdout.strip()
    major = re.match(r"v(\d+)", version)
    if major is None or int(major[1]) < _OLDEST_NODE:
        raise FirmwareError(f"{needed}, and {node} is {version or 'not working'}")
    return node


def find_packages() -> Path:
    """The folder that `install` filled."""
    if not packages.is_installed():
        raise FirmwareError("the emulator is not set up: run `spit-sim setup-firmware`")
    return packages.folder()
