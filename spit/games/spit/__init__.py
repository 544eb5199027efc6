"""Spit: rounds of card play, each ending in a slap."""

from spit.games.game import Game
from spit.games.spit.bot import SpitBot
from spit.games.spit.position import parse, parse_kept
from spit.games.spit.referee import SpitReferee
from spit.games.spit.view import SpitView

GAME = Game(SpitReferee, SpitBot, SpitView, parse, parse_kept)
