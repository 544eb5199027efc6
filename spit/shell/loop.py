"""The only loop: presses go to the screen in time order, and then the painter takes a step."""

from __future__ import annotations

import gc

from adafruit_ticks import ticks_diff, ticks_ms

from spit.play.buttons import MENU, MENU_HELD, NAMES
from spit.play.timings import DOUBLE_TAP_US
from spit.screens.routes import FLAT_CELLS, SELF_TEST, Route
from spit.screens.screen import Screen
from spit.shell.power import Power

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from spit.screens.kit import Kit
    from spit.shell.loading import Loader

    class Painter(Protocol):
        def draw(self) -> bool:
            """Take one small step towards showing the scene. Returns whether there was one."""

        def is_moving(self) -> bool:
            """Whether a stall would show in something that is gliding."""


# Ints past 2**30 are allocated, so the capture's clock is wound back well before that.
_REWIND_US = 1 << 28
_CHORES_US = 40_000
_POWER_ON_US = 20_000
_MOST_LINES = 16
# Nobody races on a menu, so it is painted for this long between looks at the buttons.
_MENU_STEP_MS = 15
_IDLE_S = 0.001
# In play, the loop does not sleep at all for this long after a press: that would delay the next.
_ALERT_US = 10_000_000
# Capture goes on by itself while the processor sleeps, so a press waits but is not lost.
_ASLEEP_S = 0.05


