"""The games that are installed, as the build lists them from each folder's `game.toml`."""

from __future__ import annotations

import json
from collections import namedtuple

CATALOGUE_PATH = "spit/games.json"

# One picture on the title. A game may have several, each with its own limit of `rounds`.
# `number` is the game's in the records. docs/new-game.md describes the rest.
Entry = namedtuple("Entry", "folder number name icon rounds child_level needs_piles options")


def read_entries() -> list[Entry]:
    with open("/" + CATALOGUE_PATH) as file:
        return [Entry(*fields) for fields in json.loads(file.read())]


def playable(entries: list[Entry], has_piles: bool) -> list[Entry]:
    """If the big buttons can play none of them, bots still can."""
    return [entry for entry in entries if has_piles or not entry.needs_piles] or entries


def find_entry(entries: list[Entry], number: int, rounds: int) -> Entry | None:
    """The game's entry with that many rounds, or else its first."""
    found = None
    for entry in entries:
        if entry.number == number and (not found or entry.rounds == rounds):
            found = entry
    return found
