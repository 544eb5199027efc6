"""Speed's cards. A hand lies in the five pile places, a side pile is a deck, and a centre pile is
a spit pile."""

from __future__ import annotations

from spit.piles import PILES
from spit.piles.table import Side, Table
from spit.play.cards import spell
from spit.play.chance import SHUFFLES, Chance

_SIDE_PILE = 6


class SpeedSide(Side):
    def __init__(
        self, hand: list[list[int]], side: list[int], centre: list[int], draw: list[int]
    ) -> None:
        super().__init__(hand, [0] * len(PILES), side, centre)
        self.draw = draw
        self.short = False

    def cards_left(self) -> int:
        return self.in_piles() + len(self.draw)

    def move(self, pile: int, count: int, onto: list[int]) -> None:
        """The place is filled at once from the draw pile."""
        onto.append(self.piles[pile].pop())
        if self.draw:
            self.piles[pile].append(self.draw.pop())

    def __str__(self) -> str:
        return super().__str__() + " " + spell(self.draw)


def lay_out(cards: list[int]) -> SpeedSide:
    hand, rest = cards[: len(PILES)], cards[len(PILES) :]
    return SpeedSide([[card] for card in hand], rest[:_SIDE_PILE], [], rest[_SIDE_PILE:])


class SpeedTable(Table):
    """`seed` decides how a centre pile is shuffled, and moves on at each flip."""

    sides: tuple[SpeedSide, SpeedSide]
    seed = 0

    def can_flip(self) -> bool:
        """Whether flipping could ever turn up a card that fits."""
        wanted = 0
        for side in self.sides:
            for card in side.deck + side.spit:
                wanted |= self.fitting[card // 4]
        return self.shows_any(wanted)

    def flip(self) -> None:
        self.seed += 1
        for side in self.sides:
            if not side.deck:
                side.deck, side.spit = side.spit, []
                Chance(self.seed, SHUFFLES).shuffle(side.deck)
        super().flip()
