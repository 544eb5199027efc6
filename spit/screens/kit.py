"""What every screen shares."""

from __future__ import annotations

from spit import games
from spit.play.chance import next_seed
from spit.screens.routes import ReplaceRoute
from spit.ui.sound import Sound
from spit.ui.stage import Stage
from spit.ui.text import Text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.device.handheld import Handheld
    from spit.play.log import Log
    from spit.screens.routes import GameRoute, Route
    from spit.stored.kept import Kept
    from spit.stored.options import Options
    from spit.stored.scores import Scores
    from spit.ui.canvas import Canvas


class Kit(Stage):
    """`game_name` is the chosen game, and `problems` are the wrong settings yet to be shown.

    `on_page` is set on the web page. `sitting` says which game the same two have been playing,
    and `sitting_wins` how that stands.
    """

    def __init__(self, device: Handheld, canvas: Canvas, options: Options) -> None:
        super().__init__(Text(canvas), Sound(device.piezo.tone, options), options, device.battery)
        self.device = device
        self.on_page = False
        self.records = device.storage.records
        self.log: Log | None = None
        self.game_name = games.NAMES[0]
        self.problems: list[str] = []
        self.next_seed = 0
        self.likely_game = self.game_name  # Which to load behind the title.
        self.sitting: tuple[str, ...] = ()
        self.sitting_wins = [0, 0]

    def scores(self) -> Scores:
        """Those of the chosen game."""
        return self.records.scores(games.NAMES.index(self.game_name))

    def entry(self) -> games.Entry:
        """The chosen game's, in `games.MENU`."""
        for entry in games.MENU:
            is_set = entry.option is None or self.options[entry.option] == entry.value
            if entry.package == self.game_name and is_set:
                break
        return entry

    def choose_game(self, name: str) -> None:
        self.game_name, self.records.game = name, games.NAMES.index(name)
        self.records.unsaved = True

    def kept_game(self) -> Kept | None:
        """None also if it cannot be read, or its game is not installed."""
        if not self.records.kept:
            return None
        from spit.stored.kept import from_bytes

        try:
            kept = from_bytes(self.records.kept)
            games.load(games.NAMES[kept.game]).parse_kept(kept.position)
        except (IndexError, ValueError):
            return None
        return kept

    def asking_first(self, new_game: GameRoute, seat: int) -> Route:
        """The way to a new game, by a question if it would replace a kept one."""
        return ReplaceRoute(new_game.players, seat) if self.kept_game() else new_game

    def count_game(self, players: tuple[str, str], winner: int | None) -> None:
        if self.sitting != players + (self.game_name,):
            self.sitting, self.sitting_wins = players + (self.game_name,), [0, 0]
        if winner is not None:
            self.sitting_wins[winner] += 1

    def handicap_words(self, seat: int) -> str:
        """What the chosen game's even match does at its present level, as `seat` reads it."""
        handicap, game = self.scores().handicap, games.load(self.game_name)
        if not handicap:
            return "Nobody is held back"
        who = "You" if (handicap < 0) == seat else "They"
        return game.held_back.format(who, abs(handicap) * game.step_ms)

    def take_seed(self) -> int:
        seed, self.next_seed = self.next_seed, next_seed(self.next_seed)
        return seed
