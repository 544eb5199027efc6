"""From power-on to the first screen: the title, or a game that the settings ask for."""

from __future__ import annotations

import gc

from spit import games
from spit.device.assembly import assemble, random_seed
from spit.device.build import Build
from spit.device.wiring import this_chip
from spit.play import HUMAN
from spit.screens.routes import GameRoute, Route
from spit.start import Start
from spit.stored.settings import read

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from spit.screens.kit import Kit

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

    def first_route(self, kit: Kit) -> Generator[float, None, Route]:
        """Wakes the panel, and yields seconds to sleep on the way."""
        panel, problems = self.device.panel, self.settings.problems
        yield panel.settling_s()
        panel.wake()
        first_game = self._apply(Start(self.settings), kit)
        for problem in problems:
            print("settings.toml: " + problem)
        del self.settings
        yield panel.settling_s()

        route = first_game or Route("problems" if problems else "title")
        if problems and first_game:
            from spit.screens.notice import show_problems

            yield from show_problems(kit.canvas, problems)
        elif problems:
            kit.problems = problems
        return route

    def _apply(self, start: Start, kit: Kit) -> Route | None:
        """Returns the way to a game, if the settings skip the title."""
        assert kit.device.capture
        self.least_sleep_s = start.least_sleep_s
        kit.on_page = self._is_page
        kit.resolution_us = _GLASS_US if kit.on_page else kit.device.capture.resolution_us
        if start.log != "off":
            from spit.play.log import Log

            kit.log = Log(verbose=start.log == "2")
        kit.next_seed = random_seed() if start.seed is None else start.seed
        kit.game_name = start.game_name
        if start.players:
            route = GameRoute(start.players, 0, start.table)
            # Anyone can send a link, and its game is one that a person means to play and keep.
            if kit.on_page and HUMAN in start.players and not start.table:
                return kit.asking_first(route, start.players.index(HUMAN))
            return route
        if not start.names_game and kit.records.game < len(games.NAMES):
            kit.game_name = games.NAMES[kit.records.game]
        return None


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
