"""A whole game of Speed: one round, which the first to play their last card wins."""

from __future__ import annotations

from spit.games.speed.table import SpeedTable, lay_out
from spit.piles import EQUAL_CARDS, FEWER_CARDS, WENT_OUT
from spit.piles.referee import PileReferee
from spit.play import chance
from spit.play.cards import PACK
from spit.play.events import Event
from spit.play.outcome import Outcome

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.piles.table import Table
    from spit.play.buttons import Press
    from spit.play.variant import Variant

# For this long after the winning card, the loser's last one is still timed.
_CLOSE_US = 1_000_000
# A lead of so many more cards is a step more lopsided.
_LEAD_CARDS = 6


class SpeedReferee(PileReferee):
    """`margin_us` is how much later the loser's last card came, if the finish was close."""

    table: SpeedTable

    def __init__(self, variant: Variant, seed: int, table: Table | None) -> None:
        super().__init__(variant)
        self.margin_us: int | None = None
        self._won_us: int | None = None
        if table is None:
            pack = list(range(PACK))
            chance.Chance(seed, chance.SHUFFLES).shuffle(pack)
            table = SpeedTable(lay_out(pack[: PACK // 2]), lay_out(pack[PACK // 2 :]))
        self.deal(table)
        self.table.seed = seed

    def press(self, press: Press) -> None:
        if not self.outcome:
            super().press(press)
        elif self._won_us is not None and self._would_have_won(press, self._won_us):
            self.margin_us, self._won_us = press.time_us - self._won_us, None
            self.events.append(Event(press.time_us, "margin", press.seat))

    def timed(self, event: Event) -> tuple[list[int | None], int | None]:
        return [None, None], self.margin_us

    def follow(self, time_us: int) -> None:
        out = self.play.out
        if out is None and not self.play.dead_end:
            return
        south, north = [side.cards_left() for side in self.table.sides]
        lead = min(1 + abs(south - north) // _LEAD_CARDS, 3)
        if out is not None:
            self._won_us = time_us
            self.end(time_us, Outcome(out, WENT_OUT, lead))
        elif south == north:
            self.end(time_us, Outcome(None, EQUAL_CARDS))
        else:
            self.end(time_us, Outcome(int(north < south), FEWER_CARDS, lead))

    def _would_have_won(self, press: Press, won_us: int) -> bool:
        seat, pile, side = press.seat, press.pile, self.table.sides[press.seat]
        dead_until_us = self.play.dead_until_us[seat]
        if press.time_us - won_us >= _CLOSE_US or pile < 0 or side.cards_left() != 1:
            return False
        if not side.piles[pile] or (dead_until_us is not None and dead_until_us > press.time_us):
            return False
        return (
            self.table.is_playable(seat, pile)
            or self.play.beaten_by(seat, pile, won_us) is not None
        )
