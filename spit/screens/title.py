"""The title, both ways up: a game over each pile button, and the last one at the big buttons."""

from __future__ import annotations

from spit.games.catalogue import find_entry
from spit.play import HUMAN, RUNGS, SEATS
from spit.play.buttons import LEFT, MENU, RIGHT
from spit.scene import sound
from spit.scene.kinds import HEADING, PICTURE, WORDS
from spit.screens.choices import LAST, Choices
from spit.screens.kit import against
from spit.screens.routes import OPTIONS, PLAYERS, TITLE, Plan, Route
from spit.screens.screen import Screen
from spit.stored.records import EQUALS, FIRST_ANIMAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.games.catalogue import Entry
    from spit.play.buttons import Press
    from spit.screens.kit import Kit
    from spit.stored.kept import Kept

_LOGO = ((96, 121, 128, 32), (26, 214, 148, 48))
_GAUGE = ((146, 154, 28, 13), (172, 210, 24, 12))
_PLAY_ON = ((96, 122, 128, 22), (64, 224, 72, 18))
_STANDING = ((96, 146, 128, 18), (64, 244, 72, 12))
# An arrow is beside each big button. For a kept game, so are that game and who is playing it.
_ARROWS = (((2, 124, 40, 40), (6, 346, 141, 48)), ((278, 124, 40, 40), (0, 0, 0, 0)))
_GAME = ((46, 120, 48, 48), (20, 218, 42, 42))
_WHO = ((226, 120, 48, 48), (138, 218, 42, 42))


class Title(Screen):
    def __init__(self, kit: Kit, route: Route) -> None:
        super().__init__(kit, route)
        self._page, kept = route.detail or 0, kit.kept
        self._last = (
            kept and find_entry(kit.entries, kept.game, kept.variant.rounds)
        ) or kit.last_entry
        self.clear(SEATS, None if kept else _GAUGE)
        self._choices = Choices(kit)
        # With no pile buttons the big ones are busy, so the first choice does what they would.
        games: list[Entry | None] = [] if kit.has_piles else [None]
        games += kit.entries
        self._games = games[self._page * LAST :][:LAST]
        self._has_more = len(games) > (self._page + 1) * LAST
        for pile, entry in enumerate(self._games):
            picture, label = (entry.icon, entry.name) if entry else ("play", "Play")
            self._choices.offer(pile, picture, label, tall=(6 + 47 * pile, 278, 47, 66))
        picture, label = ("more", "More") if self._has_more else ("options", "Options")
        self._choices.offer(LAST, picture, label, tall=(147, 346, 47, 48))
        words = ("Play on at " if kept else "Play ") + self._last.name
        for key in (LEFT, RIGHT) if kit.has_piles else ():
            for seat in SEATS:
                self.scene.add(PICTURE, seat, _ARROWS[key], key).show("play", 0, words)
        for seat in SEATS:
            self._show_middle(seat, words)

    def press(self, presses: list[Press]) -> Route | None:
        press, kit = presses[0], self.kit
        if press.button == MENU:
            kit.sound.play(sound.CLICK if self._page else sound.NOTHING)
            return Route(TITLE) if self._page else None
        if press.pile < 0 and kit.has_piles:
            kit.sound.play(sound.CLICK)
            return self._play_last_game(press.seat)
        pile = self._choices.pick(press)
        if pile is None:
            return None
        if pile == LAST:
            return Route(TITLE, 0, self._page + 1) if self._has_more else Route(OPTIONS, press.seat)
        entry = self._games[pile]
        if not entry:
            return self._play_last_game(press.seat)
        kit.entry = entry
        return Route(PLAYERS, press.seat)

    def _play_last_game(self, seat: int) -> Route:
        kit, who = self.kit, self.kit.records.who
        kit.entry, rung = self._last, who - FIRST_ANIMAL
        if kit.kept:
            return kit.begin(Plan(kit.kept.players, kept=kit.kept))
        if 0 <= rung < len(RUNGS):
            return kit.begin(against(rung, seat))
        # Equals may also be two whom the settings, or an earlier release, gave an even match.
        return kit.begin(Plan((HUMAN, HUMAN), None if who == EQUALS else who))

    def _show_middle(self, seat: int, words: str) -> None:
        scene, kept = self.scene, self.kit.kept
        if not kept:
            scene.add(PICTURE, seat, _LOGO).show("logo", 0, "Spit")
            return
        if self.kit.has_piles:  # Or the finger would seem to point to it.
            scene.add(PICTURE, seat, _GAME, LEFT).show(self._last.icon, 0, words)
        picture, frame = self._who(kept, seat)
        scene.add(PICTURE, seat, _WHO, LEFT).show(picture, frame, words)
        # Against a bot, both halves of the screen speak to the person.
        own = seat if kept.players[seat] == HUMAN else 1 - seat
        scene.add(HEADING, seat, _PLAY_ON, LEFT).show("PLAY ON")
        scene.add(WORDS, seat, _STANDING, LEFT).show(
            f"{kept.standing[own]} to {kept.standing[1 - own]}"
        )

    def _who(self, kept: Kept, seat: int) -> tuple[str, int]:
        """A picture and its frame."""
        for player in kept.players:
            if player != HUMAN:
                return player, 0
        if kept.even:
            big_seat = self.kit.records.scores(kept.game).big_seat
            return "big and small", 2 * seat + (big_seat != 1 - seat)
        return "equals", seat


SCREEN = Title
