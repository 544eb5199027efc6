"""A press or a release, as `keypad.Event` is, with its time in microseconds too."""

from __future__ import annotations

from adafruit_ticks import ticks_ms


class Event:
    """Two are equal if they are of the same key, and both presses or both releases."""

    def __init__(
        self, key_number: int = 0, pressed: bool = True, timestamp: int | None = None
    ) -> None:
        if not isinstance(key_number, int):
            raise TypeError("key_number must be an int")
        if key_number < 0:
            raise ValueError("key_number must be >= 0")
        self._key_number = key_number
        self._pressed = bool(pressed)
        self._timestamp = ticks_ms() if timestamp is None else timestamp
        self._timestamp_us = 0
        self._tied = False

    @property
    def key_number(self) -> int:
        return self._key_number

    @property
    def pressed(self) -> bool:
        return self._pressed

    @property
    def released(self) -> bool:
        return not self._pressed

    @property
    def timestamp(self) -> int:
        return self._timestamp

    @property
    def timestamp_us(self) -> int:
        return self._timestamp_us

    @property
    def tied(self) -> bool:
        return self._tied

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Event)
            and self._key_number == other._key_number
            and self._pressed == other._pressed
        )

    def __hash__(self) -> int:
        return (self._pressed << 15) + self._key_number

    def __repr__(self) -> str:
        sense = "pressed" if self._pressed else "released"
        return f"<Event: key_number {self._key_number} {sense}>"

    def _become(self, other: Event) -> None:
        self._key_number, self._pressed = other._key_number, other._pressed
        self._timestamp, self._timestamp_us = other._timestamp, other._timestamp_us
        self._tied = other._tied
