"""A game being played, or paused."""

from __future__ import annotations

from spit.play import HUMAN, SEATS, even
from spit.play.race import DONE
from spit.play.timings import RESULT_US
from spit.scene import sound
from spit.scene.scene import NO_GAME, PAUSED, RUNNING
from spit.screens.cup import CUP_WINS
from spit.screens.routes import RESULT, TITLE, Route
from spit.screens.screen import Screen
from spit.screens.summary import Summary
from spit.stored.kept import Kept
from spit.stored.options import EVEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.buttons import Press
    from spit.play.events import Event
    from spit.play.outcome import Outcome
    from spit.scene.view import View
    from spit.screens.kit import Kit
    from spit.screens.pause import Pause
    from spit.screens.routes import Plan


class GameScreen(Screen):
    """It has a `_view` while the game runs, and a `_pause` while it does not."""

    in_play = True

    def __init__(self, kit: Kit, route: Route) -> None:
        super().__init__(kit, route)
        plan: Plan = route.detail
        players, self._game = plan.players, kit.shelf.game(kit.entry.folder)
        self.dims = HUMAN in players
        is_alone = players.count(HUMAN) == 1
        self._readers = (players.index(HUMAN),) if is_alone else SEATS
        kit.rival = players[1 - players.index(HUMAN)] if is_alone else None
        # Anyone can write a page's address, so a game from its position is not counted or kept.
        self._is_practice = kit.on_page and plan.table is not None
        self._is_counted = HUMAN in players and not self._is_practice
        # Another game that is kept is left alone.
        self._is_kept = self._is_counted and kit.kept is plan.kept
        self._kept = plan.kept or _as_it_begins(kit, players)
        self._last_kept: tuple[object, ...] = ()
        # A given table may be awaiting a move already, so it is left for the next chance.
        self._is_just_dealt = not (plan.table or plan.kept)
        self._has_changed = False
        self._view: View | None = None
        self._pause: Pause | None = None
        self._summary: Summary | None = None
        self._result_us = self._changed_us = 0

        table = self._game.parse_kept(plan.kept.position) if plan.kept else plan.table
        variant, seed = self._kept.variant, kit.take_seed()
        self._match = self._game.match(players, variant, seed, kit.clock, self._hear, table)
        started_us = kit.clock.zero_us
        if plan.kept:
            self._carry_on(plan.kept)
        else:
            self._lay_table()
            self._match.start()
        if kit.log and kit.log.verbose:
            kit.log.add(
                started_us, "players", f', "south": "{players[0]}", "north": "{players[1]}"'
            )

    def run_until(self, capture_us: int) -> Route | None:
        self._match.run_until(capture_us)
        clock = self.kit.clock
        if not self._summary or clock.read(capture_us) < self._result_us:
            return None
        clock.zero_us += self._result_us
        return Route(RESULT, 0, self._summary)

    def press(self, presses: list[Press]) -> Route | None:
        if not self._pause:
            self._match.press(presses)
        elif self._pause.press(presses):
            self._forget_kept()
            return Route(TITLE)
        elif self._pause:
            self._describe()
        return None

    def hold_menu(self, capture_us: int) -> Route | None:
        if self._pause:
            if self._match.countdown:
                self._match.stay_paused(capture_us)
            self._pause.ask_to_quit()
            self._describe()
        return None

    def skip(self, from_capture_us: int, to_capture_us: int) -> None:
        self._match.skip(from_capture_us, to_capture_us)

    def update(self, now_us: int) -> bool:
        return self._view.update(now_us) if self._view else super().update(now_us)

    def is_idle(self, now_us: int) -> bool:
        if not self._view:
            return True
        referee, race = self._match.referee, self._match.referee.race
        if self._has_changed and (referee.outcome or (race and race.stage == DONE)):
            return True  # It is saved at once, so that switching off cannot undo it.
        is_idle = self._is_just_dealt or referee.outcome is not None or referee.is_idle(now_us)
        return is_idle and self._view.is_still(now_us)

    def keep(self, now_us: int) -> bool:
        has_changed, is_just_dealt = self._has_changed, self._is_just_dealt
        self._has_changed = self._is_just_dealt = False
        kept, match, referee = self._kept, self._match, self._match.referee
        if has_changed and self._is_kept and not referee.outcome:
            table, kept.round = referee.to_keep()
            kept.position, kept.standing = str(table), referee.standing()[:]
            kept.races_won, kept.false_starts = referee.races_won[:], referee.false_starts[:]
            # Not `now_us`, which depends on how long the painter took.
            kept.played_ms = match.played_ms(self._changed_us)
            # The time alone is not worth a slot, unless this is a pause.
            state = (kept.position, kept.false_starts, match.paused_us)
            if state != self._last_kept:
                self._last_kept = state
                self.kit.set_kept(kept)
        return has_changed and not is_just_dealt

    def undecided_us(self) -> int | None:
        time_us = self._match.referee.undecided_us()
        return None if time_us is None else time_us + self.kit.clock.zero_us

    def _carry_on(self, kept: Kept) -> None:
        referee = self._match.referee
        referee.round, referee.races_won = kept.round, kept.races_won[:]
        referee.false_starts = kept.false_starts[:]
        self._match.carry_on(kept.played_ms)
        self._has_changed = False

    def _hear(self, event: Event) -> None:
        kit, kind, match = self.kit, event.kind, self._match
        # A new game is kept as it was dealt, whether the first calls come before the save or after.
        is_as_dealt = kind == "deal" or (self._is_just_dealt and kind == "call")
        self._has_changed, self._changed_us = True, 0 if is_as_dealt else event.time_us
        if kind in ("pause", "countdown"):
            self._show_pause()
            kit.sound.play(sound.COUNTDOWN if match.countdown else sound.PAUSE)
        elif kind == "resume":
            self._lay_table()
            kit.sound.play(sound.RESUME)
        elif self._view:
            self._view.see(event)
            self._view.wake()
        if kit.log:
            more = self._deal_keys() if kind == "deal" else ""
            kit.log.add_event(event, match, kit.entry.folder, more)

        if kind == "flip":
            self._is_just_dealt = False
        elif kind == "end" and match.referee.outcome:
            self._end(event.time_us, match.referee.outcome)
        elif kind in ("race", "margin"):
            self._note_bests(*match.referee.timed(event))

    def _deal_keys(self) -> str:
        keys = f', "level": {self._kept.variant.handicap}' if self._kept.even else ""
        return keys if self._match.paused_us is None else keys + ', "kept": true'

    def _show_pause(self) -> None:
        self._view = None
        if not self._pause:
            self.kit.wipe()
            # It takes the table's place in RAM, as it does on the screen.
            from spit.screens.pause import Pause

            self._pause = Pause(self, self._match, self._readers)
        self._pause.show()
        self._describe()

    def _lay_table(self) -> None:
        self.clear(self._readers, None)
        self._pause = None
        self.kit.shelf.drop_extras()
        self._view = self._game.view(self.kit, self._match.referee)
        self._describe()

    def _describe(self) -> None:
        scene, match = self.scene, self._match
        is_paused = match.paused_us is not None and not match.countdown
        scene.game = NO_GAME if self._summary else PAUSED if is_paused else RUNNING
        scene.people, scene.is_practice = match.players.count(HUMAN), self._is_practice

    def _note_bests(self, reactions_us: list[int | None], margin_us: int | None) -> None:
        kit, players = self.kit, self._match.players
        if self._summary and reactions_us == [None, None]:
            self._summary.margin_us = margin_us
        if not self._is_counted:
            return
        scores, kit.records.unsaved = kit.scores(), True
        is_fastest = scores.add_reactions(players, reactions_us)
        closest = "The closest race yet!" if scores.add_margin(margin_us, kit.resolution_us) else ""
        for seat in SEATS:
            has_set_it = is_fastest and reactions_us[seat] == scores.fastest_us
            kit.bests[seat] = "The fastest slap yet!" if has_set_it else closest

    def _end(self, time_us: int, outcome: Outcome) -> None:
        kit, match = self.kit, self._match
        summary = Summary(
            match.players, outcome, match.referee.standing(), match.played_ms(time_us)
        )
        self._summary, self._result_us = summary, time_us + RESULT_US
        self._describe()
        self._forget_kept()
        if not self._is_counted:
            return
        scores, records = kit.scores(), kit.records
        records.unsaved = True
        summary.is_best = scores.add_game(match.players, outcome, summary.length_ms)
        if self._kept.even:
            scores.handicap = even.next_handicap(scores.handicap, outcome)
        if not kit.rival:
            summary.cup = [records.cup[seat] + (seat == outcome.winner) for seat in SEATS]
            records.cup = [0, 0] if max(summary.cup) >= CUP_WINS else summary.cup

    def _forget_kept(self) -> None:
        if self._is_kept:
            self.kit.set_kept(None)


def _as_it_begins(kit: Kit, players: tuple[str, str]) -> Kept:
    is_even = kit.options[EVEN] == "on" and players == (HUMAN, HUMAN)
    kit.bests = ["", ""]
    variant = kit.options.variant(kit.scores().handicap if is_even else 0)
    return Kept(kit.entry.number, players, variant, is_even)


SCREEN = GameScreen
