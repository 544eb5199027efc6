"""What goes on CIRCUITPY, and where each file is on this computer."""

import re
from functools import cache
from importlib.metadata import distribution
from pathlib import Path, PurePath
from types import ModuleType

import fair_buttons
import spit
from sim.rig.compiler import compiled, folded
from spit.device.backup import BACKUP_BYTES, BACKUP_NAME

_SIM = Path(__file__).parents[1]
# Editors and file managers leave names such as ".#app.py", "._app.py" and "app copy.py".
_REAL_NAME = re.compile(r"(\w+/)*(\w+\.py|[\w-]+\.bin)")
# The screen that says to deploy again, and what tells it the display's pins.
_RESCUE = (
    "spit/device/rescue.py",
    "spit/device/pins.py",
    "spit/device/wiring.py",
    "spit/stored/settings.py",
    "spit/play/buttons.py",
)


def files(program: Path | None = None) -> dict[str, Path]:
    """Path on the drive to source file, `code.py` last. `settings.toml` is not among them.

    With a `program`, that is `code.py`, beside the whole of each library and none of the game.
    """
    libraries = _libraries(whole=program is not None) | _package(fair_buttons, "lib/")
    if program:
        return libraries | {"code.py": program}
    # The game uses only the layers below this.
    del libraries["lib/fair_buttons/keys.py"]
    started = {"safemode.py": _SIM / "deploy" / "safemode.py", "code.py": _top_level("code.py")}
    return libraries | _package(spit, "") | started


def _package(package: ModuleType, folder: str) -> dict[str, Path]:
    root = Path(str(package.__file__)).parent
    named = {path.relative_to(root.parent).as_posix(): path for path in sorted(root.rglob("*"))}
    return {
        folder + name: path
        for name, path in named.items()
        if _REAL_NAME.fullmatch(name) and "/examples/" not in name
    }


def _top_level(name: str) -> Path:
    """A file from the checkout's root, which a wheel holds elsewhere."""
    packaged = _SIM / "_packaged" / name
    return packaged if packaged.exists() else Path(spit.__file__).parents[1] / name


@cache
def _libraries(*, whole: bool) -> dict[str, Path]:
    """Those that lib/requirements.txt names. Unless `whole`, only what the game imports."""
    listed = _top_level("lib/requirements.txt").read_text(encoding="utf-8")
    game = b"".join(path.read_bytes() for path in Path(spit.__file__).parent.rglob("[a-z]*.py"))
    return {
        f"lib/{path}": Path(path.locate())
        for library in re.findall(r"^[\w-]+", listed, re.MULTILINE)
        for path in distribution(library).files or ()
        if path.suffix == ".py"
        and path.parts[0].startswith("adafruit_")
        and (whole or path.stem == "__init__" or _dotted(path).encode() in game)
    }


def _dotted(path: PurePath) -> str:
    return ".".join(path.with_suffix("").parts)


def as_written(program: Path | None = None) -> dict[str, bytes]:
    return {path: file.read_bytes() for path, file in files(program).items()}


def contents() -> dict[str, bytes]:
    """What a board gets."""
    # A later firmware may be unable to read compiled files, and must still be able to say so.
    rescue = folded(as_written())
    return _with_backup(
        {f"rescue/{path}": rescue[path] for path in _RESCUE} | compiled(as_written())
    )


def _with_backup(files: dict[str, bytes]) -> dict[str, bytes]:
    """It must lie in one piece, so it is written when the other files have filled the gaps."""
    program = files.pop("code.py")
    return files | {BACKUP_NAME: bytes(BACKUP_BYTES), "code.py": program}
