"""How often Snap's bots snap, at pairs and at other cards."""

import pytest

from spit.games.snap import GAME
from spit.games.snap.bot import SnapBot
from spit.play import RUNGS
from spit.play.chance import Chance
from spit.play.events import Event
from spit.play.variant import Variant

PAIR, NO_PAIR = "2c 5h 0 | 3c 5s 0", "2c 5h 0 | 3c 6s 0"
TURNS = 5000


def snaps(name, position):
    """How many of `TURNS` cards the bot goes for, if each leaves that table."""
    bot, count = SnapBot(0, name, Chance(1, 0)), 0
    referee = GAME.referee(Variant(), 1, GAME.parse(position))
    for _ in range(TURNS):
        bot.plan = None
        bot.see(Event(0, "turn"), referee)
        count += bot.plan is not None
    return count


@pytest.mark.parametrize("name", ["easy", "medium", "hard", *RUNGS])
def test_a_bot_goes_for_every_pair_and_now_and_then_for_another_card(name):
    assert snaps(name, PAIR) == TURNS
    assert 0 < snaps(name, NO_PAIR) < TURNS // 20


@pytest.mark.parametrize(("weak", "strong"), [("easy", "hard"), (RUNGS[0], RUNGS[-1])])
def test_a_weaker_bot_slips_more_often(weak, strong):
    assert snaps(weak, NO_PAIR) > snaps(strong, NO_PAIR)
