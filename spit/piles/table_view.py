"""The table in play: turns each event into its sound and the least that needs redrawing."""

from __future__ import annotations

from spit.piles import layout, sprites
from spit.piles.cards_view import CardsView
from spit.piles.lane import Lane
from spit.piles.score import Score
from spit.piles.sign import Sign
from spit.piles.stack import Stack
from spit.play import SEATS, even
from spit.play.buttons import FIRST_PILE
from spit.stored.options import HINTS
from spit.ui import sound, styles
from spit.ui.colours import PALE, WHITE
from spit.ui.icons import BOT_NAMES, ICONS
from spit.ui.layout import COLUMN_WIDTH, FIGURE_HEIGHT, GAUGE_X, HEIGHT, ROW_Y, WIDTH
from spit.ui.text import AT_LEFT, Line
from spit.ui.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.piles.referee import PileReferee
    from spit.play.events import Event
    from spit.ui.stage import Stage

# Longer than any flash or flight lasts.
_LIVELY_US = 700_000
SPIT_CENTRE_X = layout.SPIT_X + layout.SPIT_WIDTH // 2
_LOOK, _COUNT, _ANIMATE = range(3)
# A seat's cards climb its own notes for as long as the other seat plays none.
RUNS = ((1175, 1319, 1397, 1568, 1760), (2093, 2349, 2637, 2794, 3136))
TUNES = {
    "nothing": sound.NOTHING,
    "call": sound.CALL,
    "flip": (1568, 40, 2093, 70),
    "tidy": (1760, 20, 1976, 20),
    "beaten": (1480, 40, 1245, 50),
    "miss": (311, 180),
    "stuck": (880, 40, 0, 30, 880, 40),
    "hint": (2349, 15, 0, 50, 2349, 15),
    "end": sound.END,
}


