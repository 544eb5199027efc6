"""The one clock by which everything on a screen is timed.

CircuitPython allocates memory for each sum on an int above 2**30, which in microseconds is 18
minutes. So the loop winds the capture's time back every few minutes, and nothing else may keep such
a time. It keeps what this clock reads, which starts again at each screen and each deal, and stands
still through a pause.
"""

from __future__ import annotations


class Clock:
    """`zero_us` is the capture's time at which it reads 0."""

    def __init__(self, zero_us: int = 0) -> None:
        self.zero_us = zero_us

    def read(self, capture_us: int) -> int:
        return capture_us - self.zero_us


def earliest(first_us: int | None, second_us: int | None) -> int | None:
    """The sooner of two timers. None is a timer that is not running."""
    if first_us is None or (second_us is not None and second_us < first_us):
        return second_us
    return first_us
