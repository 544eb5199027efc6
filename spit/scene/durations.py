"""Lengths of time in words."""

from __future__ import annotations


def milliseconds(time_us: int, resolution_us: int = 1) -> str:
    """As many decimals as a close race needs, and as the buttons can tell."""
    if time_us < resolution_us >= 1000:
        return "< 1 ms"
    if time_us >= 10_000 or resolution_us >= 1000:
        return f"{(time_us + 500) // 1000} ms"
    if time_us >= 1000:
        return f"{time_us // 1000}.{time_us // 100 % 10} ms"
    return f"0.{time_us:03d} ms"


def minutes(time_ms: int) -> str:
    seconds = time_ms // 1000
    return f"{seconds // 60}:{seconds % 60:02d}"
