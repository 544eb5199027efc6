"""Runs a rig for a benchmark: with progress shown, and no figure from a run that crashed."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import sim.deploy
from sim.bench.figure import MeasurementError
from sim.build import drive
from sim.build.linking import link
from sim.cli.progress import Progress
from sim.firmware import Emulator
from sim.rig.base import Rig
from sim.rig.settings import settings_text

_STEP_US = 1_000_000
_STARTER = Path(sim.deploy.__file__).with_name("settings.toml")


@dataclass(frozen=True)
class Bench:
    """What a figure is measured on. With no `spi_hz`, the clock is the default."""

    firmware: Path
    spi_hz: int | None = None

    def board(
        self,
        lines: Mapping[str, object] | None = None,
        *,
        probes: str = "",
        nvm: bytes | None = None,
        volts: float = 4.2,
    ) -> Emulator:
        """A new board as `deploy` leaves it, with these lines added to its settings.

        So the log is off, as on a handheld that is being played. `probes` go in front of code.py.
        """
        clock = {"SPIT_SPI_HZ": self.spi_hz} if self.spi_hz else {}
        settings = _STARTER.read_bytes() + settings_text({**clock, **(lines or {})})
        board = Emulator(self.firmware, settings_file=settings, nvm=nvm, battery_volts=volts)
        use_code(board, b"".join(map(probe, probes.split())) + board.files["code.py"])
        return board


def use_code(board: Emulator, code: bytes) -> None:
    """As its code.py. What that imports from the game must be linked under its own names."""
    if b"\nfrom spit." in code:
        settings = board.files["settings.toml"]
        board.files = link(drive.source_files() | {"code.py": code}) | {"settings.toml": settings}
    board.files["code.py"] = code


def run_until(rig: Rig, time_us: int, progress: Progress | None = None) -> None:
    while True:
        rig.run_until(min(time_us, rig.now_us + _STEP_US))
        if rig.crash is not None:
            name = type(rig).__name__.lower()
            raise MeasurementError(f"the game crashed on the {name}:\n{rig.crash}")
        if rig.now_us >= time_us:
            return
        if progress is not None:
            progress.show(rig.now_us // 10**6, None, "s")


def probe(name: str) -> bytes:
    """One of the CircuitPython programs in `probes/`."""
    return (Path(__file__).with_name("probes") / f"{name}.py").read_bytes()


def readings(rig: Rig, label: str) -> list[list[str]]:
    """The other words of each line that a probe began with `label`."""
    return [line.split()[1:] for line in rig.console if line.startswith(label + " ")]
