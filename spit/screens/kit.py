"""What every screen shares."""

from __future__ import annotations

from spit.play import HUMAN, RUNGS
from spit.play.buttons import MENU
from spit.play.chance import next_seed
from spit.play.clock import Clock
from spit.scene.stage import Stage
from spit.screens.routes import GAME, QUESTION, Plan, Route
from spit.stored.options import EVEN, ROUNDS
from spit.stored.records import BIG_NORTH, BIG_SOUTH, FIRST_ANIMAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from spit.device.handheld import Handheld
    from spit.games.catalogue import Entry
    from spit.games.game import Game
    from spit.play.log import Log
    from spit.scene.lesson import Step
    from spit.scene.scene import Scene
    from spit.scene.sound import Sound
    from spit.stored.kept import Kept
    from spit.stored.options import Options
    from spit.stored.scores import Scores

    class Shelf(Protocol):
        """Where the games' code comes from."""

        def game(self, folder: str) -> Game: ...
        def lesson(self, folder: str) -> tuple[Step, ...]: ...
        def drop_extras(self) -> None: ...


class Kit(Stage):
    """`entry` is the game that is being chosen or played, and `last_entry` the last one played.

    `kept` is the game that is kept, if it can be played here. `on_page` is set on the web page.
    """

    def __init__(
        self,
        device: Handheld,
        scene: Scene,
        sound: Sound,
        options: Options,
        entries: list[Entry],
        shelf: Shelf,
        paint: Callable[[], bool],
    ) -> None:
        super().__init__(scene, sound, options)
        self.device = device
        self.records = device.storage.records
        self.clock = Clock()
        self.shelf = shelf
        self._paint = paint
        self.entries = entries
        self.entry = self.last_entry = entries[0]
        self.kept: Kept | None = None
        self.log: Log | None = None
        self.on_page = False
        self.next_seed = 0
        pins = device.button_pins
        self.has_menu = pins[MENU] is not None
        self.has_piles = None not in pins[:MENU]

    def wipe(self) -> None:
        """Empty the screen now, to answer a press that something slow will follow."""
        self.scene.clear()
        # Loading cannot be interrupted, so a click lasts just as long as the wipe.
        self.sound.update()
        self._paint()
        self.sound.hush()

    def scores(self) -> Scores:
        return self.records.scores(self.entry.number)

    def take_seed(self) -> int:
        seed, self.next_seed = self.next_seed, next_seed(self.next_seed)
        return seed

    def set_kept(self, kept: Kept | None) -> None:
        self.kept, self.records.kept = kept, kept.to_bytes() if kept else None
        self.records.unsaved = True

    def ends_the_cup(self, plan: Plan) -> bool:
        return any(self.records.cup) and plan.who not in (None, self.records.who)

    def ask_or_begin(self, plan: Plan, seat: int) -> Route:
        """The way to a new game of `entry`, by a question if it would erase anything."""
        if self.kept or self.ends_the_cup(plan):
            return Route(QUESTION, seat, plan)
        return self.begin(plan)

    def begin(self, plan: Plan) -> Route:
        """Make it the last game played, and erase whatever it replaces."""
        records, entry = self.records, self.entry
        if not plan.kept:
            self.set_kept(None)
        self.last_entry, records.game, records.unsaved = entry, entry.number, True
        if entry.rounds is not None:
            self.options.choose(ROUNDS, str(entry.rounds))
        if self.ends_the_cup(plan):
            records.cup = [0, 0]
        if plan.who is not None:
            records.who, is_even = plan.who, plan.who in (BIG_SOUTH, BIG_NORTH)
            self.options.choose(EVEN, "on" if is_even else "off")
            if is_even:
                self.scores().seat_big_player(plan.who - BIG_SOUTH, entry.child_level)
        return Route(GAME, 0, plan)


def against(rung: int, seat: int) -> Plan:
    """The animal takes the seat opposite."""
    return Plan((RUNGS[rung], HUMAN) if seat else (HUMAN, RUNGS[rung]), FIRST_ANIMAL + rung)
