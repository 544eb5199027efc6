"""A bot that also slaps."""

from __future__ import annotations

from collections import namedtuple

from spit.piles.bot import PileBot
from spit.play.buttons import LEFT, RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.piles.referee import PileReferee
    from spit.piles.table import Table
    from spit.play.chance import Chance
    from spit.play.events import Event

# A card or a slap takes its time and up to its spread more. `blur` is by how many cards the bot
# can misjudge a spit pile, and it `overlooks` so many tidies in 100.
_Skill = namedtuple("_Skill", "card_ms spread_ms slap_ms slap_spread_ms blur overlooks")
# Neighbours are close on purpose: small edges add up over a game, and each should lose to the one
# below now and then.
_SKILLS = {
    "easy": _Skill(1350, 2400, 255, 880, 3, 0),
    "medium": _Skill(1030, 1950, 235, 780, 3, 0),
    "hard": _Skill(780, 1500, 215, 690, 2, 0),
    "rung1": _Skill(2700, 4200, 520, 1450, 9, 60),
    "rung2": _Skill(2150, 3500, 440, 1250, 7, 40),
    "rung3": _Skill(1700, 2900, 375, 1060, 5, 20),
    "rung4": _Skill(1330, 2350, 320, 890, 4, 0),
    "rung5": _Skill(1030, 1900, 275, 730, 3, 0),
    "rung6": _Skill(790, 1500, 240, 590, 2, 0),
    "rung7": _Skill(590, 1150, 212, 460, 1, 0),
    "rung8": _Skill(430, 860, 190, 340, 1, 0),
}
# With the playground's slap, whoever plays the last card knows when it will land. The other has to
# see it, with no cue to help. These are shares of the usual time.
_OWN_CARD_PERCENT, _THEIR_CARD_PERCENT = 80, 115


class SpitBot(PileBot):
    def __init__(self, seat: int, name: str, chance: Chance) -> None:
        skill = self._skill = _SKILLS[name]
        super().__init__(seat, name, chance, skill.card_ms, skill.spread_ms, skill.overlooks)

    def see(self, event: Event, referee: PileReferee) -> None:
        if event.kind == "cue":
            key, skill = self._thinner_pile(referee.table), self._skill
            percent = 100
            if referee.variant.slap == "playground":
                percent = (
                    _OWN_CARD_PERCENT if referee.play.out == self.seat else _THEIR_CARD_PERCENT
                )
            least_ms, spread_ms = skill.slap_ms * percent, skill.slap_spread_ms * percent
            self.reach(event.time_us, key, least_ms // 100, spread_ms // 100)
        else:
            super().see(event, referee)

    def _thinner_pile(self, table: Table) -> int:
        own, other = len(table.sides[self.seat].spit), len(table.sides[1 - self.seat].spit)
        if own and other:
            own += self.chance.below(2 * self._skill.blur + 1) - self._skill.blur
        return RIGHT if own <= other else LEFT
