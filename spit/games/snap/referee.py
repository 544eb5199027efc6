"""A whole game of Snap: turning the cards, judging each snap, and counting the points."""

from __future__ import annotations

from spit.games.snap.table import HEAD_START_US, WINNING_POINTS, SnapTable, is_pair
from spit.play import chance
from spit.play.clock import earliest
from spit.play.events import Event, seat_key
from spit.play.outcome import Outcome
from spit.play.race import WON, Race, head_starts_us
from spit.play.referee import Referee
from spit.play.timings import IDLE_US, VERDICT_US

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.buttons import Press
    from spit.play.variant import Variant

LEAST_GAP_MS, MOST_GAP_MS = 900, 1300
PAIR_US = 3_000_000
# Nobody reacts sooner than this, so a press is judged by the cards from this long before it.
REACTION_US = 100_000
# Shuffling takes the Pico a while, so it is done this long before the card is due.
_SHUFFLE_US = 400_000
# The chance of a pair begins as a shuffled pack's, and grows with each card that makes none.
_FIRST_PERCENT, _PERCENT_A_CARD, _MOST_PERCENT = 11, 3, 32


class SnapRace(Race):
    def winning_event(self) -> Event:
        return Event(self.won_us, "snap", self.winner)


class SnapReferee(Referee):
    """It goes from calling, to turning (`_turn_us` is set), to a verdict (`verdict_us` is set).

    Between the last two, `race` alone is set while a head start could still beat the first touch.
    From a snap to the end of its verdict, `judged` has the two cards that were snapped at.
    Its own events are call, turn, snap, race, and clear (the cards are taken away).
    """

    table: SnapTable

    def __init__(self, variant: Variant, seed: int, table: SnapTable | None) -> None:
        super().__init__(variant)
        self.called = [False, False]
        self.starts_us = head_starts_us(variant, HEAD_START_US)
        self.race: Race | None = None
        self.judged: list[int | None] | None = None
        self.scorer = 0
        self.verdict_us: int | None = None
        self._turn_us: int | None = None
        # When the top cards last changed; and the ones before, with when those were shown.
        self._shown_us = self._shown_before_us = 0
        self._before: list[int | None] = [None, None]
        self._shuffles = chance.Chance(seed, chance.SHUFFLES)
        self._gaps = chance.Chance(seed, chance.CUES)
        self._ties = chance.Chance(seed, chance.TIES)
        self._pairs = chance.Chance(seed, chance.PAIRS)
        self._pair_percent = _FIRST_PERCENT
        self._is_as_written = table is not None
        if table is None:
            table = SnapTable([], [[], []], [0, 0])
            table.deal_again(self._shuffles)
        self._next_seat = int(len(table.piles[0]) > len(table.piles[1]))
        self.deal(table)

    def next_turn_us(self, seat: int) -> int | None:
        """When this seat turns a card, if it is the next to."""
        return self._turn_us if seat == self._next_seat else None

    def due_us(self) -> int | None:
        if self._turn_us is None:
            return earliest(self.race.due_us if self.race else None, self.verdict_us)
        return self._turn_us - (0 if self.table.decks[self._next_seat] else _SHUFFLE_US)

    def tick(self, time_us: int) -> None:
        if self.race and time_us == self.race.due_us:
            self.race.tick(time_us)
            self._follow(self.race)
        elif self._turn_us is None:
            self.race = self.judged = self.verdict_us = None
            self._begin_turning(time_us)
            self.events.append(Event(time_us, "clear"))
        elif self.table.decks[self._next_seat]:
            self._turn(time_us)
        else:
            self.table.deal_again(self._shuffles)
            self._is_as_written = False

    def press(self, press: Press) -> None:
        seat, time_us = press.seat, press.time_us
        if press.pile >= 0:
            return
        if self.race:
            self.race.touch(seat, time_us)
            self._follow(self.race)
        elif self._turn_us is not None:
            self._judge(seat, time_us)
        elif not self.called[seat]:
            self.called[seat] = True
            self.events.append(Event(time_us, "call", seat))
            if self.called[1 - seat]:
                self._begin_turning(time_us)

    def undecided_us(self) -> int | None:
        return self.race.undecided_us() if self.race else None

    def is_idle(self, now_us: int) -> bool:
        if self.verdict_us is None:
            return not (self.called[0] and self.called[1])
        return self.verdict_us - now_us > IDLE_US

    def resume(self, time_us: int) -> None:
        """A pair is turned again, so that nobody can time their snap by the countdown."""
        if self._turn_us is None:
            return
        if self.table.is_pair():
            seat = self._next_seat = 1 - self._next_seat
            self.table.decks[seat].append(self.table.piles[seat].pop())
            self.table.piles[seat].clear()
            self._pair_percent = 100
            self.events.append(Event(time_us, "clear"))
        self._begin_turning(time_us)

    def standing(self) -> list[int]:
        return self.table.points

    def carry_on(self) -> None:
        """The countdown takes the place of the calls."""
        self.called = [True, True]
        self._is_as_written = False
        self._begin_turning(0)
        self.events.append(Event(0, "clear"))

    def log_keys(self, event: Event) -> str | None:
        kind = event.kind
        if kind == "call":
            return seat_key(event.seat)
        if kind == "turn":
            return seat_key(event.seat) + self.position_key()
        if kind == "snap":
            pair = ', "pair": ' + ("true" if self.race else "false")
            return seat_key(event.seat) + pair + self.position_key()
        return self.race.log_keys() if kind == "race" and self.race else super().log_keys(event)

    def _begin_turning(self, time_us: int) -> None:
        self._before[0] = self._before[1] = None
        self._wait_for_next_card(time_us)

    def _turn(self, time_us: int) -> None:
        table, seat = self.table, self._next_seat
        self._before[0], self._before[1] = table.top(0), table.top(1)
        if table.piles[1 - seat] and not self._is_as_written:
            wants_pair = self._pairs.below(100) < self._pair_percent
            table.stack_deck(seat, wants_pair, self._pairs)
            likelier = min(self._pair_percent + _PERCENT_A_CARD, _MOST_PERCENT)
            self._pair_percent = _FIRST_PERCENT if wants_pair else likelier
        table.piles[seat].append(table.decks[seat].pop())
        self._next_seat = 1 - seat
        self._wait_for_next_card(time_us)
        self.events.append(Event(time_us, "turn", seat))

    def _wait_for_next_card(self, time_us: int) -> None:
        self._shown_before_us, self._shown_us = self._shown_us, time_us
        gap_us = 1000 * (LEAST_GAP_MS + self._gaps.below(MOST_GAP_MS - LEAST_GAP_MS + 1))
        self._turn_us = time_us + (PAIR_US if self.table.is_pair() else gap_us)

    def _judge(self, seat: int, time_us: int) -> None:
        cards, shown_us = [self.table.top(0), self.table.top(1)], self._shown_us
        if time_us - shown_us < REACTION_US:
            cards, shown_us = self._before[:], self._shown_before_us
        if None in cards:
            return
        self.judged, self._turn_us = cards, None
        if is_pair(cards[0], cards[1]):
            self.race = SnapRace(self.starts_us, self._ties, self.events)
            self.race.open(shown_us)
            self.race.touch(seat, time_us)
            self._follow(self.race)
        else:
            self.events.append(Event(time_us, "snap", seat))
            self._score(1 - seat, time_us)

    def _follow(self, race: Race) -> None:
        if race.stage >= WON and self.verdict_us is None and not self.outcome:
            self.races_won[race.winner] += 1
            self._score(race.winner, race.won_us)

    def _score(self, seat: int, time_us: int) -> None:
        points = self.table.points
        points[seat] += 1
        self.scorer, self._next_seat, self.table.piles = seat, 0, [[], []]
        if points[seat] < WINNING_POINTS:
            self.verdict_us = time_us + VERDICT_US
        else:
            # A head start can put the other seat's touch on record after the winner's.
            lead = (WINNING_POINTS + 1 - points[1 - seat]) // 2
            self.end(self.events[-1].time_us, Outcome(seat, "points", lead))
