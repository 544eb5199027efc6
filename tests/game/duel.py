"""A whole game with no piles and no cards, as `spit/games/duel/__init__.py`: first to two slaps."""

from spit.ui.text import Line
from spit.ui.view import View

from spit.games.game import Game
from spit.play.bots import Bot
from spit.play.buttons import RIGHT
from spit.play.events import Event
from spit.play.outcome import Outcome
from spit.play.race import DONE, WAITING, WON, Race, head_starts_us
from spit.play.referee import Referee, seat_key

WAIT_US = 2_000_000
GONG = (523, 90)


class DuelReferee(Referee):
    TIMES = ("race", "_gong_us")

    def __init__(self, variant, time_us):
        super().__init__(variant)
        self.deal(time_us, "nothing")
        self._wait(time_us)

    def _wait(self, time_us):
        self.race = Race(head_starts_us(self.variant, 50_000), None, self.events)
        self._gong_us = time_us + WAIT_US

    def standing(self):
        return self.races_won

    def due_us(self):
        if self.outcome:
            return None
        if self.race.stage == DONE:
            return self.race.won_us + WAIT_US
        return self._gong_us if self.race.stage == WAITING else self.race.due_us

    def tick(self, time_us):
        if self.race.stage == WAITING:
            self.race.open(time_us)
            self.events.append(Event(time_us, "gong"))
        elif self.race.stage < DONE:
            self.race.tick(time_us)
        else:
            self.races_won[self.race.winner] += 1
            if self.races_won[self.race.winner] == 2:
                self.end(time_us, Outcome(self.race.winner, "quicker"))
            else:
                self._wait(time_us)

    def press(self, press):
        self.race.touch(press.seat, press.time_us)

    def resume(self, time_us, stopped_us):
        super().resume(time_us, stopped_us)
        if self.race.stage < WON:
            self._wait(time_us)

    def log_keys(self, event):
        own = {"gong": ', "loud": true', "slap": seat_key(event.seat), "race": self.race.log_keys()}
        return own.get(event.kind) or super().log_keys(event)


class DuelView(View):
    def lay(self, time_us):
        self.stage.canvas.clear()
        self._lines = [Line(seat, 0, 150, 320) for seat in self.seats]

    def see(self, event):
        if event.kind == "gong":
            self.stage.sound.play(GONG)
        for line in self._lines:
            self.stage.text.write(line, event.kind)


class DuelBot(Bot):
    def see(self, event, table):
        if event.kind == "gong":
            self.reach(event.time_us, RIGHT, 400, 100)


class Duel(Game):
    name = "duel"
    needs = (*Game.needs, "spit.play.race")
    reasons = {"quicker": "{} were quicker twice"}  # noqa: RUF012

    def referee(self, variant, seed, time_us, table):
        return DuelReferee(variant, time_us)

    def bot(self, seat, name, luck):
        return DuelBot(seat, name, luck)

    def view(self, stage, referee, seats, rival):
        return DuelView(stage, seats, rival)

    def figures(self, referee, seat, resolution_us):
        return f"{referee.races_won[seat]} slaps"


GAME = Duel()
