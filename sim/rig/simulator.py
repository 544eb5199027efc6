"""The handheld on host Python, in virtual time."""

import threading
import traceback
from collections.abc import Mapping
from pathlib import Path
from types import SimpleNamespace

from sim.build import drive
from sim.rig import hang
from sim.rig.base import Rig
from sim.rig.settings import settings_lines, settings_text
from sim.rig.virtual.circuit import PASS_US
from sim.rig.virtual.flash import PowerCut
from sim.rig.virtual.hardware import Hardware, Reset
from sim.rig.virtual.interpreter import Interpreter

# A program that has slept this long without watching the buttons is never going to.
_BOOT_LIMIT_US = 600_000_000
_CLOSING_S = 1.0
_LOOK_US = 200


class _SwitchedOff(SystemExit):
    """Ends the program's thread, quietly wherever it is raised."""


class Simulator(Rig):
    """Runs `code.py` unchanged, on models of the hardware.

    The program has a thread of its own, but runs only inside `run_until`, while the caller
    waits. Its `time.sleep` is where the clock moves and where control comes back. A program that
    stops sleeping is ended as a crash. A `program` other than the game need never sleep: the clock
    also moves a little each time that it looks at its pins or the time.

    Only this rig has `hardware` and `interpreter`, and `loop_us`: the least length of a pass.
    """

    def __init__(
        self,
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
        program = None if program is None else Path(program)
        origins, files = drive.origins(program), drive.source_files(program)
        super().__init__(settings_file, files, nvm, runs_game=program is None)
        self.hardware = Hardware(
            self._wiring.parts, self.panel, self.tones, self._first_nvm, battery_volts
        )
        self.loop_us = loop_ms * 1000
        circuit = self.hardware.circuit
        if program is not None:
            circuit.on_look = lambda: self._pass_time(_LOOK_US)
            circuit.on_wait = self._pass_time
        clock = SimpleNamespace(
            sleep=self._sleep,
            monotonic=lambda: circuit.look_at_clock() / 1e6,
            monotonic_ns=lambda: circuit.look_at_clock() * 1000,
        )
        poll = SimpleNamespace(ipoll=self._wait_ms)
        select = SimpleNamespace(poll=lambda: poll)  # As much as `asyncio` needs, in order to wait.
        modules = self.hardware.modules() | {"time": clock, "select": select}
        self.interpreter = Interpreter(self.files, modules, self._hear, origins)

        self._until_us = 0
        self._thread: threading.Thread | None = None
        self._stopped = False
        self._device_turn = threading.Semaphore(0)
        self._caller_turn = threading.Semaphore(0)

    @property
    def now_us(self) -> int:
        return self._until_us

    @property
    def nvm(self) -> bytes:
        return bytes(self.hardware.nvm.contents)

    @property
    def backlight(self) -> float:
        return self.hardware.backlight

    def run_until(self, time_us: int) -> None:
        self._until_us = max(time_us, self._until_us)
        if self._stopped:
            return
        if self._thread is None:
            self._thread = threading.Thread(target=self._power_on, daemon=True)
            self._thread.start()
        else:
            self._device_turn.release()
        watch = hang.HangWatch(self._thread, self.interpreter.builtins)
        while not self._caller_turn.acquire(timeout=hang.LOOK_S) and not self._stopped:
            if report := watch.look(self.hardware.circuit.now_us):
                self._fail(report)
                self._stopped = True
                hang.end(self._thread, _SwitchedOff)

    def close(self) -> None:
        self._stopped = True
        if self._thread:
            self._device_turn.release()
            self._thread.join(_CLOSING_S)
            hang.end(self._thread, _SwitchedOff)

    def _schedule(self, edges: list[tuple[int, int, int]]) -> None:
        self.hardware.circuit.schedule(edges)

    def _power_on(self) -> None:
        self.hardware.parts = self._wiring.parts
        if not self._runs_game:
            # A button that is down at time 0 is down when the program first looks.
            self.hardware.circuit.apply_before(1)
        try:
            self.interpreter.run("code.py")
        except _SwitchedOff:
            pass
        except Reset:
            self.was_reset = True
        except PowerCut:
            raise
        except BaseException as error:
            # As on a board, `sys.exit()` is one way for a program to end.
            if self._runs_game or not isinstance(error, SystemExit):
                self._hear("\n" * bool(self._partial_line) + traceback.format_exc())
        finally:
            self._hear("\n" * bool(self._partial_line))
            self._stopped = True
            self._caller_turn.release()

    def _fail(self, report: str) -> None:
        """Report a crash that the program could not print for itself."""
        self.crash = self.crash or report
        if self.echo:
            self.echo(report)

    def _sleep(self, seconds: float) -> None:
        self._pass_time(round(seconds * 1e6), self.loop_us or (PASS_US if self._runs_game else 1))

    def _wait_ms(self, duration_ms: int) -> tuple[()]:
        """With no streams to hear from, a wait with no end is only a long one."""
        if duration_ms:
            self._sleep(1 if duration_ms < 0 else duration_ms / 1000)
        return ()

    def _pass_time(self, duration_us: int, least_us: int = 0) -> None:
        hardware, circuit = self.hardware, self.hardware.circuit
        if threading.current_thread() is not self._thread:
            return  # Blinka's refresh thread, in the moment before it is stopped.
        if not circuit.capturing and self.crash is None:
            circuit.boot_us += duration_us
            self.panel.rest(duration_us)
            if circuit.boot_us > _BOOT_LIMIT_US:
                raise RuntimeError("the program never started to watch the buttons")
            return

        wake_us = circuit.now_us + max(duration_us, least_us)
        while wake_us > self._until_us and not self._stopped:
            self._caller_turn.release()
            self._device_turn.acquire()
        if self._stopped:
            raise _SwitchedOff
        circuit.run_to(wake_us)
        if hardware.watchdog.has_expired():
            self._fail("The watchdog was not fed, and reset the board.")
            raise Reset
