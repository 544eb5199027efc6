"""How much of the drive the game takes."""

from sim.bench.figure import Figure
from sim.bench.firmware.running import Bench
from sim.rig import drive

_CLUSTER_BYTES = 512


def kilobytes() -> float:
    """In whole clusters, as the drive stores them."""
    clusters = sum(-(-len(data) // _CLUSTER_BYTES) for data in drive.contents().values())
    return clusters * _CLUSTER_BYTES / 1024


def measure(bench: Bench) -> list[Figure]:
    return [Figure("On the drive", kilobytes(), "KB", at_most=850)]
