"""Speed: one round from a hand of five, with no tidying and no slap."""

from __future__ import annotations

from spit import piles
from spit.games.game import Game
from spit.piles.timings import CARD_REST_US

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.games.speed.referee import SpeedReferee
    from spit.piles.table import Table
    from spit.play.bots import Bot
    from spit.play.chance import Chance
    from spit.play.referee import Referee
    from spit.play.variant import Variant
    from spit.ui.rows import OptionRow, Step
    from spit.ui.stage import Stage
    from spit.ui.view import View


class Speed(Game):
    name = "speed"
    needs = (
        Game.needs
        + piles.NEEDS
        + (
            "spit.games.speed.table",
            "spit.games.speed.referee",
            "spit.ui.durations",
            "spit.games.speed.view",
        )
    )
    contest_needs = Game.contest_needs + ("spit.piles.bot", "spit.games.speed.bot")
    held_back, step_ms = piles.HELD_BACK, CARD_REST_US // 1000
    reasons = piles.REASONS

    def referee(self, variant: Variant, seed: int, time_us: int, table: Table | None) -> Referee:
        from spit.games.speed.referee import SpeedReferee

        return SpeedReferee(variant, seed, time_us, table)

    def bot(self, seat: int, name: str, luck: Chance) -> Bot:
        from spit.games.speed.bot import SpeedBot

        return SpeedBot(seat, name, luck)

    def parse(self, position: str) -> Table:
        from spit.games.speed.position import parse

        return parse(position)

    def view(
        self, stage: Stage, referee: SpeedReferee, seats: tuple[int, ...], rival: str | None
    ) -> View:
        from spit.games.speed.view import SpeedView

        return SpeedView(stage, referee, seats, rival)

    def lesson(self) -> tuple[Step, ...]:
        from spit.games.speed.lesson import STEPS

        return STEPS

    def options(self) -> tuple[OptionRow, ...]:
        from spit.games.speed.options import ROWS

        return ROWS

    def figures(self, referee: SpeedReferee, seat: int, resolution_us: int) -> str:
        from spit.ui.durations import milliseconds

        cards, margin_us = referee.standing(), referee.margin_us
        words = f"cards {cards[seat]} to {cards[1 - seat]}"
        if margin_us is None:
            return words
        if not margin_us:
            return words + ", a dead heat"
        return words + ", by " + milliseconds(margin_us, resolution_us)


GAME = Speed()
