"""A whole game of Spit: rounds of card play and slaps, until there is an outcome."""

from __future__ import annotations

from spit.games.spit.slap import SlapRace, cue_wait_us
from spit.games.spit.table import SpitTable, after_slap, lay_out
from spit.games.spit.timings import SHUFFLE_US
from spit.piles import WENT_OUT
from spit.piles.referee import PileReferee
from spit.play import chance
from spit.play.cards import PACK
from spit.play.clock import earliest
from spit.play.events import Event, seat_key
from spit.play.outcome import Outcome
from spit.play.race import WAITING, WON
from spit.play.timings import IDLE_US, VERDICT_US

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.piles.table import Table
    from spit.play.buttons import Press
    from spit.play.variant import Variant

# A lead of so many more cards for each round is a step more lopsided.
_LEAD_CARDS = 5


class SpitReferee(PileReferee):
    """`race` is set from a round's last card to the next deal, and `hands` once it is won."""

    table: SpitTable

    def __init__(self, variant: Variant, seed: int, table: Table | None) -> None:
        super().__init__(variant)
        self.race: SlapRace | None = None
        self.hands: list[list[int]] = []
        self._dealer_us: int | None = None
        self._next_table: SpitTable | None = None
        self._is_deal_due = False
        self._shuffles = chance.Chance(seed, chance.SHUFFLES)
        self._cues = chance.Chance(seed, chance.CUES)
        self._ties = chance.Chance(seed, chance.TIES)
        # Chosen before the round, since doing it at the last card would delay that card.
        self._cue_wait_us = cue_wait_us(self._cues, self.variant)
        if table is None:
            pack = list(range(PACK))
            self._shuffles.shuffle(pack)
            table = SpitTable(lay_out(pack[: PACK // 2]), lay_out(pack[PACK // 2 :]))
        self.deal(table)

    def due_us(self) -> int | None:
        if self.race:
            return earliest(self.race.due_us, self._dealer_us)
        return None if self.outcome else self.play.due_us()

    def tick(self, time_us: int) -> None:
        if time_us != self._dealer_us:
            (self.race or self.play).tick(time_us)
            self.follow(time_us)
        elif not self._is_deal_due:
            # Shuffling takes the Pico tens of milliseconds, so it is done ahead of the deal.
            self._next_deal()
            self._is_deal_due, self._dealer_us = True, time_us + VERDICT_US - SHUFFLE_US
        else:
            self.deal(self._next_deal())
            self.race = self._dealer_us = self._next_table = None
            self._is_deal_due = False

    def press(self, press: Press) -> None:
        if self.race or not self.outcome:
            (self.race or self.play).press(press)
            self.follow(press.time_us)

    def undecided_us(self) -> int | None:
        return self.race.undecided_us() if self.race else None

    def is_idle(self, now_us: int) -> bool:
        race = self.race
        if not race:
            return super().is_idle(now_us)
        return race.stage >= WON or (race.stage == WAITING and race.cue_us - now_us > IDLE_US)

    def resume(self, time_us: int) -> None:
        """An undecided slap gets a new cue."""
        if self.race and self.race.stage < WON:
            self.race.arm(time_us, cue_wait_us(self._cues, self.variant))

    def standing(self) -> list[int]:
        is_shared_out = self.race and self.race.stage >= WON
        return [len(hand) for hand in self.hands] if is_shared_out else super().standing()

    def timed(self, event: Event) -> tuple[list[int | None], int | None]:
        reactions_us, margin_us = super().timed(event)
        if self.race and self.variant.slap == "playground":
            # Whoever played the last card had nothing to react to.
            reactions_us[self.race.out] = None
        return reactions_us, margin_us

    def to_keep(self) -> tuple[Table, int]:
        """Once the slap is won, that is the next round."""
        if self._dealer_us is None:
            return self.table, self.round
        return self._next_deal(), self.round + 1

    def carry_on(self) -> None:
        for seat, side in enumerate(self.table.sides):
            if not any(side.piles):
                self.play.out = seat
                self.follow(0)

    def log_keys(self, event: Event) -> str | None:
        kind = event.kind
        if kind == "cue":
            return ""
        if kind == "false_start":
            return seat_key(event.seat)
        if kind == "slap":
            return seat_key(event.seat) + seat_key(event.to, "pile")
        return self.race.log_keys() if kind == "race" and self.race else super().log_keys(event)

    def follow(self, time_us: int) -> None:
        race, out = self.race, self.play.out
        if race:
            if race.stage >= WON and self._dealer_us is None and not self.outcome:
                self._collect(race)
        elif self.play.dead_end:
            self.end(time_us, Outcome(None, "jammed"))
        elif out is not None and self.table.sides[out].short:
            self._win(
                time_us, Outcome(out, WENT_OUT), [side.cards_left() for side in self.table.sides]
            )
        elif out is not None:
            self.race = SlapRace(out, self.variant, self.false_starts, self._ties, self.events)
            self.race.arm(time_us, self._cue_wait_us)

    def _next_deal(self) -> SpitTable:
        if not self._next_table:
            for hand in self.hands:
                self._shuffles.shuffle(hand)
            self._next_table = SpitTable(lay_out(self.hands[0]), lay_out(self.hands[1]))
            self._cue_wait_us = cue_wait_us(self._cues, self.variant)
        return self._next_table

    def _collect(self, race: SlapRace) -> None:
        self.hands = self.table.hands_after_slap(race.winner, race.taken)
        self.races_won[race.winner] += 1
        self.false_starts = [False, False]
        outcome = after_slap(self.hands, self.round == self.variant.rounds)
        if outcome:
            # A head start can put the other seat's slap on record after the winner's.
            self._win(self.events[-1].time_us, outcome, [len(hand) for hand in self.hands])
        else:
            self._dealer_us = race.won_us + SHUFFLE_US

    def _win(self, time_us: int, outcome: Outcome, counts: list[int]) -> None:
        outcome.lead = min(1 + abs(counts[0] - counts[1]) // self.round // _LEAD_CARDS, 3)
        self.end(time_us, outcome)
