"""A game in the middle, packed to survive a power-off. docs/records.md gives the format."""

from __future__ import annotations

import struct

from spit.play import PLAYERS
from spit.play.cards import RANKS, SUITS, spell
from spit.play.variant import Variant
from spit.stored.options import HEAD_START, OPTIONS, SLAP
from spit.stored.records import KEPT_BYTES

_LAYOUT = "<BBBBBHHHBBBHbBI"
_POSITION_AT = 22
_FIRST_CARD = 128


class Kept:
    """`game` is its number, and `standing` is each seat's cards or points."""

    def __init__(self, game: int, players: tuple[str, str], variant: Variant, even: bool) -> None:
        self.game = game
        self.players = players
        self.variant = variant
        self.even = even
        self.standing = [0, 0]
        self.races_won = [0, 0]
        self.false_starts = [False, False]
        self.round = 1
        self.played_ms = 0
        self.position = ""

    def to_bytes(self) -> bytes:
        variant, numbers = self.variant, [1 + self.game]
        flags = (self.even, self.false_starts[0], self.false_starts[1], variant.same_rank)
        numbers += [PLAYERS.index(player) for player in self.players] + self.standing
        numbers += self.races_won + [self.round, OPTIONS[SLAP][1].index(variant.slap)]
        numbers += [variant.rounds, OPTIONS[HEAD_START][1].index(variant.head_start)]
        numbers += [variant.head_start_us // 1000, variant.handicap]
        numbers += [sum([flag << bit for bit, flag in enumerate(flags)]), self.played_ms]
        data = bytearray(struct.pack(_LAYOUT, *numbers))
        # A card takes one byte in place of two.
        for letter in self.position:
            if letter in SUITS and len(data) > _POSITION_AT and chr(data[-1]) in RANKS:
                data[-1] = _FIRST_CARD + 4 * RANKS.index(chr(data[-1])) + SUITS.index(letter)
            else:
                data.append(ord(letter))
        if len(data) > KEPT_BYTES:
            raise ValueError("the position is too long to be kept: " + self.position)
        return bytes(data) + bytes(KEPT_BYTES - len(data))


def from_bytes(data: bytes) -> Kept:
    """An IndexError means that it has a player or an option which this release lacks."""
    numbers = struct.unpack_from(_LAYOUT, data)
    slap, rounds, head_start, start_ms, handicap, flags, played_ms = numbers[8:]
    even, south_early, north_early, same_rank = [bool(flags >> bit & 1) for bit in range(4)]
    slap, head_start = OPTIONS[SLAP][1][slap], OPTIONS[HEAD_START][1][head_start]
    variant = Variant(slap, rounds, head_start, start_ms * 1000, handicap, same_rank)
    kept = Kept(numbers[0] - 1, (PLAYERS[numbers[1]], PLAYERS[numbers[2]]), variant, even)
    kept.false_starts = [south_early, north_early]
    kept.standing, kept.races_won = list(numbers[3:5]), list(numbers[5:7])
    kept.round, kept.played_ms = numbers[7], played_ms
    for code in data[_POSITION_AT:].rstrip(b"\0"):
        kept.position += chr(code) if code < _FIRST_CARD else spell([code - _FIRST_CARD])
    return kept
