"""The npm packages of the emulator and the page, which `package-lock.json` pins by checksum."""

import hashlib
import shutil
import subprocess
import tempfile
from pathlib import Path

import platformdirs

from sim.errors import InputError

_SIM = Path(__file__).parent
# A wheel holds the files of the checkout's root in a folder of its own.
_ROOT = _SIM / "_packaged" if (_SIM / "_packaged").is_dir() else _SIM.parent
_LOCKFILE = "package-lock.json"
_NPM_CI = ("ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund")
# With no network, npm would otherwise try for minutes.
_PATIENCE = ("--fetch-retries=0", "--fetch-timeout=60000")


def cache_folder() -> Path:
    return Path(platformdirs.user_cache_dir("spit"))


def folder() -> Path:
    """Where `node_modules` is, once installed. Each lockfile has a folder of its own."""
    digest = hashlib.sha256((_ROOT / _LOCKFILE).read_bytes()).hexdigest()
    return cache_folder() / f"npm-{digest[:12]}"


def is_installed() -> bool:
    return (folder() / "node_modules").is_dir()


def install() -> Path:
    """Fetch the packages, unless that is done already. Returns their folder."""
    home = folder()
    if is_installed():
        return home
    npm = shutil.which("npm")
    if npm is None:
        raise InputError("fetching Spit's packages needs npm: install Node.js (https://nodejs.org)")
    home.parent.mkdir(parents=True, exist_ok=True)
    # Built aside and moved in, so that a failed download leaves no half-made folder.
    with tempfile.TemporaryDirectory(dir=home.parent) as draft:
        for name in ("package.json", _LOCKFILE):
            shutil.copyfile(_ROOT / name, Path(draft, name))
        command = [npm, *_NPM_CI, *_PATIENCE]
        result = subprocess.run(command, cwd=draft, capture_output=True, text=True)
        if result.returncode:
            lines = result.stderr.strip().splitlines() or [f"exit status {result.returncode}"]
            cause = next((line for line in lines if "err" in line.lower()), lines[-1]).strip()
            raise InputError(f"npm could not fetch Spit's packages, which needs a network: {cause}")
        if not is_installed():  # Another run may have been quicker.
            home.mkdir(exist_ok=True)
            Path(draft, "node_modules").rename(home / "node_modules")
    return home
