import re
import subprocess
import sys

import pytest

from sim.build import cache
from sim.build.linking import link
from sim.build.tracing import Tracer
from sim.errors import InputError
from tests.sim.build.programs import PROGRAMS, drive, linked_text, printed


@pytest.fixture(autouse=True)
def builds(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_cache_dir", lambda name: tmp_path)
    monkeypatch.setattr(cache, "_at_hand", {})
    return tmp_path / "builds"


def holders(files, text):
    return [path for path, data in files.items() if text.encode() in data and ".txt" not in path]


@pytest.mark.parametrize("name", PROGRAMS)
def test_a_linked_program_does_what_its_source_does(name):
    files = drive(PROGRAMS[name])
    assert printed(linked_text(files)) == printed(files) != []


SETS = {
    "cards": "def deal():\n    return 'CARDS'",
    "sizes": "WIDTH = 320",
    "page": "def page():\n    return 'PAGE'",
    "match": "def match():\n    return 'MATCH'",
    "unused": "print('UNUSED')",
    "screens/title": "from spit.page import page\nSCREEN = page, 'TITLE'",
    "screens/options": "from spit.page import page\nSCREEN = page, 'OPTIONS'",
    "screens/game": "from spit.match import match\nSCREEN = match",
    "games/snap/referee": "from spit.cards import deal\ndef judge():\n    return deal(), 'REFEREE'",
    "games/snap/__init__": """
        from spit.games.snap.referee import judge
        from spit.match import match
        GAME = judge, match
        """,
    "games/snap/lesson": "STEPS = ['LESSON']",
    "lib/adafruit_used/__init__.py": "",
    "lib/adafruit_used/part.py": "import adafruit_below",
    "lib/adafruit_below.py": "",
    "lib/adafruit_spare.py": "",
    "main": """
        from spit.cards import deal
        from spit.sizes import WIDTH
        def never():
            return 'NEVER'
        class Loop:
            def idle(self):
                return 'IDLE'
        def labels(module):
            from adafruit_used import part
            return module.SCREEN, module.GAME, module.STEPS
        print(deal(), WIDTH, Loop, labels)
        """,
}


def test_what_is_always_loaded_together_shares_a_file_and_nothing_is_in_two():
    files = link(drive(SETS))
    assert holders(files, "CARDS") == ["spit/shell/program.mpy"]
    assert holders(files, "REFEREE") == ["spit/games/snap/__init__.mpy"]
    assert holders(files, "LESSON") == ["spit/games/snap/lesson.mpy"]
    assert holders(files, "TITLE") == ["spit/screens/title.mpy"]
    [page], [match] = holders(files, "PAGE"), holders(files, "MATCH")
    assert page != match
    assert not re.search("screens|games|shell", page + match)


def test_what_the_opening_shares_with_a_screen_stays_for_good_and_the_rest_of_it_does_not():
    opening = """
        from spit.page import page
        from spit.settings import read
        def kit():
            return page(), read()
        """
    main = "def start():\n    from spit.shell.opening import kit\nprint(start)"
    settings = "def read():\n    return 'SETTINGS'"
    files = link(drive(SETS | {"shell/opening": opening, "settings": settings, "main": main}))
    assert holders(files, "PAGE") == ["spit/shell/program.mpy"] != holders(files, "SETTINGS")


def test_what_nothing_uses_is_left_out():
    files = link(drive(SETS))
    assert [holders(files, text) for text in ("UNUSED", "NEVER", "IDLE", "WIDTH")] == [[]] * 4
    assert [path for path in files if path.startswith("lib/")] == [
        "lib/adafruit_below.mpy",
        "lib/adafruit_used/__init__.mpy",
        "lib/adafruit_used/part.mpy",
    ]


def test_data_and_what_the_firmware_starts_are_untouched_and_code_py_is_last():
    files = drive(SETS) | {"spit/art.bin": b"\xff\0", "safemode.py": b"# Why.\n"}
    linked = link(files)
    assert all(linked[path] == files[path] for path in ("spit/art.bin", "safemode.py", "code.py"))
    assert list(linked)[-2:] == ["records.bak", "code.py"]
    assert linked["spit/shell/program.mpy"].startswith(b"C\x06")


def test_a_file_outside_the_game_finds_what_it_imports_under_the_same_names():
    files = drive(
        {
            "code.py": "import web.page",
            "web/page.py": """
                from spit.shell.program import Loop, deal
                from spit.sizes import WIDTH
                class Watcher(Loop):
                    def _shown_card(self):
                        return WIDTH
                print(Watcher().show(), deal(seat=1))
                """,
            "sizes": "WIDTH = 320",
            "cards": "def deal(seat):\n    return seat",
            "main": """
                from spit.cards import deal
                class Loop:
                    def _shown_card(self): ...
                    def show(self):
                        return self._shown_card()
                """,
        }
    )
    assert printed(linked_text(files)) == ["320 1"]


def test_no_attribute_is_respelt_in_a_class_that_may_inherit_the_firmwares_properties():
    main = """
        from displayio import Group
        class Row(Group): ...
        class Hand(Row):
            def __init__(self):
                self.fanned_out = 1
        class Pile:
            def __init__(self):
                self.squared_up = 1
        print(Hand, Pile)
        """
    files = link(drive({"main": main}))
    assert (len(holders(files, "fanned_out")), holders(files, "squared_up")) == (1, [])


def test_the_rescue_is_source_that_needs_no_other_file():
    files = drive(
        {
            "code.py": "from spit.device.rescue import ask\nask()",
            "pins": "CLOCK = 18",
            "wiring": "from spit import pins\ndef wired(part):\n    return getattr(pins, part)",
            "device/rescue": """
                from spit.wiring import wired
                def ask():
                    for part in ("CLOCK",):
                        if part in "A" or 0 if part else 1: continue
                        print(b"deploy", wired(part), 1 .real)
                """,
        }
    )
    rescue = link(files)["rescue/spit/device/rescue.py"]
    alone = {"code.py": files["code.py"], "spit/device/rescue.py": rescue}
    assert printed(alone) == printed(files) == ["b'deploy' 18 1"]


@pytest.mark.parametrize(
    ("modules", "message"),
    [
        ({"main": "x = 1\ndef f(:"}, "spit/shell/program.py, line 2: "),
        (
            {"main": "from spit.a import f\nf()", "a": "#\n#\ndef f(): [*(), 1]"},
            "a.py, line 3: Circ",
        ),
        ({"main": "x = 1\nmatch x:\n    case 1: print(x)"}, "program.py, line [23]: CircuitPython"),
        ({"main": "x = 1\nfrom spit.a import b", "a": ""}, "program.py, line 2: spit.a has no b"),
        ({"main": "from spit.gone import b"}, "line 1: there is no module named spit.gone"),
        ({"main": "from spit.a import *", "a": ""}, "line 1: write this import as `from MODULE"),
        ({"main": "from spit import a\na.n = 1", "a": "n = 0"}, "line 2: only spit.a itself may"),
        (
            {"main": "from spit.a import n", "a": "n = 0\ndef f():\n    global n\n    n = 1"},
            "line 1: spit.a rebinds n",
        ),
        ({"main": "globals()['x'] = 1"}, r"line 1: globals\(\) cannot find names on a board"),
        (
            {"main": "from spit import a", "a": "from spit import b", "b": "from spit import a"},
            "imports go round in a circle: spit.a imports spit.b imports spit.a",
        ),
        (
            {
                "main": "from spit.a import n",
                "a": "from spit.b import n",
                "b": "from spit.a import n",
            },
            "imports go round in a circle",
        ),
    ],
)
def test_what_cannot_be_linked_is_named_with_its_place(modules, message):
    with pytest.raises(InputError, match=message):
        link(drive(modules))


def test_another_run_links_the_same_bytes(tmp_path):
    script = (
        "import sys; from sim.build.linker import Linker; "
        "print(sorted(Linker(eval(sys.stdin.read())).build().files.items()))"
    )
    files = drive(SETS | PROGRAMS["imports of every form"])
    outputs = {
        subprocess.run(
            [sys.executable, "-P", "-c", script],
            input=repr(dict(order(files.items()))),
            env={"PYTHONHASHSEED": seed},
            capture_output=True,
            text=True,
            check=True,
        ).stdout
        for seed, order in (("1", list), ("2", reversed))
    }
    assert len(outputs) == 1


def test_a_build_is_kept_for_later_runs_and_a_damaged_one_is_made_again(builds, monkeypatch):
    files = drive(SETS)
    first = link(files)
    [kept] = builds.iterdir()
    cache._at_hand.clear()
    kept.write_bytes(kept.read_bytes()[:500])
    assert link(files) == first
    assert link(files | {"spit/sizes.py": b"WIDTH = 1"}) != first

    cache._at_hand.clear()
    monkeypatch.setattr("sim.build.linking.Linker", None)
    assert list(link(files).items()) == list(first.items())


def test_a_cache_that_cannot_be_written_stops_nothing(builds):
    builds.write_text("not a folder")
    assert "spit/shell/program.mpy" in link(drive(SETS))


def test_a_frame_of_an_unknown_build_is_left_alone_and_so_is_its_message():
    link(drive(SETS))
    lines = ['  File "spit-0123abcd", line 7, in A0', "NameError: name 'A0' is not defined"]
    tracer = Tracer()
    assert list(map(tracer.traced, lines)) == lines
    assert tracer.untraced == ["spit-0123abcd"]
