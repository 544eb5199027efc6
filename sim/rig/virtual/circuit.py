"""The wires: the clock, the pins, and the button contacts on them."""

import heapq
from collections.abc import Callable, Sequence

GPIO_COUNT = 30
# How long a pass of the loop lasts when nothing says otherwise. The game is the same at any.
PASS_US = 5000
# In an edge, beside False for open and True for closed to ground: something drives the pin high.
HIGH = 2


class Pin:
    def __init__(self, number: int) -> None:
        self.number = number

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Pin) and other.number == self.number

    def __hash__(self) -> int:
        return self.number

    def __repr__(self) -> str:
        return f"GP{self.number}"


class Circuit:
    """`now_us` is the log's clock. It stays at 0 until a capture starts."""

    def __init__(self) -> None:
        self.now_us = 0
        self.boot_us = 0
        self.capturing = False
        self.closed = 0  # A bit for each GP number whose button is closed.
        self.pulled_low = 0  # And for each that a state machine pulls low.
        self.driven_high = 0
        self.pulled_up = 0
        self.cpu_hz = 125_000_000
        self.programs: dict[int, int] = {}  # The length of the PIO program that has claimed a pin.
        self.outputs: dict[int, bool] = {}
        # Told the time just before `levels` changes or the clock stops, to sample up to it.
        self.samplers: list[Callable[[int], None]] = []
        # Called when the program is about to read its pins or the time.
        self.on_look: Callable[[], None] = lambda: None
        # Called with how many microseconds the firmware is about to spend.
        self.on_wait: Callable[[int], None] = lambda duration_us: None
        self._claimed: set[int] = set()
        self._edges: list[tuple[int, int, int, int, bool]] = []
        self._scheduled = 0

    @property
    def uptime_us(self) -> int:
        return self.boot_us + self.now_us

    @property
    def levels(self) -> int:
        """A bit for each GP number that reads high. A pin with no pull reads low."""
        return (self.pulled_up | self.driven_high) & ~(self.closed | self.pulled_low)

    def look_at_clock(self) -> int:
        self.on_look()
        return self.uptime_us

    def claim(self, pin: Pin) -> int:
        if not isinstance(pin, Pin):
            raise TypeError(f"pin must be of type Pin, not {type(pin).__name__}")
        if pin.number in self._claimed:
            raise ValueError(f"{pin} in use")
        self._claimed.add(pin.number)
        return pin.number

    def release(self, *numbers: int) -> None:
        self._claimed.difference_update(numbers)
        for number in numbers:
            self.pulled_up &= ~(1 << number)

    def schedule(self, edges: "Sequence[tuple[int, int, int]]", by_chip: bool = False) -> None:
        """Edges of the switches, or of `pulled_low`."""
        for time_us, number, state in edges:
            self._scheduled += 1
            heapq.heappush(self._edges, (time_us, self._scheduled, number, state, by_chip))

    def run_to(self, time_us: int) -> None:
        """Apply the edges before `time_us`. An edge at time t is in the sample at t."""
        self.apply_before(time_us)
        for sample_until in self.samplers:
            sample_until(time_us)
        self.now_us = time_us

    def apply_before(self, time_us: int) -> None:
        edges = self._edges
        while edges and edges[0][0] < time_us:
            edge_us, _, number, state, by_chip = heapq.heappop(edges)
            for sample_until in self.samplers:
                sample_until(edge_us)
            others = ~(1 << number)
            if by_chip:
                self.pulled_low = self.pulled_low & others | state << number
            else:
                self.closed = self.closed & others | (state & 1) << number
                self.driven_high = self.driven_high & others | (state == HIGH) << number
