"""Puts the site together. Every address in it is relative, so it works under any path."""

import base64
import hashlib
import html
import json
from pathlib import Path

from sim import releases
from sim.errors import InputError
from sim.formats.saving import write_atomically
from sim.keyboard import KEYS
from sim.web import art, drive, icon, runtime
from spit.scene.colours import SEAT_COLOURS

_PAGE = Path(__file__).parent / "page"
_DRIVE = "spit-drive.bin"
_WORKER = "worker.js"


def build() -> dict[str, bytes]:
    """Each file by its name."""
    files = runtime.files() | {_DRIVE: drive.packed(), "colours.css": _colours_css()}
    files |= {"pictures.json": art.pictures(), "fredoka-one.woff": art.font()}
    files |= {f"icon-{size}.png": icon.png(size) for size in (192, 512)}
    for path in sorted(_PAGE.iterdir()):
        if path.suffix in (".html", ".css", ".js", ".webmanifest"):
            files[path.name] = path.read_bytes()
    files["index.html"] = _filled_in(files["index.html"], list(files))
    return with_worker(files, files.pop(_WORKER))


def with_worker(files: dict[str, bytes], worker: bytes) -> dict[str, bytes]:
    """The worker has each file's hash to check it by, so it changes whenever one of them does.

    That is how a browser finds a new version.
    """
    hashes = {name: _integrity(data) for name, data in files.items()}
    version = hashlib.sha256(json.dumps(hashes).encode() + worker).hexdigest()[:16]
    listed = json.dumps({"version": version, "hashes": hashes})
    return files | {_WORKER: f"const SITE = {listed};\n".encode() + worker}


def write(folder: Path) -> None:
    """Into a new or empty folder, or over an earlier build. Other files there are left alone."""
    if folder.exists() and not folder.is_dir():
        raise InputError(f"--out {folder}: is a file, not a folder")
    files = build()
    taken = [name for name in files if (folder / name).exists()]
    if taken and _DRIVE not in taken:
        raise InputError(f"--out {folder}: would overwrite {taken[0]}, which is not Spit's")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        # The drive marks the folder as ours, and the worker announces that the rest is there.
        for name in sorted(files, key=lambda name: (name != _DRIVE, name == _WORKER)):
            write_atomically(folder / name, files[name])
    except OSError as error:
        raise InputError(f"--out {folder}: {error.strerror}") from None


def _integrity(data: bytes) -> str:
    """A hash in the form that a browser's `Request` takes."""
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


def _filled_in(page: bytes, names: list[str]) -> bytes:
    """Naming every module saves a round trip for each level of imports."""
    modules = [name for name in names if name.endswith(".js") and name not in (_WORKER, "start.js")]
    links = "\n    ".join(f'<link rel="modulepreload" href="{name}">' for name in modules)
    page = page.replace(b"<!-- modules -->", links.encode())
    page = page.replace(b"{keys}", html.escape(json.dumps(_keys())).encode())
    return page.replace(b"{release}", releases.CURRENT.encode())


def _keys() -> dict[str, str]:
    """The button for each key, by the browser's name for the key's place."""
    codes = {";": "Semicolon", "Space": "Space", "Escape": "Escape"}
    return {codes.get(key, f"Key{key}"): button for button, keys in KEYS.items() for key in keys}


def _colours_css() -> bytes:
    south, north = SEAT_COLOURS
    return f":root {{ --south: #{south:06x}; --north: #{north:06x}; }}\n".encode()
