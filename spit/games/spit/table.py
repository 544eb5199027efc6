"""Spit's deal, tidying, and sharing out the cards after a slap."""

from __future__ import annotations

from spit.piles import EQUAL_CARDS, FEWER_CARDS, PILES
from spit.piles.table import Side, Table
from spit.play import NORTH, SEATS, SOUTH
from spit.play.cards import rank
from spit.play.outcome import Outcome


def lay_out(hand: list[int]) -> Side:
    """Deal across in rows, each one pile shorter, until fifteen are down or none are left."""
    deck = list(hand)
    piles: list[list[int]] = [[] for _ in PILES]
    for row in PILES:
        for pile in piles[row:]:
            if deck:
                pile.append(deck.pop())
    return Side(piles, [max(len(pile) - 1, 0) for pile in piles], deck, [])


class SpitTable(Table):
    has_tidying = True

    def tidy_target(self, seat: int, pile: int) -> int | None:
        """The leftmost pile of the same rank, else the leftmost empty one, if it would help."""
        side = self.sides[seat]
        own = side.piles[pile]
        if not own:
            return None
        showing = rank(own[-1])
        for other in PILES:
            cards = side.piles[other]
            if cards and rank(cards[-1]) == showing and other != pile:
                return other
        # Without a card to turn up, moving to an empty pile could go on for ever.
        return side.first_gap() if side.hidden[pile] else None

    def hands_after_slap(self, winner: int, taken: int) -> list[list[int]]:
        """What each seat holds once `winner` takes one spit pile and the loser the other."""
        hands = []
        for seat in SEATS:
            side = self.sides[seat]
            hand = self.sides[taken if seat == winner else 1 - taken].spit + side.deck
            for cards in side.piles:
                hand += cards
            hands.append(hand)
        return hands


def after_slap(hands: list[list[int]], last_round: bool) -> Outcome | None:
    for seat in SEATS:
        if not hands[seat]:
            return Outcome(seat, "no_cards")
    if not last_round:
        return None
    south, north = len(hands[SOUTH]), len(hands[NORTH])
    if south == north:
        return Outcome(None, EQUAL_CARDS)
    return Outcome(SOUTH if south < north else NORTH, FEWER_CARDS)
