"""The real program, linked but not compiled, on the host. The firmware tests run it compiled."""

import pytest

from sim import Simulator
from sim.build import drive, games
from tests.sim.build.programs import linked_text, with_packages


@pytest.fixture(scope="module")
def linked():
    source = drive.source_files()
    data = {path: contents for path, contents in source.items() if not path.endswith(".py")}
    return data | with_packages(linked_text(source))


@pytest.mark.parametrize("name", [folder.path.name for folder in games.find()])
def test_each_game_has_the_log_and_the_picture_that_its_source_has(linked, name):
    bots = {"game": name, "south": "hard", "north": "easy", "seed": 4, "loop_ms": 100}
    with Simulator(**bots) as source, Simulator(**bots) as board:
        settings = board.files["settings.toml"]
        board.files.clear()
        board.files |= linked | {"settings.toml": settings}
        for rig in (source, board):
            rig.run_until(20_000_000)
    assert board.crash is None
    assert len(board.log) > 5
    assert (board.log, board.screen()) == (source.log, source.screen())
