"""A referee for card play. A game's own says what comes of a round, in `follow`."""

from __future__ import annotations

from spit.piles.card_play import CardPlay
from spit.play.events import seat_key
from spit.play.referee import Referee
from spit.play.timings import IDLE_US

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.piles.table import Table
    from spit.play.buttons import Press
    from spit.play.events import Event


class PileReferee(Referee):
    table: Table

    def follow(self, time_us: int) -> None:
        """End the round or the game, if the last press or timer led there."""
        raise NotImplementedError

    def deal(self, table: Table) -> None:
        self.play = CardPlay(table, self.variant, self.events)
        super().deal(table)

    def due_us(self) -> int | None:
        return None if self.outcome else self.play.due_us()

    def tick(self, time_us: int) -> None:
        self.play.tick(time_us)
        self.follow(time_us)

    def press(self, press: Press) -> None:
        if not self.outcome:
            self.play.press(press)
            self.follow(press.time_us)

    def is_idle(self, now_us: int) -> bool:
        """Both have called, and the flip is still to come."""
        flip_us = self.play.flip_us
        return flip_us is not None and flip_us - now_us > IDLE_US

    def standing(self) -> list[int]:
        south, north = self.table.sides
        return [south.cards_left(), north.cards_left()]

    def log_keys(self, event: Event) -> str | None:
        kind, seat = event.kind, seat_key(event.seat)
        pile = f'{seat}, "pile": {event.pile + 1}'
        if kind in ("play", "tidy", "flip"):
            to = seat_key(event.to, "to") if kind == "play" else f', "to": {event.to + 1}'
            # Not by `position_key`: this is the deepest chain of calls, and the stack is small.
            return ("" if kind == "flip" else pile + to) + ', "position": "' + str(self.table) + '"'
        if kind == "beaten":
            return pile
        if kind in ("miss", "rest"):
            until_us = self.play.dead_until_us[event.seat]
            dead_us = 0 if until_us is None else until_us - event.time_us
            return (pile if kind == "miss" else seat) + f', "dead_us": {dead_us}'
        return seat if kind == "call" else super().log_keys(event)
