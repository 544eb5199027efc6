"""A computer player's pacing. A bot sees only what a person sees, and presses the same buttons."""

from __future__ import annotations

from spit.play import RUNGS
from spit.play.buttons import PER_SEAT, Press

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeAlias

    from spit.play.chance import Chance
    from spit.play.events import Event

    # That of the game which the bot plays.
    OwnReferee: TypeAlias = Any

# A rung has good and bad games, this many per cent quicker or slower. Without them, it would
# almost never lose a long game to the rung below.
_FORM = 24
# A hand that is this close to the button cannot be pulled back.
COMMITTED_US = 180_000
_ANSWER_MS, _ANSWER_SPREAD_MS = 200, 200


class Bot:
    """It is shown every event, and keeps its next press in `plan`."""

    def __init__(self, seat: int, name: str, chance: Chance) -> None:
        self.plan: Press | None = None
        self.seat = seat
        self.chance = chance
        self._percent = 100 - _FORM + chance.below(2 * _FORM + 1) if name in RUNGS else 100

    def see(self, event: Event, referee: OwnReferee) -> None:
        """Make, change or drop the plan."""
        raise NotImplementedError

    def answer(self, time_us: int, key: int) -> None:
        """Plan to press `key` promptly, whatever its skill, since the other player is waiting."""
        time_us += 1000 * (_ANSWER_MS + self.chance.below(_ANSWER_SPREAD_MS))
        if not (self.plan and self.plan.key == key and self.plan.time_us < time_us):
            self.plan = Press(time_us, self.seat * PER_SEAT + key)

    def reach(self, time_us: int, key: int, least_ms: int, spread_ms: int) -> None:
        """Plan to press `key`, a random reaction time after `time_us`."""
        below = self.chance.below
        # The product of two even draws is mostly small with a long tail, as reactions are.
        delay_ms = least_ms + (below(spread_ms) + 1) * (below(100) + 30) // 130
        delay_ms = delay_ms * self._percent // 100
        self.plan = Press(time_us + delay_ms * 1000 + below(1000), self.seat * PER_SEAT + key)
