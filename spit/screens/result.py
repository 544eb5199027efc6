"""The result, as a picture: a crown, the final counts, and the cup or the animal and its stars."""

from __future__ import annotations

from spit.play import HUMAN, RUNGS, SEATS
from spit.play.buttons import MENU
from spit.play.timings import REMATCH_US
from spit.scene import kinds, sound
from spit.scene.bots import name_of
from spit.scene.durations import milliseconds, minutes
from spit.scene.kinds import COUNT, HEADING, PICTURE, STARS, WORDS
from spit.screens.choices import LAST, Choices
from spit.screens.cup import CUP_WINS, show_cup
from spit.screens.kit import against
from spit.screens.routes import GAME, TITLE, Plan, Route
from spit.screens.screen import Screen
from spit.stored.scores import MOST_STARS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.buttons import Press
    from spit.scene.scene import Place
    from spit.scene.spots import Spot
    from spit.screens.kit import Kit
    from spit.screens.summary import Summary

_AGAIN, _NEXT = 0, 2
_CONFETTI = (((0, 120, 48, 48), (2, 232, 44, 44)), ((272, 120, 48, 48), (154, 232, 44, 44)))
_CONFETTI_FRAMES, _CONFETTI_FRAME_US, _CONFETTI_US = 3, 180_000, 3_000_000


class Result(Screen):
    def __init__(self, kit: Kit, route: Route) -> None:
        super().__init__(kit, route)
        summary: Summary = route.detail
        players, winner = summary.players, summary.outcome.winner
        self._summary = summary
        self._ready_us = self._big_ready_us = REMATCH_US
        self._next_rung: int | None = None
        is_alone = players.count(HUMAN) == 1
        self.clear((players.index(HUMAN),) if is_alone else SEATS, None)
        self._choices = Choices(kit)
        self._choices.offer(_AGAIN, "again", "Again", tall=(6, 346, 94, 48))
        if is_alone:
            self._show_against_bot(players.index(HUMAN))
        else:
            for seat in SEATS:
                self._show_half(seat)
        self._choices.offer(LAST, "home", "Title", tall=(100, 346, 94, 48))

        self._confetti: list[Place] = []
        if winner is not None and players[winner] == HUMAN:
            kit.sound.play(sound.WON + sound.BEST if summary.is_best else sound.WON)
            if kit.has_piles:
                self._confetti = [self.scene.add(PICTURE, winner, spot) for spot in _CONFETTI]
        else:
            kit.sound.play(sound.LOST if is_alone and winner is not None else sound.END)

    def update(self, now_us: int) -> bool:
        frame = min(now_us, _CONFETTI_US) // _CONFETTI_FRAME_US % _CONFETTI_FRAMES
        for confetti in self._confetti:
            confetti.show("confetti", frame)
        return False

    def press(self, presses: list[Press]) -> Route | None:
        press, kit = presses[0], self.kit
        time_us = kit.clock.read(press.time_us)
        if press.button != MENU and press.pile < 0 and time_us < self._big_ready_us:
            self._big_ready_us = time_us + REMATCH_US
            return None
        if time_us < self._ready_us:
            return None
        if press.button == MENU:
            pile: int | None = LAST
        else:
            pile = _AGAIN if press.pile < 0 and kit.has_piles else self._choices.pick(press)
        if pile == _NEXT and self._next_rung is not None:
            return kit.ask_or_begin(against(self._next_rung, self.scene.readers[0]), press.seat)
        if pile == _AGAIN:
            return Route(GAME, 0, Plan(self._summary.players))
        return Route(TITLE) if pile == LAST else None

    def _heading(self, seat: int) -> str:
        summary, winner = self._summary, self._summary.outcome.winner
        if winner != seat:
            return "A DRAW" if winner is None else "THEY WIN"
        if summary.cup and summary.cup[seat] == CUP_WINS:
            return "YOU WIN THE CUP!"
        return "QUICKEST WIN!" if summary.is_best else "YOU WIN!"

    def _note(self) -> str:
        margin_us = self._summary.margin_us
        if margin_us is None:
            return minutes(self._summary.length_ms)
        return (
            "By " + milliseconds(margin_us, self.kit.resolution_us) if margin_us else "A dead heat"
        )

    def _show_counts(self, seat: int, other: Spot, own: Spot) -> None:
        for owner, spot in ((1 - seat, other), (seat, own)):
            self.scene.add(COUNT, seat, spot).show(self._summary.standing[owner], owner)

    def _show_half(self, seat: int) -> None:
        summary, add = self._summary, self.scene.add
        add(HEADING, seat, ((48, 122, 224, 22), (14, 206, 172, 24))).show(self._heading(seat))
        if seat == summary.outcome.winner:
            has_cup = summary.cup and summary.cup[seat] == CUP_WINS
            picture = add(PICTURE, seat, ((128, 145, 64, 48), (60, 232, 80, 60)))
            picture.show("records" if has_cup else "large crown", 0, "Won")
        self._show_counts(
            seat, ((90, 162, 28, 20), (18, 280, 38, 26)), ((202, 162, 28, 20), (144, 280, 38, 26))
        )
        add(WORDS, seat, ((100, 194, 120, 18), (60, 294, 80, 13))).show(self._note())
        if summary.cup and seat:
            show_cup(self.scene, summary.cup, 213, 314)

    def _show_against_bot(self, seat: int) -> None:
        summary, put, winner = self._summary, self.put, self._summary.outcome.winner
        bot, has_won = summary.players[1 - seat], winner == seat
        mood = kinds.CALM if winner is None else kinds.CROSS if has_won else kinds.PLEASED
        put(PICTURE, ((56, 46, 48, 48), (12, 84, 80, 84)), bot, mood, name_of(bot))
        put(PICTURE, ((216, 46, 48, 48), (108, 84, 80, 84)), "player", seat, "You")
        if winner is not None:
            spot = (
                ((208, 0, 64, 46), (114, 34, 68, 50))
                if has_won
                else ((48, 0, 64, 46), (18, 34, 68, 50))
            )
            put(PICTURE, spot, "large crown", 0, "Won")
        self._show_counts(
            seat, ((118, 62, 28, 20), (33, 172, 38, 28)), ((174, 62, 28, 20), (129, 172, 38, 28))
        )
        heading = name_of(bot).upper() + " WINS" if winner == 1 - seat else self._heading(seat)
        put(HEADING, ((48, 97, 224, 22), (14, 206, 172, 24)), heading)
        if bot not in RUNGS:
            return
        stars = summary.outcome.lead if has_won else 0
        put(STARS, ((100, 122, 120, 40), (46, 236, 108, 44)), stars, MOST_STARS, seat)
        if has_won and bot != RUNGS[-1]:
            self._next_rung = RUNGS.index(bot) + 1
            following = RUNGS[self._next_rung]
            self._choices.offer(_NEXT, following, name_of(following), tall=(6, 296, 188, 48))


SCREEN = Result
