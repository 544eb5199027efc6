"""Plays presses through a match with no hardware, and keeps the log as its transcript."""

import json
from copy import copy
from itertools import groupby

from sim.build import games
from spit.play.buttons import NAMES, Press
from spit.play.clock import Clock
from spit.play.log import Log
from spit.play.variant import Variant

MS = 1000


def press(time_us, name, holding=()):
    return Press(time_us, NAMES.index(name), sum(1 << NAMES.index(big) for big in holding))


class Transcript:
    def __init__(self, position=None, seed=1, players=("human", "human"), game="spit", **variant):
        self.game, self._folder = games.load(game), game
        self.log = []
        self.heard = []
        self._lines = Log()
        table = self.game.parse(position) if position else None
        self.match = self.game.match(players, Variant(**variant), seed, Clock(), self._hear, table)
        self.match.start()

    def _hear(self, event):
        self.heard.append(copy(event))
        self.heard[-1].time_us += self.match.clock.zero_us
        self._lines.add_event(event, self.match, self._folder)
        self.log += map(json.loads, self._lines.lines)
        self._lines.lines.clear()

    def feed(self, presses):
        presses = sorted(presses, key=lambda press: (press.time_us, press.button))
        for time_us, sample in groupby(presses, lambda press: press.time_us):
            self.match.run_until(time_us)
            self.match.press(list(map(copy, sample)))
        return self

    def tap(self, time_us, *names, holding=()):
        return self.feed([press(time_us, name, holding) for name in names])

    def until(self, time_us):
        self.match.run_until(time_us)
        return self

    def events(self, *kinds):
        return [entry for entry in self.log if entry["event"] in kinds]

    def story(self):
        """The log after the first deal, as (ms, event, seat)."""
        return [(e["t"] / MS, e["event"], e.get("seat")) for e in self.log[1:]]

    def told(self, kind):
        """Each event of a kind that need not be logged, as (ms, seat)."""
        return [(event.time_us / MS, event.seat) for event in self.heard if event.kind == kind]

    @property
    def kinds(self):
        return [event.kind for event in self.heard]

    @property
    def position(self):
        return str(self.match.referee.table)

    @property
    def cue_us(self):
        return self.match.referee.race.cue_us + self.match.clock.zero_us
