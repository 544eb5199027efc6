"""Snap's table: two large cards, a column of points for each seat, and the verdict."""

from __future__ import annotations

from spit.games.snap import layout
from spit.games.snap.table import WINNING_POINTS
from spit.play import SEATS
from spit.play.cards import rank
from spit.ui import sound
from spit.ui.colours import WHITE
from spit.ui.durations import milliseconds
from spit.ui.icons import ICONS
from spit.ui.layout import GAUGE_X, HEIGHT, NO_COIN, WIDTH
from spit.ui.text import Line
from spit.ui.verdict import Verdict, draw_any
from spit.ui.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.games.snap.referee import SnapReferee
    from spit.play.events import Event
    from spit.ui.stage import Stage

# The same for every card, so that the ear cannot tell a pair.
_TURN = (1568, 15)
_WRONG = (392, 80, 0, 30, 262, 200)
# The photo finish is over by this long before the verdict is.
_CALM_US = 700_000


class SnapView(View):
    def __init__(
        self, stage: Stage, referee: SnapReferee, seats: tuple[int, ...], rival: str | None
    ) -> None:
        super().__init__(stage, seats, rival)
        self._referee = referee
        # In the lesson, words lie over the far half.
        self._halves = SEATS if rival else seats
        self._signs = [Line(seat, 30, layout.SIGN_Y, WIDTH - 60) for seat in seats]
        self._verdicts: list[Verdict] = []

    def lay(self, time_us: int) -> None:
        stage, referee = self.stage, self._referee
        stage.text.cancel_all()
        stage.sound.hush()
        stage.canvas.clear()
        self._verdicts = []
        self._draw_blank_cards()
        for owner in SEATS:
            card = referee.judged[owner] if referee.judged else referee.table.top(owner)
            if card is not None:
                self._draw_card(owner, card)
            for point in range(WINNING_POINTS):
                self._draw_point(owner, point)
        if self.rival:
            stage.canvas.sprite(self.seats[0], 0, 18, "icon", ICONS.index(self.rival))
        if referee.verdict_us is not None or referee.outcome:
            self._give_verdict()
        else:
            self._write_signs()
            self.notice_battery()

    def see(self, event: Event) -> None:
        kind, referee, play = event.kind, self._referee, self.stage.sound.play
        if kind == "turn":
            self._draw_card(event.seat, referee.table.piles[event.seat][-1])
            play(_TURN)
        elif kind == "call":
            self._write_signs()
            play(sound.CALL)
        elif kind == "snap" and referee.judged:
            self._draw_point(referee.scorer, referee.table.points[referee.scorer] - 1)
            # A card may have been turned in the moment before the snap.
            for owner, card in enumerate(referee.judged):
                self._draw_card(owner, card or 0)
            self._give_verdict()
            play(sound.SLAP if referee.race else _WRONG)
        elif kind == "clear":
            self.new_best = ""
            self.lay(event.time_us)

    def draw(self, now_us: int) -> bool:
        return draw_any(self._verdicts, now_us, self.new_best) or self.stage.text.draw()

    def is_calm(self, now_us: int) -> bool:
        verdict_us = self._referee.verdict_us
        if verdict_us is None:
            return not all(self._referee.called)
        return verdict_us - now_us < _CALM_US

    def big_button(self, seat: int) -> str:
        """It never lights up for a pair, which the players must spot."""
        return "Snap" if self._referee.called[seat] else "Start!"

    def is_racing(self) -> bool:
        return True

    def notice_battery(self) -> None:
        if self.stage.battery.bars == 0 and not self._verdicts:
            for seat in self.seats:
                self.stage.canvas.sprite(seat, GAUGE_X, layout.SIGN_Y + 3, "gauge", 0)

    def _draw_blank_cards(self) -> None:
        canvas, corners_y = self.stage.canvas, layout.CARD_FOOT_Y - layout.CORNER_HEIGHT
        for seat in SEATS:
            for owner in SEATS:
                x, y = _card_x(seat, owner), HEIGHT // 2
                canvas.fill(seat, x, y, layout.CARD_WIDTH, corners_y - y, WHITE)
                canvas.sprite(seat, x, corners_y, "snap corners", owner)

    def _draw_card(self, owner: int, card: int) -> None:
        """The suit decides which seat's half is drawn first, so that neither always is."""
        canvas = self.stage.canvas
        for half in SEATS:
            if (seat := half ^ card & 1) in self._halves:
                x = _card_x(seat, owner) + layout.RANK_X
                canvas.sprite(seat, x, layout.RANK_Y, "snap rank", rank(card))
        for seat in self._halves:
            x = _card_x(seat, owner) + layout.PIP_X
            canvas.sprite(seat, x, layout.PIP_Y, "snap suit", card & 3)

    def _draw_point(self, seat: int, point: int) -> None:
        coin = seat if point < self._referee.table.points[seat] else NO_COIN
        y = layout.POINT_Y - point * layout.POINT_STEP
        self.stage.canvas.sprite(seat, layout.POINT_X, y, "coin", coin)

    def _write_signs(self) -> None:
        called, starts_us = self._referee.called, self._referee.starts_us
        for sign in self._signs:
            seat, words = sign.seat, ""
            if not all(called):
                words = "Ready" if called[seat] else "Press a big button to start"
            elif any(starts_us):
                whose = "Your" if starts_us[seat] else "Their"
                words = f"{whose} head start is {milliseconds(max(starts_us))}"
            self.stage.text.write(sign, words)

    def _give_verdict(self) -> None:
        referee = self._referee
        self.stage.text.cancel_all()
        self._verdicts = []
        for seat in self.seats:
            verdict = Verdict(self.stage, seat, referee.race, referee.scorer)
            if not referee.race:
                scored = seat == referee.scorer
                verdict.heading = "NO PAIR!"
                verdict.times = "They snapped: your point" if scored else "You snapped: their point"
            self._verdicts.append(verdict)


def _card_x(seat: int, owner: int) -> int:
    return layout.CARD_X if seat == owner else WIDTH - layout.CARD_X - layout.CARD_WIDTH
