"""Random numbers that are the same on the Pico and on a desktop.

CircuitPython's `random` differs from CPython's, so a seed would not replay. This is
L'Ecuyer's combined 16-bit generator (period about 8e12), whose arithmetic stays in small
ints and so allocates nothing.
"""

from __future__ import annotations

_RANGE = 32362
_MASK = (1 << 64) - 1

# One stream for each use, so that an extra coin toss never changes a shuffle.
SHUFFLES, CUES, DEAD_HEATS, TIES, SOUTH_BOT, NORTH_BOT, PAIRS = range(7)


def next_seed(seed: int) -> int:
    """An unrelated seed, by the SplitMix64 mix."""
    seed = (seed + 0x9E3779B97F4A7C15) & _MASK
    seed = (seed ^ seed >> 30) * 0xBF58476D1CE4E5B9 & _MASK
    seed = (seed ^ seed >> 27) * 0x94D049BB133111EB & _MASK
    return seed ^ seed >> 31


def _small(number: int) -> int:
    """In CircuitPython, what comes of a long int stays long, and every sum on it allocates."""
    return int(str(number))


class Chance:
    def __init__(self, seed: int, stream: int) -> None:
        mixed = next_seed(next_seed(seed) + stream)
        self._a = _small(1 + mixed % 32362)
        self._b = _small(1 + (mixed >> 20) % 31726)
        self._c = _small(1 + (mixed >> 40) % 31656)

    def below(self, limit: int) -> int:
        """A whole number from 0 to `limit` - 1, all equally likely. `limit` is at most 32,362."""
        while True:
            self._a = self._a * 157 % 32363
            self._b = self._b * 146 % 31727
            self._c = self._c * 142 % 31657
            value = (self._a - self._b + self._c) % _RANGE
            if value < _RANGE - _RANGE % limit:
                return value % limit

    def shuffle(self, cards: list[int]) -> None:
        for last in range(len(cards) - 1, 0, -1):
            other = self.below(last + 1)
            cards[last], cards[other] = cards[other], cards[last]
