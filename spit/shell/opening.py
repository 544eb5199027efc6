"""From power-on to the first screen: the title, or a game that the settings ask for."""

from __future__ import annotations

import gc

from spit.device.assembly import assemble, random_seed
from spit.device.build import Build
from spit.device.wiring import this_chip
from spit.games.catalogue import find_entry, playable, read_entries
from spit.play import HUMAN
from spit.scene.sound import Sound
from spit.screens.kit import Kit
from spit.screens.routes import GAME, PROBLEMS, QUESTION, TITLE, Plan, Route
from spit.shell.start import Start
from spit.stored.kept import from_bytes
from spit.stored.options import ROUNDS, Options
from spit.stored.settings import read

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from spit.scene.scene import Scene
    from spit.screens.kit import Shelf
    from spit.shell.loop import Painter
    from spit.stored.kept import Kept

_PAGE_S = 5
_BLOCK_BYTES = 20_480
# Some boards have megabytes, and a heap that large would be slow to collect.
_MOST_BLOCKS = 12
_ANCHOR = (None,) * 8
# The least gap that a touch screen can tell.
_GLASS_US = 1000


class Opening:
    """Keep `heap_anchor` for as long as the game runs. A pass must sleep `least_sleep_s`."""

    def __init__(self) -> None:
        self.settings = read()
        build = Build(self.settings, this_chip())
        self._is_page = build.is_page
        self.device = assemble(build)
        self.heap_anchor = _claim_heap()
        self.least_sleep_s = 0.0

    def kit(self, scene: Scene, shelf: Shelf, painter: Painter) -> Kit:
        device, entries = self.device, read_entries()
        assert device.capture
        options = Options(self.settings, device.storage.records.chosen)
        sound = Sound(device.piezo.tone, options)
        kit = Kit(device, scene, sound, options, entries, shelf, painter.draw)
        kit.entries = playable(entries, kit.has_piles)
        kit.on_page = self._is_page
        kit.resolution_us = _GLASS_US if kit.on_page else device.capture.resolution_us
        kit.kept = _kept_game(kit)
        return kit

    def first_route(self, kit: Kit, painter: Painter) -> Generator[float, None, Route]:
        """Begins to wake the panel, and yields seconds to sleep on the way."""
        panel, problems = self.device.panel, self.settings.problems
        yield panel.settling_s()
        panel.wake()
        first_game = self._apply(Start(self.settings, kit.entries, kit.shelf.game), kit)
        for problem in problems:
            print("settings.toml: " + problem)
        if problems and first_game:
            yield panel.settling_s()
            yield from _show_in_turn(problems, kit, painter)
        return first_game or (Route(PROBLEMS, 0, problems) if problems else Route(TITLE))

    def _apply(self, start: Start, kit: Kit) -> Route | None:
        """Returns the way to a game, if the settings skip the title."""
        self.least_sleep_s = start.least_sleep_s
        if start.log != "off":
            from spit.play.log import Log

            kit.log = Log(verbose=start.log == "2")
        kit.next_seed = random_seed() if start.seed is None else start.seed
        number, rounds = kit.records.game, int(kit.options[ROUNDS])
        if start.names_game or start.players:
            number = {entry.folder: entry.number for entry in kit.entries}[start.folder]
        kit.entry = kit.last_entry = find_entry(kit.entries, number, rounds) or kit.entries[0]
        if not start.players:
            return None
        plan = Plan(start.players, table=start.table)
        # Anyone can send a link, and its game is one that a person means to play and keep.
        if kit.on_page and kit.kept and HUMAN in plan.players and not plan.table:
            return Route(QUESTION, plan.players.index(HUMAN), plan)
        return Route(GAME, 0, plan)


def _kept_game(kit: Kit) -> Kept | None:
    """None also if it cannot be read, or its game cannot be played here."""
    if not kit.records.kept:
        return None
    try:
        kept = from_bytes(kit.records.kept)
        entry = find_entry(kit.entries, kept.game, kept.variant.rounds)
        if entry:
            kit.shelf.game(entry.folder).parse_kept(kept.position)
    except (IndexError, ValueError):
        return None
    return kept if entry else None


def _show_in_turn(problems: list[str], kit: Kit, painter: Painter) -> Iterator[float]:
    """For when there is no title to wait at. Yields how long to show each page."""
    from spit.screens.notice import paginate, show_problems

    for page in paginate(problems):
        show_problems(kit.scene, page, "The game starts in a moment")
        while painter.draw():
            pass
        kit.device.panel.light(kit.options.brightness())
        yield _PAGE_S


def _claim_heap() -> list[list[None]]:
    """Make the heap as large as it can be. It stays so for as long as the result is kept.

    CircuitPython enlarges its heap only when a collection frees too little, and gives back any
    part that falls empty. Left alone, a nearly full heap would be collected at every other card.
    """
    blocks: list[list[None]] = []
    try:
        while gc.mem_free() > _BLOCK_BYTES and len(blocks) < _MOST_BLOCKS:  # type: ignore[attr-defined]
            blocks.append([None] * (_BLOCK_BYTES // 4))
    except MemoryError:
        pass
    for block in blocks:
        # Shrink it in place, to just enough that its part of the heap does not count as empty.
        block.clear()
        block.extend(_ANCHOR)
    return blocks
