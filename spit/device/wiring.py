"""The pin map in force, from `pins.py` and `settings.toml`, and what the capture must hold."""

from __future__ import annotations

from spit.device import pins
from spit.play.buttons import NAMES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from types import ModuleType
    from typing import Any

    from spit.stored.settings import Settings

    # By a setting's key.
    _Pins = dict[str, list[int | None]]

CAPTURES = ("auto", "pio", "keypad")
# Eight buttons drummed through half-second stalls leave this many unread.
FLOOD_EDGES = 2700
SLOWEST_PASS_S = 1

PICO = "raspberry_pi_pico"
_PICO_PINS = tuple(range(23)) + (26, 27, 28)
_MOST_PINS = 49
_PARTS = ("DC", "CS", "SCK", "MOSI", "BACKLIGHT", "RESET", "PIEZO")
_OPTIONAL = ("PIN_CS", "PIN_RESET", "PIN_BACKLIGHT", "PIN_PIEZO", "PIN_MENU")
_SEAT_ORDER = ("left", "1", "2", "3", "4", "5", "right")


class Chip:
    """The GPIO numbers that may be used. An RP2040 or RP2350 also has rules for SPI and PWM."""

    def __init__(
        self, board_id: str = PICO, numbers: Iterable[int] = (), is_rp: bool = True
    ) -> None:
        self.is_pico = board_id.startswith(PICO)
        self.numbers = _PICO_PINS if self.is_pico else tuple(numbers)
        self.is_rp = is_rp or self.is_pico


def this_chip() -> Chip:
    import sys

    import board

    # Not a list: a name that is asked for stays in RAM, and a Pico need not be asked.
    numbers = filter(gpio, range(_MOST_PINS))
    return Chip(board.board_id, numbers, sys.platform.startswith("RP2"))


def gpio(number: int | None) -> Any:  # noqa: ANN401
    """The pin, or None. Only the Pico's `board` names them by number."""
    import microcontroller

    return getattr(microcontroller.pin, f"GPIO{number}", None)  # type: ignore[attr-defined]


class Wiring:
    """GP numbers: `buttons` by button number, and `parts` by the names in `pins.py`.

    A button or a part that is not wired has None.
    """

    def __init__(
        self, settings: Settings, chip: Chip | None = None, pin_map: ModuleType = pins
    ) -> None:
        chip = chip or Chip()
        standard: _Pins = {"PIN_" + part: [getattr(pin_map, part)] for part in _PARTS}
        standard["PIN_MENU"] = [pin_map.BUTTONS["menu"]]
        for seat in ("south", "north"):
            standard["PINS_" + seat.upper()] = [pin_map.BUTTONS[f"{seat}.{b}"] for b in _SEAT_ORDER]

        chosen = {key: _read(settings, key, standard[key], chip) for key in sorted(standard)}
        clash = _clash(chosen, chip)
        if clash:
            # Half of a new map would clash with the old one, so all of it is dropped.
            settings.problems.append(clash + ", so the standard pins are used")
            chosen = standard

        by_name = {"menu": chosen["PIN_MENU"][0]}
        for seat in ("south", "north"):
            for button, pin in zip(_SEAT_ORDER, chosen["PINS_" + seat.upper()]):
                by_name[f"{seat}.{button}"] = pin
        self.buttons = [by_name[name] for name in NAMES]
        self.parts = {part: chosen["PIN_" + part][0] for part in _PARTS}


def _read(settings: Settings, key: str, standard: list[int | None], chip: Chip) -> list[int | None]:
    text = settings.text(key)
    if text is None:
        return standard
    text = text.upper().replace("GPIO", "").replace("GP", "")
    numbers: list[int | None] = []
    for word in text.replace(",", " ").strip("[]").split():
        word = word.strip("\"'")
        if word == "NONE" and (key in _OPTIONAL or 0 < len(numbers) < len(standard) - 1):
            numbers.append(None)
        elif word.isdigit() and int(word) in chip.numbers:
            numbers.append(int(word))
        else:
            break
    else:
        if len(numbers) == len(standard):
            return numbers
    usable = "GP0 to GP22 and GP26 to GP28" if chip.is_pico else "this chip's GPIO numbers"
    absent = ", or none for a pile" if len(standard) > 1 else ", or none" * (key in _OPTIONAL)
    settings.reject(key, f"give {len(standard)} of {usable}{absent}")
    return standard


def _clash(pins: _Pins, chip: Chip) -> str | None:
    """Why the chip cannot be wired this way, if it cannot."""
    chosen = {key: [pin for pin in pins[key] if pin is not None] for key in pins}
    users: dict[int, str] = {}
    for key in sorted(chosen):
        for pin in chosen[key]:
            if pin in users:
                return f"SPIT_{users[pin]} and SPIT_{key} both use GP{pin}"
            if pin not in chip.numbers:
                return f"SPIT_{key} must be set, since this chip has no GPIO{pin}"
            users[pin] = key
    if not chip.is_rp:
        return None
    sck, mosi = chosen["PIN_SCK"][0], chosen["PIN_MOSI"][0]
    if sck % 4 != 2 or mosi % 4 != 3 or sck & 8 != mosi & 8:
        return f"SPIT_PIN_SCK {sck} and SPIT_PIN_MOSI {mosi} are not one SPI port's SCK and TX"
    # The RP2350's pins from 32 up have four slices of their own.
    pwm_pins = chosen["PIN_PIEZO"] + chosen["PIN_BACKLIGHT"]
    if len({pin // 2 % 8 if pin < 32 else 8 + pin // 2 % 4 for pin in pwm_pins}) < len(pwm_pins):
        return "SPIT_PIN_PIEZO and SPIT_PIN_BACKLIGHT share a PWM slice"
    return None
