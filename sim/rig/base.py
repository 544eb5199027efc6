"""What the host simulator and the firmware emulator share: a handheld on a test bench."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, Self

from PIL import Image

from sim.releases import Release
from sim.rig.edges import PINS, Edge, Level
from sim.rig.entries import read_entry
from sim.rig.panel import PANELS, Panel
from sim.rig.settings import laid_over
from sim.rig.virtual.circuit import HIGH
from spit.device.controllers import NAMES as DISPLAYS
from spit.device.wiring import Chip, Wiring
from spit.play.buttons import NAMES
from spit.stored.settings import Settings

NVM_BYTES = 4096
_MOST_TONES = 65_536
_WAIT_STEP_US = 5_000
_TRACEBACK = "Traceback (most recent call last)"


class Rig(ABC):
    """Runs `code.py`, drives its buttons and watches its screen and serial port.

    Times are whole microseconds since capture began, like the log's `t`.

    Beside the public API, both rigs have these for the project's own tools and tests:

    - `files`: CIRCUITPY's contents by path, which may be changed before power-on;
    - `panel`: the display's controller, and `backlight`: its duty cycle from 0 to 1;
    - `tones`: the piezo's changes of pitch as `(time_us, hz)`, which a listener may take away;
    - `was_reset`: whether the program or the watchdog restarted the board;
    - `echo`: if it is set, it is given each line of `console` as soon as that is printed.
    """

    def __init__(
        self,
        settings_file: bytes,
        files: dict[str, bytes],
        nvm: bytes | None,
        runs_game: bool,
    ) -> None:
        if nvm is not None and len(nvm) != NVM_BYTES:
            raise ValueError(f"nvm must be {NVM_BYTES} bytes, not {len(nvm)}")
        self.log: list[dict[str, Any]] = []
        self.console: list[str] = []
        self.crash: str | None = None
        settings_file = laid_over(settings_file, files.get("settings.toml", b""))
        self.files = files | {"settings.toml": settings_file}
        self.panel: Panel = PANELS[Settings(settings_file).choice("DISPLAY", DISPLAYS)]()
        self.tones: deque[tuple[int, int]] = deque(maxlen=_MOST_TONES)
        self.was_reset = False
        self.echo: Callable[[str], None] | None = None
        self._first_nvm = b"\xff" * NVM_BYTES if nvm is None else bytes(nvm)
        # The bench is wired as the settings say, as a maker's own build would be.
        self._wiring = Wiring(Settings(settings_file))
        self._runs_game = self.panel.insists_on_rests = runs_game
        self._partial_line = ""
        self._last_wait = 0, 0

    @property
    @abstractmethod
    def backlight(self) -> float: ...

    @property
    @abstractmethod
    def now_us(self) -> int:
        """How far the clock has run."""

    @property
    @abstractmethod
    def nvm(self) -> bytes:
        """The non-volatile memory as it stands."""

    @abstractmethod
    def run_until(self, time_us: int) -> None:
        """Run until the clock reads at least `time_us`. The first call powers on."""

    @abstractmethod
    def close(self) -> None:
        """Switch off."""

    @abstractmethod
    def _schedule(self, edges: list[tuple[int, int, int]]) -> None:
        """Queue `(time_us, GP number, state)` edges, as `Circuit` has them, sorted by time."""

    def add_edges(self, edges: Iterable[Edge]) -> None:
        """Schedule raw contact edges, in any order. None may lie in the past."""
        pins = self._buttons()
        now_us = self.now_us
        wired = []
        for edge in edges:
            time_us, button, down = edge
            if button not in pins:
                raise ValueError(f"no button is called {button!r}; use one of {', '.join(pins)}")
            if time_us < now_us:
                raise ValueError(f"{button} at {time_us} us is in the past: it is {now_us} us")
            is_high = isinstance(edge, Level) and not down
            # A button that the settings leave out is connected to nothing.
            if (pin := pins[button]) is not None:
                wired.append((time_us, pin, HIGH if is_high else int(bool(down))))
        self._schedule(sorted(wired, key=lambda edge: edge[0]))

    def tap(self, button: str, at_us: int | None = None, hold_us: int = 40_000) -> None:
        """Schedule a clean press and release, by default for now."""
        start_us = self.now_us if at_us is None else at_us
        self.add_edges([Edge(start_us, button, True), Edge(start_us + hold_us, button, False)])

    def advance(self, duration_us: int) -> None:
        self.run_until(self.now_us + duration_us)

    def wait_for(self, event: str, timeout_us: int = 60_000_000) -> dict[str, Any]:
        """Run until the log gains an entry of this name, and return it.

        One pass of the program can log several entries, so a wait that directly follows another
        goes on from the entry that was returned. Raises TimeoutError if none comes in time, and
        RuntimeError as soon as the program crashes.
        """
        end_us = self.now_us + timeout_us
        waited_us, entries_read = self._last_wait
        if waited_us != self.now_us:
            entries_read = len(self.log)
        while True:
            for entry in self.log[entries_read:]:
                entries_read += 1
                if entry["event"] == event:
                    self._last_wait = self.now_us, entries_read
                    return entry
            if self.crash is not None:
                raise RuntimeError(f"the program crashed before any {event!r}:\n{self.crash}")
            if self.now_us >= end_us:
                last = self.log[-1] if self.log else "none"
                raise TimeoutError(f"no {event!r} in {timeout_us:,} us; the last entry is {last}")
            self.run_until(min(self.now_us + _WAIT_STEP_US, end_us))

    def use_folder(self, folder: Path) -> None:
        """Before power-on: make this folder's files CIRCUITPY, its `settings.toml` among them."""
        found = sorted(path for path in folder.rglob("*") if path.is_file())
        self.files.clear()
        self.files |= {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}

    def use_release(self, release: Release) -> None:
        """Before power-on: be a handheld of an earlier release, with the same `settings.toml`."""
        settings_file = self.files["settings.toml"]
        self.files.clear()
        self.files |= {**release.source, "settings.toml": settings_file}
        self._wiring = Wiring(Settings(settings_file), pin_map=release.pin_map())
        self.panel.insists_on_rests = False

    def use_chip(self, chip: Chip) -> None:
        """Before power-on: wire the bench for another board, which may have more pins."""
        self._wiring = Wiring(Settings(self.files["settings.toml"]), chip)

    def events(self, *names: str) -> list[dict[str, Any]]:
        """The log's entries with these names."""
        return [entry for entry in self.log if entry["event"] in names]

    def screen(self) -> Image.Image:
        """The 320x240 picture, south at the bottom."""
        return self.panel.image()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _buttons(self) -> dict[str, int | None]:
        """The GP number of each name that a button may be given."""
        named = dict(zip(NAMES, self._wiring.buttons, strict=True))
        return named if self._runs_game else {**PINS, **named}

    def _shows(self, line: str) -> bool:
        """Whether a line belongs in the console."""
        return True

    def _readable(self, line: str) -> str:
        """A line of the console, as it is to be kept."""
        return line

    def _hear(self, text: str) -> None:
        """Take output from the serial port."""
        if self._partial_line and read_entry(text):
            text = "\n" + text  # Or a print with no newline would swallow the entry.
        *lines, self._partial_line = (self._partial_line + text).replace("\r", "").split("\n")
        for line in lines:
            if entry := read_entry(line):
                self.log.append(entry)
                continue
            if not self._shows(line):
                continue
            line = self._readable(line)
            self.console.append(line)
            if self.echo:
                self.echo(line)
            if self.crash is not None:
                self.crash += "\n" + line
            elif _TRACEBACK in line:
                self.crash = line
