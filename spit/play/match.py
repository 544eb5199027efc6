"""One game in time order: people's presses, bots' presses, timers and the pause."""

from __future__ import annotations

from spit.play import HUMAN
from spit.play.buttons import MENU
from spit.play.events import Event
from spit.play.times import earliest, shift
from spit.play.timings import COUNTDOWN_STEP_US, COUNTDOWN_STEPS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from spit.play.bots import Bot
    from spit.play.buttons import Press
    from spit.play.chance import Chance
    from spit.play.referee import Referee


class Match:
    """Call `run_until` with each press's time, then `press`; and lastly with the horizon.

    `listener` hears each event while the table still stands as that event left it. `coin`
    settles dead heats. A pause moves `began_us` on, so that it does not count in a game's length.
    """

    TIMES = ("referee", "paused_us", "due_us", "began_us", "_bots")

    def __init__(
        self,
        players: tuple[str, str],
        referee: Referee,
        bots: list[Bot],
        coin: Chance,
        listener: Callable[[Event], None],
        time_us: int,
    ) -> None:
        self.players = players
        self.referee = referee
        self.paused_us: int | None = None
        self.began_us = time_us
        self.countdown = 0
        self.due_us: int | None = None
        self._wants_pause = False
        self._listener = listener
        self._coin = coin
        self._bots = bots

    def start(self) -> None:
        """Announce the deal."""
        self._announce()

    def carry_on(self, time_us: int, played_us: int) -> None:
        """In place of `start`, for a kept table: announce the deal, and count down to play."""
        self.began_us, self.paused_us = time_us - played_us, time_us
        self.referee.carry_on(time_us)
        self._announce()
        self._toggle_countdown(time_us)

    def run_until(self, time_us: int) -> None:
        """Run timers up to and including `time_us`, and bots' presses before it."""
        while self.due_us is not None and self.due_us <= time_us:
            due_us = self.due_us
            if self.paused_us is not None:
                self._count_down(due_us, self.paused_us)
            elif self.referee.due_us() == due_us:
                self.referee.tick(due_us)
                self._announce()
            elif due_us < time_us:
                self._apply(due_us, [])
            else:
                return
            self._pause_if_wanted(due_us)

    def press(self, presses: list[Press]) -> None:
        """Take all the presses of one sample, in button order."""
        time_us = presses[0].time_us
        if self.paused_us is None:
            human = []
            for press in presses:
                if press.button != MENU and self.players[press.seat] == HUMAN:
                    human.append(press)
            self._apply(time_us, human)
        if presses[-1].button == MENU and self.paused_us is not None:
            self._toggle_countdown(time_us)
        elif presses[-1].button == MENU:
            self._wants_pause = True
        self._pause_if_wanted(time_us)

    def skip(self, from_us: int, to_us: int) -> None:
        """The buttons went unwatched for a time, so the game stood still through it."""
        if self.paused_us is None:
            self._stand_still(from_us, to_us)
            self._announce()

    def _stand_still(self, from_us: int, to_us: int) -> None:
        self.began_us += to_us - from_us
        for bot in self._bots:
            shift(bot, to_us - from_us)
        self.referee.resume(to_us, to_us - from_us)

    def _apply(self, time_us: int, presses: list[Press]) -> None:
        for bot in self._bots:
            if bot.plan and bot.plan.time_us == time_us:
                presses.append(bot.plan)
                bot.plan = None
        if len(presses) > 1 and any(press.seat != presses[0].seat for press in presses):
            # A dead heat: neither pin order nor code order may favour a seat.
            first = self._coin.below(2)
            presses = [p for seat in (first, 1 - first) for p in presses if p.seat == seat]
        for press in presses:
            self.referee.press(press)
            self._announce()

    def _pause_if_wanted(self, time_us: int) -> None:
        """A pause waits until a race is decided, or it would take away a head start."""
        if not self._wants_pause or self.referee.undecided_us() is not None:
            return
        self._wants_pause = False
        if not self.referee.outcome:
            self.paused_us, self.due_us = time_us, None
            self._listener(Event(time_us, "pause"))

    def _toggle_countdown(self, time_us: int) -> None:
        self._set_countdown(time_us, 0 if self.countdown else COUNTDOWN_STEPS)
        self._listener(Event(time_us, "countdown"))

    def _count_down(self, time_us: int, paused_us: int) -> None:
        self._set_countdown(time_us, self.countdown - 1)
        if self.countdown:
            self._listener(Event(time_us, "countdown"))
            return
        self.paused_us = None
        self._stand_still(paused_us, time_us)
        self._listener(Event(time_us, "resume"))
        self._announce()

    def _set_countdown(self, time_us: int, steps: int) -> None:
        self.countdown = steps
        self.due_us = time_us + COUNTDOWN_STEP_US if steps else None

    def _announce(self) -> None:
        """Pass the referee's events on, and find the next timer."""
        referee = self.referee
        for event in referee.events:
            self._listener(event)
            for bot in self._bots:
                bot.see(event, referee.table)
        referee.events.clear()

        if self.paused_us is not None:
            self.due_us = None
            return
        self.due_us = referee.due_us()
        for bot in self._bots:
            if bot.plan:
                self.due_us = earliest(self.due_us, bot.plan.time_us)
