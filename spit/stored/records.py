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


class Records:
    """`chosen` has a byte for each option, and `game` is the chosen game's number.

    `kept` is a game as `spit.stored.kept` packs it, or None. Whoever changes anything sets
    `unsaved`.
    """

    def __init__(self, bodies: dict[int, bytes]) -> None:
        """`bodies` is each stored page's contents, by its number."""
        choices = bodies.get(_CHOICES_PAGE, blank_body(_CHOICES_PAGE))
        self.chosen = bytearray(choices[:CHOICES])
        self.game = choices[CHOICES]
        self.unsaved = False
        self._later_choices = choices[CHOICES + 1 :]
        kept = bodies.get(_KEPT_PAGE, b"\0") + bodies.get(_KEPT_PAGE + 1, bytes(_BODY))
        self.kept = kept if kept[0] else None
        self._bodies = bodies
        self._scores: dict[int, Scores] = {}

    def scores(self, game: int) -> Scores:
        if game not in self._scores:
            scores = self._scores[game] = Scores(self._bodies.get(_FIRST_GAMES_PAGE + game))
            if _FIRST_LADDERS_PAGE + game in self._bodies:
                ladder = self._bodies[_FIRST_LADDERS_PAGE + game]
                scores.against_ladder = list(struct.unpack_from("<II", ladder))
        return self._scores[game]

    def clear_scores(self, game: int) -> None:
        """All but the even match's level."""
        handicap = self.scores(game).handicap
        self._scores[game] = Scores()
        self._scores[game].handicap = handicap

    def bodies(self) -> dict[int, bytes]:
        """Each page's contents, by its number."""
        bodies = dict(self._bodies)
        bodies[_CHOICES_PAGE] = bytes(self.chosen) + bytes([self.game]) + self._later_choices
        for game, scores in self._scores.items():
            bodies[_FIRST_GAMES_PAGE + game] = scores.to_bytes()
            ladder = struct.pack("<II", *scores.against_ladder)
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
