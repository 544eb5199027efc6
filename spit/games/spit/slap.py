"""Spit's race: the wait for the cue, false starts, and which pile was slapped."""

from __future__ import annotations

from spit.games.spit.timings import (
    CUE_EARLIEST_US,
    CUE_LATEST_US,
    CUE_ODDS,
    CUE_STEP_US,
    FALSE_START_AFTER_US,
    HEAD_START_US,
    PROMPT_US,
    VOID_US,
)
from spit.play.buttons import RIGHT
from spit.play.events import Event
from spit.play.race import OPEN, WAITING, WON, Race, head_starts_us

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.buttons import Press
    from spit.play.chance import Chance
    from spit.play.variant import Variant


def cue_wait_us(chance: Chance, variant: Variant) -> int:
    """From the last card to the cue. It is as likely at each step, so counting is no help."""
    if variant.slap == "playground":
        return 0
    wait_us = CUE_EARLIEST_US
    while wait_us < CUE_LATEST_US and chance.below(CUE_ODDS):
        wait_us += CUE_STEP_US
    return wait_us


class SlapRace(Race):
    """`out` went out, and if they `choose`, only their slap counts.

    `slapped` has the spit pile that each seat went for, and `taken` is the winner's.
    """

    def __init__(
        self,
        out: int,
        variant: Variant,
        false_starts: list[bool],
        coin: Chance,
        events: list[Event],
    ) -> None:
        self.choose = variant.slap == "choose"
        starts_us = [0, 0] if self.choose else head_starts_us(variant, HEAD_START_US, out)
        super().__init__(starts_us, coin, events)
        self.out = out
        self.false_starts = false_starts
        self.taken = 0
        self.armed_us = 0
        self.slapped = [0, 0]

    def arm(self, time_us: int, wait_us: int) -> None:
        """Start the wait for the cue, or start it again. A false start still stands."""
        self.stage = WAITING
        self.reactions_us = [None, None]
        self.armed_us = time_us
        self.due_us = self.cue_us = time_us + wait_us
        self.events.append(Event(time_us, "out", self.out))

    def tick(self, time_us: int) -> None:
        if self.stage == WAITING:
            self.open(time_us)
            self.due_us = time_us + PROMPT_US
            self.events.append(Event(time_us, "cue"))
        elif self.stage == OPEN:
            self.due_us = None
            self.events.append(Event(time_us, "prompt"))
        else:
            super().tick(time_us)

    def press(self, press: Press) -> None:
        seat, time_us = press.seat, press.time_us
        if press.pile >= 0 or (self.choose and seat != self.out):
            return
        if self.stage == WAITING:
            if not self.choose and time_us - self.armed_us > FALSE_START_AFTER_US:
                self.false_starts[seat] = True
                self.events.append(Event(time_us, "false_start", seat))
            return
        void = self.false_starts[seat] and time_us < self.void_until_us()
        if not void and self.reactions_us[seat] is None:
            self.slapped[seat] = seat if press.key == RIGHT else 1 - seat
            self.touch(seat, time_us)
            if self.choose and self.stage == WON:
                self.finish(time_us)

    def void_until_us(self) -> int:
        """Until when the slaps of a seat that made a false start do not count."""
        return self.cue_us + VOID_US

    def winning_event(self) -> Event:
        self.taken = self.slapped[self.winner]
        return Event(self.won_us, "slap", self.winner, to=self.taken)
