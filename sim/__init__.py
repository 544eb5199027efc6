"""Spit's desktop simulator. docs/developing.md describes its public API."""

from sim.rig.edges import Edge, Level
from sim.rig.simulator import Simulator

__all__ = ["Edge", "Level", "Simulator"]
