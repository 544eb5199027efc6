"""Snap: the device turns the cards, and the players race for each pair."""

from __future__ import annotations

from spit.games.game import Game
from spit.games.snap.table import HEAD_START_US

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.games.snap.referee import SnapReferee
    from spit.games.snap.table import SnapTable
    from spit.play.bots import Bot
    from spit.play.chance import Chance
    from spit.play.referee import Referee
    from spit.play.variant import Variant
    from spit.ui.rows import OptionRow, Step
    from spit.ui.stage import Stage
    from spit.ui.view import View


class Snap(Game):
    name = "snap"
    needs = Game.needs + (
        "spit.play.cards",
        "spit.play.race",
        "spit.games.snap.table",
        "spit.games.snap.referee",
        "spit.ui.durations",
        "spit.ui.verdict",
        "spit.games.snap.view",
    )
    contest_needs = Game.contest_needs + ("spit.games.snap.bot", "spit.ui.photo_finish")
    held_back, step_ms = "{} give a {} ms start", HEAD_START_US // 1000
    reasons = {"points": "{} were first to five points"}

    def referee(
        self, variant: Variant, seed: int, time_us: int, table: SnapTable | None
    ) -> Referee:
        from spit.games.snap.referee import SnapReferee

        return SnapReferee(variant, seed, time_us, table)

    def bot(self, seat: int, name: str, luck: Chance) -> Bot:
        from spit.games.snap.bot import SnapBot

        return SnapBot(seat, name, luck)

    def parse(self, position: str) -> SnapTable:
        from spit.games.snap.position import parse

        return parse(position)

    def view(
        self, stage: Stage, referee: SnapReferee, seats: tuple[int, ...], rival: str | None
    ) -> View:
        from spit.games.snap.view import SnapView

        return SnapView(stage, referee, seats, rival)

    def lesson(self) -> tuple[Step, ...]:
        from spit.games.snap.lesson import STEPS

        return STEPS

    def options(self) -> tuple[OptionRow, ...]:
        from spit.games.snap.options import ROWS

        return ROWS

    def figures(self, referee: SnapReferee, seat: int, resolution_us: int) -> str:
        return f"points {referee.table.points[seat]} to {referee.table.points[1 - seat]}"


GAME = Snap()
