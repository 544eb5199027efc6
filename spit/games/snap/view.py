"""Snap's table: two large cards, a column of stars for each seat, and the verdict."""

from __future__ import annotations

from spit.games.snap.table import WINNING_POINTS
from spit.play import SEAT_NAMES, SEATS
from spit.play.race import WON
from spit.scene import kinds, sound
from spit.scene.kinds import BACK, CARD, PICTURE, STARS, TURNING, WORDS
from spit.scene.verdict import Verdict
from spit.scene.view import View, prompt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.games.snap.referee import SnapReferee
    from spit.play.events import Event
    from spit.scene.stage import Stage

# The spots. A seat's own card is on its right, and its stars are beyond that.
CARD_SPOT = ((164, 54, 110, 132), (102, 140, 73, 120))
_STARS = ((286, 55, 26, 130), (52, 266, 96, 20))
_LOW_BATTERY = ((136, 219, 48, 18), (76, 372, 48, 18))
_FACE = ((136, 190, 48, 48), (56, 316, 88, 74))
# A hand lands beside a rank, and never on one. A bot's has to reach across its upright card.
_HAND = ((104, 126, 56, 60), (66, 224, 44, 44))
_BOTS_HAND = ((46, 54, 56, 60), (14, 132, 44, 44))

# The same for every card, so that the ear cannot tell a pair.
_TURN = (1568, 15)
# A card that lies face down begins to turn this long before its face is seen.
_TURNING_US = 100_000


class SnapView(View):
    def __init__(self, stage: Stage, referee: SnapReferee) -> None:
        super().__init__(stage)
        scene = self.scene
        scene.is_race = True
        self._referee = referee
        self._cards = [scene.add_shared(CARD, seat, CARD_SPOT) for seat in SEATS]
        for seat in SEATS:
            self._cards[seat].style = "snap rank"
            self._cards[seat].name = SEAT_NAMES[seat] + ".spit"
        self._stars = [scene.add(STARS, seat, _STARS) for seat in SEATS]
        self._warnings = [scene.add(WORDS, seat, _LOW_BATTERY) for seat in scene.readers]
        self._face = scene.add(PICTURE, 1 - scene.readers[0], _FACE)
        self._verdict = Verdict(self)
        self._hands = [_HAND if seat in scene.readers else _BOTS_HAND for seat in SEATS]

    def see(self, event: Event) -> None:
        kind, referee, play = event.kind, self._referee, self.stage.sound.play
        if kind == "turn":
            card = self._cards[event.seat]
            card.show_now(referee.table.top(event.seat), 0, card.mark)
            play(_TURN)
        elif kind == "call":
            play(sound.CALL)
        elif kind == "snap" and not referee.race:
            play(sound.WRONG)
        elif kind == "clear":
            self._verdict.hide()

    def show(self) -> None:
        referee, race, verdict = self._referee, self._referee.race, self._verdict
        self.scene.big_buttons = "Snap" if all(referee.called) else "Start"
        is_secret = race is not None and not verdict.is_told(race)
        if race:
            verdict.show(race)
            verdict.show_hands(race, self._hands, self._hands[race.winner])
        elif referee.judged:
            self._show_wrong_snap(1 - referee.scorer)
        else:
            self._show_calls()

        for seat in SEATS:
            # A card may have been turned in the moment before the snap.
            card = referee.judged[seat] if referee.judged else referee.table.top(seat)
            if card is None:
                turn_us = referee.next_turn_us(seat)
                card = TURNING if turn_us and self.has_come(turn_us - _TURNING_US) else BACK
            self._cards[seat].show(card, 0, kinds.FROM_SEAT + seat)
            is_held_back = is_secret and race and race.stage >= WON and seat == race.winner
            self._stars[seat].show(
                referee.table.points[seat] - bool(is_held_back), WINNING_POINTS, seat
            )
        mood = kinds.CALM
        if referee.judged and not is_secret:
            mood = kinds.PLEASED if referee.scorer == self._face.seat else kinds.CROSS
        self._face.show(self.stage.rival, mood)
        for warning in self._warnings:
            warning.show("LOW" if self.stage.is_battery_low and not referee.judged else None)

    def _show_calls(self) -> None:
        called = self._referee.called
        for seat in SEATS:
            picture = None if all(called) else "ready" if called[seat] else "call"
            prompt(self._verdict.prompts[seat], picture, "Ready" if called[seat] else "Start")

    def _show_wrong_snap(self, snapper: int) -> None:
        self._verdict.say("NO PAIR!")
        self._verdict.show_hand(snapper, self._hands[snapper])
        prompt(self._verdict.prompts[snapper], "wrong", "No pair")
        prompt(self._verdict.prompts[1 - snapper], "crown", "Your point")
