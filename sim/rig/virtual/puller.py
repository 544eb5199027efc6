"""The self-race's state machine, which pulls two pins low by their directions."""

from array import array

from sim.rig.virtual.circuit import Circuit, Pin
from sim.rig.virtual.io import Pull

_PROGRAM = [0x80A0, 0x60F0, 0x604F, 0x0083]
_SET, _OUT = 0xE080, 0x6081
_STEP_CYCLES = 5
_BLOCK_INSTRUCTIONS = 32


class Puller:
    def __init__(
        self,
        circuit: Circuit,
        program: "array[int]",
        frequency: int,
        pulled_up: int,
        *,
        first_set_pin: Pin,
        first_out_pin: Pin,
        jmp_pin: Pin,
        jmp_pin_pull: Pull | None = None,
        initial_set_pin_direction: int = 1,
        initial_out_pin_direction: int = 1,
        exclusive_pin_use: bool = True,
    ) -> None:
        if list(program) != _PROGRAM:
            raise NotImplementedError("only the self-race's program is modelled; use --firmware")
        self._set, self._out = first_set_pin.number, first_out_pin.number
        pulled_up |= (jmp_pin_pull is Pull.UP) << jmp_pin.number
        both = 1 << self._set | 1 << self._out
        if initial_set_pin_direction or initial_out_pin_direction or both & ~pulled_up:
            raise NotImplementedError("a button's pin would be left low, or floating")
        numbers = (self._set, self._out)
        shared = [n for n in numbers if n in circuit.programs and not exclusive_pin_use]
        # A pin can be shared only within one PIO block.
        if any(circuit.programs[n] + len(program) > _BLOCK_INSTRUCTIONS for n in shared):
            raise RuntimeError("All state machines in use")
        self._claimed = [circuit.claim(Pin(n)) for n in numbers if n not in shared]
        circuit.pulled_up |= both
        self._circuit, self._cycles_per_us = circuit, frequency // 1_000_000

    def write(self, words: "array[int]") -> None:
        """The clock stands still while the program runs, so the edges are still to come."""
        edges, cycles = [], 0
        for word in words:
            if word & 0xFFFF == _OUT:
                number, low, wait = self._out, word >> 16 & 1, word >> 17
            elif word & 0xFFFE == _SET:
                number, low, wait = self._set, word & 1, word >> 16 & 0x7FFF
            else:
                raise NotImplementedError("only steps that set a direction are modelled")
            edges.append((self._circuit.now_us + cycles // self._cycles_per_us, number, bool(low)))
            cycles += _STEP_CYCLES + wait
        self._circuit.schedule(edges, by_chip=True)

    def deinit(self) -> None:
        self._circuit.release(*self._claimed)
