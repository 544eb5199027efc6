"""`digitalio`, `busio`, `pwmio` and `analogio`."""

from collections.abc import Callable
from enum import Enum

from sim.rig.virtual.circuit import Circuit, Pin


class Pull(Enum):
    UP = 1
    DOWN = 2


class Direction(Enum):
    INPUT = 1
    OUTPUT = 2


class DigitalInOut:
    def __init__(self, circuit: Circuit, pin: Pin) -> None:
        self._circuit = circuit
        self._number = circuit.claim(pin)
        self._claimed = True
        self._pull: Pull | None = None

    def switch_to_output(self, value: bool = False) -> None:
        self._circuit.outputs[self._number] = value

    def switch_to_input(self, pull: Pull | None = None) -> None:
        self._circuit.outputs.pop(self._number, None)
        self.pull = pull

    @property
    def direction(self) -> Direction:
        return Direction.OUTPUT if self._number in self._circuit.outputs else Direction.INPUT

    @direction.setter
    def direction(self, direction: Direction) -> None:
        (self.switch_to_output if direction is Direction.OUTPUT else self.switch_to_input)()

    @property
    def pull(self) -> Pull | None:
        return self._pull

    @pull.setter
    def pull(self, pull: Pull | None) -> None:
        self._pull = pull
        self._circuit.pulled_up &= ~(1 << self._number)
        self._circuit.pulled_up |= (pull is Pull.UP) << self._number

    @property
    def value(self) -> bool:
        circuit = self._circuit
        if self._number in circuit.outputs:
            return circuit.outputs[self._number]
        circuit.capturing = True
        circuit.on_look()
        return bool(circuit.levels >> self._number & 1)

    @value.setter
    def value(self, value: bool) -> None:
        if self._number not in self._circuit.outputs:
            raise AttributeError("Cannot set value when direction is input.")
        self._circuit.outputs[self._number] = value

    def deinit(self) -> None:
        if self._claimed:
            self._claimed = False
            self.switch_to_input()
            self._circuit.release(self._number)


class SPI:
    """Hands what is written to `listener`, and None at the end of a transaction."""

    def __init__(
        self, circuit: Circuit, listener: Callable[[bytes | None], None], clock: Pin, mosi: Pin
    ) -> None:
        if clock.number % 4 != 2 or mosi.number % 4 != 3 or (clock.number ^ mosi.number) & 8:
            raise ValueError("Invalid pins")
        self._circuit = circuit
        self._listener = listener
        self._numbers = circuit.claim(clock), circuit.claim(mosi)
        self._locked = False

    def try_lock(self) -> bool:
        was_locked, self._locked = self._locked, True
        return not was_locked

    def unlock(self) -> None:
        self._locked = False
        self._listener(None)

    def configure(self, *, baudrate: int, polarity: int = 0, phase: int = 0) -> None:
        self._require_lock()

    def write(self, data: bytes) -> None:
        self._require_lock()
        self._listener(bytes(data))

    def deinit(self) -> None:
        self._circuit.release(*self._numbers)

    def _require_lock(self) -> None:
        if not self._locked:
            raise RuntimeError("Function requires lock")


class PWMOut:
    """Tells `listener` its pin, frequency and duty cycle whenever they are set."""

    def __init__(
        self,
        circuit: Circuit,
        slices: set[int],
        listener: Callable[[int, int, int], None],
        pin: Pin,
        *,
        duty_cycle: int = 0,
        frequency: int = 500,
        variable_frequency: bool = False,
    ) -> None:
        self._number = circuit.claim(pin)
        if pin.number // 2 % 8 in slices:
            raise ValueError("All timers for this pin are in use")
        slices.add(pin.number // 2 % 8)
        self._circuit, self._slices = circuit, slices
        self._listener = listener
        self._variable = variable_frequency
        self._frequency = frequency
        self.duty_cycle = duty_cycle

    @property
    def duty_cycle(self) -> int:
        return self._duty_cycle

    @duty_cycle.setter
    def duty_cycle(self, value: int) -> None:
        if not 0 <= value <= 0xFFFF:
            raise ValueError("duty_cycle must be 0-65535")
        self._duty_cycle = value
        self._listener(self._number, self._frequency, value)

    @property
    def frequency(self) -> int:
        return self._frequency

    @frequency.setter
    def frequency(self, value: int) -> None:
        if not self._variable:
            raise AttributeError("PWM frequency not writable when variable_frequency is False.")
        if value <= 0:
            raise ValueError("Invalid PWM frequency")
        self._frequency = value
        self._listener(self._number, value, self._duty_cycle)

    def deinit(self) -> None:
        self.duty_cycle = 0
        self._slices.remove(self._number // 2 % 8)
        self._circuit.release(self._number)


class AnalogIn:
    def __init__(self, circuit: Circuit, volts: Callable[[int], float], pin: Pin) -> None:
        if not 26 <= pin.number <= 29:
            raise ValueError("Invalid pin")
        self._number = circuit.claim(pin)
        self._volts = volts

    @property
    def value(self) -> int:
        code = min(round(self._volts(self._number) / 3.3 * 4095), 4095)
        return code << 4 | code >> 8
