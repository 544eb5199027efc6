"""Runs the files of CIRCUITPY on host Python, with a board's own modules and nothing else.

Each interpreter has its own table of modules and never touches `sys.modules`. So several
handhelds can run in one process, and a new one sees the files as they now are on disk.
"""

import __future__

import builtins
import errno
import importlib
import importlib.util
import io
import os
import sys
import tomllib
import traceback
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from types import CodeType, ModuleType, SimpleNamespace
from typing import IO, Any

# The host's will do for these, which CircuitPython has too.
_STANDARD = {"__future__", "array", "binascii", "collections", "json", "math", "struct"}
_STANDARD |= {"errno", "random", "re"}
# A board has these too, but there is no model of them.
_UNMODELLED = {"alarm", "audiobusio", "audiocore", "audiomixer", "audiomp3", "audiopwmio"}
_UNMODELLED |= {"countio", "neopixel_write", "pulseio", "rotaryio", "rtc", "storage", "synthio"}
_UNMODELLED |= {"touchio", "usb_cdc", "usb_hid", "usb_midi"}
# Blinka's Python versions of modules that are built into the firmware.
_BLINKA = {"bitmaptools", "busdisplay", "displayio", "fontio", "fourwire", "terminalio"}
_BLINKA |= {"epaperdisplay", "i2cdisplaybus", "paralleldisplaybus", "vectorio"}
# Blinka's `terminalio` reads its font with this, which must make the same kind of bitmap.
_BLINKA |= {"adafruit_bitmap_font"}


@cache
def _compile(source: bytes, filename: str, is_library: bool) -> CodeType:
    # CircuitPython never evaluates annotations, and its libraries rely on that.
    flags = __future__.annotations.compiler_flag if is_library else 0
    code: CodeType = compile(source, filename, "exec", flags, dont_inherit=True)
    return code


def _in_place(fill_row: Callable[[Any, int, Any], Any]) -> Callable[[Any, int, Any], Any]:
    """The firmware's `fill_row` fills the buffer that it is given. Blinka's returns another."""

    def filling(display: Any, y: int, buffer: Any) -> Any:
        pixels = bytes(fill_row(display, y, buffer))[: display.width * 2]
        buffer[: len(pixels)] = pixels
        return buffer

    return filling


def _releasable(four_wire: type, buses: list[object]) -> type:
    """The firmware's `release_displays` frees a bus's pins. Blinka's never hears of the bus."""

    def keep(bus: Any, *arguments: Any, **named: Any) -> None:
        four_wire.__init__(bus, *arguments, **named)  # type: ignore[misc]
        buses.append(bus)

    def deinit(bus: Any) -> None:
        for pin in filter(None, (bus._dc, bus._chip_select, bus._reset)):
            pin.deinit()

    return type("FourWire", (four_wire,), {"__init__": keep, "deinit": deinit})


