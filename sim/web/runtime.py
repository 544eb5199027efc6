"""MicroPython for the browser."""

from sim import packages

_PACKAGE = "node_modules/@micropython/micropython-webassembly-pyscript"


def files() -> dict[str, bytes]:
    """The runtime's files, by their names in the site. The first call fetches them."""
    folder = packages.install() / _PACKAGE
    return {
        # Some hosts do not know that `.mjs` is JavaScript.
        "micropython.js": (folder / "micropython.mjs").read_bytes(),
        "micropython.wasm": (folder / "micropython.wasm").read_bytes(),
    }
