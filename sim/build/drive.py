"""What goes on CIRCUITPY, and where each file is on this computer."""

import re
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

import fair_buttons
import spit
from sim.build import games
from sim.build.art_file import art_file
from sim.build.linking import link
from sim.build.project import project_files
from sim.errors import InputError
from spit.games.catalogue import CATALOGUE_PATH
from spit.panel.art import ART_PATH

_SIM = Path(__file__).parents[1]
# Editors and file managers leave names such as ".#app.py", "._app.py" and "app copy.py".
_REAL_NAME = re.compile(r"\w+\.py")
_CLUSTER_BYTES = 512
# What a new Pico has free, less room for folders, the settings and the manifest.
_ROOM_BYTES = 980 * 1024


def origins(program: Path | None = None) -> dict[str, Path]:
    """Each source file by its path on the drive, `code.py` last.

    With a `program`, they are its own files and the libraries, and none of the game.
    """
    found = _libraries() | _fair_buttons()
    if program:
        return _beside_libraries(project_files(program), found)
    root = Path(spit.__file__).parent
    for package in (root, *sorted(path.parent for path in root.glob("*/__init__.py"))):
        found |= _modules(package, package.relative_to(root.parent).as_posix())
    for folder in games.find():
        modules = _modules(folder.path, f"spit/games/{folder.path.name}")
        found |= {name: path for name, path in modules.items() if path != folder.art}
    return found | {
        "safemode.py": _SIM / "deploy" / "safemode.py",
        "code.py": _top_level("code.py"),
    }


def source_files(program: Path | None = None) -> dict[str, bytes]:
    """The drive as the simulator runs it. `settings.toml` is not among them."""
    files = {name: path.read_bytes() for name, path in origins(program).items()}
    if program:
        return files
    folders = games.find()
    for folder in folders:
        games.check_letters(folder)
    return {ART_PATH: art_file(folders), CATALOGUE_PATH: games.catalogue(folders)} | files


def library_sources() -> dict[str, bytes]:
    """`fair_buttons`, after the one library that it needs."""
    found = _installed("adafruit-circuitpython-ticks") | _fair_buttons()
    return {name: path.read_bytes() for name, path in found.items()}


def board_files() -> dict[str, bytes]:
    """What a board gets, in the order in which to write it."""
    files = link(source_files())
    if size_on_drive(files) > _ROOM_BYTES:
        raise InputError(
            f"the games take {size_on_drive(files) // 1024} KB, and a Pico's drive has room for "
            f"{_ROOM_BYTES // 1024} KB: take one out of spit/games, or draw less in its art.py"
        )
    return files


def size_on_drive(files: dict[str, bytes]) -> int:
    return sum(-(-len(data) // _CLUSTER_BYTES) * _CLUSTER_BYTES for data in files.values())


def _beside_libraries(own: dict[str, Path], libraries: dict[str, Path]) -> dict[str, Path]:
    """A library that the program has in source is its own, whole. The models cannot run `.mpy`."""
    sources = [name for name in own if name.endswith(".py")]
    if any(b"asyncio" in own[name].read_bytes() for name in sources):
        libraries = libraries | _installed("adafruit-circuitpython-asyncio")
    has = set(map(_library_of, sources))
    return {name: path for name, path in libraries.items() if _library_of(name) not in has} | own


def _library_of(name: str) -> str:
    return name.removeprefix("lib/").partition("/")[0].removesuffix(".py")


def _fair_buttons() -> dict[str, Path]:
    return _modules(Path(fair_buttons.__file__).parent, "lib/fair_buttons")


def _modules(folder: Path, on_drive: str) -> dict[str, Path]:
    paths = {path.name: path for path in folder.iterdir() if _REAL_NAME.fullmatch(path.name)}
    return {f"{on_drive}/{name}": paths[name] for name in sorted(paths)}


def _top_level(name: str) -> Path:
    """A file from the checkout's root, which a wheel holds elsewhere."""
    packaged = _SIM / "_packaged" / name
    return packaged if packaged.exists() else Path(spit.__file__).parents[1] / name


@cache
def _libraries() -> dict[str, Path]:
    """Those that lib/requirements.txt names."""
    listed = _top_level("lib/requirements.txt").read_text(encoding="utf-8")
    names = re.findall(r"^[\w-]+", listed, re.MULTILINE)
    return {name: path for library in names for name, path in _installed(library).items()}


def _installed(library: str) -> dict[str, Path]:
    return {
        f"lib/{path}": Path(path.locate())
        for path in distribution(library).files or ()
        if path.suffix == ".py" and path.parts[0].startswith(("adafruit_", "asyncio"))
    }
