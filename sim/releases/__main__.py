"""Archives the release at a commit, and moves the checkout on to the next version.

It installs that commit in a scratch folder, so it needs a network, and asks its own `spit-sim`.
"""

import argparse
import os
import pickle
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from sim.releases import CURRENT, FOLDER
from spit.play.buttons import NAMES

_VERSION = re.compile(r"\d+\.\d+\.\d+")
# From the title, start a game and call. Then tap every button, which a wrong pin would upset.
_SAMPLE_TAPS = ("south.left", "south.left", "north.left", *NAMES)
_SAVE_SOURCE = """
import pathlib, pickle, sys
from sim.build.drive import source_files
pathlib.Path(sys.argv[1]).write_bytes(pickle.dumps(source_files()))
"""


class _Installed:
    """One commit, with the libraries that it pins for the board."""

    def __init__(self, commit: str, scratch: Path) -> None:
        self._scratch, self._site, tree = scratch, scratch / "site", scratch / "tree"
        _run("git", "archive", "--output", scratch / "tree.zip", commit)
        with ZipFile(scratch / "tree.zip") as exported:
            exported.extractall(tree)
        pip = (sys.executable, "-P", "-m", "pip", "install", "--quiet", "--no-deps")
        _run(*pip, "--target", self._site, tree, "--requirement", tree / "lib/requirements.txt")

    def spit_sim(self, *arguments: str | Path) -> str:
        return _run(sys.executable, "-P", "-m", "sim", *arguments, PYTHONPATH=str(self._site))

    def source(self) -> dict[str, bytes]:
        """What its simulator runs."""
        path = self._scratch / "source"
        _run(sys.executable, "-P", "-c", _SAVE_SOURCE, path, PYTHONPATH=str(self._site))
        files: dict[str, bytes] = pickle.loads(path.read_bytes())
        return files

    def drive(self) -> dict[str, bytes]:
        path = self._scratch / "drive.zip"
        self.spit_sim("deploy", "--zip", path)
        with ZipFile(path) as zipped:
            return {name: zipped.read(name) for name in zipped.namelist()}

    def sample(self) -> bytes:
        script, replay = self._scratch / "taps.csv", self._scratch / "sample.json"
        rows = [
            f"{second * 1_000_000 + after_us},{button},{state}\n"
            for second, button in enumerate(_SAMPLE_TAPS, 1)
            for after_us, state in ((0, "down"), (40_000, "up"))
        ]
        script.write_text("time_us,button,state\n" + "".join(rows))
        self.spit_sim("--headless", "--seed", "1", "--script", script, "--record", replay)
        return replay.read_bytes()

    def licences(self) -> dict[str, bytes]:
        return {
            f"{folder.stem}.txt": next(folder.rglob("LICENSE")).read_bytes()
            for folder in self._site.glob("adafruit*.dist-info")
        }


def archive(commit: str, next_version: str) -> Path:
    with TemporaryDirectory() as scratch:
        release = _Installed(commit, Path(scratch))
        version = release.spit_sim("--version").strip()
        if version == next_version:
            raise SystemExit(f"{commit} is {version} itself: name the version that follows it")
        source, usual = release.source(), release.drive()
        files = {"sample.json": release.sample(), "next.txt": next_version.encode()}
        files |= {f"licences/{name}": text for name, text in release.licences().items()}
    files |= {f"source/{name}": data for name, data in source.items()}
    files |= {f"compiled/{name}": data for name, data in usual.items() if data != source.get(name)}

    path = FOLDER / f"{version}.zip"
    with ZipFile(path, "w") as output:
        for name, data in sorted(files.items()):
            # A bare ZipInfo has a fixed date, so the same commit gives the same zip.
            output.writestr(ZipInfo(name), data, ZIP_DEFLATED, 9)
    if version == CURRENT:
        module = FOLDER / "__init__.py"
        old, new = (f'CURRENT = "{number}"'.encode() for number in (CURRENT, next_version))
        module.write_bytes(module.read_bytes().replace(old, new))
    return path


def _run(*command: str | Path, **environment: str) -> str:
    done = subprocess.run(command, stdout=subprocess.PIPE, env=os.environ | environment, text=True)
    if done.returncode:
        raise SystemExit(done.returncode)  # It has said why.
    return done.stdout


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -P -m sim.releases", description=__doc__)
    parser.add_argument("commit", help="the commit that was released")
    parser.add_argument("next", help="the version that follows it, such as 1.3.0")
    flags = parser.parse_args()
    if not _VERSION.fullmatch(flags.next):
        parser.error(f"{flags.next!r} is not a version, such as 1.3.0")
    print("Wrote", archive(flags.commit, flags.next))
