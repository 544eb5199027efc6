"""What lies over a paused game: the way to play on, the countdown, and the way to quit."""

from __future__ import annotations

from spit.play.buttons import MENU
from spit.scene import sound
from spit.scene.kinds import HEADING, PICTURE, WORDS
from spit.screens.asking import Asking
from spit.screens.choices import LAST, Choices
from spit.stored.options import SOUND

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.buttons import Press
    from spit.play.match import Match
    from spit.screens.screen import Screen

_PLAY_ON, _SOUND = 0, 1
_GAUGE = ((290, 124, 28, 13), (172, 210, 24, 12))


class Pause:
    def __init__(self, screen: Screen, match: Match, readers: tuple[int, ...]) -> None:
        self._screen, self._match, self._readers = screen, match, readers
        self._asking: Asking | None = None
        self._choices: Choices | None = None

    def show(self) -> None:
        screen, count = self._screen, self._match.countdown
        self._asking = self._choices = None
        # With no pile buttons, a hint has the gauge's place.
        has_gauge = not count and (screen.kit.has_piles or screen.kit.has_menu)
        screen.clear(self._readers, _GAUGE if has_gauge else None)
        if count:
            screen.put(
                PICTURE, ((128, 140, 64, 64), (55, 240, 90, 90)), "countdown", count - 1, str(count)
            )
            return
        screen.put(HEADING, ((48, 126, 224, 22), (40, 222, 120, 24)), "PAUSED")
        if screen.kit.on_page:
            self._choices = Choices(screen.kit)
            self._choices.offer(_PLAY_ON, "play", "Play on", tall=(6, 256, 188, 88))
            is_off = screen.kit.options[SOUND] == "off"
            self._choices.offer(
                _SOUND, "sound", "Unmute" if is_off else "Mute", is_off, (6, 346, 94, 48)
            )
            self._choices.offer(LAST, "home", "Quit", tall=(100, 346, 94, 48))
        elif not screen.kit.has_menu:
            self._choices = Choices(screen.kit)
            self._choices.offer(_PLAY_ON, "play", "Play on")
            self._choices.offer(LAST, "home", "Quit")
        else:
            screen.put(PICTURE, ((136, 150, 48, 48), (70, 240, 60, 60)), "pause")
            screen.put(WORDS, ((0, 200, 320, 18), (4, 320, 192, 18)), "Press menu to play on")
            screen.put(WORDS, ((0, 219, 320, 18), (4, 344, 192, 18)), "Hold menu to quit")

    def ask_to_quit(self) -> None:
        if not self._asking:
            losses = [(self._screen.kit.entry.icon, "This game is thrown away")]
            self._asking = Asking(self._screen, self._readers, "END THIS GAME?", losses)

    def press(self, presses: list[Press]) -> bool:
        """Returns whether the game is to be quit."""
        press, kit = presses[0], self._screen.kit
        if self._asking:
            answer = self._asking.answer(press)
            if answer is False:
                self.show()
            return bool(answer)
        if presses[-1].button == MENU:
            self._match.press(presses)
        elif self._choices:
            pile = self._choices.pick(press)
            if pile == _PLAY_ON:
                self._match.play_on(press.time_us)
            elif pile == LAST:
                self.ask_to_quit()
            elif pile == _SOUND:
                kit.options.step(SOUND)
                kit.records.unsaved = True
                kit.sound.play(sound.CLICK)
                self.show()
        return False
