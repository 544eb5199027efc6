"""The options that change the rules."""

from __future__ import annotations


class Variant:
    """Each game reads those that it uses.

    `slap` is "race", "choose" or "playground". `rounds` is 0 for no limit.
    `head_start` is "off", "south", "north" or "out". `handicap` is as in `spit.play.even`.
    """

    def __init__(
        self,
        slap: str = "race",
        rounds: int = 0,
        head_start: str = "off",
        head_start_us: int = 0,
        handicap: int = 0,
        same_rank: bool = False,
    ) -> None:
        self.slap = slap
        self.rounds = rounds
        self.head_start = head_start
        self.head_start_us = head_start_us
        self.handicap = handicap
        self.same_rank = same_rank
