"""The firmware's display modules. The game sets its panel up with them, and nothing is drawn."""

import time

from sim.web.board.standard import Namespace

_HAS_DELAY = 0x80
_RESET_S = 0.002


class FourWire:
    def __init__(self, spi: object, **wiring: object) -> None:
        time.sleep(_RESET_S)

    def send(self, command: int, data: bytes) -> None:
        pass


class BusDisplay:
    def __init__(self, bus: FourWire, sequence: bytes, **shape: int) -> None:
        while sequence:
            end = 2 + (sequence[1] & ~_HAS_DELAY)
            if sequence[1] & _HAS_DELAY:
                time.sleep(sequence[end] / 1000)
                end += 1
            sequence = sequence[end:]


def modules() -> dict[str, Namespace]:
    return {
        "busdisplay": Namespace(BusDisplay=BusDisplay),
        "displayio": Namespace(Group=list, release_displays=lambda: None),
        "fourwire": Namespace(FourWire=FourWire),
    }
