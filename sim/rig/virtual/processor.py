"""`microcontroller.cpu`, and as much of `memorymap` as shows the chip's timer."""

from sim.rig.virtual.circuit import Circuit

_TIMER_LOW_WORD = 0x40054028
_CRYSTAL_KHZ = 12_000
_LEAST_VCO_KHZ, _MOST_VCO_KHZ = 750_000, 1_600_000
# The firmware waits for the core's voltage to settle.
_SETTLING_US = 10_000


class Processor:
    def __init__(self, circuit: Circuit) -> None:
        self.uid = bytearray(8)
        self._circuit = circuit

    @property
    def frequency(self) -> int:
        return self._circuit.cpu_hz

    @frequency.setter
    def frequency(self, hz: int) -> None:
        vcos_khz = [hz // 1000 * one * other for one in range(1, 8) for other in range(1, 8)]
        if all(k % _CRYSTAL_KHZ or not _LEAST_VCO_KHZ <= k <= _MOST_VCO_KHZ for k in vcos_khz):
            raise ValueError("Invalid frequency")
        self._circuit.on_wait(_SETTLING_US)
        self._circuit.cpu_hz = hz // 1000 * 1000


class AddressRange:
    def __init__(self, circuit: Circuit, *, start: int, length: int) -> None:
        if (start, length) != (_TIMER_LOW_WORD, 4):
            raise ValueError("of memorymap, only the timer is modelled; use --firmware")
        self._circuit = circuit

    def __len__(self) -> int:
        return 4

    def __getitem__(self, span: slice) -> bytearray:
        return bytearray((self._circuit.uptime_us % 2**32).to_bytes(4, "little"))[span]
