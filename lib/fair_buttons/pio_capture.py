"""Reads the samples that `pio_program` pushes, from a ring that DMA fills."""

from __future__ import annotations

from array import array

from adafruit_ticks import ticks_diff, ticks_ms

from fair_buttons.capture import Capture
from fair_buttons.debounce import Debouncer
from fair_buttons.pio_program import LONG_COUNT_BITS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from digitalio import DigitalInOut
    from rp2pio import StateMachine

# No word is this low, so it marks a slot that has been read.
READ = -0x10000001
# How far the millisecond clock may be ahead of the samples.
_TICKS_ERROR_US = 2000
_BLANK_WORDS = 64


class PioCapture(Capture):
    """`keys` gives the key for each bit of a sample, and `inputs` holds each key's pin.

    `high` has the bits of a sample that are set by a press.
    """

    name = "PIO"
    resolution_us = 1

    def __init__(
        self,
        machine: StateMachine,
        instructions: array[int],
        count_bits: int,
        ring: array[int],
        keys: dict[int, int],
        inputs: list[DigitalInOut],
        high: int,
    ) -> None:
        super().__init__(Debouncer(len(keys)))
        self.inputs = inputs
        self.machine = machine
        # A poll asks for a sample through this, so that its moment can be timed.
        self.write: Callable[[array[int]], None] = machine.write
        # The firmware knows a loaded program by its address, so no other may be put there.
        self._instructions = instructions
        self._count_bits = count_bits
        self._ring = ring
        self._keys = keys
        self._high = high
        self._ask = array("i", [-1])
        self._next: int | None = 0
        self._countdown = 0  # At the last sample read.
        self._pins = self._next_pins = sum(keys)
        self._caught_up_us = 0

    def rewind(self, by_us: int) -> None:
        super().rewind(by_us)
        self._caught_up_us -= by_us

    def deinit(self) -> None:
        self.machine.stop_background_read()
        self.machine.deinit()
        for pin in self.inputs:
            pin.deinit()

    def _start(self) -> None:
        self.machine.background_read(loop=self._ring)
        self.machine.write(self._ask)
        self._caught_up_ms = ticks_ms()

    def _read(self) -> int | None:
        index = self._find_writer() if self._next is None else self._next
        if index is None:
            return None
        ring, count_bits = self._ring, self._count_bits
        debouncer, keys = self.debouncer, self._keys
        size, mask = len(ring), (1 << count_bits) - 1
        # The board's own compiler makes a tuple for more than two at once.
        now_us, countdown = self.now_us, self._countdown
        last_pins = self._pins
        confirmed = asked = False
        while not confirmed:
            word = ring[index]
            if word == READ:
                if asked:
                    break
                # Asked for last, so that a contact just read has had time to become a press.
                self.write(self._ask)
                asked = True
                continue
            # The slot behind was marked when it was read. If it holds a word again, the
            # writer has come all the way round and this one may be from its second lap.
            # And at the ring's end DMA waits for an interrupt, which a write to flash holds up.
            if ring[index - 1] != READ or (not index and self.machine.rxstall):
                self.now_us, self._countdown = now_us, countdown
                return self._recover()
            ring[index] = READ
            index = (index + 1) % size
            if count_bits != LONG_COUNT_BITS:
                pins = word >> count_bits ^ self._high
            elif word < 0:
                pins, word = self._next_pins, ~word
            else:
                self._next_pins = word ^ self._high
                continue
            time_us = now_us + (countdown - word - 1 & mask)
            now_us, countdown = time_us + 1, word
            changed, last_pins = pins ^ last_pins, pins
            while changed:
                bit = changed & -changed
                changed ^= bit
                if debouncer.edge(time_us, keys[bit], not pins & bit):
                    confirmed = True
        self.now_us, self._countdown = now_us, countdown
        self._pins = last_pins
        self._next, self.behind = index, confirmed
        if not confirmed:
            self._caught_up_us = now_us
            self._caught_up_ms = ticks_ms()
        return None

    def _recover(self) -> int:
        """Empty the ring, and move on by the millisecond clock to just before the present.

        The next sample's countdown then gives the exact time again.
        """
        ring, last_whole_us = self._ring, self.now_us
        self.machine.clear_rxfifo()  # Which clears `rxstall`.
        blank = array("i", [READ]) * min(_BLANK_WORDS, len(ring))
        about_us = self._caught_up_us + ticks_diff(ticks_ms(), self._caught_up_ms) * 1000
        for end in range(len(blank), len(ring) + len(blank), len(blank)):
            end = min(end, len(ring))
            ring[end - len(blank) : end] = blank
        skipped_us = max(about_us - _TICKS_ERROR_US - last_whole_us, 0)
        self.now_us += skipped_us
        self._countdown = (self._countdown - skipped_us) % (1 << self._count_bits)
        self._pins = self._next_pins = sum(self._keys)
        self._next, self.behind = None, False
        self.machine.write(self._ask)
        return last_whole_us

    def _find_writer(self) -> int | None:
        """Where the words written since `_recover` begin, if there are any yet."""
        ring = self._ring
        for index in range(len(ring)):
            if ring[index] != READ and ring[index - 1] == READ:
                return index
        # A ring that is full again has no beginning, and reading anywhere will say so.
        return None if ring[0] == READ else 0
