"""Events as JSON Lines. They are spelt by hand because CircuitPython's dicts have no order."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.events import Event
    from spit.play.match import Match


class Log:
    """Collects `lines` in time order, to be printed when there is time.

    If it is `verbose`, every press is added, and who is playing.
    """

    def __init__(self, verbose: bool = False) -> None:
        self.verbose = verbose
        self.lines: list[str] = []
        self._stamps: list[int] = []
        # The capture's time at which it began. The log's times go on when that is wound back.
        self.zero_us = 0

    def add(self, time_us: int, kind: str, keys: str = "") -> None:
        """`time_us` is the capture's, and `keys` is the rest of the line."""
        stamp = time_us - self.zero_us
        place = len(self.lines)
        while place and self._stamps[place - 1] > stamp:
            place -= 1
        self._stamps.insert(place, stamp)
        self.lines.insert(place, f'{{"t": {stamp}, "event": "{kind}"{keys}}}')

    def add_event(self, event: Event, match: Match, folder: str, more: str = "") -> None:
        """A deal names any game but Spit by its folder. `more` is further keys."""
        referee, is_deal = match.referee, event.kind == "deal"
        keys = referee.position_key() if is_deal else referee.log_keys(event)
        if keys is not None:
            named = is_deal and folder != "spit"
            keys = f', "game": "{folder}"{keys}' if named else keys
            self.add(event.time_us + match.clock.zero_us, event.kind, keys + more)

    def print_before(self, undecided_us: int | None) -> None:
        """Print the lines up to `undecided_us`. An event at that time may still be added."""
        while self.lines:
            if undecided_us is not None and self._stamps[0] > undecided_us - self.zero_us:
                return
            self._stamps.pop(0)
            print(self.lines.pop(0))
