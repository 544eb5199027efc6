"""For someone who has just soldered one: buttons, timing, display, sound and battery."""

from __future__ import annotations

from adafruit_debouncer import Debouncer

from spit.play import SEAT_NAMES, SEATS, SOUTH
from spit.play.buttons import LEFT, MENU, NAMES, PER_SEAT, RIGHT
from spit.scene import sound
from spit.scene.colours import GREEN, PALE, SLATE, WHITE
from spit.scene.kinds import HEADING, LABEL, PICTURE, WORDS
from spit.scene.spots import HEIGHT, WIDTH
from spit.screens.routes import TITLE, Route
from spit.screens.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from fair_buttons.debounce import Contact
    from spit.device.self_race import SelfRace
    from spit.play.buttons import Press
    from spit.scene.scene import Place
    from spit.screens.kit import Kit

_COLUMNS = (LEFT, 2, 3, 4, 5, 6, RIGHT)
_CELL_WIDTH, _CELL_HEIGHT = 42, 40
_BARS = ("red", "green", "blue", "white")
# Menu is on one side in some builds and on the other in others, so its cell is between these.
_BAR_XS = (14, 72, 194, 252)
_REFRESH_US = 30_000
_TOGETHER_US = 300_000


class SelfTest(Screen):
    """A cell is dark until its button has worked, white while it is down, then green.

    Each switch also goes through an ordinary polled debouncer, to show how late that would be.
    """

    def __init__(self, kit: Kit, route: Route) -> None:
        super().__init__(kit, route)
        assert kit.device.capture
        capture = self._capture = kit.device.capture
        self._wired = kit.device.wired_buttons()
        self._pressed = [False] * len(NAMES)
        self.clear(SEATS, None)
        self._cells = [self._add_cell(button) for button in self._wired]
        self._status, self._timing, self._note = [self._add_line(y) for y in (66, 84, 150)]
        self._refresh_us, self._stepped_us = 0, -1
        # The seat and the time of the last press, if the other seat has not answered it.
        self._first: tuple[int, int] | None = None
        self._is_duel = False
        self._race: SelfRace | None = None
        self._racing: Generator[None, None, None] | None = self._prove_timing()
        self._ordinary = [_ordinary_debouncer(contact) for contact in capture.debouncer.contacts]
        for seat in SEATS:
            self._add(LABEL, 0, 0, WIDTH, 1, seat).show("", WHITE, WHITE)
            self._add(LABEL, 0, 1, 1, HEIGHT - 2, seat).show("", WHITE, WHITE)
        self._add(HEADING, 2, 44, WIDTH - 4, 22).show("SELF-TEST")
        for frame, name in enumerate(_BARS):
            x = _BAR_XS[frame]
            self._add(PICTURE, x, 114, 54, 6).show("test bar", frame)
            self._add(WORDS, x, 123, 54, 18).show(name)
        self._note.show("Press each button: bounce in ms")
        way_out = "menu" if kit.has_menu else "left and right"
        self._add_line(169).show(f"Hold {way_out} to leave")
        kit.sound.play(sound.END, always=True)

    def press(self, presses: list[Press]) -> Route | None:
        for press in presses:
            if press.button == MENU and not self.kit.has_menu:
                return self._leave()
            if self._race and press.pile < 0 and press.button != MENU:
                self._race.presses.append(press)
                continue
            self._pressed[press.button] = True
            self.kit.sound.play(sound.CUE, always=True)
            self._compare(press)
        return None

    def hold_menu(self, capture_us: int) -> Route | None:
        # Not the hold that opened this screen.
        return self._leave() if self._pressed[MENU] else None

    def update(self, now_us: int) -> bool:
        for contact, ordinary in zip(self._capture.debouncer.contacts, self._ordinary):
            ordinary.update()
            if ordinary.rose and not self._is_duel:
                late_ms = (self._capture.now_us - contact.first_us) // 1000
                self._note.show(f"An ordinary debouncer: {late_ms} ms late")
        if self._racing and now_us != self._stepped_us:
            self._stepped_us = now_us
            try:
                next(self._racing)
            except StopIteration:
                self._racing = None
        if now_us >= self._refresh_us:
            self._refresh_us = now_us + _REFRESH_US
            self._refresh()
        return False

    def _leave(self) -> Route:
        if self._racing:
            self._racing.close()
            # Or the pins that it hands back would start a game.
            self._capture.debouncer.restart(self._capture.now_us)
        return Route(TITLE)

    def _prove_timing(self) -> Generator[None, None, None]:
        kit, capture = self.kit, self._capture
        if capture.name != "PIO":
            self._timing.show("No self-race: it needs PIO")
            return
        from spit.device.self_race import LEADS_US, SelfRace

        pins = [pin for pin in kit.device.button_pins if pin]
        race = self._race = SelfRace(capture, self._wired, pins)  # type: ignore[arg-type]
        steps = race.steps()
        try:
            for _ in steps:
                words = "Self-race..."
                for button in race.held():
                    self._pressed[button], words = True, "Self-race: let go of the big buttons"
                self._timing.show(words)
                yield
        except (RuntimeError, ValueError):
            self._timing.show("No self-race: PIO has no room for it")
            return
        finally:
            steps.close()
            self._race = None
        passed = f"Self-race: all {race.races} right, to {LEADS_US[-1]} us"
        failed = f"SELF-RACE FAILED: {race.wrong} of {race.races} wrong"
        self._timing.show(failed if race.wrong else passed)
        if kit.log:
            keys = f', "races": {race.races}, "wrong": {race.wrong}'
            kit.log.add(capture.now_us, "self_race", f'{keys}, "least_lead_us": {LEADS_US[-1]}')

    def _compare(self, press: Press) -> None:
        """If the two seats have pressed together, say who was first."""
        time_us = self.kit.clock.read(press.time_us)
        first, self._first = self._first, None if press.button == MENU else (press.seat, time_us)
        self._is_duel = False
        if not (first and self._first and first[0] != press.seat):
            return
        lead_us = time_us - first[1]
        if lead_us < _TOGETHER_US:
            self._first, self._is_duel = None, True
            finer = f".{lead_us % 1000:03}" if self._capture.resolution_us == 1 else ""
            words = f"First: {SEAT_NAMES[first[0]]}, by {lead_us // 1000}{finer} ms"
            self._note.show(words if lead_us else "A dead heat")

    def _refresh(self) -> None:
        kit = self.kit
        for button, cell, contact in zip(
            self._wired, self._cells, self._capture.debouncer.contacts
        ):
            paper = WHITE if contact.closed else GREEN if self._pressed[button] else SLATE
            bounce = f"{contact.bounce_us // 1000}.{contact.bounce_us // 100 % 10}"
            words = NAMES[button].split(".")[-1] + "\n" + (bounce if self._pressed[button] else "-")
            cell.show(words, PALE if paper == SLATE else SLATE, paper)
        tenths = kit.device.battery.millivolts // 100
        volts = f"{tenths // 10}.{tenths % 10} V    " if tenths else ""
        working = f"{sum(self._pressed)} of {len(self._wired)} work"
        self._status.show(f"{working}    {volts}{self._capture.name}")

    def _add(self, kind: int, x: int, y: int, width: int, height: int, seat: int = SOUTH) -> Place:
        """The self-test is for the handheld, so it has no layout of its own for a tall table."""
        box = (x, y, width, height)
        return self.scene.add(kind, seat, (box, box))

    def _add_line(self, y: int) -> Place:
        return self._add(WORDS, 2, y, WIDTH - 4, 18)

    def _add_cell(self, button: int) -> Place:
        """For a button's name and bounce, by that button and facing its seat."""
        if button == MENU:
            return self._add(LABEL, 139, 104, _CELL_WIDTH, _CELL_HEIGHT)
        x = 4 + 45 * _COLUMNS.index(button % PER_SEAT)
        return self._add(LABEL, x, 196, _CELL_WIDTH, _CELL_HEIGHT, button // PER_SEAT)


def _ordinary_debouncer(contact: Contact) -> Debouncer:
    return Debouncer(lambda: contact.closed)


SCREEN = SelfTest