class Loop:
    def __init__(self, kit: Kit, painter: Painter, loader: Loader, least_sleep_s: float) -> None:
        assert kit.device.capture
        self._least_sleep_s = least_sleep_s
        self._capture = kit.device.capture
        self._kit = kit
        self._painter = painter
        self._loader = loader
        self._screen = Screen(kit, Route(""))
        self._chores_us = -_CHORES_US
        # A page that has just opened ignores presses until then.
        self._deaf_until_us = 0
        self._may_open_self_test = True
        self._has_garbage = True
        # Asking on every pass would delay a press, so it is done after one, and after the chores.
        self._may_tidy_up = True

    def step(self) -> float:
        """One pass. Returns how many seconds to sleep before the next."""
        kit, capture = self._kit, self._capture
        self._take_presses()
        now_us = kit.clock.read(capture.now_us)
        is_busy = self._show(now_us)
        if kit.log:
            kit.log.print_before(self._screen.undecided_us())

        # Chores are put off, up to a limit, while a contact may be about to become a press.
        is_unsettled = bool(capture.debouncer.waiting_us)
        if self._may_tidy_up and not (is_busy or is_unsettled):
            self._may_tidy_up = False
            self._tidy_up_if_idle(now_us)
        was_asleep = self._power.asleep
        if capture.now_us - self._chores_us >= (4 * _CHORES_US if is_unsettled else _CHORES_US):
            self._do_chores()
            if self._power.asleep != was_asleep:
                kit.sound.hush()
                return kit.device.panel.settling_s()
        is_alert = self._screen.in_play and self._power.idle_us < _ALERT_US
        if is_busy or is_unsettled or is_alert:
            return self._least_sleep_s
        return max(_ASLEEP_S if was_asleep else _IDLE_S, self._least_sleep_s)

    def deliver(self) -> Route | None:
        """Hand the screen the earliest sample's presses."""
        presses, kit = self._buttons.presses, self._kit
        time_us = presses[0].time_us
        self._power.idle_us, self._may_tidy_up = 0, True
        self._has_garbage |= not self._screen.in_play
        if presses[0].button == MENU_HELD:
            return self._screen.hold_menu(presses.pop(0).time_us)
        sample = [presses.pop(0)]
        while presses and presses[0].time_us == time_us and presses[0].button != MENU_HELD:
            sample.append(presses.pop(0))
        if kit.log and kit.log.verbose:
            for press in sample:
                kit.log.add(time_us, "press", f', "button": "{NAMES[press.button]}"')
        is_power_on = self._may_open_self_test and time_us < _POWER_ON_US
        if is_power_on and sample[-1].button == MENU and not self._screen.in_play:
            return Route(SELF_TEST)
        return None if time_us < self._deaf_until_us else self._screen.press(sample)

    def start(self) -> None:
        """Paint the first screen, and only then begin the capture and light the panel."""
        while self._screen.update(0) or self._painter.draw():
            pass
        if self._screen.in_play:
            # A given table may have no idle spell before its first run of cards.
            gc.collect()
        self._deaf_until_us = 0
        self._power = Power(self._kit)
        self._buttons = self._kit.device.start_buttons()

    def _take_presses(self) -> None:
        kit, capture, presses = self._kit, self._capture, self._buttons.presses
        while True:
            horizon_us = self._buttons.poll()
            while presses:
                time_us = presses[0].time_us
                self._run_until(time_us)
                scene_number = kit.scene.number
                route = self.deliver()
                if route:
                    kit.clock.zero_us = time_us
                    self._leave_for(route)
                elif kit.scene.number != scene_number:
                    self._guard_page(time_us)
            if capture.lost_from_us is not None:
                self._skip(capture.lost_from_us, horizon_us)
            if not capture.behind:
                break
            # The rest of this press's bounce can wait until its card is shown.
            if kit.scene.urgent:
                self._painter.draw()
            # A flood of bounce can keep this going for seconds, and unprinted lines would fill RAM.
            if kit.log and len(kit.log.lines) > _MOST_LINES:
                kit.log.print_before(self._screen.undecided_us())
        self._run_until(horizon_us)

    def _skip(self, from_us: int, to_us: int) -> None:
        self._run_until(from_us)
        if self._kit.log:
            self._kit.log.add(from_us, "overrun")
        self._screen.skip(from_us, to_us)

    def _run_until(self, time_us: int) -> None:
        """A screen that leaves by a timer has set the clock to read 0 at that time."""
        route = self._screen.run_until(time_us)
        while route:
            self._leave_for(route)
            route = self._screen.run_until(time_us)

    def _leave_for(self, route: Route) -> None:
        # The old screen goes first: from the panel to answer the press, and from RAM to make room.
        self._screen = Screen(self._kit, route)
        self._kit.wipe()
        self.open(route)

    def open(self, route: Route) -> None:
        opened_us = self._kit.clock.zero_us
        self._screen = self._loader.screen(route.screen)(self._kit, route)
        self._has_garbage = True
        self._guard_page(opened_us)

    def _guard_page(self, opened_us: int) -> None:
        self._deaf_until_us = opened_us + DOUBLE_TAP_US * self._kit.scene.has_choices

    def _show(self, now_us: int) -> bool:
        """Work on the scene and the picture for about a step. Returns whether there may be more."""
        kit, began_ms = self._kit, ticks_ms()
        kit.held = self._buttons.down
        while True:
            is_updating = not kit.scene.urgent and self._screen.update(now_us)
            if kit.sound.playing and not self._power.asleep:
                kit.sound.update()
            if (kit.scene.urgent or not is_updating) and not self._painter.draw():
                return is_updating
            if ticks_diff(ticks_ms(), began_ms) > _MENU_STEP_MS * kit.scene.has_choices:
                return True

    def _tidy_up_if_idle(self, now_us: int) -> None:
        """Save and collect once in each idle spell. Left alone, the collector would run in play."""
        kit, screen = self._kit, self._screen
        if (self._painter.is_moving() and not kit.records.unsaved) or not screen.is_idle(now_us):
            return
        self._has_garbage |= screen.keep(now_us)
        if kit.records.unsaved:
            kit.sound.hush()
            kit.device.storage.save()
        if self._has_garbage and not kit.sound.playing and screen.is_idle(now_us):
            self._has_garbage = False
            gc.collect()

    def _do_chores(self) -> None:
        kit, power, capture_us = self._kit, self._power, self._capture.now_us
        elapsed_us, self._chores_us = capture_us - self._chores_us, capture_us
        self._may_tidy_up = True
        kit.device.watchdog.feed()
        if power.watch_battery(elapsed_us, self._screen.in_play):
            power.idle_us = 0
            self._screen.keep(kit.clock.read(capture_us))
            kit.clock.zero_us = capture_us
            self._leave_for(Route(FLAT_CELLS))
        power.update(elapsed_us, self._screen.dims and not kit.on_page)
        if capture_us >= _REWIND_US:
            self._rewind()

    def _rewind(self) -> None:
        """These are all the capture's times that are kept anywhere."""
        kit = self._kit
        self._buttons.rewind(_REWIND_US)
        self._chores_us -= _REWIND_US
        self._deaf_until_us = max(self._deaf_until_us, 0) - _REWIND_US
        self._may_open_self_test = False
        kit.clock.zero_us -= _REWIND_US
        if kit.log:
            kit.log.zero_us -= _REWIND_US