class TableView(View):
    """Shows the card play, and a game's own view adds the rest.

    A moved card is drawn at once. All that follows from it waits for `draw`, which does a little
    at a time, so that the next card is never held up for long.

    After an event `_task` goes from LOOK (at what the signs and marks should be) to COUNT (bring
    the stacks and the score up to date) to ANIMATE. `draw` keeps working until it finds nothing to
    do at or after `_lively_until_us`. That is then None, and a pass costs nothing.
    """

    TIMES: tuple[str, ...] = ("signs", "lanes", "_event_us", "_lively_until_us")
    stack_family = "spit pile"
    last_call_sign = sprites.DRAWS_SIGN

    def __init__(
        self, stage: Stage, referee: PileReferee, seats: tuple[int, ...], rival: str | None
    ) -> None:
        super().__init__(stage, seats, rival)
        self.referee = referee
        self._hints = stage.options[HINTS] == "on"
        self.cards = CardsView(stage.canvas, referee, SEATS if rival else seats, self._hints)

    # What a game's view may change.

    def cards_left(self, seat: int) -> int:
        return self.referee.table.sides[seat].cards_left()

    def stacked(self, seat: int) -> int:
        """How many cards the stack beside this seat's spit pile shows."""
        return len(self.referee.table.sides[seat].spit)

    def rounds(self) -> int:
        """How many the game has, if they are counted."""
        return 0

    def sign_for(self, seat: int) -> int:
        referee, play, table = self.referee, self.referee.play, self.referee.table
        if referee.outcome:
            return sprites.WON_SIGN if referee.outcome.winner == seat else sprites.OVER_SIGN
        if play.misses[seat]:
            return sprites.MISSED_AGAIN_SIGN if play.misses[seat] > 1 else sprites.MISS_SIGN
        if play.called[seat]:
            return sprites.READY_SIGN
        if play.jammed and table.can_flip():
            return sprites.CALL_SIGN
        if play.jammed:
            return sprites.TIDY_SIGN if table.has_a_tidy(seat) else self.last_call_sign
        if play.dead_until_us[seat] is not None:
            return sprites.REST_SIGN
        return sprites.CLEAR_SIGN if table.sides[seat].short else sprites.NO_SIGN

    def must_wait(self, now_us: int) -> bool:
        """Whether drawing now could delay something more urgent."""
        return False

    def draw_own(self, now_us: int) -> bool:
        """Draw one small thing that only this game has, if any is due."""
        return False

    # What the screen calls.

    def lay(self, time_us: int) -> None:
        """Draw the whole table, as at a deal or after a pause."""
        self.stage.text.cancel_all()
        self.stage.sound.hush()
        self.cards.draw_all()
        for seat in SEATS:
            self.cards.draw_badges(seat, seat in self.seats)
        self._draw_rival()
        self._draw_round_and_handicap()
        # Made only now, so that the cards do not wait for them.
        self.covered = False  # Whether something lies over the signs and the score.
        self._counts = [0, 0]
        self._low_battery = False
        self._run_seat, self._run = 0, -1
        self._lively_until_us: int | None = None
        canvas = self.stage.canvas
        self._stacks = [Stack(canvas, seat, self.stack_family) for seat in SEATS]
        for seat in SEATS:
            self._stacks[seat].draw(self.stacked(seat))
        self.signs = [Sign(canvas, seat) for seat in SEATS]
        self.lanes = [Lane(canvas, seat) for seat in SEATS]
        self._scores = [Score(canvas, seat) for seat in self.seats]
        for seat in self.seats:
            for pile, x in enumerate(range(0, WIDTH, COLUMN_WIDTH)):
                canvas.offer(seat, x, ROW_Y, COLUMN_WIDTH, HEIGHT - ROW_Y, FIRST_PILE + pile)
        self.wake(time_us)

    def see(self, event: Event) -> None:
        kind = event.kind
        if kind in ("play", "tidy"):
            self._see_move(event)
        else:
            self._see_other(event)
        if kind != "hint" or self._hints:
            self.stage.sound.play(TUNES.get(kind))
        self.wake(event.time_us)

    def wake(self, time_us: int) -> None:
        """Something happened at this time, and there may be more to draw for a while."""
        self._task, self._event_us = _LOOK, time_us
        self.stay_lively(time_us + _LIVELY_US)

    def notice_battery(self) -> None:
        self.stay_lively(self._event_us)

    def is_calm(self, now_us: int) -> bool:
        """Both have called, and the flip is still to come."""
        called = self.referee.play.called
        return called[0] and called[1]

    def big_button(self, seat: int) -> str:
        play = self.referee.play
        return "Call!" if play.jammed and not (play.called[seat] or play.dead_end) else "Call"

    def is_contested(self) -> bool:
        return self.referee.table.is_contested()

    def survives_a_gap(self, time_us: int) -> bool:
        self.wake(time_us)
        # What follows the last card may be run again, so whatever covered the piles must go.
        return self.referee.play.out is None

    def draw(self, now_us: int) -> bool:
        if self.must_wait(now_us) or self._lively_until_us is None:
            return False
        lanes = self.lanes
        drew = (
            (self._task == _LOOK and self._look_again())
            or self._draw_signs(now_us)
            or self.draw_own(now_us)
            or (self._task == _COUNT and self._draw_counts())
            or lanes[0].draw(now_us)
            or lanes[1].draw(now_us)
            or self.stage.text.draw()
            or self._draw_battery_warning()
        )
        if not drew and now_us >= self._lively_until_us:
            self._lively_until_us = None
        return drew

    def uncover(self) -> None:
        """Bring back the signs and the score."""
        if self.covered:
            self.covered = False
            x, width = layout.MIDDLE_X, layout.MIDDLE_WIDTH
            self.stage.canvas.fill(0, x, layout.CENTRE_Y, width, layout.CENTRE_HEIGHT)
            self._draw_rival()
            for sign in self.signs:
                sign.shown = sprites.NO_SIGN
            for score in self._scores:
                score.forget()

    def _see_move(self, event: Event) -> None:
        seat, cards = event.seat, self.cards
        if event.kind == "play":
            cards.draw_spit(event.to)
            self._run = min(self._run + 1, len(RUNS[seat]) - 1) if seat == self._run_seat else 0
            self._run_seat = seat
            self.stage.sound.play((RUNS[seat][self._run], 30))
            to_x = SPIT_CENTRE_X if event.to == seat else WIDTH - SPIT_CENTRE_X
        else:
            cards.draw_pile(seat, event.to)
            to_x = _column_x(event.to)
        cards.draw_pile(seat, event.pile)
        self.signs[seat].end_flash()
        self.lanes[seat].fly(_column_x(event.pile), to_x, event.time_us)

    def _see_other(self, event: Event) -> None:
        kind, seat, time_us, play = event.kind, event.seat, event.time_us, self.referee.play
        sign, dead = self.signs[seat], play.dead_until_us[seat] is not None
        if kind == "flip":
            self._run = -1
            for owner in SEATS:
                self.cards.draw_spit(owner)
            for owner in SEATS:
                self.cards.draw_deck(owner)
                self.signs[owner].end_flash()
        elif kind == "call":
            sign.end_flash()
        elif kind == "beaten":
            sign.flash(sprites.COVERED_SIGN if event.to == seat else sprites.BEATEN_SIGN, time_us)
        elif kind == "stuck":
            sign.flash(sprites.STUCK_SIGN, time_us)
        elif kind == "miss" and dead:
            sign.end_flash()
        elif kind == "miss":
            sign.flash(sprites.MISS_SIGN, time_us)
        elif kind == "nothing" and not dead:
            self.lanes[seat].blink(_column_x(event.pile), time_us)
            if sign.standing == sprites.CALL_SIGN:
                sign.flash(sprites.BIG_BUTTON_SIGN, time_us)

    def _look_again(self) -> bool:
        """Work out what the events since the last look have changed."""
        self._task = _COUNT
        play = self.referee.play
        live = play.out is None and not self.referee.outcome
        for seat in SEATS:
            self._counts[seat] = self.cards_left(seat)
            self.signs[seat].standing = self.sign_for(seat)
            self.cards.draw_badges(seat, seat in self.seats)
            until_us = play.dead_until_us[seat] if live else None
            self.lanes[seat].drain(self._event_us, until_us, WHITE if play.misses[seat] else PALE)
            if until_us is not None:
                self.stay_lively(until_us)
        return True

    def stay_lively(self, until_us: int) -> None:
        if self._lively_until_us is None or until_us > self._lively_until_us:
            self._lively_until_us = until_us

    def _draw_signs(self, now_us: int) -> bool:
        if not self.covered:
            for seat in self.seats:
                if self.signs[seat].draw(now_us):
                    return True
        return False

    def _draw_counts(self) -> bool:
        for seat in SEATS:
            if self._stacks[seat].draw(self.stacked(seat)):
                return True
        if not self.covered:
            for score in self._scores:
                if score.draw(self._counts):
                    return True
        self._task = _ANIMATE
        return False

    def _draw_battery_warning(self) -> bool:
        if self._low_battery == (self.stage.battery.bars == 0):
            return False
        self._low_battery = not self._low_battery
        canvas, y = self.stage.canvas, layout.SCORE_Y
        for seat in self.seats:
            if self._low_battery:
                canvas.sprite(seat, GAUGE_X, y, "gauge", 0)
            else:
                canvas.fill(seat, GAUGE_X, y, WIDTH - GAUGE_X, FIGURE_HEIGHT)
        if not self._low_battery:
            self._draw_round_and_handicap()
        return True

    def _draw_rival(self) -> None:
        """A bot has no use for its half of the middle, so its face and name go there."""
        if self.rival:
            seat, x, y = self.seats[0], layout.MIDDLE_X + 2, layout.CENTRE_Y + 2
            self.stage.canvas.sprite(seat, x, y, "icon", ICONS.index(self.rival))
            self.stage.text.write_now(
                Line(seat, x + 35, y + 8, 60, AT_LEFT), BOT_NAMES[self.rival], styles.BODY
            )

    def _draw_round_and_handicap(self) -> None:
        handicap, x = self.referee.variant.handicap, layout.DECK_X
        slowed_seat = even.slowed_seat(handicap)
        for seat in self.seats:
            if self.rounds():
                words = f"{self.referee.round}/{self.rounds()}"
                self.stage.text.write_now(
                    Line(seat, x, layout.CENTRE_Y, layout.DECK_WIDTH), words, styles.FIGURES
                )
            if slowed_seat is not None:
                self.stage.canvas.sprite(seat, x + 1, layout.SCORE_Y, "hourglass", slowed_seat)
                digit = slowed_seat * sprites.DIGITS + abs(handicap)
                self.stage.canvas.sprite(seat, x + 13, layout.SCORE_Y, "digit", digit)


def _column_x(pile: int) -> int:
    return pile * COLUMN_WIDTH + COLUMN_WIDTH // 2 - 1
