"""Turns a capture's count of samples into the time on one clock, which every `Keys` shares.

Each capture is set against the chip's own timer when it starts, and checked against it before a
time is given out. PIO counts by the processor's clock, which a program can change or stop.
"""

from __future__ import annotations

import sys
import time

from adafruit_ticks import ticks_diff, ticks_ms
from microcontroller import cpu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from fair_buttons.capture import Capture
    from fair_buttons.pio_capture import PioCapture

# CircuitPython allocates memory for an int above 2**30, so the capture's count is kept below it.
_REWIND_US = 1 << 28
_TICKS_PERIOD = 1 << 29
# The low word of each chip's microsecond timer. `time.monotonic_ns` is a coarser view of it.
_TIMERS = {"RP2040": 0x40054028, "RP2350": 0x400B0028}
_COARSEST_US = 2000
_TRIES = 8


class Clock:
    """`capture` has been started. `has_lost` is set when it loses edges, for others to clear."""

    # When the program's first capture started, on the chip's timer and in `ticks_ms`.
    _zero: tuple[int, int] | None = None

    def __init__(self, capture: Capture) -> None:
        self.has_lost = False
        self.rewound_us = 0
        self._capture = capture
        self._sample_us = 1, 1  # As a fraction.
        self._started_us = self._asked_us = self._slack_us = self._offset_us = 0
        self._pio: PioCapture | None = None
        if capture.name == "PIO":
            from memorymap import AddressRange

            self._pio = capture  # type: ignore[assignment]
            assert self._pio
            self._timer = AddressRange(start=_TIMERS[sys.platform], length=4)
            self._cpu_hz, hz = cpu.frequency, self._pio.machine.frequency
            whole_hz = (hz + 500_000) // 1_000_000 * 1_000_000
            if hz != whole_hz:
                # PIO divides the processor's clock in 256ths. At 133 MHz, say, it is a little off.
                divider = (self._cpu_hz * 256 + hz // 2) // hz
                self._sample_us = whole_hz * divider, self._cpu_hz * 256

    @property
    def count(self) -> int:
        """How far the capture has been read."""
        return self.rewound_us + self._capture.now_us

    def catch_up(self) -> None:
        """Read every edge so far."""
        capture = self._capture
        while True:
            capture.poll()
            if capture.lost_from_us is not None:
                self.has_lost = True
            while capture.now_us >= _REWIND_US:
                capture.rewind(_REWIND_US)
                self.rewound_us += _REWIND_US
            if not capture.behind:
                return

    def set(self) -> None:
        """Find when the capture started. The quickest try is the one that nothing interrupted."""
        tries = [self._compare() for _ in range(_TRIES)]
        self._started_us = max(earliest for earliest, _ in tries)
        self._slack_us = min(latest for _, latest in tries) - self._started_us + 2
        if not Clock._zero:
            age_ms = self._elapsed_us(self.count) // 1000
            Clock._zero = self._started_us, (ticks_ms() - age_ms) % _TICKS_PERIOD
        self._offset_us = self._started_us - Clock._zero[0]

    def fault(self) -> str | None:
        """Catches up, and says why times would be wrong, if they would."""
        if not self._pio:
            self.catch_up()
            return None
        earliest, latest = self._compare()
        if cpu.frequency != self._cpu_hz:
            change = f"cpu.frequency has changed from {self._cpu_hz} to {cpu.frequency}"
            return change + ", so times would be wrong: set it before you make Keys"
        if not earliest - self._slack_us <= self._started_us <= latest + 2:
            return "PIO lost time, as in a light sleep or at another cpu.frequency: call clear()"
        return None

    def time_us(self, count: int) -> int:
        return self._offset_us + self._elapsed_us(count)

    def ticks_ms(self, time_us: int) -> int:
        """The same moment in `supervisor.ticks_ms()`. Rounding never puts it in the future."""
        assert Clock._zero
        stamp_ms, now_ms = (Clock._zero[1] + time_us // 1000) % _TICKS_PERIOD, ticks_ms()
        return int(now_ms) if 0 < ticks_diff(stamp_ms, now_ms) <= 2 else stamp_ms

    def _elapsed_us(self, count: int) -> int:
        return count * self._sample_us[0] // self._sample_us[1]

    def _compare(self) -> tuple[int, int]:
        """The earliest and the latest that the capture can have started, by the timer."""
        self._asked_us = time.monotonic_ns() // 1000
        if self._pio:
            self._pio.write = self._timed_write
        self.catch_up()
        after_us = time.monotonic_ns() // 1000
        if self._pio:
            self._pio.write = self._pio.machine.write
            after_us = _exact_us(after_us, self._timer[0:4])
        elapsed_us = self._elapsed_us(self.count)
        return self._asked_us - elapsed_us, after_us - elapsed_us

    def _timed_write(self, words: array[int]) -> None:
        """The second time round the code is in the cache, so every capture has the same delay."""
        assert self._pio
        timer, write = self._timer, self._pio.machine.write
        coarse_ns = time.monotonic_ns()
        for _ in range(2):
            low_word = timer[0:4]
            write(words)
        self._asked_us = _exact_us(coarse_ns // 1000, low_word)


def _exact_us(coarse_us: int, low_word: bytearray) -> int:
    """After a long interruption between the two readings, the earlier one stands."""
    behind_us = (int.from_bytes(low_word, "little") - coarse_us) % (1 << 32)
    return coarse_us + behind_us if behind_us < _COARSEST_US else coarse_us
