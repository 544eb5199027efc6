"""A game being played, or paused."""

from __future__ import annotations

from spit import games
from spit.play import HUMAN, SEATS, even
from spit.play.timings import RESULT_US
from spit.screens.routes import GameRoute, ResultRoute, Route
from spit.screens.screen import Screen
from spit.stored.kept import Kept
from spit.stored.options import EVEN
from spit.stored.scores import Scores
from spit.ui import sound, styles

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.buttons import Press
    from spit.play.events import Event
    from spit.screens.kit import Kit

_NEW_BESTS = (
    "",
    "New best: fastest slap!",
    "New best: closest race!",
    "New bests: fastest and closest!",
)


class GameScreen(Screen):
    TIMES = ("match", "view", "_result_us")
    gauge_y = 84
    ignores_double_tap = False

    def __init__(self, kit: Kit, route: GameRoute) -> None:
        super().__init__(kit, route)
        players, time_us = route.players, route.time_us
        self.in_play = True
        self.dims = HUMAN in players
        self._game = games.load(kit.game_name)
        if players.count(HUMAN) == 1:
            self.seats = (players.index(HUMAN),)
        # Anyone can write a page's address, so a game from its position is not counted or kept.
        self.is_practice = kit.on_page and route.table is not None
        self._scores = Scores() if self.is_practice else kit.scores()
        self._result_us: int | None = None
        self._length_ms, self._is_best = 0, False
        # Another game that is kept is left alone.
        self._is_kept = HUMAN in players and not self.is_practice
        self._is_kept &= bool(route.kept) or not kit.kept_game()
        self._has_changed = False
        self._last_kept: tuple[object, ...] = ()
        kept, table = route.kept, route.table
        if kept:
            table = self._game.parse_kept(kept.position)
        else:
            is_even = kit.options[EVEN] == "on" and players == (HUMAN, HUMAN)
            variant = kit.options.variant(self._scores.handicap if is_even else 0)
            kept = Kept(games.NAMES.index(kit.game_name), players, variant, is_even)
        self._kept = kept
        self._is_fresh = False
        match = self._game.match(players, kept.variant, kit.take_seed(), time_us, self._hear, table)
        self.match = match
        if route.kept:
            match.referee.round, match.referee.races_won = kept.round, kept.races_won
            match.referee.false_starts = kept.false_starts
            match.carry_on(time_us, kept.played_ms * 1000)
        else:
            match.start()
            # A given table may be awaiting a move already, so it is left for the next chance.
            self._is_fresh = not table
        if kit.log and kit.log.verbose:
            kit.log.add(time_us, "players", f', "south": "{players[0]}", "north": "{players[1]}"')

    def must_keep(self, now_us: int) -> bool:
        if not self._has_changed:
            return False
        match = self.match
        return self._is_fresh or match.paused_us is not None or match.referee.is_idle(now_us)

    def keep(self, now_us: int) -> None:
        kept, match, records = self._kept, self.match, self.kit.records
        referee = match.referee
        self._has_changed = self._is_fresh = False
        if self._is_kept and not referee.outcome:
            table, kept.round = referee.to_keep()
            kept.position, kept.standing = str(table), referee.standing()
            kept.races_won, kept.false_starts = referee.races_won, referee.false_starts[:]
            stopped_us = now_us if match.paused_us is None else match.paused_us
            kept.played_ms = (stopped_us - match.began_us) // 1000
            # The time alone is not worth a slot, unless this is a pause.
            state = (kept.position, kept.false_starts, match.paused_us is None)
            if state != self._last_kept:
                self._last_kept = state
                records.kept, records.unsaved = kept.to_bytes(), True
        if records.unsaved:
            self.kit.sound.hush()
            self.kit.device.storage.save()

    def run_until(self, time_us: int) -> Route | None:
        self.match.run_until(time_us)
        if self._result_us is None or time_us < self._result_us:
            return None
        return self._to_result(self._result_us)

    def _to_result(self, time_us: int) -> Route:
        # Apart from `run_until`, because a function with a comprehension allocates at every call.
        game, match, outcome = self._game, self.match, self.match.referee.outcome
        assert outcome
        figures = [game.figures(match.referee, seat, self.kit.resolution_us) for seat in SEATS]
        reason = game.reasons[outcome.reason]
        return ResultRoute(
            match.players, time_us, outcome, reason, figures, self._length_ms, self._is_best
        )

    def press(self, presses: list[Press]) -> Route | None:
        self.match.press(presses)
        return None

    def hold_menu(self, time_us: int) -> Route | None:
        if self.match.paused_us is None:
            return None
        self._forget_kept()
        return Route("title")

    def skip(self, from_us: int, to_us: int) -> None:
        if self.view and not self.view.survives_a_gap(to_us):
            self._lay_table(to_us)
        self.match.skip(from_us, to_us)

    def is_calm(self, now_us: int) -> bool:
        return self.view.is_calm(now_us) if self.view and self.in_play else not self.in_play

    def undecided_us(self) -> int | None:
        return self.match.referee.undecided_us()

    def draw(self, now_us: int) -> bool:
        return self.view.draw(now_us) if self.view else self.kit.text.draw()

    def draw_gauge(self) -> None:
        if self.view:
            self.view.notice_battery()
        else:
            super().draw_gauge()

    def _hear(self, event: Event) -> None:
        kit, kind = self.kit, event.kind
        is_kept = kind == "deal" and self.match.paused_us is not None
        self._has_changed = True
        self._is_fresh &= kind != "flip"
        if kind in ("deal", "resume") and not is_kept:
            self._lay_table(event.time_us)
            kit.sound.play(sound.DEAL if kind == "deal" else sound.RESUME)
        elif kind in ("pause", "countdown"):
            self._show_pause()
            kit.sound.play(sound.COUNTDOWN if self.match.countdown else sound.PAUSE)
        elif self.view:
            self.view.see(event)

        if kit.log:
            keys = self._game.log_keys(event, self.match.referee)
            kit.log.add(event.time_us, kind, f'{keys}, "kept": true' if is_kept else keys)
        if kind == "end":
            self._end(event.time_us)
        elif timed := self.match.referee.timed(event):
            self._note_bests(*timed)

    def _note_bests(self, reactions_us: list[int | None], margin_us: int | None) -> None:
        players, scores = self.match.players, self._scores
        if HUMAN not in players or self.is_practice:
            return
        is_fastest = scores.add_reactions(players, reactions_us)
        is_closest = scores.add_margin(margin_us, self.kit.resolution_us)
        self.kit.records.unsaved = True
        if self.view:
            self.view.new_best = _NEW_BESTS[is_fastest + 2 * is_closest]

    def _end(self, time_us: int) -> None:
        match, scores = self.match, self._scores
        assert match.referee.outcome
        winner = match.referee.outcome.winner
        self._length_ms = (time_us - match.began_us) // 1000
        is_best = scores.add_game(match.players, winner, self._length_ms)
        self._is_best = is_best and not self.is_practice
        if self._kept.even:
            scores.handicap = even.next_handicap(scores.handicap, match.referee.outcome)
        self._forget_kept()
        self.kit.records.unsaved = True
        self.kit.count_game(match.players, winner)
        if winner is not None and match.players[winner] != HUMAN == match.players[1 - winner]:
            self.kit.sound.play(sound.LOST)
        self.in_play = False
        self._result_us = time_us + RESULT_US

    def _forget_kept(self) -> None:
        if self._is_kept:
            self.kit.records.kept, self.kit.records.unsaved = None, True

    def _lay_table(self, time_us: int) -> None:
        rival = self.match.players[1 - self.seats[0]] if len(self.seats) == 1 else None
        self.view = self._game.view(self.kit, self.match.referee, self.seats, rival)
        self.view.lay(time_us)

    def _show_pause(self) -> None:
        self.view = None
        self.clear()
        count = self.match.countdown
        for seat in SEATS:
            self.say(seat, 140, str(count) if count else "PAUSED", styles.SEAT_HEADINGS[seat])
        for seat in SEATS:
            self.say(seat, 176, "Get ready" if count else "Press menu to play on")
            # A resting hand must not quit, so the page has a button for that.
            if not (count or self.kit.on_page):
                self.say(seat, 196, "Hold menu to quit", styles.QUIET)


SCREEN = GameScreen
