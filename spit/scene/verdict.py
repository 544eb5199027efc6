"""Shows how a race for the big buttons went: the hands, the photo finish, and who won by how much.

A close race keeps its secret. Both hands land together, two lanes run level towards a line, and
nothing tells the winner until they reach it. An easy win is told as soon as it is known to be easy.
"""

from __future__ import annotations

from spit.play import SEATS
from spit.play.race import CONTESTED, DONE, WON
from spit.play.timings import CLOSE_US
from spit.scene import sound
from spit.scene.durations import milliseconds
from spit.scene.kinds import HAND, HEADING, RACE, WORDS
from spit.scene.spots import CORNERS
from spit.scene.view import prompt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.race import Race
    from spit.scene.spots import Spot
    from spit.scene.view import View

_HEADING = ((46, 194, 228, 22), (8, 342, 184, 24))
_TIME = ((46, 219, 72, 18), (8, 373, 54, 15))
_LANES = ((120, 219, 152, 18), (64, 372, 124, 17))
_NOTE = ((46, 219, 228, 18), (10, 373, 180, 15))

# A touch is known to the game up to this long after it was made, if its switch is bouncing.
_CONFIRM_US = 20_000
# The wait for a close verdict is longer for each digit that the margin lacks.
_SUSPENSE_US, _SUSPENSE_A_DIGIT_US, _LATEST_US = 1_350_000, 150_000, 1_700_000
_FRAME_US, _TOSS_US = 40_000, 120_000
# In per cent: how far the lanes run level, and by how much the loser's falls short for each digit.
_LEVEL, _SHORT_A_DIGIT = 70, 5
_LONGEST_TIME_US = 10_000_000
_NOTHING, _SLAPPED, _CLOSING_IN, _TOLD, _BEST = range(5)


class Verdict:
    """It lies along each player's own edge. `prompts` are in the corners there, for any use."""

    def __init__(self, view: View) -> None:
        self._view, scene = view, view.scene
        self.prompts = view.add_prompts(CORNERS)
        self._headings = [scene.add(HEADING, seat, _HEADING) for seat in scene.readers]
        self._times = [scene.add(WORDS, seat, _TIME) for seat in scene.readers]
        self._lanes = [scene.add(RACE, seat, _LANES) for seat in scene.readers]
        self._notes = [scene.add(WORDS, seat, _NOTE) for seat in scene.readers]
        self._hands = [scene.add(HAND, seat, _HEADING) for seat in SEATS]
        for hand in self._hands:
            hand.facing = hand.seat
        self._heard = _NOTHING

    def is_told(self, race: Race) -> bool:
        """Until it is, nothing else that is seen or heard may show who has won."""
        return race.stage >= WON and self._view.has_come(_told_us(race))

    def show(self, race: Race, note: str = "") -> None:
        """From the first touch on. The winner is told `note`, unless they have set a record."""
        margin_us, is_told = race.counted_margin_us(), self.is_told(race)
        self._sound(_SLAPPED, sound.SLAP)
        if is_told:
            self._tell(race, margin_us, note)
        elif margin_us is not None:
            self._close_in(race, margin_us)
        elif race.stage == CONTESTED:
            frame = self._view.wait_frame(race.won_us, race.close_until_us())
            for places in self.prompts:
                prompt(places, "wait", "Head start", frame)

    def show_hands(self, race: Race, spots: list[Spot], winners_spot: Spot) -> None:
        """Each hand lands at its seat's spot. Once it is told, the winner's lies underneath."""
        is_told = self.is_told(race)
        is_plain = race.margin_us() is not None or race.starts_us[1 - race.winner] > 0
        for seat in (race.winner, 1 - race.winner) if is_told else SEATS:
            if race.reactions_us[seat] is not None and (is_told or is_plain):
                has_won = is_told and seat == race.winner
                self.show_hand(
                    seat, winners_spot if has_won else spots[seat], is_told and not has_won
                )

    def show_hand(self, seat: int, spot: Spot, is_on_top: bool = False) -> None:
        self._hands[seat].move_to(spot)
        self._hands[seat].show("hand", seat, int(is_on_top))

    def say(self, words: str | None) -> None:
        for heading in self._headings:
            heading.show(words)

    def hide(self) -> None:
        self._heard = _NOTHING
        for places in (self._hands, self._headings, self._times, self._lanes, self._notes):
            for place in places:
                place.hide()
        for places in self.prompts:
            prompt(places, None)

    def _close_in(self, race: Race, margin_us: int) -> None:
        view = self._view
        self._sound(_CLOSING_IN, sound.CLOSING_IN)
        self.say("PHOTO FINISH!")
        began_us, told_us = _last_touch_us(race), _told_us(race)
        left = 100 * (told_us - view.now_us) // max(told_us - began_us, 1)
        way = _LEVEL - _LEVEL * left * left // 10_000
        for lanes in self._lanes:
            lanes.show(way, way)
        for places in self.prompts:
            prompt(places, None if margin_us else "coin", "A coin", view.now_us // _TOSS_US % 2)
        view.has_come(view.now_us + _FRAME_US)

    def _tell(self, race: Race, margin_us: int | None, note: str) -> None:
        stage = self._view.stage
        self._sound(_TOLD, sound.SETTLED if self._heard == _CLOSING_IN else None)
        for reader, seat in enumerate(stage.scene.readers):
            has_won = seat == race.winner
            prompt(self.prompts[seat], "crown" if has_won else None, "Won")
            self._headings[reader].show(_how_it_went(has_won, margin_us, stage.resolution_us))

            best = stage.bests[seat] if race.stage == DONE else ""
            if best:
                self._sound(_BEST, sound.BEST)
            words = best or (note if has_won else "")
            self._notes[reader].show(words or None)
            time_us = race.reactions_us[seat]
            if words or time_us is None or time_us >= _LONGEST_TIME_US:
                self._times[reader].hide()
            else:
                self._times[reader].show(milliseconds(max(time_us, 1000), 1000))
            if words or margin_us is None:
                self._lanes[reader].hide()
            else:
                short = 100 - _SHORT_A_DIGIT * _digits(margin_us)
                self._lanes[reader].show(*((short, 100) if race.winner else (100, short)))

    def _sound(self, stage: int, tune: tuple[int, ...] | None) -> None:
        """Each is heard once in a race."""
        if self._heard < stage:
            self._heard = stage
            self._view.stage.sound.play(tune)


def _told_us(race: Race) -> int:
    margin_us = race.counted_margin_us()
    if margin_us is None:
        return race.won_us if race.stage == DONE else race.close_until_us() + _CONFIRM_US
    if margin_us >= CLOSE_US:
        return race.won_us
    suspense_us = _SUSPENSE_US - _SUSPENSE_A_DIGIT_US * _digits(margin_us)
    # Not from the winner's touch, or with a head start the pace of the lanes would give them away.
    first_touch_us = _last_touch_us(race) - abs(race.margin_us() or 0)
    return min(_last_touch_us(race) + suspense_us, first_touch_us + _LATEST_US)


def _last_touch_us(race: Race) -> int:
    return race.cue_us + max(race.reactions_us[0] or 0, race.reactions_us[1] or 0)


def _digits(margin_us: int) -> int:
    return len(str(margin_us)) if margin_us else 0


def _how_it_went(has_won: bool, margin_us: int | None, resolution_us: int) -> str:
    if margin_us is None:
        return "YOU WERE FIRST" if has_won else "THEY WERE FIRST"
    if not margin_us:
        return "WON THE TOSS" if has_won else "LOST THE TOSS"
    return ("WON BY " if has_won else "LOST BY ") + milliseconds(margin_us, resolution_us)
