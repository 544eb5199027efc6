"""A bot that plays, tidies and calls."""

from __future__ import annotations

from spit.piles import PILES
from spit.play.bots import COMMITTED_US, Bot
from spit.play.buttons import FIRST_PILE, RIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.piles.card_play import CardPlay
    from spit.piles.referee import PileReferee
    from spit.piles.table import Table
    from spit.play.chance import Chance
    from spit.play.events import Event

_CALL_MS, _CALL_SPREAD_MS = 500, 600


class PileBot(Bot):
    def __init__(
        self, seat: int, name: str, chance: Chance, card_ms: int, spread_ms: int, overlooks: int = 0
    ) -> None:
        """A card takes `card_ms`, and up to `spread_ms` more. `overlooks` is tidies in 100."""
        super().__init__(seat, name, chance)
        self._card_ms, self._spread_ms = card_ms, spread_ms
        self._overlooks = overlooks
        self._playing = False

    def see(self, event: Event, referee: PileReferee) -> None:
        kind = event.kind
        if kind in ("deal", "flip"):
            self._playing, self.plan = True, None
        elif kind == "out":
            self._playing, self.plan = False, None
        elif kind == "end":
            self._playing = False
        if self._playing and kind != "stuck":
            self._think(event.time_us, referee.play)

    def _think(self, time_us: int, play: CardPlay) -> None:
        table, plan, must_call = play.table, self.plan, play.jammed and not play.called[self.seat]
        if must_call and play.called[1 - self.seat] and not table.has_a_tidy(self.seat):
            self.answer(time_us, RIGHT)
            return
        if plan:
            useful = table.is_move(self.seat, plan.pile) if plan.pile >= 0 else must_call
            if useful or plan.time_us - time_us < COMMITTED_US:
                return
            self.plan = None
        pile = self._best_pile(table)
        if pile is not None:
            self.reach(time_us, FIRST_PILE + pile, self._card_ms, self._spread_ms)
        elif must_call:
            self.reach(time_us, RIGHT, _CALL_MS, _CALL_SPREAD_MS)

    def _best_pile(self, table: Table) -> int | None:
        """A play before a tidy, and of those the pile with most cards to turn up."""
        seat = self.seat
        piles = [pile for pile in PILES if table.is_playable(seat, pile)]
        if not (piles or (self._overlooks and self.chance.below(100) < self._overlooks)):
            piles = [pile for pile in PILES if table.tidy_target(seat, pile) is not None]
        hidden = table.sides[seat].hidden
        return max(piles, key=lambda pile: hidden[pile] * 8 + pile) if piles else None
