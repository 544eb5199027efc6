"""One game in time order: people's presses, bots' presses, timers and the pause."""

from __future__ import annotations

from spit.play import HUMAN
from spit.play.buttons import MENU
from spit.play.clock import earliest
from spit.play.events import Event
from spit.play.timings import COUNTDOWN_STEP_US, COUNTDOWN_STEPS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from spit.play.bots import Bot
    from spit.play.buttons import Press
    from spit.play.chance import Chance
    from spit.play.clock import Clock
    from spit.play.referee import Referee


class Match:
    """Call `run_until` with each press's time, then `press`; and lastly with the horizon.

    It is given the capture's times, and passes on those of its `clock`, which reads 0 as it is
    made. `listener` hears each event while the table still stands as that event left it. `coin`
    settles dead heats.
    """

    def __init__(
        self,
        players: tuple[str, str],
        referee: Referee,
        bots: list[Bot],
        coin: Chance,
        listener: Callable[[Event], None],
        clock: Clock,
    ) -> None:
        self.players = players
        self.referee = referee
        self.clock = clock
        self.paused_us: int | None = None
        self.countdown = 0
        self.due_us: int | None = None
        self._earlier_rounds_us = 0
        self._wants_pause = False
        self._listener = listener
        self._coin = coin
        self._bots = bots

    def start(self) -> None:
        """Announce the deal."""
        self._announce(0)

    def carry_on(self, played_ms: int) -> None:
        """In place of `start`, for a kept table: announce the deal, and count down to play."""
        self._earlier_rounds_us, self.paused_us = played_ms * 1000, 0
        self.referee.carry_on()
        self._announce(0)
        self.play_on(self.clock.zero_us)

    def played_ms(self, time_us: int) -> int:
        """How long the game had lasted when the clock read this, less its pauses."""
        stopped_us = time_us if self.paused_us is None else self.paused_us
        return (self._earlier_rounds_us + stopped_us) // 1000

    def run_until(self, capture_us: int) -> None:
        """Run timers up to and including that time, and bots' presses before it."""
        clock = self.clock
        while self.due_us is not None and self.due_us + clock.zero_us <= capture_us:
            due_us, due_capture_us = self.due_us, self.due_us + clock.zero_us
            if self.paused_us is not None:
                self._count_down(due_us)
            elif self.referee.due_us() == due_us:
                self.referee.tick(due_us)
                self._announce(due_us)
            elif due_capture_us < capture_us:
                self._apply(due_capture_us, [])
            else:
                return
            self._pause_if_wanted(due_capture_us)

    def press(self, presses: list[Press]) -> None:
        """Take all the presses of one sample, in button order."""
        capture_us, has_menu = presses[0].time_us, presses[-1].button == MENU
        if self.paused_us is None:
            human = []
            for press in presses:
                if press.button != MENU and self.players[press.seat] == HUMAN:
                    human.append(press)
            self._apply(capture_us, human)
            self._wants_pause |= has_menu
            self._pause_if_wanted(capture_us)
        elif has_menu and self.countdown:
            self.stay_paused(capture_us)
        elif has_menu:
            self.play_on(capture_us)

    def play_on(self, capture_us: int) -> None:
        """Begin the countdown. The clock is set so that it ends at the time of the pause."""
        assert self.paused_us is not None
        time_us = self.paused_us - COUNTDOWN_STEPS * COUNTDOWN_STEP_US
        self.clock.zero_us = capture_us - time_us
        self.countdown = COUNTDOWN_STEPS + 1
        self._count_down(time_us)

    def stay_paused(self, capture_us: int) -> None:
        """Stop the countdown."""
        self.countdown, self.due_us = 0, None
        self._listener(Event(self.clock.read(capture_us), "countdown"))

    def skip(self, from_us: int, to_us: int) -> None:
        """The buttons went unwatched between these times, so the game stood still."""
        if self.paused_us is None:
            self.clock.zero_us += to_us - from_us
            self._resume(self.clock.read(to_us))

    def _apply(self, capture_us: int, presses: list[Press]) -> None:
        for bot in self._bots:
            if bot.plan and bot.plan.time_us == self.clock.read(capture_us):
                presses.append(bot.plan)
                bot.plan = None
        if len(presses) > 1 and any(press.seat != presses[0].seat for press in presses):
            # A dead heat: neither pin order nor code order may favour a seat.
            first = self._coin.below(2)
            presses = [p for seat in (first, 1 - first) for p in presses if p.seat == seat]
        for press in presses:
            press.time_us = capture_us - self.clock.zero_us
            self.referee.press(press)
            self._announce(press.time_us)

    def _pause_if_wanted(self, capture_us: int) -> None:
        """A pause waits until a race is decided, or it would take away a head start."""
        if not self._wants_pause or self.referee.undecided_us() is not None:
            return
        self._wants_pause = False
        if not self.referee.outcome:
            self.paused_us, self.due_us = self.clock.read(capture_us), None
            self._listener(Event(self.paused_us, "pause"))

    def _count_down(self, time_us: int) -> None:
        self.countdown -= 1
        if self.countdown:
            self.due_us = time_us + COUNTDOWN_STEP_US
            self._listener(Event(time_us, "countdown"))
        else:
            self.paused_us = None
            self._listener(Event(time_us, "resume"))
            self._resume(time_us)

    def _resume(self, time_us: int) -> None:
        self.referee.resume(time_us)
        self._announce(time_us)

    def _announce(self, time_us: int) -> None:
        """Pass the referee's events on, and find the next timer."""
        referee = self.referee
        for event in referee.events:
            if event.kind == "deal":
                self._earlier_rounds_us += time_us
                self.clock.zero_us += time_us
            self._listener(event)
            for bot in self._bots:
                bot.see(event, referee)
        referee.events.clear()

        self.due_us = None
        if self.paused_us is None:
            self.due_us = referee.due_us()
            for bot in self._bots:
                if bot.plan:
                    self.due_us = earliest(self.due_us, bot.plan.time_us)
