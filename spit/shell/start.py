"""What `settings.toml` says of how play starts. Read this last: it names the keys left over."""

from __future__ import annotations

from spit.play import PLAYERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from spit.games.catalogue import Entry
    from spit.games.game import Game
    from spit.stored.settings import Settings


class Start:
    """`players` is None unless a player or a position skips the title.

    `folder` is the game's, and `names_game` says whether the settings chose it.
    """

    def __init__(
        self, settings: Settings, entries: list[Entry], load: Callable[[str], Game]
    ) -> None:
        self.least_sleep_s = settings.number("LOOP_MS", 0, 0, 7000) / 1000
        self.log = settings.choice("LOG", ("off", "on", "2"))
        self.seed = _fixed_seed(settings)
        folders = [entry.folder for entry in entries]
        self.folder = settings.choice("GAME", tuple(sorted(set(folders), key=folders.index)))
        self.names_game = settings.text("GAME") is not None
        players = (settings.choice("SOUTH", PLAYERS), settings.choice("NORTH", PLAYERS))
        position, self.table = settings.text("POSITION"), None
        if position is not None:
            try:
                self.table = load(self.folder).parse(position)
            except ValueError as error:
                settings.reject("POSITION", str(error))
        named = [(settings.text(key) or "").lower() in PLAYERS for key in ("SOUTH", "NORTH")]
        self.players = players if self.table or any(named) else None
        settings.reject_unknown()


def _fixed_seed(settings: Settings) -> int | None:
    text = settings.text("SEED")
    try:
        return None if text is None else int(text)
    except ValueError:
        settings.reject("SEED", "use a whole number")
        return None
