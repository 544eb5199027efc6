"""All that is kept through a power-off, as pages of 64 bytes. docs/records.md gives the format.

Page 0 holds what the players chose. Each game has a page for its scores and one for its ladder, and
two more hold the game that is kept.
"""

from __future__ import annotations

import struct
from binascii import crc32

from spit.stored.scores import Scores

SIZE = 64
CHOICES = 11
VERSION = 2

MAGIC = b"SPIT"
_BODY = 54
_CHOICES_PAGE, _FIRST_GAMES_PAGE, _FIRST_LADDERS_PAGE, _KEPT_PAGE = 0, 1, 128, 240
# Stands before pages that count only together, and lists their checksums.
GROUP_PAGE = 255
# Follows the pages of a rewritten sector, and has the number of that rewrite.
SEAL_PAGE = 254
KEPT_BYTES = 2 * _BODY
# With two pages for each, this many games leave room in the sector for all the rest.
MOST_GAMES = 25

# Who is playing: two equals, big and small with the big one at either seat, or else an animal.
EQUALS, BIG_SOUTH, BIG_NORTH, FIRST_ANIMAL = range(4)
_BLANK = 0xFF


class Records:
    """`chosen` has a byte for each option, and `game` is the number of the last one played.

    `who` played it, and `cup` has each seat's wins towards the cup. `kept` is a game as
    `spit.stored.kept` packs it, or None. Whoever changes anything sets `unsaved`.
    """

    def __init__(self, bodies: dict[int, bytes]) -> None:
        """`bodies` is each stored page's contents, by its number."""
        choices = bodies.get(_CHOICES_PAGE, blank_body(_CHOICES_PAGE))
        self.chosen = bytearray(choices[:CHOICES])
        self.game = choices[CHOICES]
        self.unsaved = False
        # Each is stored less one, so that a blank byte reads as 0.
        numbers = [byte + 1 & _BLANK for byte in choices[CHOICES + 1 : CHOICES + 4]]
        self.who, self.cup = numbers[0], numbers[1:]
        self._later_choices = choices[CHOICES + 4 :]
        kept = bodies.get(_KEPT_PAGE, b"\0") + bodies.get(_KEPT_PAGE + 1, bytes(_BODY))
        self.kept = kept if kept[0] else None
        self._bodies = bodies
        self._scores: dict[int, Scores] = {}

    def scores(self, game: int) -> Scores:
        if game not in self._scores:
            page = self._bodies.get
            self._scores[game] = Scores(
                page(_FIRST_GAMES_PAGE + game), page(_FIRST_LADDERS_PAGE + game)
            )
        return self._scores[game]

    def clear_scores(self, game: int) -> None:
        self._scores[game] = Scores()

    def bodies(self) -> dict[int, bytes]:
        """Each page's contents, by its number."""
        bodies = dict(self._bodies)
        last = [self.game] + [number - 1 & _BLANK for number in [self.who] + self.cup]
        bodies[_CHOICES_PAGE] = bytes(self.chosen) + bytes(last) + self._later_choices
        for game, scores in self._scores.items():
            bodies[_FIRST_GAMES_PAGE + game] = scores.to_bytes()
            ladder = scores.ladder_bytes()
            bodies[_FIRST_LADDERS_PAGE + game] = ladder + bytes(_BODY - len(ladder))
        bodies[_KEPT_PAGE] = self.kept[:_BODY] if self.kept else bytes(_BODY)
        if self.kept:
            bodies[_KEPT_PAGE + 1] = self.kept[_BODY:]
        return bodies


def blank_body(page: int) -> bytes:
    """What a page holds until it is first saved."""
    if page >= _FIRST_LADDERS_PAGE:
        return bytes(_BODY)
    return Scores().to_bytes() if page else b"\xff" * _BODY


def to_slot(page: int, body: bytes) -> bytes:
    data = MAGIC + bytes([VERSION, page]) + body + bytes(_BODY - len(body))
    return data + struct.pack("<I", crc32(data))
