"""Spit: rounds of card play, each ending in a slap."""

from __future__ import annotations

from spit import piles
from spit.games.game import Game
from spit.piles.timings import CARD_REST_US

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.games.spit.referee import SpitReferee
    from spit.piles.table import Table
    from spit.play.bots import Bot
    from spit.play.chance import Chance
    from spit.play.referee import Referee
    from spit.play.variant import Variant
    from spit.ui.rows import OptionRow, Step
    from spit.ui.stage import Stage
    from spit.ui.view import View


class Spit(Game):
    name = "spit"
    needs = (
        Game.needs
        + piles.NEEDS
        + (
            "spit.play.race",
            "spit.games.spit.slap",
            "spit.games.spit.table",
            "spit.games.spit.referee",
            "spit.ui.durations",
            "spit.games.spit.words",
            "spit.ui.verdict",
            "spit.ui.slate",
            "spit.games.spit.view",
        )
    )
    contest_needs = Game.contest_needs + (
        "spit.piles.bot",
        "spit.games.spit.bot",
        "spit.ui.photo_finish",
    )
    held_back, step_ms = piles.HELD_BACK, CARD_REST_US // 1000
    reasons = dict(
        piles.REASONS, no_cards="{} have no cards left", jammed="No play, and no cards to flip"
    )

    def referee(self, variant: Variant, seed: int, time_us: int, table: Table | None) -> Referee:
        from spit.games.spit.referee import SpitReferee

        return SpitReferee(variant, seed, time_us, table)

    def bot(self, seat: int, name: str, luck: Chance) -> Bot:
        from spit.games.spit.bot import SpitBot

        return SpitBot(seat, name, luck)

    def parse(self, position: str) -> Table:
        from spit.games.spit.position import parse

        return parse(position)

    def parse_kept(self, position: str) -> Table:
        from spit.games.spit.position import parse

        return parse(position, may_be_out=True)

    def view(
        self, stage: Stage, referee: SpitReferee, seats: tuple[int, ...], rival: str | None
    ) -> View:
        from spit.games.spit.view import SpitView

        return SpitView(stage, referee, seats, rival)

    def lesson(self) -> tuple[Step, ...]:
        from spit.games.spit.lesson import STEPS

        return STEPS

    def options(self) -> tuple[OptionRow, ...]:
        from spit.games.spit.options import ROWS

        return ROWS

    def figures(self, referee: SpitReferee, seat: int, resolution_us: int) -> str:
        cards, slaps = referee.standing(), referee.races_won
        return f"cards {cards[seat]} to {cards[1 - seat]}, slaps {slaps[seat]} to {slaps[1 - seat]}"


GAME = Spit()
