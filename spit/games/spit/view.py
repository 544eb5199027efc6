"""What Spit adds to the table: the two stacks, the cue, and the slap."""

from __future__ import annotations

from spit.games.spit import layout
from spit.games.spit.timings import PROMPT_US, SHUFFLE_US
from spit.piles import layout as table_layout
from spit.piles.view import TableView
from spit.play import SEAT_NAMES, SEATS
from spit.play.race import OPEN
from spit.scene import sound
from spit.scene.kinds import PICTURE, STACK
from spit.scene.verdict import Verdict
from spit.scene.view import prompt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.games.spit.referee import SpitReferee
    from spit.games.spit.slap import SlapRace
    from spit.play.events import Event
    from spit.scene.spots import Spot
    from spit.scene.stage import Stage
    from spit.scene.view import Parts

# The last card is seen to land before the stacks take the place of the table.
_LANDED_US = 250_000
# Nothing is drawn this soon before the cue, which it could delay.
_QUIET_US = 50_000
_SLIDE_MS = 400
_TABLE, _WAITING, _CUED, _SLIDING = range(4)
TUNES = {
    "out": (1568, 50, 1976, 50, 2349, 50),
    "false_start": (392, 80, 0, 30, 262, 140),
    "prompt": (3136, 40, 0, 60, 3136, 40),
}


class SpitView(TableView):
    referee: SpitReferee

    def __init__(self, stage: Stage, referee: SpitReferee) -> None:
        super().__init__(stage, referee)
        scene = self.scene
        scene.can_tidy = True
        self._stacks = [scene.add(STACK, seat, layout.STACK) for seat in SEATS]
        for seat in SEATS:
            self._stacks[seat].name = SEAT_NAMES[seat] + ".stack"
        self._homes = [scene.add(STACK, seat, layout.HOME) for seat in SEATS]
        # South's, north's, north's and south's, so that neither seat gets the cue first.
        self._cues = [
            scene.add(PICTURE, seat, layout.CUES[side])
            for seat, side in ((0, 0), (1, 1), (1, 0), (0, 1))
        ]
        self._verdict = Verdict(self)
        self._shown = _TABLE
        self._note = self._round()

    def see(self, event: Event) -> None:
        kind = event.kind
        if kind == "deal":
            self._note = self._round()
        if kind == "play" or kind == "deal" or not self.referee.race:
            super().see(event)
        # The cue may be sounding before a false start just ahead of it is confirmed.
        elif self._shown < _CUED:
            self.stage.sound.play(TUNES.get(kind))
        elif kind == "prompt":
            self.stage.sound.play(TUNES[kind])

    def note(self) -> str | None:
        return self._note

    def show(self) -> Parts | None:
        race, scene = self.referee.race, self.scene
        scene.is_race, scene.big_buttons = bool(race), "Slap" if race else "Call"
        # By the clock, since the cue's event is held back while any contact is bouncing.
        if race and (self.has_come(race.cue_us) or self.has_come(race.armed_us + _LANDED_US)):
            self._show_slap(race)
            return None
        if self._shown != _TABLE:
            self._clear_slap()
        if self.referee.variant.slap == "playground":
            self._show_stacks(layout.THIN_STACK)
        return super().show()

    def _round(self) -> str | None:
        rounds = self.referee.variant.rounds
        return f"{self.referee.round}/{rounds}" if rounds else None

    def _clear_slap(self) -> None:
        self._shown = _TABLE
        self._verdict.hide()
        for place in self._stacks + self._cues:
            place.hide()
        self.face.move_to(table_layout.FACE)

    def _show_slap(self, race: SlapRace) -> None:
        if self._shown == _TABLE:
            self._shown, self.scene.is_contested = _WAITING, False
            self.hide()
            self.face.move_to(layout.FACE)
            self._show_stacks(layout.STACK)
        if race.stage > OPEN:
            self._show_verdict(race)
        else:
            self._show_cue(race, self.has_come(race.cue_us))

    def _show_stacks(self, spot: Spot) -> None:
        south, north = self.referee.table.sides
        most = max(len(south.spit), len(north.spit))
        for seat in SEATS:
            self._stacks[seat].move_to(spot)
            self._stacks[seat].show(len((north if seat else south).spit), most)

    def _show_cue(self, race: SlapRace, is_given: bool) -> None:
        if not is_given and race.cue_us - self.now_us < _QUIET_US:
            return
        if is_given and self._shown < _CUED:
            self.stage.sound.play(sound.CUE)
            for cue in self._cues:
                cue.show_now("cue", 0, "Slap now")
            # The prompts can follow.
            self._shown = _CUED
            self.wake()
            return
        if not is_given:
            self._shown = _WAITING
            for cue in self._cues:
                cue.hide()
        for seat in SEATS:
            places = self._verdict.prompts[seat]
            if race.choose and seat != race.out:
                prompt(places, "wait", "They choose")
            elif race.false_starts[seat] and not self.has_come(race.void_until_us()):
                prompt(places, "too soon", "Too soon")
            else:
                prompt(places, "slap" if is_given else "wait", "Slap" if is_given else "Wait")
        is_late = is_given and self.has_come(race.cue_us + PROMPT_US)
        self._verdict.say("SLAP THE THIN ONE" if is_late else None)

    def _show_verdict(self, race: SlapRace) -> None:
        if self._shown == _SLIDING:
            return
        verdict, is_told = self._verdict, self._verdict.is_told(race)
        for cue in self._cues:
            cue.hide()
        if is_told:
            self.show_face(self.referee.standing())
        if is_told and self.has_come(race.won_us + SHUFFLE_US):
            self._slide(race)
            return
        spits = [len(side.spit) for side in self.referee.table.sides]
        is_thick = spits[race.taken] > spits[1 - race.taken]
        verdict.show(race, "But that was the thick pile" if is_thick else "")
        spots = [layout.HANDS[race.slapped[seat] == seat] for seat in SEATS]
        verdict.show_hands(race, spots, layout.WINNING_HANDS[race.taken == race.winner])

    def _slide(self, race: SlapRace) -> None:
        self._shown = _SLIDING
        self._verdict.hide()
        for pile, stack in enumerate(self._stacks):
            taker = race.winner if pile == race.taken else 1 - race.winner
            if stack.value:
                stack.glide(stack, self._homes[taker], _SLIDE_MS)
            else:
                stack.hide()
