"""The test bench with real CircuitPython on it."""

from base64 import b64decode, b64encode
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from sim.build import drive
from sim.build.tracing import Tracer
from sim.firmware import setup, uf2
from sim.firmware.errors import FirmwareError
from sim.firmware.process import Process
from sim.firmware.terminal import WAITING_ROOM, Terminal
from sim.rig.base import NVM_BYTES, Rig
from sim.rig.settings import settings_lines, settings_text

# The longest run between two looks at the serial port.
_STRIDE_US = 250_000
_LONGEST_START_US = 30_000_000
_TRACEBACK_US = 100_000  # Long enough for the rest of one to be printed.
_DONE = "Code done running."
_PROGRAM_ENDED = (_DONE, "Running in safe mode!", "Press any key to enter the REPL")


class Emulator(Rig):
    """Boots `firmware`, a CircuitPython UF2 for the Pico or Pico 2, with the game on its drive.

    Takes `Simulator`'s arguments. The board stops for good if the program ends, it is reset
    or capture never begins, and `crash` then says which. A `program` of your own may end.
    A Pico 2 has no flash cache here, so its times mean little, and its RAM cannot be watched.

    For the project's own tools and tests, only this rig has:

    - `power_on_us`, and `watched_reads_us`: when the program read the RAM at `watched_address`;
    - `usb_connected`: set it to plug a computer in or pull it out. Without one there is no log;
    - `copy_to_drive`, with `copying`, and `volume`: the drive's bytes;
    - `type_keys`, and `answered`: all that the serial port has sent since the first of them;
    - `flash`, and `flash_writes`: the place and the new bytes of each erase and each page written;
    - `use_flash` and `follow_reset_of`, to go on with a board that has stopped.
    """

    def __init__(
        self,
        firmware: Path,
        *,
        game: str | None = None,
        position: str | None = None,
        south: str | None = None,
        north: str | None = None,
        seed: int | None = None,
        settings: Mapping[str, object] | None = None,
        settings_file: bytes | None = None,
        nvm: bytes | None = None,
        loop_ms: int = 0,
        battery_volts: float = 4.2,
        program: str | Path | None = None,
    ) -> None:
        """Arguments become lines of `settings.toml`, unless `settings_file` gives it whole."""
        if settings_file is None:
            lines = settings_lines(
                settings, game=game, position=position, south=south, north=north, seed=seed
            )
            settings_file = settings_text({"SPIT_LOG": 1} | lines)
        if loop_ms:
            settings_file += f'\nSPIT_LOOP_MS = "{loop_ms}"\n'.encode()
        files = drive.board_files() if program is None else drive.source_files(Path(program))
        super().__init__(settings_file, files, nvm, runs_game=program is None)
        self.power_on_us = 0  # Negative, once the program has started.
        self.watched_address: int | None = None
        self.watched_reads_us: list[int] = []
        self.usb_connected = True
        self.copying = False
        self.answered: str | None = None
        self.flash_writes: list[tuple[int, bytes]] = []
        self._survivors: object = None  # What RAM and the watchdog keep through a reset.
        self._model = uf2.model_of(Path(firmware))
        self._flash = uf2.read_flash(Path(firmware), self._model)
        self._flash[uf2.NVM_OFFSET : uf2.NVM_OFFSET + NVM_BYTES] = self._first_nvm
        self._node = setup.find_node()
        self._packages = setup.find_packages()
        self._battery_volts = battery_volts
        self._backlight = 0.0
        self._process: Process | None = None
        self._edges: list[tuple[int, int, int]] = []
        self._zero_ns = 0.0
        self._now_us = 0
        self._stopped = False
        self._terminal = Terminal()
        self._tracer = Tracer()

    @property
    def now_us(self) -> int:
        return self._now_us

    @property
    def nvm(self) -> bytes:
        return bytes(self._flash[uf2.NVM_OFFSET : uf2.NVM_OFFSET + NVM_BYTES])

    @property
    def flash(self) -> bytes:
        return bytes(self._flash)

    @property
    def volume(self) -> bytes:
        return bytes(self._flash[uf2.DRIVE_OFFSET :])

    @property
    def backlight(self) -> float:
        return self._backlight

    def run_until(self, time_us: int) -> None:
        if self._process is None and not self._stopped:
            self._power_on()
        while self._now_us < time_us and not self._stopped:
            was_sound = self.crash is None
            reply = self._run(time_us)
            self._observe(reply)
            self._now_us = self._capture_us(reply["now_ns"])
            if was_sound and self.crash is not None:
                time_us = max(time_us, self._now_us + _TRACEBACK_US)
        # As on the host, time passes for a board that has stopped.
        self._now_us = max(self._now_us, time_us)

    def close(self) -> None:
        self._stopped = True
        if self._process is not None:
            self._process.close()
            self._process = None

    def _schedule(self, edges: list[tuple[int, int, int]]) -> None:
        self._edges += edges

    def use_flash(self, flash: bytes) -> None:
        """Before power-on: be the board that had this `flash`, switched on again."""
        self._flash = bytearray(flash)
        self.files = {}

    def follow_reset_of(self, earlier: "Emulator") -> None:
        """Be that same board, starting again after the reset that ended its run."""
        self.use_flash(earlier.flash)
        self._survivors = earlier._survivors

    def copy_to_drive(
        self,
        changes: Mapping[str, bytes | None],
        *,
        sectors_per_write: int,
        pause_us: int,
        eject: bool = True,
    ) -> None:
        """Have the computer write these files over USB, or remove those with `None`.

        The board must be running. The copy goes on as time passes, from when it is plugged in.
        """
        assert self._process is not None
        reply = self._process.ask(
            changes=_encode_files(changes),
            sectors_per_write=sectors_per_write,
            pause_us=pause_us,
            eject=eject,
        )
        self._check_fit(reply)
        self.copying = True

    def type_keys(self, keys: bytes) -> None:
        """Send these to the serial port. From then on, the board outlives its program."""
        assert self._process is not None
        self._process.ask(keys=list(keys))
        self.answered = self.answered or ""

    def _check_fit(self, reply: Mapping[str, Any]) -> None:
        if not reply["fits"]:
            self.close()
            megabytes = len(self.volume) // 2**20
            raise FirmwareError(f"the files do not fit on CIRCUITPY, which holds {megabytes} MB")

    def _power_on(self) -> None:
        self._process = Process(self._node, self._packages)
        files = self.files
        if files and not self._runs_game and files.keys().isdisjoint(WAITING_ROOM):
            files = files | WAITING_ROOM
        built = self._process.ask(
            chip=self._model.chip,
            flash=_encode(self._flash),
            files=_encode_files(files) or None,
            drive_offset=uf2.DRIVE_OFFSET,
            buttons=sorted({pin for pin in self._buttons().values() if pin is not None}),
            parts=self._wiring.parts,
            battery_volts=self._battery_volts,
            survivors=self._survivors,
        )
        self._check_fit(built)
        self._keep_flash(built)
        self.flash_writes.clear()

        # Nothing can be given a time until it is known when capture began.
        replies = [self._run(0)]
        while replies[-1]["zero_ns"] is None and not self._stopped:
            if replies[-1]["now_ns"] >= _LONGEST_START_US * 1000:
                self._stop(f"capture had not begun {_LONGEST_START_US // 10**6} s after power-on")
            else:
                replies.append(self._run(0))
        self._zero_ns = replies[-1]["zero_ns"] or replies[-1]["now_ns"]
        self.power_on_us = self._capture_us(0)
        for reply in replies:
            self._observe(reply)

    def _run(self, until_us: int) -> dict[str, Any]:
        assert self._process is not None
        reply = self._process.ask(
            edges=self._edges,
            until_us=until_us,
            most_us=_STRIDE_US,
            watch=self.watched_address,
            usb_connected=self.usb_connected,
        )
        self._edges = []
        self._keep_flash(reply)
        lines_before = len(self.console)
        self._hear(reply["serial"])
        if self.answered is None:
            self._stop_if_ended(self.console[lines_before:])
        else:
            self.answered += reply["serial"]
        if reply["fault"]:
            self._stop(reply["fault"])
        return reply

    def _stop_if_ended(self, lines: list[str]) -> None:
        for line in lines:
            if line.startswith(_DONE) and not self._runs_game:
                self._stopped = True
            elif line.startswith(_PROGRAM_ENDED) and not self._stopped:
                self._stop(f"the program ended: {line}")

    def _shows(self, line: str) -> bool:
        return self._terminal.shows(line)

    def _readable(self, line: str) -> str:
        """A traceback gets the source's files, lines and names."""
        return self._tracer.traced(line)

    def _stop(self, cause: str) -> None:
        self._stopped = True
        self.crash = self.crash or cause

    def _keep_flash(self, reply: Mapping[str, Any]) -> None:
        for offset, encoded in reply["flash"]:
            contents = b64decode(encoded)
            self._flash[offset : offset + len(contents)] = contents
            self.flash_writes.append((offset, contents))

    def _observe(self, reply: Mapping[str, Any]) -> None:
        for command, data, time_ns in reply["commands"]:
            self.panel.receive(command, b64decode(data), self._capture_us(time_ns))
        self.tones += [(self._capture_us(time_ns), hz) for time_ns, hz in reply["tones"]]
        self._backlight = reply["backlight"]
        self.copying = reply["copying"]
        self._survivors = reply["survivors"]
        self.was_reset = self._survivors is not None
        self.watched_reads_us += map(self._capture_us, reply["watched_reads"])

    def _capture_us(self, time_ns: float) -> int:
        return round(time_ns - self._zero_ns) // 1000


def _encode(data: bytes | bytearray) -> str:
    return b64encode(data).decode()


def _encode_files(files: Mapping[str, bytes | None]) -> list[tuple[str, str | None]]:
    return [(path, None if data is None else _encode(data)) for path, data in files.items()]
