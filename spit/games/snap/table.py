"""Snap's cards and points."""

from __future__ import annotations

from spit.play import SEATS
from spit.play.cards import rank, spell

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.chance import Chance

# Ace to seven.
PACK = 28
WINNING_POINTS = 5
# For each step of the even match's handicap.
HEAD_START_US = 120_000


class SnapTable:
    """Each list has an entry for each seat, and cards go from the bottom up."""

    def __init__(self, decks: list[list[int]], piles: list[list[int]], points: list[int]) -> None:
        self.decks = decks
        self.piles = piles
        self.points = points

    def top(self, seat: int) -> int | None:
        return self.piles[seat][-1] if self.piles[seat] else None

    def is_pair(self) -> bool:
        return is_pair(self.top(0), self.top(1))

    def deal_again(self, shuffles: Chance) -> None:
        """Share out every card of the pack that is not showing."""
        self.piles = [pile[-1:] for pile in self.piles]
        showing = self.piles[0] + self.piles[1]
        cards = [card for card in range(PACK) if card not in showing]
        shuffles.shuffle(cards)
        self.decks = [cards[: len(cards) // 2], cards[len(cards) // 2 :]]

    def stack_deck(self, seat: int, wants_pair: bool, chance: Chance) -> None:
        """Change this seat's next card, if need be, so that it makes a pair or does not."""
        deck, other, own = self.decks[seat], self.top(1 - seat), self.top(seat)
        card = deck[-1]
        assert other is not None
        while is_pair(card, other) != wants_pair or card in (other, own):
            card = 4 * rank(other) + chance.below(4) if wants_pair else chance.below(PACK)
        for cards in self.decks + self.piles:
            if card in cards:
                cards[cards.index(card)] = deck[-1]
        deck[-1] = card

    def __str__(self) -> str:
        sides = [f"{spell(self.decks[s])} {spell(self.piles[s])} {self.points[s]}" for s in SEATS]
        return " | ".join(sides)


def is_pair(one: int | None, other: int | None) -> bool:
    return one is not None and other is not None and rank(one) == rank(other)
