"""Linked code on real CircuitPython."""

from itertools import takewhile
from textwrap import dedent

import pytest

from sim import Simulator
from sim.bench.firmware.running import probe, readings
from sim.build import drive as game
from sim.build import firmware_names
from sim.build.linking import link
from sim.build.spelling import FIRMWARE_NAMES
from sim.firmware import Emulator
from spit.piles.timings import HINT_US
from tests.sim.build.programs import PROGRAMS, drive, printed

pytestmark = [pytest.mark.firmware, pytest.mark.every_firmware]

SECOND = 1_000_000
# The first prints are lost until USB has connected.
_WAIT = b"import time\ntime.sleep(0.1)\n"


def run(firmware, files, tmp_path):
    (tmp_path / "code.py").write_bytes(b"")
    with Emulator(firmware, program=tmp_path / "code.py") as board:
        board.files = files | {"code.py": _WAIT + files["code.py"] + _WAIT}
        board.run_until(5 * SECOND)
    return board


def output(board):
    assert board.crash is None
    lines = takewhile(lambda line: "Code done" not in line, board.console)
    return [line for line in lines if line and "\x1b" not in line]


def test_linked_programs_do_what_their_source_does_on_the_host(firmware, tmp_path):
    modules = {"code.py": "".join(f"import spit.p{n}.main\n" for n in range(len(PROGRAMS)))}
    for n, program in enumerate(PROGRAMS.values()):
        for name, text in program.items():
            path = name if name.endswith(".py") else f"p{n}/{name}"
            modules[path] = text.replace("from spit", f"from spit.p{n}").replace(
                "import spit", f"import spit.p{n}"
            )
    files = drive(modules)
    assert output(run(firmware, link(files), tmp_path)) == printed(files)


def test_a_crash_names_the_sources_files_lines_and_names(firmware, tmp_path):
    modules = {
        "cards": """
            # Cards.

            class Pile:
                def top_card(self):
                    return [
                        1,
                    ] + self.face_up

                def lay(self):
                    self.face_up = []
            """,
        "late": "from spit.cards import Pile\n\n\ndef turn_over():\n    Pile().top_card()",
        "main": "from spit import cards\ndef begin():\n    from spit.late import turn_over\n"
        "    turn_over()\nprint(cards.Pile.lay)\nbegin()",
    }
    board = run(firmware, link(drive(modules)), tmp_path)
    assert [line.strip() for line in board.crash.splitlines()[2:7]] == [
        'File "spit/shell/program.py", line 6, in <module>',
        'File "spit/shell/program.py", line 4, in begin',
        'File "spit/late.py", line 5, in turn_over',
        'File "spit/cards.py", line 5, in top_card',
        "AttributeError: 'Pile' object has no attribute 'face_up'",
    ]


def test_a_swap_makes_no_garbage(firmware, tmp_path):
    main = """
        import gc
        def swaps(a, b, c):
            before = gc.mem_alloc()
            for _ in range(100):
                a, b = b, a
                a, b, c = c, a, b
            return gc.mem_alloc() - before
        print(swaps(1, 2, 3))
        """
    assert output(run(firmware, link(drive({"main": main})), tmp_path)) == ["0"]


def test_the_list_of_the_firmwares_names_is_true(firmware):
    in_all, in_some = (set(part.split()) for part in FIRMWARE_NAMES.read_text().split("\n\n"))
    assert in_all <= firmware_names.names_in(firmware) <= in_all | in_some


def with_code(path, code):
    """The game's source with this code at the end of one file."""
    files = game.source_files()
    return files | {path: files[path] + dedent(code).encode()}


def test_a_crash_in_a_game_has_its_source_line_on_the_console_and_the_screen(firmware):
    path = "spit/games/snap/referee.py"
    plant = """
        def misdeal(*arguments):
            raise ValueError("planted")
        SnapReferee.__init__ = misdeal
        """
    files = with_code(path, plant)
    snap = {"game": "snap", "south": "hard"}
    with Emulator(firmware, **snap) as board, Simulator(**snap) as host:
        board.files |= link(files)
        host.files |= files
        for rig in (board, host):
            rig.run_until(3 * SECOND)
    line = len(files[path].splitlines()) - 1
    assert f'File "{path}", line {line}, in misdeal\nValueError: planted' in board.crash
    # The host shows the same cause and places, from a traceback of the source.
    assert board.screen().tobytes() == host.screen().tobytes()


# It stands in for `time`, in which code.py sleeps between passes.
_COUNTER = b"""
import gc, sys, time as real
class Time:
    passes = before = 0
    def __getattr__(self, name):
        return getattr(real, name)
    def sleep(self, seconds):
        self.passes += 1
        if self.passes % 200 == 0:
            made = gc.mem_alloc() - self.before
            print("garbage", made)
            self.before = gc.mem_alloc()
        real.sleep(seconds)
sys.modules["time"] = Time()
"""


@pytest.mark.parametrize(
    ("name", "position"),
    [("spit", "7h,Kd,-,-,- 5c 8c | 5d,-,-,-,- Js Qh"), ("speed", None), ("snap", None)],
)
def test_an_idle_pass_at_the_table_makes_no_garbage(firmware, name, position):
    """From when the table has been drawn until the first timer."""
    quiet = {"SPIT_LOG": 0}
    with Emulator(firmware, game=name, position=position, south="human", settings=quiet) as board:
        board.files["code.py"] = _COUNTER + board.files["code.py"]
        board.run_until(HINT_US // 2)
        board.console.clear()
        board.run_until(HINT_US - 100_000)
    assert board.crash is None
    assert len(board.console) > 2
    assert set(board.console) == {"garbage 0"}


def test_the_opening_and_the_screens_that_were_left_take_no_ram(firmware):
    """Each is given a buffer of its own, and none of those may be in the heap at the table."""
    source, size = game.source_files(), 4000
    paths = ("spit/shell/opening.py", "spit/screens/title.py", "spit/screens/players.py")
    weighted = source | {path: source[path] + b"\n_held = bytearray(%d)\n" % size for path in paths}
    free = []
    for files in (source, weighted):
        with Emulator(firmware, seed=1) as board:
            board.files |= link(files)
            board.files["code.py"] = probe("heap") + board.files["code.py"]
            board.tap("south.1", SECOND // 10)
            board.tap("south.1", SECOND)
            board.wait_for("deal")
            board.advance(SECOND)
        free.append(int(readings(board, "heap")[-1][0]))
    assert free[0] - free[1] < size // 2
