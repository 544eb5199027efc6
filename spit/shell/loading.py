"""Decides what code is in RAM. A module stays there once imported, and there is not room for all.

What was loaded when the loader was made stays for good. So does the game that was last asked for,
until another is. All else is dropped at each change of screen.
"""

from __future__ import annotations

import gc
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from spit.games.game import Game
    from spit.scene.lesson import Step

# How the names of the game's modules and its libraries begin.
_DROPPED = ("spit", "adaf")
# The linker writes a line for each screen, game and lesson: its module, and those that it needs.
NEEDS_PATH = "spit/needs.txt"


class Loader:
    def __init__(self) -> None:
        self._resident = tuple(sys.modules)
        self._screen = self._game = ""

    def screen(self, name: str) -> Any:  # noqa: ANN401
        """Nothing may still refer to the last one."""
        self._screen = "spit.screens." + name
        self.drop_all_but(self._screen, self._game)
        return self.load(self._screen).SCREEN

    def game(self, folder: str) -> Game:
        last, self._game = self._game, "spit.games." + folder
        if last not in ("", self._game):
            self.drop_all_but(self._screen, self._game)
        if self._game not in sys.modules:
            # So that its code fills the gaps, and what is left free is in large pieces.
            gc.collect()
        game: Game = self.load(self._game).GAME
        return game

    def lesson(self, folder: str) -> tuple[Step, ...]:
        steps: tuple[Step, ...] = self.load(f"spit.games.{folder}.lesson").STEPS
        return steps

    def drop_extras(self) -> None:
        """Whatever the screen has imported since it opened."""
        self.drop_all_but(self._screen, self._game)

    def load(self, name: str) -> Any:  # noqa: ANN401
        __import__(name)
        return sys.modules[name]

    def drop_all_but(self, *names: str) -> None:
        if __file__.endswith(".py"):
            return  # Only a computer runs the source, and it has room for it all.
        with open("/" + NEEDS_PATH) as file:
            lines = file.read().split("\n")
        kept = self._resident + names
        for line in lines:
            if line.partition(" ")[0] in names:
                kept += tuple(line.split())
        for module in list(sys.modules):
            if module not in kept and module[:4] in _DROPPED:
                del sys.modules[module]
                package, _, name = module.rpartition(".")
                if hasattr(sys.modules.get(package), name):
                    delattr(sys.modules[package], name)
