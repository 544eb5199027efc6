"""What the bots are called. Each has a picture of its face under its name in `spit.play.BOTS`."""

from __future__ import annotations

from spit.play import BOTS

_NAMES = ("Easy", "Medium", "Hard", "Sloth", "Panda", "Pig", "Frog", "Owl", "Cat", "Fox", "Tiger")


def name_of(bot: str) -> str:
    return _NAMES[BOTS.index(bot)]
