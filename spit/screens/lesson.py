"""A lesson: small tables, each acted out by a pointing hand, and then played by the learner."""

from __future__ import annotations

from spit.play import HUMAN
from spit.play.bots import Bot
from spit.play.buttons import FIRST_PILE, MENU, PER_SEAT, Press
from spit.play.cards import named
from spit.play.chance import Chance
from spit.play.match import Match
from spit.play.timings import DOUBLE_TAP_US
from spit.play.variant import Variant
from spit.scene import sound
from spit.scene.kinds import CARD, HAND, HEADING, PICTURE, WORDS
from spit.screens.routes import PLAYERS, STOP_LESSON, Route
from spit.screens.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.events import Event
    from spit.play.referee import Referee
    from spit.scene.lesson import Move
    from spit.scene.scene import Place
    from spit.screens.kit import Kit

# How long the hand takes over a press, for how much of that it is down, and the teacher's time.
_ACTING_US, _DOWN_US, _ANSWER_US = 1_300_000, 350_000, 400_000
_BLINK_US = 450_000
# How long a step's end is left to be seen. The verdict of a race takes longer.
_SEEN_US, _RACE_SEEN_US = 1_200_000, 2_450_000
# Where a hand presses each key: at that side of the table, or on the foot of a card.
_HAND_SPOTS = [
    ((272 * key, 116, 48, 52), (24 + 102 * key, 206, 50, 54)) for key in range(FIRST_PILE)
]
_HAND_SPOTS += [((64 * pile + 24, 192, 40, 48), (39 * pile + 13, 354, 34, 42)) for pile in range(5)]


class _Actor(Bot):
    """It makes a step's move for one seat. `keys` is the move that it has in mind."""

    def __init__(self, seat: int, move: Move, delay_us: int | None) -> None:
        """With no delay it only thinks of the move, for the hand to point to."""
        super().__init__(seat, HUMAN, Chance(0, 0))
        self.keys: tuple[int, ...] = ()
        self.held = 0
        self._move, self._delay_us = move, delay_us

    def see(self, event: Event, referee: Referee) -> None:
        keys = self._move(referee, self.seat) or ()
        if keys == self.keys and self.plan:
            return
        self.keys, self.plan = keys, None
        self.held = sum([1 << self.seat * PER_SEAT + key for key in keys[:-1]])
        if keys and self._delay_us:
            button = self.seat * PER_SEAT + keys[-1]
            self.plan = Press(event.time_us + self._delay_us, button, self.held)


class Lesson(Screen):
    in_play = True

    def __init__(self, kit: Kit, route: Route) -> None:
        super().__init__(kit, route)
        self._game = kit.shelf.game(kit.entry.folder)
        self._steps = kit.shelf.lesson(kit.entry.folder)
        self._number: int = route.detail or 0
        # Once a step has ended: when the next begins.
        self._next_us: int | None = None
        kit.rival, kit.bests = None, ["", ""]
        self._begin(0, is_acted=True)

    def run_until(self, capture_us: int) -> Route | None:
        clock = self.kit.clock
        while True:
            if self._next_us is None:
                self._match.run_until(capture_us)
            if self._next_us is None or clock.read(capture_us) < self._next_us:
                return None
            if self._number == len(self._steps):
                clock.zero_us += self._next_us
                self.kit.sound.play(sound.WON)
                return Route(PLAYERS, self.seat)
            self._begin(self._next_us, is_acted=not self._is_acted)

    def press(self, presses: list[Press]) -> Route | None:
        for press in presses:
            if press.button == MENU:
                self.kit.sound.play(sound.CLICK)
                is_over = self._number == len(self._steps)
                return Route(PLAYERS if is_over else STOP_LESSON, self.seat, self._number)
            if press.seat == self.seat and self._lets_through(press):
                self._match.press([press])
        return None

    def update(self, now_us: int) -> bool:
        keys, plan = self._learner.keys if self._next_us is None else (), self._learner.plan
        is_down = plan.time_us - now_us < _DOWN_US if plan else bool(now_us // _BLINK_US % 2)
        if self._is_acted and keys:
            self.kit.held |= self._learner.held
        # One hand makes the press, and the other holds a button if the move needs that.
        self._point(self._hands[0], keys[-1] if keys else None, is_down)
        self._point(self._hands[1], keys[0] if len(keys) > 1 else None, is_down=True)
        return self._view.update(now_us)

    def is_idle(self, now_us: int) -> bool:
        return self._next_us is not None

    def _lets_through(self, press: Press) -> bool:
        """A press cuts the acting short. It counts only if it is the one that was to be shown."""
        if not self._is_acted:
            return self._next_us is None
        time_us = self.kit.clock.read(press.time_us)
        if time_us < DOUBLE_TAP_US:
            return False
        self._begin(time_us, is_acted=False)
        return self._learner.keys[-1:] == (press.key,)

    def _begin(self, time_us: int, is_acted: bool) -> None:
        kit, step, seat = self.kit, self._steps[self._number], self.seat
        kit.wipe()
        kit.clock.zero_us += time_us
        self._is_acted = is_acted
        self._next_us = None
        sides = step.position.split("|")
        referee = self._game.referee(
            Variant(), 0, self._game.parse(sides[seat] + "|" + sides[1 - seat])
        )
        self._learner = _Actor(seat, step.move, _ACTING_US if is_acted else None)
        actors: list[Bot] = [self._learner]
        if step.answer:
            actors.append(_Actor(1 - seat, step.answer, _ANSWER_US))
        self._match = Match((HUMAN, HUMAN), referee, actors, Chance(0, 0), self._hear, kit.clock)

        self.clear((seat,), None)
        self._view = self._game.view(kit, referee)
        self._sign = self.scene.add(PICTURE, seat, ((2, 2, 40, 40), (84, 6, 32, 26)))
        self._sign.show("watch" if is_acted else None, 0, "Watch")
        self.put(HEADING, ((44, 0, 232, 22), (8, 36, 184, 22)), step.heading)
        if step.words:
            self.put(WORDS, ((44, 25, 232, 18), (8, 61, 184, 14)), step.words)
        count = len(step.cards) // 2
        for place in range(count):
            across = 2 * place - count
            spot = ((162 + 25 * across, 24, 46, 48), (102 + 20 * across, 66, 36, 52))
            self.put(CARD, spot, named(step.cards[2 * place :]))
        self._hands = [self.scene.add(HAND, seat, _HAND_SPOTS[0]) for _ in range(2)]
        self._match.start()

    def _point(self, hand: Place, key: int | None, is_down: bool) -> None:
        if key is None:
            hand.hide()
        else:
            hand.move_to(_HAND_SPOTS[key])
            hand.show("finger" if key >= FIRST_PILE else "push", is_down)

    def _hear(self, event: Event) -> None:
        self._view.see(event)
        self._view.wake()
        step, referee = self._steps[self._number % len(self._steps)], self._match.referee
        if self._next_us is not None or event.kind != step.until:
            return
        self._next_us = event.time_us + (_RACE_SEEN_US if referee.race else _SEEN_US)
        if not self._is_acted:
            is_right = not step.is_right or step.is_right(referee, self.seat, event)
            self._sign.show(
                "ready" if is_right else "wrong", 0, "Well done" if is_right else "Try again"
            )
            self._number += is_right


SCREEN = Lesson
