"""The library on a model of what an RP2350 adds: PSRAM, a mask on `mov`, and GPIOBASE."""

from collections import defaultdict
from types import SimpleNamespace

import pytest

from sim import Simulator
from sim.rig.virtual import pio

SRAM, PSRAM = 0x20010000, 0x11000100
BLOCKS = (0x50200000, 0x50300000, 0x50400000)
SHIFTCTRL, PINCTRL, MACHINE_BYTES, GPIOBASE = 0xD0, 0xDC, 0x18, 0x168
TIMER = 0x400B0028
IN_COUNT, IN_BASE_SHIFT, OUT_SHIFT_RIGHT = 31, 15, 1 << 19


class Rp2350:
    """The firmware gives the next program the third machine of `block`."""

    def __init__(self, simulator, monkeypatch, heap, block, gpio_base):
        self.simulator = simulator
        self.registers = registers = defaultdict(int, {block + GPIOBASE: gpio_base})
        machine = block + 2 * MACHINE_BYTES
        interpreter = simulator.interpreter
        interpreter.modules["sys"].platform = "RP2350"
        interpreter.builtins["id"] = lambda thing: heap
        self._heap = heap
        simulator.hardware.circuit.on_look = lambda: None

        class AddressRange:
            def __init__(self, *, start, length):
                self.start = start

            def __getitem__(self, where):
                registers[TIMER] = simulator.hardware.circuit.uptime_us
                return registers[self.start + where.start].to_bytes(4, "little")

            def __setitem__(self, where, data):
                registers[self.start + where.start] = int.from_bytes(data, "little")

        class StateMachine(interpreter.modules["rp2pio"].StateMachine):
            def __init__(self, *arguments, first_in_pin, **named):
                super().__init__(*arguments, first_in_pin=first_in_pin, **named)
                registers[machine + SHIFTCTRL] = OUT_SHIFT_RIGHT | 1
                registers[machine + PINCTRL] = first_in_pin.number - gpio_base << IN_BASE_SHIFT

        def masked(sampling, levels, unmasked=pio._Sampling.pins):
            count = registers[machine + SHIFTCTRL] & IN_COUNT
            return unmasked(sampling, levels & (1 << count) - 1 if count else levels)

        monkeypatch.setattr(pio._Sampling, "pins", masked)
        interpreter.modules["memorymap"] = SimpleNamespace(AddressRange=AddressRange)
        interpreter.modules["rp2pio"] = SimpleNamespace(StateMachine=StateMachine)

    def keys(self, *numbers, fallback=True):
        load = self.simulator.interpreter.load
        pins = [getattr(load("board"), f"GP{n}") for n in numbers]
        return load("fair_buttons").Keys(pins, fallback=fallback)

    def write_flash(self):
        if self._heap == PSRAM:
            samplers = self.simulator.hardware.circuit.samplers
            for sampler in samplers:
                if isinstance(sampler.__self__, pio.StateMachine):
                    sampler.__self__.stop_background_read()

    def pressed_by_a_tap(self, keys, button):
        self.simulator.tap(button, 100_000)
        self.simulator.hardware.circuit.run_to(200_000)
        return [event.key_number for event in iter(keys.events.get, None) if event.pressed]


@pytest.fixture
def rp2350(tmp_path, monkeypatch):
    def rp2350(heap=SRAM, block=BLOCKS[0], gpio_base=0):
        (tmp_path / "code.py").touch()
        return Rp2350(Simulator(program=tmp_path / "code.py"), monkeypatch, heap, block, gpio_base)

    return rp2350


@pytest.mark.parametrize("gpio_base", [0, 16])
@pytest.mark.parametrize("block", BLOCKS, ids=hex)
def test_pio_reads_every_button_whichever_pin_its_block_counts_from(rp2350, block, gpio_base):
    chip = rp2350(block=block, gpio_base=gpio_base)
    keys = chip.keys(18, 19, 26)
    assert (chip.pressed_by_a_tap(keys, "GP26"), keys.resolution_us) == ([2], 1)


def test_another_programs_machine_on_the_pin_16_above_keeps_its_mask(rp2350):
    chip, other = rp2350(), BLOCKS[1]
    theirs = {other + GPIOBASE: 16, other + SHIFTCTRL: 1, other + PINCTRL: 2 << IN_BASE_SHIFT}
    chip.registers.update(theirs)
    assert chip.keys(2, 3).resolution_us == 1
    assert theirs.items() <= chip.registers.items()


def test_keypad_takes_over_if_the_machine_cannot_be_found(rp2350):
    chip = rp2350(block=0x50500000)
    keys = chip.keys(2, 3)
    assert (chip.pressed_by_a_tap(keys, "GP3"), keys.resolution_us) == ([1], 1000)
    assert not chip.simulator.hardware.circuit.programs


@pytest.mark.parametrize(
    ("heap", "resolution_us"), [(SRAM, 1), (PSRAM, 1000)], ids=["SRAM", "PSRAM"]
)
def test_the_buttons_and_the_clock_outlast_a_write_to_flash(rp2350, heap, resolution_us):
    chip = rp2350(heap)
    keys = chip.keys(2, 3)
    chip.write_flash()
    assert (chip.pressed_by_a_tap(keys, "GP3"), keys.resolution_us) == ([1], resolution_us)
    assert keys.now_us == pytest.approx(200_000, abs=2000)


@pytest.mark.parametrize(
    ("chip", "cause"), [({"heap": PSRAM}, "PSRAM"), ({"block": 0x50500000}, "was not found")]
)
def test_without_fallback_the_cause_is_named(rp2350, chip, cause):
    with pytest.raises(RuntimeError, match=cause):
        rp2350(**chip).keys(2, 3, fallback=False)
