"""How often Snap's bots snap, at pairs and at other cards."""

from types import SimpleNamespace

import pytest

from spit.games.snap import GAME
from spit.games.snap.bot import SnapBot
from spit.play import RUNGS
from spit.play.chance import Chance

PAIR, NO_PAIR = "2c 5h 0 | 3c 5s 0", "2c 5h 0 | 3c 6s 0"
TURNS = 5000


def snaps(name, position):
    """How many of `TURNS` cards the bot goes for, if each leaves that table."""
    bot, table, count = SnapBot(0, name, Chance(1, 0)), GAME.parse(position), 0
    for _ in range(TURNS):
        bot.plan = None
        bot.see(SimpleNamespace(kind="turn", time_us=0), table)
        count += bot.plan is not None
    return count


@pytest.mark.parametrize("name", ["easy", "medium", "hard", *RUNGS])
def test_a_bot_goes_for_every_pair_and_now_and_then_for_another_card(name):
    assert snaps(name, PAIR) == TURNS
    assert 0 < snaps(name, NO_PAIR) < TURNS // 20


@pytest.mark.parametrize(("weak", "strong"), [("easy", "hard"), (RUNGS[0], RUNGS[-1])])
def test_a_weaker_bot_slips_more_often(weak, strong):
    assert snaps(weak, NO_PAIR) > snaps(strong, NO_PAIR)
