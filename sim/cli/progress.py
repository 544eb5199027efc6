"""Shows on standard error that a long run is getting somewhere. A short one prints nothing."""

import sys
import threading
from typing import Self

from tqdm import tqdm

_TERMINAL_DELAY_S = 1.0
_TERMINAL_PERIOD_S = 0.2
_FILE_PERIOD_S = 10.0

# tqdm would otherwise start a thread, and make a lock that a killed process leaves behind.
tqdm.monitor_interval = 0
tqdm.set_lock(threading.RLock())


class Progress:
    """One line that is rewritten, and erased at the end."""

    def __init__(self) -> None:
        terminal = sys.stderr.isatty()
        self._bar = tqdm(
            delay=_TERMINAL_DELAY_S if terminal else _FILE_PERIOD_S,
            mininterval=_TERMINAL_PERIOD_S if terminal else _FILE_PERIOD_S,
            miniters=0,
            leave=False,
        )
        self._is_shown = False

    def show(self, done: int, total: int | None, unit: str) -> None:
        self._bar.total, self._bar.unit = total, " " + unit
        self._is_shown |= bool(self._bar.update(done - self._bar.n))

    def say(self, line: str) -> None:
        """Print a line that stays."""
        self.erase()
        print(line, file=sys.stderr)

    def erase(self) -> None:
        """Call before printing anything else to the terminal."""
        if self._is_shown:
            self._bar.clear()
            self._is_shown = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._bar.close()
