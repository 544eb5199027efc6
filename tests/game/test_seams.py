"""What the program asks of a game, and what it promises one."""

import ast
import re
from pathlib import Path

import pytest

from sim import Edge
from sim.build import games
from tests.game.duel import GONG
from tests.game.player import MS, SECOND, choose, push, storage, wait_for
from tests.test_layers import SOURCES
from tests.test_portability import imports, running_nodes

DEFINITIONS = (ast.FunctionDef, ast.ClassDef)
LAST_ENTRY = b")\n_PACKAGES"


@pytest.fixture
def duel(handheld):
    """A handheld with one more package, one more line in the list of games, and no pile code."""
    game = handheld()
    game.files["spit/games/duel/__init__.py"] = Path(__file__).with_name("duel.py").read_bytes()
    game.files["spit/games/__init__.py"] = game.files["spit/games/__init__.py"].replace(
        LAST_ENTRY,
        b'    Entry("duel", "Duel", "slap", "Duel", "Two slaps", "points", None, None),\n'
        + LAST_ENTRY,
    )
    game.words, text = [], game.interpreter.load("spit.ui.text").Text
    write = text.write_now
    text.write_now = lambda *arguments: game.words.append(arguments[2]) or write(*arguments)
    game.advance(100 * MS)
    choose(game, "Duel")
    for path in [path for path in game.files if path.startswith("spit/piles/")]:
        del game.files[path]
    return game


def slap(game, first, second):
    gong_us = game.wait_for("gong")["t"]
    game.tap(first, gong_us + 200 * MS)
    game.tap(second, gong_us + 200 * MS + 3)
    return game.wait_for("race")


def test_a_game_with_no_piles_plays_from_the_title_to_its_own_result(duel):
    assert push(duel, "south.1").log[0]["game"] == "duel"
    assert [name for name in duel.interpreter.modules if "piles" in name] == []
    assert slap(duel, "north.left", "south.left")["margin_us"] == 3

    push(duel, "menu", "menu")
    duel.wait_for("gong")
    duel.loop_us = 3 * SECOND
    duel.tap("south.left", duel.now_us + 10 * MS)
    duel.add_edges(Edge(duel.now_us + n * 100, "menu", n % 2 == 0) for n in range(200, 20_000))
    duel.advance(SECOND)
    duel.loop_us = 0
    wait_for(duel, "overrun")

    slap(duel, "north.left", "south.left")
    assert duel.wait_for("end")["reason"] == "quicker"
    duel.advance(3 * SECOND)
    assert [entry["event"] for entry in duel.log] == [
        *("deal", "gong", "slap", "race", "pause", "resume", "gong", "overrun"),
        *("gong", "slap", "race", "end"),
    ]
    assert duel.events("gong")[0]["loud"] is True
    assert GONG[0] in {hz for _, hz in duel.tones}
    assert {"You were quicker twice", "They were quicker twice"} <= set(duel.words)
    assert storage(duel.nvm).records.scores(len(games.names())).games == [0, 1, 0]


def test_its_bots_play_too(duel):
    push(duel, "south.2", "south.3")
    assert duel.wait_for("end")["winner"] == "north"


@pytest.mark.parametrize("name", games.names())
def test_nothing_is_imported_during_play(handheld, name):
    game = handheld(
        game=name, south="rung8", north="rung8", loop_ms=200, settings={"SPIT_ROUNDS": 3}
    )
    game.advance(SECOND)
    loaded = set(game.interpreter.modules)
    push(game, "menu", "menu", gap_us=SECOND).wait_for("end", timeout_us=300 * SECOND)
    assert set(game.interpreter.modules) == loaded


@pytest.mark.parametrize("name", games.names())
def test_a_game_needs_each_module_after_those_that_it_imports(handheld, name):
    game = handheld(game=name)
    game.run_until(0)
    game.interpreter.load(f"spit.games.{name}")
    loaded = set(game.interpreter.modules)
    for module in games.load(name).needs:
        top = [
            node for node in ast.parse(SOURCES[module]).body if not isinstance(node, DEFINITIONS)
        ]
        for imported in imports(node for statement in top for node in running_nodes(statement)):
            imported = imported if imported in SOURCES else imported.rpartition(".")[0]
            # One that holds only constants is folded away when it is compiled.
            if imported in SOURCES and re.search(r"^(def|class) ", SOURCES[imported], re.M):
                assert imported in loaded, f"{module} needs {imported}"
        loaded.add(module)
