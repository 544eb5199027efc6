"""Checks the pins, and sets up the best capture that the board has for them."""

from __future__ import annotations

import sys
from array import array

from fair_buttons.pio_program import bits, plan

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from digitalio import DigitalInOut
    from microcontroller import Pin

    from fair_buttons.capture import Capture

_MOST_PINS = 20
_PIO_PINS = 32
# The RP2350's PIO blocks, the places of a block's registers, and of PINCTRL after each SHIFTCTRL.
_BLOCKS = (0x50200000, 0x50300000, 0x50400000)
_SM0_SHIFTCTRL = 0xD0
_GPIOBASE = 0x168
_MACHINE_BYTES = 0x18
_PINCTRL = 0x0C
# The RP2350's own RAM starts here, and PSRAM lies below it.
_SRAM = 0x20000000


def claim(pins: Sequence[Pin], edges: int, sleep_s: int, use_pio: bool = True) -> Capture:
    """The capture will hold `edges` unread edges for `sleep_s`. It has not been started."""
    inputs = _pulled_up(pins)
    try:
        capture = _pio_capture(pins, inputs, edges, sleep_s) if use_pio else None
    except MemoryError:
        _release(inputs)
        raise
    if capture:
        return capture
    _release(inputs)
    from fair_buttons.keypad_capture import KeypadCapture

    # A scan every millisecond misses most of a bounce.
    return KeypadCapture(pins, edges // 2)


def _pulled_up(pins: Sequence[Pin]) -> list[DigitalInOut]:
    import digitalio
    import microcontroller

    if not isinstance(pins, (list, tuple)):
        raise TypeError("give the pins as a tuple or a list, such as (board.GP2, board.GP3)")
    if not 1 <= len(pins) <= _MOST_PINS:
        raise ValueError(f"give 1 to {_MOST_PINS} pins, not {len(pins)}")
    for pin in pins:
        if not isinstance(pin, microcontroller.Pin):
            raise TypeError(f"{pin!r} is not a pin: use one such as board.GP2")
        if pins.count(pin) > 1:
            raise ValueError(f"{pin} is given twice")
    inputs = []
    try:
        for pin in pins:
            inputs.append(digitalio.DigitalInOut(pin))
            inputs[-1].switch_to_input(digitalio.Pull.UP)
    except ValueError:
        _release(inputs)
        raise
    return inputs


def _release(inputs: list[DigitalInOut]) -> None:
    for pin in inputs:
        pin.deinit()


def _pio_capture(
    pins: Sequence[Pin], inputs: list[DigitalInOut], edges: int, sleep_s: int
) -> Capture | None:
    import microcontroller

    try:
        from rp2pio import StateMachine
    except ImportError:
        return None
    named = microcontroller.pin  # type: ignore[attr-defined]
    chip = [getattr(named, f"GPIO{number}", None) for number in range(_PIO_PINS)]
    if not (hasattr(StateMachine, "background_read") and all(pin in chip for pin in pins)):
        return None
    numbers = [chip.index(pin) for pin in pins]
    program = plan(numbers, edges, sleep_s)
    if not program:
        return None
    from fair_buttons.pio_capture import READ, PioCapture

    ring = array("i", [READ]) * program.ring_words
    is_rp2350 = sys.platform == "RP2350"
    if is_rp2350 and id(ring) < _SRAM:
        return None  # DMA to PSRAM stops for good at the first write to flash.
    # The machine claims only the lowest pin. `mov` reads the others, whoever holds them.
    lowest = numbers.index(min(numbers))
    inputs[lowest].deinit()
    try:
        machine = StateMachine(
            program.instructions,
            frequency=program.frequency,
            # Without this, the firmware keeps a stray pointer, and the collector what it points to.
            init=array("H"),
            first_in_pin=pins[lowest],
            pull_in_pin_up=1,
            in_shift_right=False,
            out_shift_right=True,
            wait_for_txstall=False,
            wrap_target=program.wrap_target,
        )
    except RuntimeError:  # Other code has taken the state machines, or the room for programs.
        return None
    if is_rp2350 and not _unmask_pins(min(numbers)):
        machine.deinit()
        return None
    keys = {bit: key for key, bit in enumerate(bits(numbers))}
    return PioCapture(machine, program.instructions, program.count_bits, ring, keys, inputs)


def _unmask_pins(first_pin: int) -> bool:
    """The RP2350 hides from `mov` the pins that a machine has not claimed. Turn that off.

    Returns whether the machine was found. If not, its hidden pins would read as held down.
    """
    from memorymap import AddressRange

    found = False
    for block in _BLOCKS:
        # On an RP2350B, a block may number its pins from GPIO16.
        gpio_base = int.from_bytes(AddressRange(start=block + _GPIOBASE, length=4)[0:4], "little")
        for machine in range(4):
            start = block + _SM0_SHIFTCTRL + machine * _MACHINE_BYTES
            registers = AddressRange(start=start, length=_PINCTRL + 4)
            shift = int.from_bytes(registers[0:4], "little")
            in_base = int.from_bytes(registers[_PINCTRL : _PINCTRL + 4], "little") >> 15 & 31
            if gpio_base + in_base == first_pin and shift & 31 == 1:
                registers[0:4] = (shift - 1).to_bytes(4, "little")
                found = True
    return found
