"""What a game gives the rest of the program."""

from __future__ import annotations

from spit.play import HUMAN, SEATS, chance

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, TypeAlias

    from spit.play.bots import Bot
    from spit.play.events import Event
    from spit.play.match import Match
    from spit.play.referee import Referee, Table
    from spit.play.variant import Variant
    from spit.ui.rows import OptionRow, Step
    from spit.ui.stage import Stage
    from spit.ui.view import View

    # What that same game's `referee` returned.
    OwnReferee: TypeAlias = Any


class Game:
    """Each method imports the part that it hands over, so a part that is not in use takes no RAM.

    `needs` names the modules that play uses, each after those that it imports. They
    are loaded one at a time behind the title, and kept for as long as this is the chosen game.
    `contest_needs` adds those that the lesson can do without, since nobody plays back there.
    `reasons` has the result's words for each way to end, with `{}` for "You" or "They".
    `held_back` says what the even match does, and has another `{}` for so many times `step_ms`.
    """

    name = ""
    needs: tuple[str, ...] = (
        "spit.games.game",
        "spit.play.events",
        "spit.play.match",
        "spit.play.even",
        "spit.play.outcome",
        "spit.play.log",
        "spit.play.referee",
        "spit.ui.view",
    )
    contest_needs: tuple[str, ...] = ("spit.play.bots", "spit.play.cards", "spit.stored.kept")
    reasons: dict[str, str] = {}
    held_back, step_ms = "", 0

    def referee(self, variant: Variant, seed: int, time_us: int, table: Table | None) -> Referee:
        """With no table, it deals one."""
        raise NotImplementedError

    def bot(self, seat: int, name: str, luck: chance.Chance) -> Bot:
        raise NotImplementedError

    def parse(self, position: str) -> Table:
        """A ValueError says what is wrong with the line, and where."""
        raise NotImplementedError

    def parse_kept(self, position: str) -> Table:
        """The same for a kept table, which may be one that no game can start from."""
        return self.parse(position)

    def view(
        self, stage: Stage, referee: OwnReferee, seats: tuple[int, ...], rival: str | None
    ) -> View:
        raise NotImplementedError

    def lesson(self) -> tuple[Step, ...]:
        raise NotImplementedError

    def options(self) -> tuple[OptionRow, ...]:
        """Those that it uses, besides sound and brightness."""
        return ()

    def figures(self, referee: OwnReferee, seat: int, resolution_us: int) -> str:
        """A few words on a finished game, as `seat` saw it."""
        raise NotImplementedError

    def log_keys(self, event: Event, referee: Referee) -> str | None:
        """The referee's, and on a deal the name of any game but Spit."""
        keys = referee.log_keys(event)
        named = event.kind == "deal" and self.name != "spit"
        return f', "game": "{self.name}"{keys}' if named else keys

    def match(
        self,
        players: tuple[str, str],
        variant: Variant,
        seed: int,
        time_us: int,
        listener: Callable[[Event], None],
        table: Table | None = None,
    ) -> Match:
        from spit.play.match import Match

        bots = [
            self.bot(seat, players[seat], chance.Chance(seed, chance.SOUTH_BOT + seat))
            for seat in SEATS
            if players[seat] != HUMAN
        ]
        referee = self.referee(variant, seed, time_us, table)
        return Match(
            players, referee, bots, chance.Chance(seed, chance.DEAD_HEATS), listener, time_us
        )
