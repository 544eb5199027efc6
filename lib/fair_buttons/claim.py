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


def claim(
    pins: Sequence[Pin],
    edges: int,
    sleep_s: int,
    use_pio: bool = True,
    *,
    fallback: bool = True,
    high: int = 0,
    unpulled: int = 0,
) -> Capture:
    """The capture will hold `edges` unread edges for `sleep_s`. It has not been started.

    `high` has a bit for each key that reads high when pressed, and `unpulled` for each that needs
    no inner pull. Without `fallback`, it is a RuntimeError if PIO cannot serve.
    """
    wirings = [(bool(high >> key & 1), not unpulled >> key & 1) for key in range(len(pins))]
    inputs = _inputs(pins, wirings)
    try:
        if use_pio:
            return _pio_capture(pins, wirings, inputs, edges, sleep_s)
    except (MemoryError, RuntimeError) as error:
        if isinstance(error, MemoryError) or not fallback:
            _release(inputs)
            raise
    _release(inputs)
    from fair_buttons.keypad_capture import KeypadCapture

    keys: dict[tuple[bool, bool], list[int]] = {}
    for key, wiring in enumerate(wirings):
        keys.setdefault(wiring, []).append(key)
    # A scan every millisecond misses most of a bounce.
    return KeypadCapture(pins, edges // 2, keys)


def _inputs(pins: Sequence[Pin], wirings: list[tuple[bool, bool]]) -> list[DigitalInOut]:
    import digitalio
    import microcontroller

    if not 1 <= len(pins) <= _MOST_PINS:
        raise ValueError(f"give 1 to {_MOST_PINS} pins, not {len(pins)}")
    for pin in pins:
        if not isinstance(pin, microcontroller.Pin):
            raise TypeError(f"{pin!r} is not a pin: use one such as board.GP2")
        if pins.count(pin) > 1:
            raise ValueError(f"{pin} is given twice")
    inputs = []
    try:
        for pin, (is_high, is_pulled) in zip(pins, wirings):
            inputs.append(digitalio.DigitalInOut(pin))
            pull = digitalio.Pull.DOWN if is_high else digitalio.Pull.UP
            inputs[-1].switch_to_input(pull if is_pulled else None)
    except ValueError:
        _release(inputs)
        raise
    return inputs


def _release(inputs: list[DigitalInOut]) -> None:
    for pin in inputs:
        pin.deinit()


def _refusal(cause: str) -> RuntimeError:
    return RuntimeError(
        f"PIO cannot time these pins: {cause}. fallback=True allows keypad and its millisecond"
    )


def _pio_capture(
    pins: Sequence[Pin],
    wirings: list[tuple[bool, bool]],
    inputs: list[DigitalInOut],
    edges: int,
    sleep_s: int,
) -> Capture:
    import microcontroller

    try:
        from rp2pio import StateMachine
    except ImportError:
        raise _refusal("this board has no rp2pio") from None
    if not hasattr(StateMachine, "background_read"):
        raise _refusal("it needs CircuitPython 9.2.1 or later")
    named = microcontroller.pin  # type: ignore[attr-defined]
    chip = [getattr(named, f"GPIO{number}", None) for number in range(_PIO_PINS)]
    for pin in pins:
        if pin not in chip:
            raise _refusal(f"{pin} is not one of GPIO0 to GPIO31")
    numbers = [chip.index(pin) for pin in pins]
    program = plan(numbers, edges, sleep_s)
    if not program:
        raise _refusal("they are scattered over too many runs of consecutive numbers")
    if microcontroller.cpu.frequency < program.frequency:
        raise _refusal(f"the clock is too slow: cpu.frequency is under {program.frequency}")
    from fair_buttons.pio_capture import READ, PioCapture

    ring = array("i", [READ]) * program.ring_words
    is_rp2350 = sys.platform == "RP2350"
    if is_rp2350 and id(ring) < _SRAM:
        raise _refusal("the heap is in PSRAM, where DMA stops at the first write to flash")
    # The machine claims only the lowest pin. `mov` reads the others, whoever holds them.
    lowest = numbers.index(min(numbers))
    is_high, is_pulled = wirings[lowest]
    inputs[lowest].deinit()
    try:
        machine = StateMachine(
            program.instructions,
            frequency=program.frequency,
            # Without this, the firmware keeps a stray pointer, and the collector what it points to.
            init=array("H"),
            first_in_pin=pins[lowest],
            pull_in_pin_up=int(is_pulled and not is_high),
            pull_in_pin_down=int(is_pulled and is_high),
            in_shift_right=False,
            out_shift_right=True,
            wait_for_txstall=False,
            wrap_target=program.wrap_target,
        )
    except RuntimeError:
        raise _refusal("no state machine is free, as each Keys needs a PIO block") from None
    if is_rp2350 and not _unmask_pins(min(numbers)):
        machine.deinit()
        raise _refusal("its state machine was not found among the RP2350's registers")
    keys = {bit: key for key, bit in enumerate(bits(numbers))}
    high = sum(bit for bit in keys if wirings[keys[bit]][0])
    return PioCapture(machine, program.instructions, program.count_bits, ring, keys, inputs, high)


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
