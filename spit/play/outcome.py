"""How a game ends."""

from __future__ import annotations


class Outcome:
    """`winner` is a seat, or None for a draw. `reason` is the game's own word for the log.

    `lead` is 1 for a close game, and up to 3 for a lopsided one. It is the stars that a person
    earns from an animal, and the steps by which an even match moves.
    """

    def __init__(self, winner: int | None, reason: str, lead: int = 1) -> None:
        self.winner = winner
        self.reason = reason
        self.lead = lead
