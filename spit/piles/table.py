"""The cards on the table and the moves that change them. A game's own table builds on it."""

from __future__ import annotations

from spit.piles import PILES
from spit.play.cards import spell

# For each rank, a bit for each rank that fits it. The ace joins king and two.
NEIGHBOURS = tuple([1 << (rank + 1) % 13 | 1 << (rank - 1) % 13 for rank in range(13)])
NEIGHBOURS_AND_SAME = tuple([NEIGHBOURS[rank] | 1 << rank for rank in range(13)])


class Side:
    """One player's cards. Every list reads bottom to top.

    `hidden[n]` counts the face-down cards of pile `n`. A `short` side began the round with
    no deck and no spit pile.
    """

    def __init__(
        self, piles: list[list[int]], hidden: list[int], deck: list[int], spit: list[int]
    ) -> None:
        self.piles = piles
        self.hidden = hidden
        self.deck = deck
        self.spit = spit
        self.short = not deck and not spit

    def is_out(self) -> bool:
        return not any(self.piles)

    def cards_left(self) -> int:
        """How many cards this player has yet to get rid of."""
        return self.in_piles() + len(self.deck)

    def first_gap(self) -> int | None:
        for pile in PILES:
            if not self.piles[pile]:
                return pile
        return None

    def in_piles(self) -> int:
        count = 0
        for cards in self.piles:
            count += len(cards)
        return count

    def shows_any(self, ranks: int) -> bool:
        """Whether any face-up pile card is of these ranks, which have a bit each."""
        for cards in self.piles:  # noqa: SIM110 (a generator would be garbage at every card)
            if cards and ranks >> (cards[-1] >> 2) & 1:
                return True
        return False

    def move(self, pile: int, count: int, onto: list[int]) -> None:
        """Take cards off a pile, and turn up the one that comes to the top."""
        cards = self.piles[pile]
        for depth in range(count, 0, -1):
            onto.append(cards.pop(-depth))
        if cards and self.hidden[pile] == len(cards):
            self.hidden[pile] -= 1

    def __str__(self) -> str:
        piles = []
        for cards, hidden in zip(self.piles, self.hidden):
            down = spell(cards[:hidden]) + "/" if hidden else ""
            piles.append(down + spell(cards[hidden:]))
        return " ".join((",".join(piles), spell(self.deck), spell(self.spit)))


class Table:
    """Both sides. A spit pile is known by its owner's seat; `str` gives the position line."""

    has_tidying = False

    def __init__(self, south: Side, north: Side) -> None:
        self.sides = (south, north)
        self.fitting = NEIGHBOURS

    def fits(self, card: int, other: int) -> bool:
        return self.fitting[card >> 2] >> (other >> 2) & 1 == 1

    def wanted_on(self, owner: int) -> int:
        """A bit for each rank that fits that spit pile."""
        spit = self.sides[owner].spit
        return self.fitting[spit[-1] >> 2] if spit else 0

    def can_play(self, seat: int, pile: int, onto: int) -> bool:
        cards = self.sides[seat].piles[pile]
        spit = self.sides[onto].spit
        return bool(cards and spit and self.fits(cards[-1], spit[-1]))

    def is_playable(self, seat: int, pile: int) -> bool:
        return self.can_play(seat, pile, seat) or self.can_play(seat, pile, 1 - seat)

    def has_a_play(self, seat: int) -> bool:
        return self.sides[seat].shows_any(self.wanted_on(0) | self.wanted_on(1))

    def has_a_tidy(self, seat: int) -> bool:
        return any(self.is_worth_tidying(seat, pile) for pile in PILES)

    def is_move(self, seat: int, pile: int) -> bool:
        return self.is_playable(seat, pile) or self.tidy_target(seat, pile) is not None

    def is_jammed(self) -> bool:
        """Whether no card can be played, which is also so before the first flip."""
        return not self.shows_any(self.wanted_on(0) | self.wanted_on(1))

    def shows_any(self, ranks: int) -> bool:
        return self.sides[0].shows_any(ranks) or self.sides[1].shows_any(ranks)

    def play(self, seat: int, pile: int, onto: int) -> None:
        if not self.can_play(seat, pile, onto):
            raise ValueError("that card does not fit")
        self.sides[seat].move(pile, 1, self.sides[onto].spit)

    def tidy_target(self, seat: int, pile: int) -> int | None:
        """The pile that this one can be tidied onto, in a game that has tidying."""
        return None

    def is_worth_tidying(self, seat: int, pile: int) -> bool:
        """Whether it would turn a card up, or empty a pile so that another tidy could."""
        target, hidden = self.tidy_target(seat, pile), self.sides[seat].hidden
        return target is not None and bool(hidden[pile] or (any(hidden) and not hidden[target]))

    def is_bare(self, seat: int, pile: int) -> bool:
        """Whether it could be moved to an empty pile only by asking, as that turns no card up."""
        return self.has_tidying and not self.sides[seat].hidden[pile]

    def tidy(self, seat: int, pile: int, target: int) -> None:
        """Move all of a pile's face-up cards."""
        side = self.sides[seat]
        side.move(pile, len(side.piles[pile]) - side.hidden[pile], side.piles[target])

    def can_flip(self) -> bool:
        return bool(self.sides[0].deck or self.sides[1].deck)

    def flip(self) -> None:
        for side in self.sides:
            if side.deck:
                side.spit.append(side.deck.pop())

    def __str__(self) -> str:
        return str(self.sides[0]) + " | " + str(self.sides[1])
