"""The title, both ways up, with a choice over each pile button."""

from __future__ import annotations

from collections import namedtuple

from spit import games
from spit.play import HUMAN, SEATS
from spit.play.buttons import LEFT, MENU, RIGHT
from spit.screens.routes import GameRoute, Route
from spit.screens.screen import Screen
from spit.stored.options import EVEN
from spit.ui import sound
from spit.ui.icons import BOT_NAMES
from spit.ui.layout import WIDTH
from spit.ui.styles import QUIET, SEAT_HEADINGS
from spit.ui.text import AT_LEFT, AT_RIGHT, Line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.buttons import Press
    from spit.screens.kit import Kit
    from spit.stored.kept import Kept

_Key = namedtuple("_Key", "icon label screen")
_KEYS = (
    _Key("play", "Play", None),
    _Key("medium", "Vs bot", "opponent"),
    _Key("learn", "Learn", "lesson"),
    _Key("options", "Options", "options"),
    _Key("records", "Records", "records"),
)


class Title(Screen):
    loads_game = True
    gauge_y = 165

    def __init__(self, kit: Kit, route: Route) -> None:
        super().__init__(kit, route)
        game = kit.entry().title + (", even" if kit.options[EVEN] == "on" else "")
        self.draw_gauge()
        self._kept = kit.kept_game()
        kit.likely_game = games.NAMES[self._kept.game] if self._kept else kit.game_name
        for seat in SEATS:
            if self._kept:
                self.say(seat, 121, "BIG BUTTON: PLAY ON", SEAT_HEADINGS[seat])
                self.say(seat, 143, _how_it_stands(self._kept, seat))
            else:
                kit.canvas.sprite(seat, 96, 122, "logo", seat)
                # Each seat sees its half of both cards.
                kit.canvas.sprite(seat, 244, 120, "title card", seat)
                kit.canvas.sprite(seat, 16, 120, "title card", 1 - seat)
            kit.text.write(Line(seat, 4, 163, 130, AT_LEFT), game)
            kit.text.write(Line(seat, 140, 163, 148, AT_RIGHT), "Menu: more games", QUIET)
        for pile, key in enumerate(_KEYS):
            for seat in SEATS:
                self.draw_key(seat, pile, key.icon, key.label)
        for seat in SEATS:
            # The games open facing south, and any press of north's turns them round.
            kit.canvas.offer(seat, 0, 156, WIDTH, 26, *(MENU, RIGHT)[: 1 + seat])
            if self._kept:
                kit.canvas.offer(seat, 0, 120, WIDTH, 42, LEFT)

    def big_button(self, seat: int) -> str:
        return "Play on!" if self._kept else "Play"

    def press(self, presses: list[Press]) -> Route | None:
        press = presses[0]
        self.kit.sound.play(sound.CLICK)
        if press.button == MENU:
            return Route("games")
        if self._kept and press.pile < 0:
            self.kit.choose_game(self.kit.likely_game)
            return GameRoute(self._kept.players, press.time_us, kept=self._kept)
        # With no kept game, a big button starts one too.
        if press.pile <= 0:
            return self.kit.asking_first(GameRoute((HUMAN, HUMAN), press.time_us), press.seat)
        return Route(_KEYS[press.pile].screen, press.seat, press.time_us)


def _how_it_stands(kept: Kept, seat: int) -> str:
    for entry in games.MENU:
        is_set = entry.option is None or entry.value == str(kept.variant.rounds)
        if entry.package == games.NAMES[kept.game] and is_set:
            break
    # Against a bot, both halves of the screen speak to the person.
    seat = seat if kept.players[seat] == HUMAN else 1 - seat
    rival = BOT_NAMES.get(kept.players[1 - seat])
    counts = f"{entry.counts} {kept.standing[seat]} to {kept.standing[1 - seat]}"
    return f"{entry.title} vs {rival}: {counts}" if rival else f"{entry.title} for two: {counts}"


SCREEN = Title
