"""`rp2pio`, for the programs of `fair_buttons` and the self-race, and of 1.0.0 and 1.1.0.

Stepping the instructions would be hundreds of times slower than real time. This computes
the words that they push, and the tests hold it to a real interpreter's.
"""

from array import array
from typing import Any

from sim.rig.virtual.circuit import Circuit, Pin
from sim.rig.virtual.puller import Puller

_RELEASED = bytes.fromhex("a0eb6076ad4ba0c3400fa02600aa020daee10003a04140ea8000a0270048")
_PULL_BLOCK, _MOV_OSR_PINS, _MOV_ISR_NOT_OSR = 0x80A0, 0xA0E0, 0xA0CF
_OUT_Y, _OUT_ISR, _OUT_NULL, _IN_OSR = 0x6040, 0x60C0, 0x6060, 0x40E0
# A capture's program fills more than half of a block.
_BLOCKS = 2


class _Sampling:
    """What a program does: `runs` has each run's distance from the first pin, and its length."""

    def __init__(self, program: "array[int]") -> None:
        words = list(program)
        self.waits_to_start = words[0] == _PULL_BLOCK
        self.two_words = _MOV_ISR_NOT_OSR in words
        if b"".join(word.to_bytes(2) for word in words) == _RELEASED:
            self.count_bits, self.runs = 10, [(0, 15)]
            return
        if not (self.waits_to_start and _MOV_OSR_PINS in words and words[2] & ~31 == _OUT_Y):
            raise NotImplementedError("only the buttons' PIO program is modelled; use --firmware")
        self.count_bits, self.runs, distance = words[2] & 31, [], 0
        for word in words[words.index(_MOV_OSR_PINS) + 1 :]:
            kind, count = word & ~31, word & 31
            if kind not in (_OUT_ISR, _OUT_NULL, _IN_OSR):
                break
            if kind != _OUT_NULL:
                self.runs.append((distance, count))
            if kind != _IN_OSR:
                distance += count

    def pins(self, levels: int) -> int:
        sample = 0
        for distance, length in self.runs:
            sample = sample << length | levels >> distance & (1 << length) - 1
        return sample


class StateMachine:
    # A write to flash takes no time here, so DMA is never held up.
    rxstall = False

    def __init__(
        self,
        circuit: Circuit,
        program: "array[int]",
        frequency: int,
        *,
        first_in_pin: Pin,
        init: "array[int] | None" = None,
        in_pin_count: int = 1,
        pull_in_pin_up: int = 0,
        pull_in_pin_down: int = 0,
        in_shift_right: bool = True,
        out_shift_right: bool = True,
        wait_for_txstall: bool = True,
        wrap_target: int = 0,
        **pulling: Any,  # noqa: ANN401
    ) -> None:
        self._puller = None
        if pulling:
            pulled_up = pull_in_pin_up << first_in_pin.number
            self._puller = Puller(circuit, program, frequency, pulled_up, **pulling)
            return
        if len(program) > 32:
            raise ValueError("Program size invalid")
        if init or in_shift_right or not out_shift_right:
            raise NotImplementedError("only the buttons' PIO program is modelled; use --firmware")
        self._sampling = _Sampling(program)
        if len(circuit.programs) == _BLOCKS:
            raise RuntimeError("All state machines in use")
        if frequency > circuit.cpu_hz:
            raise ValueError("frequency out of range")
        # The divider is in 256ths, and is rounded as the firmware rounds it.
        divider = circuit.cpu_hz * 256 // frequency
        divider += circuit.cpu_hz * 256 % divider > 0
        self.frequency = circuit.cpu_hz * 256 // divider
        # 256 times the `cpu_hz` at which a sample takes a microsecond.
        self._true_hz = frequency * divider
        self._circuit = circuit
        self._first = first_in_pin.number
        self._numbers = [circuit.claim(Pin(self._first + bit)) for bit in range(in_pin_count)]
        circuit.programs[self._first] = len(program)
        circuit.pulled_up |= pull_in_pin_up << self._first
        self._ring: array[int] | None = None
        self._index = 0
        self._has_started = False
        self._sampled_us = 0
        self._samples = 0
        self._part_sample = 0
        self._pushed = -1  # The number of the last sample pushed.
        self._pins = -1
        circuit.samplers.append(self._sample_until)
        if not self._sampling.waits_to_start:
            self._start()

    def background_read(self, *, loop: "array[int]") -> None:
        if len(bytes(loop[:1])) != 4:
            raise ValueError("the words need a buffer of 32-bit elements")
        self._ring = loop

    def stop_background_read(self) -> None:
        self._ring = None

    def clear_rxfifo(self) -> None:
        """DMA keeps it empty."""

    def write(self, words: "array[int]") -> None:
        """The clock stands still while the program runs, so the latest sample is the answer."""
        if self._puller:
            self._puller.write(words)
        elif not self._has_started:
            self._start()
        else:
            self._circuit.on_look()
            if self._pushed < self._samples - 1:
                self._push(self._samples - 1)

    def deinit(self) -> None:
        if self._puller:
            self._puller.deinit()
            return
        del self._circuit.programs[self._first]
        self._circuit.samplers.remove(self._sample_until)
        self._circuit.release(*self._numbers)

    def _start(self) -> None:
        self._sampled_us = self._circuit.now_us
        self._has_started = self._circuit.capturing = True

    def _sample_until(self, until_us: int) -> None:
        if not self._has_started or until_us <= self._sampled_us:
            return
        count, self._sampled_us = until_us - self._sampled_us, until_us
        hz = self._circuit.cpu_hz * 256
        if hz != self._true_hz:
            count, self._part_sample = divmod(count * hz + self._part_sample, self._true_hz)
            if not count:
                return
        sample = self._samples
        self._samples += count
        pins = self._sampling.pins(self._circuit.levels >> self._first)
        period = 1 << self._sampling.count_bits
        if pins != self._pins:
            self._pins = pins
            self._push(sample)
            sample += 1
        sample += -sample % period
        while sample < self._samples:
            self._push(sample)
            sample += period

    def _push(self, sample: int) -> None:
        bits, ring = self._sampling.count_bits, self._ring
        countdown = ~sample & (1 << bits) - 1
        self._pushed = sample
        if ring is None:
            return
        two_words = self._sampling.two_words
        for word in (self._pins, ~countdown) if two_words else (self._pins << bits | countdown,):
            ring[self._index] = word
            self._index = (self._index + 1) % len(ring)
