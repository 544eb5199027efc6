"""Spit's position line: `SOUTH | NORTH`, each side being `PILES DECK SPIT`."""

from __future__ import annotations

from spit.games.spit.table import SpitTable
from spit.piles.position import read_piles
from spit.piles.table import Side
from spit.play import SEAT_NAMES
from spit.play.position import read_cards, read_fields


def parse(text: str, may_be_out: bool = False) -> SpitTable:
    """The table that `text` describes. A ValueError says what is wrong with it, and where."""
    seen: set[int] = set()
    sides = []
    for seat, fields in zip(SEAT_NAMES, read_fields(text, "PILES DECK SPIT")):
        piles, hidden = read_piles(fields[0], seat, seen, may_be_out)
        deck = read_cards(fields[1], seat + " deck", seen)
        sides.append(Side(piles, hidden, deck, read_cards(fields[2], seat + " spit pile", seen)))
    return SpitTable(sides[0], sides[1])


def parse_kept(text: str) -> SpitTable:
    """A game may be kept after its last card, with the slap still to come."""
    return parse(text, may_be_out=True)
