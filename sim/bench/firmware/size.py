"""How much of the drive the game takes."""

from sim.bench.figure import Figure
from sim.bench.firmware.running import Bench
from sim.build import drive


def kilobytes() -> float:
    return drive.size_on_drive(drive.board_files()) / 1024


def measure(bench: Bench) -> list[Figure]:
    return [Figure("On the drive", kilobytes(), "KB", at_most=800)]
