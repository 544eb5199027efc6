"""The art file for these games. It takes seconds to draw, so it is kept in the cache folder."""

from contextlib import suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path

import platformdirs

import spit
from sim.build.cache import digest
from sim.build.games import Folder
from sim.formats.saving import write_atomically

_MOST_KEPT = 20
_at_hand: dict[str, bytes] = {}


def art_file(folders: list[Folder]) -> bytes:
    own = [
        file.read_bytes()
        for folder in folders
        for file in (folder.toml, folder.art)
        if file.exists()
    ]
    key = digest(b"\0".join([_shared_source(), *own]))
    if key not in _at_hand:
        path = Path(platformdirs.user_cache_dir("spit")) / "art" / f"{key}.bin"
        try:
            _at_hand[key] = path.read_bytes()
        except OSError:
            # Only now, since loading the typeface would slow every command down.
            from sim.build.art.pack import pack, pictures

            _at_hand[key] = pack(pictures(folders))
            with suppress(OSError):
                _keep(path, _at_hand[key])
    return _at_hand[key]


@cache
def _shared_source() -> bytes:
    """All else that the pictures depend on."""
    game = Path(spit.__file__).parent
    folders = (Path(__file__).with_name("art"), game / "panel", game / "scene")
    files = [file for folder in folders for file in sorted(folder.glob("[a-z]*.py"))]
    return version("pillow").encode() + b"".join(map(Path.read_bytes, files))


def _keep(path: Path, art: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, art)
    for old in sorted(path.parent.glob("*.bin"), key=lambda file: -file.stat().st_mtime)[
        _MOST_KEPT:
    ]:
        old.unlink(missing_ok=True)
