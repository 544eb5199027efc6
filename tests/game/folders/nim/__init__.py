"""A whole game that takes turns: take one card or two, and whoever takes the last wins."""

from spit.games.game import Game
from spit.play.bots import Bot
from spit.play.buttons import FIRST_PILE
from spit.play.events import Event, seat_key
from spit.play.outcome import Outcome
from spit.play.position import read_fields
from spit.play.referee import Referee
from spit.scene.kinds import COUNT
from spit.scene.spots import BY_BIG_BUTTONS
from spit.scene.view import View, prompt


class Table:
    """In a position, the cards are written on the side whose turn it is: `5 | -`."""

    def __init__(self, cards, turn):
        self.cards, self.turn = cards, turn

    def __str__(self):
        return f"- | {self.cards}" if self.turn else f"{self.cards} | -"


def parse(text):
    (south,), (north,) = read_fields(text, "CARDS")
    return Table(int(north), 1) if south == "-" else Table(int(south), 0)


def best_move(referee, seat):
    table = referee.table
    is_due = table.turn == seat and not referee.outcome
    return (FIRST_PILE + (table.cards % 3 == 2),) if is_due else ()


class NimReferee(Referee):
    def __init__(self, variant, seed, table):
        super().__init__(variant)
        self.deal(table or Table(6, 0))

    def due_us(self):
        return None

    def press(self, press):
        table = self.table
        if press.seat == table.turn and 0 <= press.pile < min(2, table.cards):
            table.cards, table.turn = table.cards - press.pile - 1, 1 - table.turn
            self.events.append(Event(press.time_us, "take", press.seat))
            if not table.cards:
                self.end(press.time_us, Outcome(press.seat, "last_card"))

    def is_idle(self, now_us):
        return True

    def standing(self):
        return [self.table.cards] * 2

    def log_keys(self, event):
        if event.kind == "take":
            return seat_key(event.seat) + self.position_key()
        return super().log_keys(event)


class NimBot(Bot):
    def see(self, event, referee):
        for key in best_move(referee, self.seat):
            self.reach(event.time_us, key, 400, 100)


class NimView(View):
    def __init__(self, stage, referee):
        super().__init__(stage)
        self._table = referee.table
        spot = ((146, 130, 28, 20), (81, 220, 38, 28))
        self._counts = [self.scene.add(COUNT, seat, spot) for seat in self.scene.readers]
        self._prompts = self.add_prompts(BY_BIG_BUTTONS)

    def show(self):
        for count in self._counts:
            count.show(self._table.cards)
        for seat, places in enumerate(self._prompts):
            prompt(places, None if seat == self._table.turn else "wait", "Their turn")


GAME = Game(NimReferee, NimBot, NimView, parse)
