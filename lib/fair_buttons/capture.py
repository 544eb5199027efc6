"""What the two ways of watching the buttons have in common."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from fair_buttons.debounce import Debouncer, Listener


class Capture:
    """Stamps every edge without the program's help. Polling it makes no garbage.

    Every edge before `now_us` has been read. `lost_from_us` is set by a poll that found edges
    missing, from that time to the horizon that it returned. `behind` is set by one that stopped
    early, to hand a press over without reading the rest of its bounce.
    """

    name = ""
    resolution_us = 0

    def __init__(self, debouncer: Debouncer) -> None:
        self.debouncer = debouncer
        self.now_us = 0
        self.behind = False
        self.lost_from_us: int | None = None

    def start(self, listener: Listener) -> None:
        """The clock reads 0 now. Polls will call `listener(time_us, key, pressed)`, in order."""
        self._listener = listener
        self._start()

    def poll(self) -> int:
        """Returns the horizon: no later poll reports anything from before it."""
        last_whole_us = self._read()
        if last_whole_us is None:
            self.lost_from_us = None
            return self.debouncer.settle(self.now_us, self._listener)
        self.lost_from_us = self.debouncer.settle(last_whole_us, self._listener)
        self.debouncer.restart(self.now_us)
        return self.now_us

    def rewind(self, by_us: int) -> None:
        """Put the clock back."""
        self.now_us -= by_us
        self.debouncer.rewind(by_us)

    # Each kind of capture has these. On a board, declaring them would take RAM.
    if TYPE_CHECKING:

        def deinit(self) -> None: ...

        def _start(self) -> None: ...

        def _read(self) -> int | None:
            """Feed the debouncer and move `now_us` on. After an overflow, return when it began."""
