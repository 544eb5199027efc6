"""Goes in front of code.py on the board, and reads a tuple once on each pass of the game's loop.

The emulator reports the time of each read.
"""

import sys
import time as real_time

_canary = (real_time,)


class _Time:
    """Stands in for the `time` module. The loop's rests are left out, so a pass is all work."""

    @staticmethod
    def sleep(seconds: float) -> None:
        if seconds > 0.001:
            _canary[0].sleep(seconds)
        else:
            _canary[0].sleep(0)


real_time.sleep(0.05)  # For USB to connect.
print("canary", id(_canary))
sys.modules["time"] = _Time  # type: ignore[assignment]
