import io
import re

import pytest

from sim.build import cache, drive
from sim.build.linker import Linker
from sim.build.linking import link
from sim.cli.command import main
from tests.sim.build import programs

SOURCE = programs.drive(
    {
        "cards": """
            # A pile.
            class Pile:
                def top_card(self):
                    return self.face_up
                def lay(self):
                    self.face_up = []
            """,
        "main": "from spit.cards import Pile\nprint(Pile.lay)\nPile().top_card()",
    }
)
TRACED = """Traceback (most recent call last):
  File "code.py", line 1, in <module>
  File "spit/cards.py", line 4, in top_card
AttributeError: 'Pile' object has no attribute 'face_up'
"""


@pytest.fixture
def console(tmp_path, monkeypatch):
    """What a board prints as it crashes, which this computer has not built."""
    monkeypatch.setattr("platformdirs.user_cache_dir", lambda name: tmp_path)
    monkeypatch.setattr(cache, "_at_hand", {})
    monkeypatch.setattr(drive, "source_files", lambda: SOURCE)
    build = Linker(SOURCE).build()
    [stamp], spelt = build.origins, {word: name for name, word in build.words.items()}
    crash = re.sub("top_card|face_up", lambda word: spelt[word[0]], TRACED)
    return (
        "\x1b]0;\N{SNAKE}code.py | 10.2.1\x1b\\code.py output:\n"
        '{"t": 5, "event": "deal"}\n'
        f"\x1b[2K\x1b[0G{crash.replace('spit/cards.py', stamp)}\nCode done running.\n"
    )


@pytest.fixture
def trace(tmp_path, capsys):
    def run(data):
        (tmp_path / "console.txt").write_bytes(data)
        return main(["trace", str(tmp_path / "console.txt")]), *capsys.readouterr()

    return run


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r\r\n"])
def test_a_saved_console_gives_the_sources_places_and_names(console, trace, encoding, ending):
    assert trace(console.replace("\n", ending).encode(encoding, "replace")) == (0, TRACED, "")


def test_it_reads_standard_input(console, capsys, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(console.encode())))
    assert (main(["trace"]), capsys.readouterr().out) == (0, TRACED)


def test_times_before_its_lines_and_curled_quotes_do_no_harm(console, trace):
    pasted = re.sub("(?m)^(?=.)", "[12:00:01] ", console).replace('"', "”").replace("'", "’")  # noqa: RUF001
    status, output, _ = trace(pasted.encode())
    assert status == 0
    assert re.search("spit/cards.py., line 4, in top_card\n.*attribute .face_up", output)


def test_an_earlier_build_is_traced_as_it_was_and_changed_files_are_named(
    console, trace, monkeypatch
):
    link(SOURCE)
    cache._at_hand.clear()
    moved = SOURCE | {"spit/cards.py": b"\n\n" + SOURCE["spit/cards.py"]}
    monkeypatch.setattr(drive, "source_files", lambda: moved)
    status, output, warning = trace(console.encode())
    assert (status, output) == (0, TRACED)
    assert "spit/cards.py has changed since that build" in warning


def test_a_build_that_was_made_elsewhere_is_not_traced_by_another(console, trace, monkeypatch):
    moved = SOURCE | {"spit/cards.py": b"\n\n" + SOURCE["spit/cards.py"]}
    monkeypatch.setattr(drive, "source_files", lambda: moved)
    status, output, error = trace(console.encode())
    assert (status, "cards.py" in output, "face_up" in output) == (2, False, False)
    assert "this computer did not make that build" in error


def test_a_line_that_is_cut_short_is_not_guessed_at(console, trace):
    status, output, error = trace(console[: console.rindex(", in")].encode())
    assert (status, "cards.py" in output, "cut short" in error) == (2, False, True)


@pytest.mark.parametrize("text", [b"", b"code.py output:\n"])
def test_text_with_no_crash_is_refused(trace, text):
    status, _, error = trace(text)
    assert (status, "has no traceback" in error) == (2, True)
