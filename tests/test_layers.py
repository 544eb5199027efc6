"""Imports in `spit/` go down the layers and never round in a circle, even for types."""

import ast
from graphlib import CycleError, TopologicalSorter

import pytest

from tests.test_portability import BOARD_MODULES, DRAWING_MODULES, GAMES_ART, PROGRAM, ROOT, imports

# Each may import itself and those on later lines.
LAYERS = (
    ("code", "shell"),
    ("panel",),
    ("screens",),
    ("games",),
    ("piles",),
    ("scene", "device"),
    ("stored",),
    ("play", "spit"),
)
DEPTH = {layer: depth for depth, line in enumerate(LAYERS) for layer in line}


def module_of(path):
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


TEXTS = {module_of(path): (ROOT / path).read_text(encoding="utf-8") for path in PROGRAM}
SOURCES = {module: text for module, text in TEXTS.items() if not module.startswith("lib.")}
ART = {module_of(path.relative_to(ROOT).as_posix()) for path in GAMES_ART}
GAMES = {path.parent.name for path in ROOT.glob("spit/games/*/__init__.py")}


def imported_by(source):
    """Wherever the import stands: in a function, or under `TYPE_CHECKING`."""
    for name in imports(ast.walk(ast.parse(source))):
        while name not in SOURCES and name not in ART and "." in name:
            name = name.rpartition(".")[0]
        yield name


def layer_and_game(module):
    layer, game, *_ = (*module.removeprefix("spit.").split("."), "")
    return layer, game if layer == "games" and game in GAMES else None


def wrong_way_imports(module, source):
    layer, game = layer_and_game(module)
    for name in imported_by(source):
        if name in SOURCES:
            other, other_game = layer_and_game(name)
            is_below = other == layer or DEPTH[other] > DEPTH[layer] or not DEPTH[layer]
            allowed = is_below and other_game in (None, game)
            # Only a game may know the five piles.
            allowed &= other != "piles" or layer == "piles" or bool(game)
        elif name in ART:
            allowed = False
        elif name in DRAWING_MODULES:
            allowed = layer in ("panel", "device")
        else:
            allowed = not name.startswith("sim") and (
                name not in BOARD_MODULES or layer == "device"
            )
        if not allowed:
            yield name


def circle_in(sources):
    graph = {module: set(imported_by(source)) & set(sources) for module, source in sources.items()}
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        return error.args[1]
    return None


def test_the_library_knows_nothing_of_the_game():
    library = [text for module, text in TEXTS.items() if module not in SOURCES]
    assert library
    assert [text for text in library if "spit" in text.lower()] == []


def test_there_is_no_circle():
    assert circle_in(SOURCES) is None


def test_imports_go_down_the_layers():
    found = {module: list(wrong_way_imports(module, text)) for module, text in SOURCES.items()}
    assert {module: names for module, names in found.items() if names} == {}


def disguises(line):
    return [line, f"if TYPE_CHECKING:\n    {line}", f"def later():\n    {line}"]


@pytest.mark.parametrize("source", disguises("from spit.screens.title import Title"))
def test_a_circle_is_caught(source):
    assert circle_in(SOURCES | {"spit.screens.routes": source})


@pytest.mark.parametrize(
    ("module", "line"),
    [
        ("spit.piles.table", "from spit.screens.kit import Kit"),
        ("spit.play.match", "from spit import games"),
        ("spit.play.bots", "from spit.piles.table import Table"),
        ("spit.screens.game", "from spit.piles import PILES"),
        ("spit.screens.game", "from spit.games.spit.slap import SlapRace"),
        ("spit.games", "from spit.games.spit import GAME"),
        ("spit.games.game", "from spit import piles"),
        ("spit.games.speed.view", "from spit.games.spit.view import SpitView"),
        ("spit.games.spit.referee", "import displayio"),
        ("spit.piles.view", "from spit.screens import routes"),
        ("spit.scene.scene", "from spit.device.panel import Panel"),
        ("spit.screens.title", "from spit.panel.brush import Brush"),
        ("spit.games.snap.view", "import displayio"),
        ("spit.games.snap.view", "from spit.games.snap import art"),
        ("spit.scene.sound", "import pwmio"),
        ("spit.shell.loop", "import board"),
        ("spit.device.panel", "from spit.scene import spots"),
        ("spit.device.panel", "from sim.rig.panel import St7789"),
        ("code", "import microcontroller"),
    ],
)
def test_an_import_the_wrong_way_is_caught(module, line):
    for source in disguises(line):
        assert list(wrong_way_imports(module, source))


def test_a_route_can_name_every_screen_and_no_other():
    screens = {name.split(".")[-1] for name, text in SOURCES.items() if "\nSCREEN = " in text}
    routes = ast.walk(ast.parse(SOURCES["spit.screens.routes"]))
    named = {node.value for node in routes if isinstance(node, ast.Constant)}
    assert screens == {name for name in named if isinstance(name, str) and name.isidentifier()}
