"""`--games`: the log, progress and tally of many bot games."""

import json
import secrets
import sys
from contextlib import redirect_stdout

from sim.build import games
from sim.cli.progress import Progress
from sim.cli.tally import play_games
from sim.formats.log import STANDARD_OUTPUT, LogWriter
from sim.rig.settings import as_read
from sim.run.launch import Launch
from spit.stored.options import OPTIONS, Options


def run(launch: Launch, count: int) -> int:
    """Play the games, print their tally, and return the exit status."""
    assert launch.south
    assert launch.north
    _warn_of_settings(launch)
    seed = secrets.randbelow(10**9) if launch.seed is None else launch.seed
    played = 0

    # The game's code runs here on the host, and what it prints must stay out of the tally.
    with LogWriter(launch.log_path) as log, Progress() as progress, redirect_stdout(sys.stderr):

        def on_game(lines: list[str]) -> None:
            nonlocal played
            played += 1
            if launch.log_path == STANDARD_OUTPUT:
                progress.erase()
            log.write_lines(lines)
            progress.show(played, count, "games")

        tally = play_games(
            count,
            south=launch.south,
            north=launch.north,
            seed=seed,
            position=launch.position,
            settings=launch.lines(),
            on_game=on_game,
        )
    print(json.dumps(tally | {"seed": seed}))
    return 0


def _warn_of_settings(launch: Launch) -> None:
    """Name wrong settings, which the device would have shown on its screen."""
    settings = as_read(launch.lines())
    Options(settings, bytearray(len(OPTIONS)))
    settings.choice("GAME", games.names())
    options = {"SPIT_GAME", *("SPIT_" + key for key, _ in OPTIONS)}
    unused = [key for key in launch.settings if key.startswith("SPIT_") and key not in options]
    for problem in settings.problems + [f"{key}: --games has no such option" for key in unused]:
        print("settings.toml:", problem, file=sys.stderr)
