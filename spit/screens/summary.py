"""What the result needs to know of a game that has ended."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.outcome import Outcome


class Summary:
    """`standing` is each seat's cards or points. `cup` has their wins, if this game counted for it.

    `is_best` marks the quickest win yet, and `margin_us` a finish that was timed.
    """

    def __init__(
        self, players: tuple[str, str], outcome: Outcome, standing: list[int], length_ms: int
    ) -> None:
        self.players = players
        self.outcome = outcome
        self.standing = standing
        self.length_ms = length_ms
        self.cup: list[int] | None = None
        self.is_best = False
        self.margin_us: int | None = None
