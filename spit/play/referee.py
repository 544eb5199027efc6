"""What the match needs of any game's referee."""

from __future__ import annotations

from spit.play.events import Event, seat_key

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypeAlias

    from spit.play.buttons import Press
    from spit.play.outcome import Outcome
    from spit.play.race import Race
    from spit.play.variant import Variant

    # Whatever a game keeps its cards in. `str` of it gives the position line.
    Table: TypeAlias = Any


class Referee:
    """The match feeds it presses and due timers in time order, and empties `events` after each.

    It never reads a clock, so the game follows from press times and the seed alone. A game's own
    referee calls `deal` as it is made, and `end` when the game is over.
    """

    table: Table
    race: Race | None = None

    def __init__(self, variant: Variant) -> None:
        self.variant = variant
        self.events: list[Event] = []
        self.outcome: Outcome | None = None
        self.round = 0
        self.races_won = [0, 0]
        self.false_starts = [False, False]

    def due_us(self) -> int | None:
        """When `tick` must next be called, if ever."""
        raise NotImplementedError

    def tick(self, time_us: int) -> None:
        raise NotImplementedError

    def press(self, press: Press) -> None:
        raise NotImplementedError

    def undecided_us(self) -> int | None:
        """The time of a press that has been taken, but whose event is still to come."""
        return None

    def is_idle(self, now_us: int) -> bool:
        """Whether no move or slap is awaited for the next IDLE_US, so the program may stall."""
        return False

    def resume(self, time_us: int) -> None:
        """Carry on after a pause, or after presses were lost. The clock stood still meanwhile."""

    def standing(self) -> list[int]:
        """Each seat's count of whatever decides the game."""
        raise NotImplementedError

    def timed(self, event: Event) -> tuple[list[int | None], int | None]:
        """For a "race" or a "margin" event: each seat's reaction, and the margin."""
        assert self.race
        return self.race.reactions_us[:], self.race.counted_margin_us()

    def to_keep(self) -> tuple[Table, int]:
        """The table and the round to come back to after a power-off."""
        return self.table, self.round

    def carry_on(self) -> None:
        """It was made from a kept table, which may be from any moment of a round."""

    def log_keys(self, event: Event) -> str | None:
        """What follows an event's name on its line of the log, or None to leave it out.

        It is not asked about a deal, which always has the position.
        """
        kind, outcome = event.kind, self.outcome
        if kind == "end" and outcome:
            return seat_key(outcome.winner, "winner") + f', "reason": "{outcome.reason}"'
        return "" if kind in ("pause", "resume") else None

    def position_key(self) -> str:
        return ', "position": "' + str(self.table) + '"'

    def deal(self, table: Table) -> None:
        """Begin a round. The clock starts again at 0, so no earlier time may be kept."""
        self.round += 1
        self.table = table
        self.events.append(Event(0, "deal"))

    def end(self, time_us: int, outcome: Outcome) -> None:
        self.outcome = outcome
        self.events.append(Event(time_us, "end"))
