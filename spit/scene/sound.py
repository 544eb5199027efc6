"""Plays short tunes a note at a time as the loop turns, and has those that every game shares."""

from __future__ import annotations

from adafruit_ticks import ticks_diff, ticks_ms

from spit.stored.options import SOUND

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from spit.stored.options import Options

# A tune is Hz, ms, Hz, ms... The cue alone is at 4 kHz, where the piezo is loudest.
CLICK = (2400, 12)
NOTHING = (700, 12)
DEAL = (784, 10, 1175, 10)
TURN = (784, 25, 988, 25, 1319, 25)
CALL = (1319, 50)
CUE = (4000, 160)
SLAP = (330, 15, 196, 25, 131, 60)
CLOSING_IN = (196, 60, 0, 90, 1047, 150, 1175, 150, 1319, 150, 1397, 150, 1568, 150, 1760, 450)
SETTLED = (2093, 50, 3136, 110)
WRONG = (392, 80, 0, 30, 262, 200)
END = (1047, 100, 1319, 100, 1568, 100, 2093, 260)
WON = (1568, 70, 2093, 70, 2637, 70, 3136, 120, 2637, 70, 3136, 180)
BEST = (2093, 60, 0, 20, 2093, 60, 0, 20, 2637, 60, 3520, 160)
LOST = (784, 110, 698, 110, 587, 110, 523, 250)
PAUSE = (1568, 50, 1047, 70)
COUNTDOWN = (880, 60)
RESUME = (1760, 120)
BATTERY = (988, 120, 784, 120, 587, 200)


class Sound:
    """A tune begins at the next `update`, so whatever is drawn before that cannot stretch it."""

    def __init__(self, tone: Callable[[int], None], options: Options) -> None:
        self.playing: tuple[int, ...] = ()
        self._tone = tone
        self._options = options
        self._at = 0
        self._began_ms = 0

    def play(self, tune: tuple[int, ...] | None, always: bool = False) -> None:
        """Ask for a tune, in place of the last. None changes nothing."""
        if tune and (always or self._options[SOUND] == "on"):
            self.playing, self._at = tune, 0

    def hush(self) -> None:
        """Stop the note. Call this before anything slow, or it would go on sounding meanwhile."""
        self._tone(0)

    def update(self) -> None:
        tune, at = self.playing, self._at
        if not tune or (at and ticks_diff(ticks_ms(), self._began_ms) < tune[at - 1]):
            return
        if at == len(tune):
            self.playing = ()
            self._tone(0)
        else:
            self._tone(tune[at])
            self._began_ms = ticks_ms()
            self._at += 2