class Interpreter:
    """`origins` says where on this computer the drive's files came from."""

    def __init__(
        self,
        drive: Mapping[str, bytes],
        built_in: Mapping[str, Any],
        serial: Callable[[str], None],
        origins: Mapping[str, Path] | None = None,
    ) -> None:
        self.modules: dict[str, Any] = dict(built_in)
        self.modules["sys"] = SimpleNamespace(
            modules=self.modules, path=[], platform="RP2040", exit=sys.exit
        )
        self.modules["os"] = SimpleNamespace(urandom=os.urandom, getenv=self._getenv)
        self.modules["traceback"] = SimpleNamespace(
            format_exception=traceback.format_exception, print_exception=self._print_exception
        )
        # The host collects for itself; --firmware shows what memory does on a board.
        self.modules["gc"] = SimpleNamespace(collect=lambda: None, mem_free=lambda: 0)
        self._hardware = set(built_in)
        self._drive = drive
        self._origins = origins or {}
        self._serial = serial
        shared = vars(builtins) | {"print": self._print}
        self.builtins = shared | {"__import__": self._import, "open": self._open}
        self._blinka_builtins = shared | {"__import__": self._import_for_blinka}

    def run(self, path: str) -> None:
        scope = {"__name__": "__main__", "__builtins__": self.builtins}
        exec(self._code(path, self._drive[path]), scope)

    def load(self, name: str) -> Any:
        """Import a module as the device's code would."""
        if name in self.modules:
            return self.modules[name]
        parent, _, child = name.rpartition(".")
        package = self.load(parent) if parent else None
        if name in self.modules:
            return self.modules[name]
        if name in _STANDARD:
            return importlib.import_module(name)

        path, source, scope = self._find(name)
        module = self.modules[name] = ModuleType(name)
        module.__package__ = name if path.endswith("/__init__.py") else parent
        del module.__spec__  # From Python 3.15, a traceback through an empty one gives a warning.
        vars(module).update(__file__=path, __builtins__=scope)
        try:
            exec(self._code(path, source), vars(module))
        except BaseException:
            del self.modules[name]
            raise
        if name == "displayio":
            # Blinka refreshes from a thread, in real time. Here the program does all drawing.
            module._stop_background()
        elif name == "busdisplay":
            module.BusDisplay.fill_row = _in_place(module.BusDisplay.fill_row)
        elif name == "fourwire":
            buses = self.load("displayio").display_buses
            vars(module)["FourWire"] = _releasable(module.FourWire, buses)
        if package:
            setattr(package, child, module)
        return module

    def _code(self, path: str, source: bytes) -> CodeType:
        """Named for the real file, if that has this text, so that debuggers can find it."""
        filename = f"CIRCUITPY/{path}" if path in self._drive else path
        with suppress(KeyError, OSError):
            if self._origins[path].read_bytes() == source:
                filename = self._origins[path].as_posix()
        return _compile(source, filename, path.startswith("lib/"))

    def _find(self, name: str) -> tuple[str, bytes, dict[str, Any]]:
        top, *rest = name.split(".")
        if top in _BLINKA and (spec := importlib.util.find_spec(top)) and spec.origin:
            stem = Path(spec.origin).parent.joinpath(*rest)
            options = [stem.with_suffix(".py"), stem / "__init__.py"] if rest else [spec.origin]
            for file in map(Path, options):
                if file.exists():
                    return str(file), file.read_bytes(), self._blinka_builtins
        for folder in ("", "lib/"):
            for ending in ("/__init__.py", ".py"):
                path = folder + name.replace(".", "/") + ending
                if path in self._drive:
                    return path, self._drive[path], self.builtins
        places = [folder + name.replace(".", "/") for folder in ("", "lib/")]
        for path in (place + ending for place in places for ending in ("/__init__.mpy", ".mpy")):
            if path in self._drive:
                raise ImportError(f"{path} is compiled; give its source, or use --firmware")
        for place in places:
            if any(path.startswith(place + "/") for path in self._drive):
                return place + "/__init__.py", b"", self.builtins
        hint = " among the models; use --firmware" if name in _UNMODELLED else ""
        raise ModuleNotFoundError(f"no module named '{name}'{hint}")

    def _import(
        self,
        name: str,
        scope: Mapping[str, Any] | None = None,
        _locals: object = None,
        names: Sequence[str] | bool | None = None,
        level: int = 0,
    ) -> Any:
        if names == [] and scope is not None and scope is _locals:
            # So the host's own C code asks for a module, as `breakpoint()` does for a debugger.
            return builtins.__import__(name)
        if level and scope:
            name = importlib.util.resolve_name("." * level + name, scope["__package__"])
        module = self.load(name)
        if not names:
            return self.load(name.partition(".")[0])
        is_package = getattr(module, "__package__", None) == name
        for child in names if is_package and names is not True else ():
            if child != "*" and not hasattr(module, child):
                setattr(module, child, self.load(f"{name}.{child}"))
        return module

    def _import_for_blinka(self, name: str, *arguments: Any) -> Any:
        """Blinka stands in for firmware, so it may also use whatever the host has."""
        top, relative = name.partition(".")[0], len(arguments) == 4 and arguments[3]
        if relative or top in _BLINKA or top in self._hardware:
            return self._import(name, *arguments)
        return builtins.__import__(name, *arguments)

    def _open(self, path: str, mode: str = "r") -> IO[Any]:
        if set(mode) - set("rbt"):
            raise OSError(errno.EROFS, "Read-only filesystem")
        if path.lstrip("/") not in self._drive:
            raise OSError(errno.ENOENT, f"No such file/directory: {path}")
        file = io.BytesIO(self._drive[path.lstrip("/")])
        return file if "b" in mode else io.TextIOWrapper(file, "utf-8")

    def _getenv(self, key: str, default: object = None) -> object:
        text = self._drive.get("settings.toml", b"").decode()
        return tomllib.loads(text).get(key, default)

    def _print_exception(self, kind: Any, error: Any = None, trace: Any = None) -> None:
        self._serial("".join(traceback.format_exception(error or kind)))

    def _print(self, *values: object, sep: str = " ", end: str = "\n", flush: bool = False) -> None:
        self._serial(sep.join(map(str, values)) + end)
