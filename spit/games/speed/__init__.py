"""Speed: one round from a hand of five, with no tidying and no slap."""

from spit.games.game import Game
from spit.games.speed.bot import SpeedBot
from spit.games.speed.position import parse
from spit.games.speed.referee import SpeedReferee
from spit.games.speed.view import SpeedView

GAME = Game(SpeedReferee, SpeedBot, SpeedView, parse)
