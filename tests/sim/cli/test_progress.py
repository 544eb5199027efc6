import sys

import pytest

from sim.cli.progress import Progress


@pytest.fixture
def show_at(monkeypatch):
    """Plays a game at each of these seconds, out of ten games, and then says a line."""

    def show_at(*seconds):
        now = 0
        monkeypatch.setattr("tqdm.std.time", lambda: now)
        with Progress() as progress:
            for done, now in enumerate(seconds, 1):  # noqa: B007
                progress.show(done, 10, "games")
            progress.say("Done")

    return show_at


def test_a_short_run_shows_no_progress(show_at, capsys):
    show_at(0.1, 0.5)
    assert capsys.readouterr() == ("", "Done\n")


def test_a_file_is_told_every_ten_seconds(show_at, capsys):
    show_at(5, 10, 15, 21)
    out, error = capsys.readouterr()
    assert ([n for n in range(1, 5) if f" {n}/10 " in error], out) == ([2, 4], "")


def test_a_terminal_gets_one_line_that_is_erased_before_other_text(show_at, capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    show_at(1.5, 1.6, 2)
    first, last, blank, said = capsys.readouterr().err.split("\r")[1:5]
    assert " 1/10 " in first
    assert " 3/10 " in last
    assert (blank, said) == (" " * len(last.rstrip()), "Done\n")
