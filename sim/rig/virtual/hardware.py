"""A Pico with the handheld's parts wired to it, offered as CircuitPython's modules."""

from collections import deque
from collections.abc import Callable
from functools import partialmethod
from types import SimpleNamespace
from typing import Any, NoReturn, TypeVar

from sim.rig.panel import Panel
from sim.rig.virtual import io, keypad, pio
from sim.rig.virtual.circuit import GPIO_COUNT, Circuit, Pin
from sim.rig.virtual.flash import Nvm
from sim.rig.virtual.processor import AddressRange, Processor
from sim.rig.virtual.supervisor import Runtime
from sim.rig.virtual.watchdog import WatchDogMode, WatchDogTimer

_LED_PIN = 25
_VSYS_PIN = 29
_Model = TypeVar("_Model")


class Reset(BaseException):
    """The program called `microcontroller.reset()`."""


class Hardware:
    """`parts` maps the names in `spit/device/pins.py` to the GP numbers that they are on."""

    def __init__(
        self,
        parts: dict[str, int | None],
        panel: Panel,
        tones: deque[tuple[int, int]],
        nvm: bytes,
        volts: float,
    ) -> None:
        self.circuit = Circuit()
        self.nvm = Nvm(nvm)
        self.watchdog = WatchDogTimer(self.circuit)
        self.battery_volts = volts
        self.usb_connected = False
        self._tones = tones
        self.backlight = 1.0
        self.parts = parts
        self._panel = panel
        self._command: int | None = None
        self._data = b""
        self._hz = 0

    def modules(self) -> dict[str, Any]:
        circuit = self.circuit
        pins = [Pin(number) for number in range(GPIO_COUNT)]
        gp = {f"GP{pin.number}": pin for pin in pins if pin.number not in (23, 24, 29)}
        return {
            "analogio": SimpleNamespace(AnalogIn=_wired(io.AnalogIn, circuit, self._volts)),
            "board": SimpleNamespace(
                board_id="raspberry_pi_pico",
                VOLTAGE_MONITOR=pins[_VSYS_PIN],
                LED=pins[_LED_PIN],
                **gp,
            ),
            "busio": SimpleNamespace(SPI=_wired(io.SPI, circuit, self._hear_spi), I2C=None),
            "digitalio": SimpleNamespace(
                DigitalInOut=_wired(io.DigitalInOut, circuit), Pull=io.Pull, Direction=io.Direction
            ),
            "keypad": _keypad(circuit),
            "memorymap": SimpleNamespace(AddressRange=_wired(AddressRange, circuit)),
            "microcontroller": SimpleNamespace(
                Pin=Pin,
                cpu=Processor(circuit),
                pin=SimpleNamespace(**{f"GPIO{pin.number}": pin for pin in pins}),
                nvm=self.nvm,
                watchdog=self.watchdog,
                reset=self._reset,
            ),
            "micropython": SimpleNamespace(const=lambda value: value),
            "pwmio": SimpleNamespace(PWMOut=_wired(io.PWMOut, circuit, set(), self._hear_pwm)),
            "rp2pio": SimpleNamespace(StateMachine=_wired(pio.StateMachine, circuit)),
            "supervisor": SimpleNamespace(
                runtime=Runtime(lambda: self.usb_connected),
                ticks_ms=lambda: keypad.ticks_ms(circuit.look_at_clock()),
            ),
            "watchdog": SimpleNamespace(WatchDogMode=WatchDogMode),
        }

    def _volts(self, number: int) -> float:
        return self.battery_volts / 3 if number == _VSYS_PIN else 0

    def _reset(self) -> NoReturn:
        raise Reset

    def _hear_spi(self, data: bytes | None) -> None:
        outputs, chip_select = self.circuit.outputs, self.parts["CS"]
        if data is not None and chip_select is not None and outputs.get(chip_select, True):
            return
        if data is not None and outputs.get(self.parts["DC"] or 0):
            self._data += data
            return
        if self._command is not None:
            self._panel.receive(self._command, self._data, self.circuit.now_us)
        self._command, self._data = data[-1] if data else None, b""

    def _hear_pwm(self, number: int, hz: int, duty_cycle: int) -> None:
        if number == self.parts["BACKLIGHT"]:
            self.backlight = duty_cycle / 0xFFFF
        elif number == self.parts["PIEZO"] and (hz := hz if duty_cycle else 0) != self._hz:
            self._hz = hz
            self._tones.append((self.circuit.now_us, hz))


def _keypad(circuit: Circuit) -> SimpleNamespace:
    event = _wired(keypad.Event, circuit)
    return SimpleNamespace(
        Keys=_wired(keypad.Keys, circuit, event), Event=event, EventQueue=keypad.EventQueue
    )


def _wired(model: type[_Model], *wires: object) -> Callable[..., _Model]:
    """The model as the firmware's class: the same name and methods, less the first arguments."""
    members = {"__init__": partialmethod(model.__init__, *wires), "__slots__": ()}
    return type(model.__name__, (model,), members)
