"""The only loop: presses go to the current screen in time order, and then it draws."""

from __future__ import annotations

import gc

from adafruit_ticks import ticks_diff, ticks_ms

from spit.device.buttons import Buttons
from spit.play.buttons import MENU, MENU_HELD, NAMES
from spit.play.times import shift
from spit.play.timings import DOUBLE_TAP_US
from spit.power import Power
from spit.screens.routes import Route
from spit.screens.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.loader import Loader
    from spit.screens.kit import Kit

# Ints past 2**30 are allocated, so every clock is wound back well before that.
_REWIND_US = 1 << 28
# Drawing stops for a look at the buttons once it has taken this long.
_DRAW_MS = 2
_CHORES_US = 40_000
_POWER_ON_US = 20_000
_MOST_LINES = 16
_IDLE_S = 0.001
# In play, the loop does not sleep at all for this long after a press: that would delay the next.
_ALERT_US = 10_000_000
# Capture goes on by itself while the processor sleeps, so a press waits but is not lost.
_ASLEEP_S = 0.05


class Loop:
    TIMES = ("_buttons", "_screen", "_log", "_chores_us", "_opened_us")

    def __init__(self, kit: Kit, loader: Loader, first: Route) -> None:
        assert kit.device.capture
        self.device = kit.device
        self._capture = kit.device.capture
        self._kit = kit
        self._log = kit.log
        self._loader = loader
        self._screen = loader.open(kit, first)
        # The backlight is about to come on, and should find a whole picture.
        while kit.text.draw():
            pass
        if self._screen.in_play:
            # A given table may have no calm spell before its first run of cards.
            gc.collect()
        self._power = Power(kit)
        self._chores_us = -_CHORES_US
        self._opener: int | None = None  # The button that opened this screen.
        self._opened_us = 0
        self._was_rewound = False
        self._has_garbage = True
        self._loading = self._screen.loads_game
        self._buttons = Buttons(self._capture)

    def step(self) -> float:
        """One pass. Returns how many seconds to sleep before the next."""
        capture, sound = self._capture, self._kit.sound
        while True:
            horizon_us = self._buttons.poll()
            while self._buttons.presses:
                self.deliver()
            if capture.lost_from_us is not None:
                self._skip(capture.lost_from_us, horizon_us)
            if not capture.behind:
                break
            # A flood of bounce can keep this going for seconds, and unprinted lines would fill RAM.
            if self._log and len(self._log.lines) > _MOST_LINES:
                self._log.print_before(self._screen.undecided_us())
        self._run_until(horizon_us)
        if not self._power.asleep:
            sound.update()
        now_us = capture.now_us
        busy = self._screen.draw(now_us) and self._draw_more(now_us)
        if not busy and self._screen.must_keep(now_us):
            self._screen.keep(horizon_us)
        if self._loading and not (busy or sound.playing):
            self._loading = self._loader.load_ahead(self._kit.likely_game)
        if self._kit.records.unsaved and not (busy or self._screen.in_play):
            self.device.storage.save()
        if self._log:
            self._log.print_before(self._screen.undecided_us())

        # Chores are put off, up to a limit, while a contact may be about to become a press.
        unsettled = bool(capture.debouncer.waiting_us)
        was_asleep = self._power.asleep
        if now_us - self._chores_us >= (4 * _CHORES_US if unsettled else _CHORES_US):
            self._do_chores(now_us, quiet=not (busy or unsettled or sound.playing))
            if self._power.asleep != was_asleep:
                sound.hush()
                self._kit.sitting = ()
                return self.device.panel.settling_s()
        alert = self._screen.in_play and self._power.idle_us < _ALERT_US
        return 0 if busy or unsettled or alert else _ASLEEP_S if was_asleep else _IDLE_S

    def deliver(self) -> None:
        """Hand the screen the earliest sample's presses."""
        presses, log = self._buttons.presses, self._log
        time_us = presses[0].time_us
        self._run_until(time_us)
        self._power.idle_us = 0
        self._has_garbage |= not self._screen.in_play
        if presses[0].button == MENU_HELD:
            self._open(self._screen.hold_menu(presses.pop(0).time_us))
            return
        sample = [presses.pop(0)]
        while presses and presses[0].time_us == time_us and presses[0].button != MENU_HELD:
            sample.append(presses.pop(0))
        if log and log.verbose:
            for press in sample:
                log.add(time_us, "press", f', "button": "{NAMES[press.button]}"')
        held_at_power_on = (
            time_us < _POWER_ON_US and not self._was_rewound and sample[-1].button == MENU
        )
        if held_at_power_on and not self._screen.in_play:
            self._open(Route("self_test"))
        elif sample[0].button != self._opener or time_us - self._opened_us >= DOUBLE_TAP_US:
            route = self._screen.press(sample)
            self._open(route)
            if route and self._screen.ignores_double_tap:
                self._opener, self._opened_us = sample[0].button, time_us

    def _skip(self, from_us: int, to_us: int) -> None:
        self._run_until(from_us)
        if self._log:
            self._log.add(from_us, "overrun")
        self._screen.skip(from_us, to_us)

    def _run_until(self, time_us: int) -> None:
        route = self._screen.run_until(time_us)
        while route:
            self._open(route)
            route = self._screen.run_until(time_us)

    def _draw_more(self, now_us: int) -> bool:
        """Returns whether there is still more to draw."""
        started_ms = ticks_ms()
        while self._screen.draw(now_us):
            if ticks_diff(ticks_ms(), started_ms) >= _DRAW_MS:
                return True
        return False

    def _open(self, route: Route | None) -> None:
        if not route:
            return
        self._kit.sound.hush()
        self._kit.text.cancel_all()
        # The old screen goes first, to make room. The callers' stacks may still point to it, which
        # the collector would honour, so it is emptied too.
        for name in list(self._screen.__dict__):
            setattr(self._screen, name, None)
        self._screen = Screen(self._kit, route)
        self._screen = self._loader.open(self._kit, route)
        self._has_garbage, self._loading = True, self._screen.loads_game
        self._opener = None
        if self._screen.in_play and not self._screen.must_keep(route.time_us):
            # Save now: flash is never written during play.
            self.device.storage.save()

    def _do_chores(self, now_us: int, quiet: bool) -> None:
        device, power = self.device, self._power
        elapsed_us, self._chores_us = now_us - self._chores_us, now_us
        device.watchdog.feed()
        if power.watch_battery(elapsed_us, self._screen):
            power.idle_us = 0
            self._screen.keep(now_us)
            self._open(Route("flat_cells"))
        power.update(elapsed_us, self._screen.dims and not self._kit.on_page)

        # Collect once in each calm spell. Left to itself, the collector would run in mid-play.
        if not self._screen.is_calm(now_us):
            self._has_garbage = True
        elif self._has_garbage and quiet:
            self._has_garbage = False
            gc.collect()
        if now_us >= _REWIND_US:
            self._was_rewound = True
            self._capture.rewind(_REWIND_US)
            shift(self, -_REWIND_US)
