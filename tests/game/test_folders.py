"""A game is a folder: it is found, and nothing else is edited."""

import json
import re
import shutil
import sys
from pathlib import Path

import pytest

import spit.games
from sim.build import drive, games
from sim.cli.command import main
from sim.errors import InputError
from spit.panel.art import key_of
from tests.game.looking import choices, pictures, words
from tests.game.player import MID_GAME, SECOND, go, push, storage, wait_for
from tests.game.test_lessons import follow_the_hand


@pytest.fixture
def nim(tmp_path, monkeypatch):
    """A copy of the folder, where games are looked for."""
    shutil.copytree(Path(__file__).with_name("folders"), tmp_path / "games")
    monkeypatch.setattr(spit.games, "__path__", [*spit.games.__path__, str(tmp_path / "games")])
    yield tmp_path / "games" / "nim"
    sys.modules.pop("spit.games.nim", None)


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new), encoding="utf-8")


def test_it_is_on_a_further_page_of_the_title_and_plays_to_its_own_records(nim, handheld):
    game = handheld()
    assert choices(game)["south.5"] == "More"
    assert choices(go(game, "5")) == {"south.1": "Nim", "south.5": "Options"}
    go(game, "1", "1", "north.1", "2", "north.2", "2").advance(3 * SECOND)
    assert game.log[0]["game"] == "nim"
    assert [entry["position"] for entry in game.events("take")] == ["- | 4", "2 | -", "- | 0"]
    assert "YOU WIN!" in words(game)
    assert storage(game.nvm).records.scores(7).games == [1, 0, 0]
    assert [name for name in game.interpreter.modules if "piles" in name] == []


def test_it_is_kept_and_its_bot_plays_on(nim, unpainted):
    game = go(unpainted(), "5", "1", "4", "1", "1")
    wait_for(game, "take", 2)
    game.advance(SECOND)
    again = push(unpainted(nvm=game.nvm), "south.left", gap_us=3100_000)
    assert wait_for(go(again, "1"), "end")["winner"] == "north"
    assert again.log[0]["position"] == "3 | -"


@pytest.mark.parametrize("seat", ["south", "north"])
def test_its_lesson_acts_for_the_other_seat(nim, handheld, seat):
    game, number = go(handheld(), f"{seat}.5", f"{seat}.1", f"{seat}.5"), int(seat == "north")
    assert "watch" in pictures(game, number)
    follow_the_hand(game, number, watches=True)
    assert "Who is playing?" in words(game, number)


def test_it_is_on_the_command_line(nim, capsys):
    flags = ["--game", "nim", "--south", "easy", "--north", "hard"]
    assert main([*flags, "--games", "3"]) == 0
    assert json.loads(capsys.readouterr().out)["reasons"] == {"last_card": 3}
    assert main([*flags, "--headless", "--position", "2 | -", "--log", "-"]) == 0
    assert json.loads(capsys.readouterr().out.splitlines()[-1])["winner"] == "south"


def test_it_is_deployed_without_its_arts_source(nim):
    files = drive.board_files()
    assert b'"Nim"' in files["spit/games.json"]
    assert key_of("nim").to_bytes(4, "little") in files["spit/art.bin"]
    assert any(b"last_card" in data for name, data in files.items() if name.endswith(".mpy"))
    assert [name for name in drive.source_files() if name.endswith("nim/art.py")] == []


def test_a_kept_game_survives_another_being_added(unpainted, request):
    nvm = push(unpainted(position=MID_GAME), "menu").nvm
    request.getfixturevalue("nim")
    assert push(unpainted(nvm=nvm), "south.left").log[0]["position"] == MID_GAME


def test_one_whose_game_was_taken_away_is_not_offered(nim, unpainted):
    game = go(unpainted(), "5", "1", "1", "1")
    shutil.rmtree(nim)
    assert storage(game.nvm).records.kept
    assert list(push(unpainted(nvm=game.nvm), "south.left").log[0]) == ["t", "event", "position"]


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("game.toml", "7", "2", "number 2 is taken by snap"),
        ("game.toml", "7", "25", "number is 25, and must be from 0 to 24"),
        ("game.toml", "7", '"7"', "number must be a whole number"),
        ("game.toml", "number = 7", "", "number is missing"),
        ("game.toml", "number", "numbr", "there is no key 'numbr'"),
        ("game.toml", "[[title]]", "[title]", "[[title]]"),
        ("game.toml", '"Nim"', '"N\xeem"', "the screen has no letter '\xee'"),
        ("game.toml", '"Nim"', '"Nim and more"', "must have 1 to 8 letters"),
        ("game.toml", '"Nim"', '"WWWWWWWW"', "'WWWWWWWW' is too wide"),
        ("game.toml", '"nim"', '"nymph"', "no picture is called 'nymph'"),
        ("art.py", '"nim"', '"snap"', "there is a picture called 'snap' already"),
        ("art.py", "PICTURES", "PICTURE", "PICTURES"),
        ("art.py", "= icon()", "= type(icon())(256, 48)", "'nim' is over 255 pixels"),
        ("lesson.py", "THE LAST", "\u2660", "line 10: the screen has no letter '\u2660'"),
    ],
)
def test_the_build_names_what_is_wrong_and_where(nim, file, old, new, message):
    edit(nim / file, old, new)
    with pytest.raises(InputError, match=f"^{re.escape(str(nim / file))}.*{re.escape(message)}"):
        drive.source_files()


def test_and_a_drive_that_would_overflow(nim, monkeypatch):
    def link_only_nim(files):
        return {name: data for name, data in files.items() if "/nim/" in name}

    monkeypatch.setattr(drive, "link", link_only_nim)
    assert drive.board_files()
    (nim / "words.py").write_text(f"WORDS = {'nim ' * 260_000!r}")
    with pytest.raises(InputError, match=r"the games take \d+ KB, and a Pico's drive has room"):
        drive.board_files()


@pytest.mark.parametrize("name", games.names())
def test_nothing_is_imported_during_play(unpainted, name):
    game = unpainted(
        game=name, south="rung8", north="rung8", loop_ms=200, settings={"SPIT_ROUNDS": 3}
    )
    game.advance(SECOND)
    loaded = set(game.interpreter.modules)
    game.wait_for("end", timeout_us=300 * SECOND)
    assert set(game.interpreter.modules) == loaded
