"""What a referee tells the screen, the log and the bots."""

from __future__ import annotations

from spit.play import SEAT_NAMES


class Event:
    """Something that happened, at the time of the press or timer that caused it.

    Every game has these kinds: deal, pause, countdown, resume and end.
    The rest are a game's own, and so is the meaning of `pile` and `to`.
    """

    def __init__(self, time_us: int, kind: str, seat: int = 0, pile: int = 0, to: int = 0) -> None:
        self.time_us = time_us
        self.kind = kind
        self.seat = seat
        self.pile = pile
        self.to = to


def seat_key(seat: int | None, key: str = "seat") -> str:
    """A key of the log whose value is a seat's name."""
    return f', "{key}": ' + ("null" if seat is None else f'"{SEAT_NAMES[seat]}"')
