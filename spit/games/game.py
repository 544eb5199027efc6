"""What a game's package gives the rest of the program, as its `GAME`."""

from __future__ import annotations

from spit.play import HUMAN, SEATS, chance
from spit.play.match import Match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from spit.play.bots import Bot
    from spit.play.clock import Clock
    from spit.play.events import Event
    from spit.play.referee import Referee, Table
    from spit.play.variant import Variant
    from spit.scene.stage import Stage
    from spit.scene.view import View


class Game:
    """`referee` is given the variant, a seed, and a table or None to deal one.

    `parse` reads a position line, or raises a ValueError that says what is wrong, and where.
    `parse_kept` is needed only if a game can be kept at a table that none can start from.
    """

    def __init__(
        self,
        referee: Callable[[Variant, int, Table | None], Referee],
        bot: Callable[[int, str, chance.Chance], Bot],
        view: Callable[[Stage, Any], View],
        parse: Callable[[str], Table],
        parse_kept: Callable[[str], Table] | None = None,
    ) -> None:
        self.referee = referee
        self.bot = bot
        self.view = view
        self.parse = parse
        self.parse_kept = parse_kept or parse

    def match(
        self,
        players: tuple[str, str],
        variant: Variant,
        seed: int,
        clock: Clock,
        listener: Callable[[Event], None],
        table: Table | None = None,
    ) -> Match:
        bots = [
            self.bot(seat, players[seat], chance.Chance(seed, chance.SOUTH_BOT + seat))
            for seat in SEATS
            if players[seat] != HUMAN
        ]
        coin = chance.Chance(seed, chance.DEAD_HEATS)
        return Match(players, self.referee(variant, seed, table), bots, coin, listener, clock)
