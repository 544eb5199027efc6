"""`make dist`: writes what a release offers for download. It needs a checkout."""

import io
import os
import subprocess
import sys
from contextlib import redirect_stdout
from pathlib import Path

import fair_buttons
from sim.deploy.command import write_zip
from sim.deploy.library import library_files
from sim.deploy.uf2 import write_uf2
from sim.errors import InputError
from sim.firmware.uf2 import model_of
from sim.formats.archive import zip_of
from sim.releases import CURRENT
from sim.web import site

_ROOT = Path(__file__).parents[1]
# What ends each UF2's name, and its settings.
_BUILDS = {"": None, "-display-pack": _ROOT / "hardware/display-pack/settings.toml"}


def write(folder: Path, firmware: Path | None) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    stem = f"spit-{CURRENT}"
    # What these print is for whoever copies the file to a board.
    with redirect_stdout(io.StringIO()):
        if firmware:
            board = model_of(firmware).board_id.removeprefix("raspberry_pi_")
            for ending, settings in _BUILDS.items():
                write_uf2(folder / f"{stem}-{board}{ending}.uf2", firmware, settings)
        write_zip(folder / f"{stem}-drive.zip")
    (folder / f"fair_buttons-{fair_buttons.__version__}.zip").write_bytes(_library_zip())
    (folder / f"{stem}-web.zip").write_bytes(zip_of(site.build()))
    wheel = [sys.executable, "-P", "-m", "build", "--wheel", "--no-isolation", "--outdir"]
    subprocess.run([*wheel, folder, _ROOT], check=True, stdout=subprocess.DEVNULL)


def _library_zip() -> bytes:
    examples = sorted((_ROOT / "lib/fair_buttons/examples").glob("*.py"))
    files = {f"examples/{path.name}": path.read_bytes() for path in examples}
    files |= {"LICENSE": (_ROOT / "LICENSE").read_bytes()}
    return zip_of(library_files() | files, "Copy what is in lib into lib on CIRCUITPY.")


if __name__ == "__main__":
    out, named = Path(sys.argv[1]), os.environ.get("FIRMWARE")
    try:
        write(out, Path(named).expanduser() if named else None)
    except InputError as error:
        sys.exit(str(error))
    print(*sorted(out.iterdir()), sep="\n")
