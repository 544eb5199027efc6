"""A bot that calls, and snaps at pairs and now and then at something else."""

from __future__ import annotations

from collections import namedtuple

from spit.play.bots import COMMITTED_US, Bot
from spit.play.buttons import RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.games.snap.referee import SnapReferee
    from spit.play.chance import Chance
    from spit.play.events import Event

# A snap takes its time and up to its spread more. So many cards in 1,000 draw a wrong one.
_Skill = namedtuple("_Skill", "snap_ms spread_ms slips")
_SKILLS = {
    "easy": _Skill(760, 1150, 15),
    "medium": _Skill(540, 820, 10),
    "hard": _Skill(380, 580, 5),
    "rung1": _Skill(1280, 1900, 30),
    "rung2": _Skill(1020, 1520, 25),
    "rung3": _Skill(810, 1220, 20),
    "rung4": _Skill(650, 970, 15),
    "rung5": _Skill(515, 770, 10),
    "rung6": _Skill(410, 615, 7),
    "rung7": _Skill(325, 490, 4),
    "rung8": _Skill(255, 385, 2),
}
_CALL_MS, _CALL_SPREAD_MS = 500, 600


class SnapBot(Bot):
    def __init__(self, seat: int, name: str, chance: Chance) -> None:
        super().__init__(seat, name, chance)
        self._skill = _SKILLS[name]

    def see(self, event: Event, referee: SnapReferee) -> None:
        kind, skill, table = event.kind, self._skill, referee.table
        if kind == "deal":
            self.reach(event.time_us, RIGHT, _CALL_MS, _CALL_SPREAD_MS)
        elif kind == "call" and not referee.called[self.seat]:
            self.answer(event.time_us, RIGHT)
        elif kind == "clear":
            self.plan = None
        elif kind == "turn" or (kind == "call" and not self.plan):
            if self.plan and self.plan.time_us - event.time_us < COMMITTED_US:
                return
            self.plan = None
            if table.is_pair() or (kind == "turn" and self.chance.below(1000) < skill.slips):
                self.reach(event.time_us, RIGHT, skill.snap_ms, skill.spread_ms)
