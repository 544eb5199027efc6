"""Snap: the device turns the cards, and the players race for each pair."""

from spit.games.game import Game
from spit.games.snap.bot import SnapBot
from spit.games.snap.position import parse
from spit.games.snap.referee import SnapReferee
from spit.games.snap.view import SnapView

GAME = Game(SnapReferee, SnapBot, SnapView, parse)
