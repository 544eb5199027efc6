"""`keypad.Keys`: scanned on the 1,024 Hz system tick, and queued in key order."""

from collections.abc import Callable, Sequence

from sim.rig.virtual.circuit import Circuit, Pin

TICKS_PERIOD = 1 << 29
# As on a board, `supervisor.ticks_ms` first wraps about a minute after power-on.
_TICKS_AT_BOOT = TICKS_PERIOD - 65_536


def ticks_ms(uptime_us: int) -> int:
    return (_TICKS_AT_BOOT + uptime_us * 1024 // 1_000_000 * 1000 // 1024) % TICKS_PERIOD


class Event:
    __slots__ = ("_fields",)

    def __init__(
        self,
        circuit: Circuit,
        key_number: int = 0,
        pressed: bool = True,
        timestamp: "int | None" = None,
    ) -> None:
        if key_number < 0:
            raise ValueError("key_number must be >= 0")
        stamp = ticks_ms(circuit.uptime_us) if timestamp is None else timestamp
        self._fields = key_number, bool(pressed), stamp

    @property
    def key_number(self) -> int:
        return self._fields[0]

    @property
    def pressed(self) -> bool:
        return self._fields[1]

    @property
    def released(self) -> bool:
        return not self._fields[1]

    @property
    def timestamp(self) -> int:
        return self._fields[2]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Event) and self._fields[:2] == other._fields[:2]

    def __hash__(self) -> int:
        return (self.pressed << 15) + self.key_number

    def __repr__(self) -> str:
        sense = "pressed" if self.pressed else "released"
        return f"<Event: key_number {self.key_number} {sense}>"


class EventQueue:
    def __init__(self, circuit: Circuit, max_events: int) -> None:
        self._circuit = circuit
        self._overflowed = False
        self._max_events = max_events
        self._events: list[Event] = []

    def get(self) -> Event | None:
        self._circuit.on_look()
        return self._events.pop(0) if self._events else None

    def get_into(self, event: Event) -> bool:
        if not isinstance(event, Event):
            raise TypeError(f"event must be of type Event, not {type(event).__name__}")
        found = self.get()
        if found:
            event._fields = found._fields
        return found is not None

    def clear(self) -> None:
        self._events.clear()
        self._overflowed = False

    @property
    def overflowed(self) -> bool:
        self._circuit.on_look()
        return self._overflowed

    def __len__(self) -> int:
        self._circuit.on_look()
        return len(self._events)

    def __bool__(self) -> bool:
        return len(self) > 0

    def _record(self, event: Event) -> None:
        if len(self._events) < self._max_events:
            self._events.append(event)
        else:
            self._overflowed = True


class Keys:
    def __init__(
        self,
        circuit: Circuit,
        make_event: "Callable[[int, bool, int], Event]",
        pins: "Sequence[Pin]",
        *,
        value_when_pressed: bool,
        pull: bool = True,
        interval: float = 0.02,
        max_events: int = 64,
        debounce_threshold: int = 1,
    ) -> None:
        if len(set(pins)) < len(pins):
            raise TypeError("pins contains duplicate pins")
        if interval < 0:
            raise ValueError("interval must be >= 0")
        if max_events < 1:
            raise ValueError("max_events must be >= 1")
        if not 1 <= debounce_threshold <= 127:
            raise ValueError("debounce_threshold must be 1-127")
        self._events: EventQueue | None = EventQueue(circuit, max_events)
        self._circuit = circuit
        self._make_event = make_event
        self._numbers = [circuit.claim(pin) for pin in pins]
        if pull and not value_when_pressed:
            circuit.pulled_up |= sum(1 << number for number in self._numbers)
        self._level_when_pressed = int(bool(value_when_pressed))
        self._interval_ticks = max(int(interval * 1024), 1)
        self._threshold = debounce_threshold
        # From a count of 0, a key that is down already gives no press.
        self._scan_now(0)
        circuit.capturing = True
        self._sampler = self._scan_until
        circuit.samplers.append(self._sampler)

    @property
    def events(self) -> EventQueue:
        return self._queue()

    @property
    def key_count(self) -> int:
        self._queue()
        return len(self._numbers)

    def reset(self) -> None:
        """Take every key as released, so that one held down is reported afresh."""
        self._queue()
        self._scan_now(-self._threshold)

    def deinit(self) -> None:
        if self._events is not None:
            self._events = None
            self._circuit.samplers.remove(self._sampler)
            self._circuit.release(*self._numbers)

    def __enter__(self) -> "Keys":
        return self

    def __exit__(self, *exception: object) -> None:
        self.deinit()

    def _queue(self) -> EventQueue:
        if self._events is None:
            raise ValueError("Object has been deinitialized and can no longer be used.")
        return self._events

    def _scan_now(self, count: int) -> None:
        uptime_us = self._circuit.uptime_us
        self._counts = [count] * len(self._numbers)
        self._tick = uptime_us * 1024 // 1_000_000 + self._interval_ticks
        self._scan(ticks_ms(uptime_us))

    def _scan_until(self, until_us: int) -> None:
        end_us, levels = self._circuit.boot_us + until_us, self._circuit.levels
        while (scan_us := -(-self._tick * 1_000_000 // 1024)) < end_us:
            self._tick += self._interval_ticks
            if self._steady_on != levels:
                self._scan(ticks_ms(scan_us))

    def _scan(self, timestamp: int) -> None:
        """A key's count climbs while it is down and falls while up. Reaching 0 is an event."""
        levels, counts = self._circuit.levels, self._counts
        steady = True
        for key, number in enumerate(self._numbers):
            down = levels >> number & 1 == self._level_when_pressed
            goal = self._threshold if down else -self._threshold
            if counts[key] != goal:
                counts[key] += 1 if down else -1
                if not counts[key]:
                    counts[key] = goal
                    self._queue()._record(self._make_event(key, down, timestamp))
            steady = steady and counts[key] == goal
        self._steady_on = levels if steady else None
