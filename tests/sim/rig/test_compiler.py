import pytest

from sim import Simulator
from sim.build import drive
from sim.errors import InputError
from sim.rig.compiler import compiled
from sim.rig.folding import fold
from sim.rig.shortening import shorten
from sim.rig.untyping import untyped

SIZES = """WIDTH, HEIGHT = 4, 3
_GAP = 1
UP, DOWN = range(2)
EDGE = WIDTH - _GAP
NAMES = ["a"]
PAIR = ("a", UP)
"""


def folded(source):
    return fold({"game.sizes": SIZES, "game.main": source})["game.main"]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("from game.sizes import DOWN, EDGE\nx = EDGE - DOWN", "\nx = (3) - (1)"),
        ("from game import sizes\n_A = sizes.WIDTH * 2\nx = _A", "\n\nx = (8)"),
        (
            "from game import sizes\nx = sizes.UP, sizes.NAMES",
            "from game import sizes\nx = (0), sizes.NAMES",
        ),
        (
            "from game.sizes import (\n  NAMES,\n  UP,\n)\nx = 'é', UP",
            "from game.sizes import NAMES\n\n\n\nx = 'é', (0)",
        ),
        ("_A = 2\nx = f'{_A}', _A", "_A = 2\nx = f'{_A}', (2)"),
        ("from game.sizes import PAIR\nx = PAIR[0]", "\nx = (('a', 0))[0]"),
        ("SHARED = 2\nx = SHARED", "\nx = (2)"),
        ("small = 2\nA = len('ab')\nx = small, A", "small = 2\nA = len('ab')\nx = small, A"),
    ],
)
def test_a_constant_becomes_its_number_and_lines_stay_where_they_were(before, after):
    assert folded(before) == after


@pytest.mark.parametrize(
    ("reader", "kept"),
    [
        ("from game.sizes import EDGE\nx = EDGE", False),
        ("from game.sizes import EDGE\nx = f'{EDGE}'", True),
        ("from game import sizes\nx = f'{sizes.EDGE}'", True),
        ("from game import sizes\nx = getattr(sizes, 'EDGE')", True),
        ("def late():\n    from game.sizes import EDGE\n    return EDGE", True),
    ],
)
def test_a_definition_stays_only_if_something_still_reads_it(reader, kept):
    assert ("EDGE =" in fold({"game.sizes": SIZES, "game.main": reader})["game.sizes"]) == kept


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("def f(a: int, *b: str, c: int = 1) -> None: ...", "def f(a, *b, c = 1): ..."),
        (
            "def f(\n    a: list[int],\n) -> int:  # Why.\n    ...",
            "def f(\n    a,\n):  # Why.\n    ...",
        ),
        ("x: dict[str, int] = {}  # type: ignore[a]", "x = {}"),
        ("class A:\n    x: int", "class A:\n    pass"),
        ("class A:\n    x: int\n    y = 1", "class A:\n\n    y = 1"),
        ("TYPE_CHECKING = False\nif TYPE_CHECKING:\n    import enum\nA = 1", "\n\n\nA = 1"),
    ],
)
def test_what_only_mypy_reads_is_left_out_and_lines_stay_where_they_were(before, after):
    assert untyped(before) == after


def test_private_names_share_spellings_unless_they_meet_in_a_module_or_by_inheritance():
    sources = {
        "base": "class Base:\n    _deck = 1",
        "middle": "class Middle(Base):\n    pass",
        "heir": "class Heir(Middle):\n    TIMES = ('_pile',)\n    _pile = f'{_hand}_us', _font",
        "stranger": "_coin = __name__",
    }
    assert shorten(sources, libraries="self._font = font") == sources | {
        "base": "class Base:\n    _0 = 1",
        "heir": "class Heir(Middle):\n    TIMES = ('_2',)\n    _2 = f'{_1}_us', _font",
        "stranger": "_0 = __name__",
    }


def test_the_source_that_a_board_gets_plays_the_same_game():
    runs, written = [], drive.source_files()
    for files in (written, compiler.folded(written)):
        own = {path: data for path, data in written.items() if "adafruit" not in path}
        assert all(files[path].count(b"\n") == data.count(b"\n") for path, data in own.items())
        with Simulator(south="hard", north="easy", seed=4, loop_ms=200) as game:
            game.files |= files
            game.wait_for("race", timeout_us=200_000_000)
            runs.append((game.log, game.screen()))
    assert runs[0] == runs[1]


def test_every_module_is_compiled_for_circuitpython_and_names_its_file():
    files = drive.board_files()
    assert [p for p in files if p.endswith(".py") and not p.startswith("rescue/")] == [
        "safemode.py",
        "code.py",
    ]
    assert files["spit/app.mpy"].startswith(b"C\x06")
    assert b"spit/app.mpy" in files["spit/app.mpy"]


def test_what_circuitpython_cannot_compile_is_named_with_its_line():
    with pytest.raises(InputError, match=r"spit/app\.py does not compile .*line 2.*SyntaxError"):
        compiled({"spit/app.py": b"x = 1\nmatch x:\n    case _: pass\n"})
