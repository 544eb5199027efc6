"""Runs the game a pass at a time, on the simulator's models and with the simulator's timing."""

from collections import deque

from sim.web.board import standard
from sim.web.board.painter import Painter

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from sim.web.board.page import Page
    from spit.scene.scene import Scene

_BATTERY_VOLTS = 4.2
_MOST_TONES = 16
# A program that crashes at power-on never starts to watch the buttons.
_MOST_BOOT_PASSES = 100


class Pico:
    """Only 32 bits of a number cross from JavaScript, so every time here is from the last pass."""

    def __init__(self, page: "Page", nvm_hex: str) -> None:
        standard.install()
        from sim.rig.virtual.circuit import PASS_US
        from sim.rig.virtual.hardware import Hardware, Reset
        from spit.device.wiring import Wiring
        from spit.play.buttons import NAMES
        from spit.stored.settings import read

        wiring = Wiring(read())
        self._page = page
        self._pass_us = PASS_US
        self._reset = Reset
        self._pins = {NAMES[n]: pin for n, pin in enumerate(wiring.buttons) if pin is not None}
        self._saved = bytes.fromhex(nvm_hex)
        self._tones: deque[tuple[int, int]] = deque((), _MOST_TONES)
        no_panel: Any = None
        self._hardware = Hardware(wiring.parts, no_panel, self._tones, self._saved, _BATTERY_VOLTS)
        clock = standard.Namespace(sleep=self._sleep_at_boot)
        standard.provide(self._hardware.modules() | {"time": clock})
        from sim.web.board import display

        standard.provide(display.modules())
        from code import start

        if _is_damaged(self._saved):
            page.damaged()
        self._passes = start(self._make_painter)
        self._sleep_us = 0

    def power_on(self) -> int:
        """Run up to the first pass, which is at time 0. Returns the time until the next."""
        for _ in range(_MOST_BOOT_PASSES):
            seconds = self._run()
            if self._hardware.circuit.capturing:
                break
            self._sleep_at_boot(seconds)
        return self._sleep_us

    def step(self) -> int:
        """Run the next pass. Returns the time until the one after."""
        circuit = self._hardware.circuit
        circuit.run_to(circuit.now_us + self._sleep_us)
        try:
            self._run()
        except self._reset:
            self._page.reset()
        return self._sleep_us

    def edge(self, after_us: int, button: str, closed: bool) -> None:
        circuit = self._hardware.circuit
        circuit.schedule([(circuit.now_us + after_us, self._pins[button], closed)])

    def _make_painter(self, scene: "Scene") -> Painter:
        self._painter = Painter(scene, self._page.describe)
        return self._painter

    def _sleep_at_boot(self, seconds: float) -> None:
        self._hardware.circuit.boot_us += round(seconds * 1e6)

    def _run(self) -> float:
        """Returns how many seconds the program asked to sleep."""
        seconds = next(self._passes)
        self._sleep_us = max(round(seconds * 1e6), self._pass_us)
        hardware, page = self._hardware, self._page
        while self._tones:
            page.tone(self._tones.popleft()[1])
        self._painter.report()
        if hardware.nvm.contents != self._saved:
            self._saved = bytes(hardware.nvm.contents)
            page.save(self._saved.hex())
        return seconds


def _is_damaged(nvm: bytes) -> bool:
    """A browser stores all of it or none, so no slot is ever torn."""
    from spit.stored.records import SIZE
    from spit.stored.sector import version_of

    slots = [nvm[start : start + SIZE] for start in range(0, len(nvm), SIZE)]
    return any(slot != b"\xff" * SIZE and version_of(slot) is None for slot in slots)
