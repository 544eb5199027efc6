"""Finds the games' folders, and checks what each `game.toml` says."""

import ast
import importlib
import json
import re
import tomllib
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import spit.games
from sim.errors import InputError
from spit.games.catalogue import Entry
from spit.games.game import Game
from spit.play.even import HIGHEST_HANDICAP
from spit.stored.options import OPTIONS, ROUNDS
from spit.stored.records import MOST_GAMES

_LONGEST_NAME = 8
_KEYS = {"number": int, "child_level": int, "needs_piles": bool, "options": list, "title": list}
_DEFAULTS = {"child_level": 0, "needs_piles": True, "options": []}
_TITLE_KEYS = {"name": str, "icon": str, "rounds": int}
_KINDS = {int: "a whole number", bool: "true or false", list: "a list", str: "text in quotes"}


class Folder(NamedTuple):
    path: Path
    entries: list[Entry]

    @property
    def toml(self) -> Path:
        return self.path / "game.toml"

    @property
    def art(self) -> Path:
        return self.path / "art.py"


def find() -> list[Folder]:
    """As they are on the disk now, in the order of their numbers."""
    paths = [path for root in spit.games.__path__ for path in sorted(Path(root).iterdir())]
    # Git leaves a folder of nothing but __pycache__ behind when a game is taken away.
    folders = [_read(path) for path in paths if any(path.glob("*.py")) or any(path.glob("*.toml"))]
    numbered: dict[int, Folder] = {}
    for folder in folders:
        number = folder.entries[0].number
        if (other := numbered.setdefault(number, folder)) is not folder:
            raise InputError(f"{folder.toml}: number {number} is taken by {other.path.name}")
    return [numbered[number] for number in sorted(numbered)]


def entries() -> list[Entry]:
    return [entry for folder in find() for entry in folder.entries]


def names() -> tuple[str, ...]:
    return tuple(folder.path.name for folder in find())


def load(name: str) -> Game:
    game: Game = importlib.import_module(f"spit.games.{name}").GAME
    return game


def catalogue(folders: Iterable[Folder]) -> bytes:
    """As `spit.games.catalogue` reads it."""
    return json.dumps([entry for folder in folders for entry in folder.entries]).encode()


def check_letters(folder: Folder) -> None:
    """The screen has letters for printable ASCII, and a game may say any string that it has."""
    for path in sorted(folder.path.glob("*.py")):
        if path != folder.art and (found := _strange_letter(path.read_bytes())):
            raise InputError(f"{path}, line {found[0]}: the screen has no letter {found[1]!r}")


@cache
def _strange_letter(source: bytes) -> tuple[int, str] | None:
    try:
        nodes = list(ast.walk(ast.parse(source)))
    except SyntaxError:
        return None  # Whatever runs or compiles it will say where.
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    for node in [node for node in nodes if isinstance(node, ast.Constant)]:
        if node not in docstrings and (strange := re.search(r"[^ -~\n]", str(node.value))):
            return node.lineno, strange[0]
    return None


def _read(path: Path) -> Folder:
    toml = path / "game.toml"
    if not re.fullmatch("[a-z][a-z0-9_]*", path.name):
        raise InputError(f"{path}: name a game's folder in small letters, digits and underscores")
    try:
        return Folder(path, _entries(path.name, tomllib.loads(toml.read_text("utf-8-sig"))))
    except OSError as error:
        raise InputError(f"{toml}: {error.strerror}") from None
    except ValueError as error:
        raise InputError(f"{toml}: {error}") from None


def _entries(folder: str, fields: dict[str, Any]) -> list[Entry]:
    if isinstance(fields.get("title"), dict):
        raise ValueError("write [[title]], with two brackets at each end")
    game = _checked(fields, _KEYS, _DEFAULTS)
    for key, highest in (("number", MOST_GAMES - 1), ("child_level", HIGHEST_HANDICAP)):
        if not 0 <= game[key] <= highest:
            raise ValueError(f"{key} is {game[key]}, and must be from 0 to {highest}")
    for option in game["options"]:
        if option not in dict(OPTIONS):
            raise ValueError(f"there is no option {option!r}")
    titles = [_checked(title, _TITLE_KEYS, {"rounds": None}) for title in game.pop("title")]
    if not titles:
        raise ValueError("give it a [[title]]")
    for title in titles:
        if strange := re.search("[^ -~]", title["name"]):
            raise ValueError(f"the screen has no letter {strange[0]!r}, in {title['name']!r}")
        if not 0 < len(title["name"]) <= _LONGEST_NAME:
            raise ValueError(f"the name {title['name']!r} must have 1 to {_LONGEST_NAME} letters")
        if title["rounds"] is not None and str(title["rounds"]) not in OPTIONS[ROUNDS][1]:
            raise ValueError(f"rounds must be {' or '.join(OPTIONS[ROUNDS][1])}")
    return [Entry(folder, **game, **title) for title in titles]


def _checked(fields: object, kinds: dict[str, type], defaults: dict[str, Any]) -> dict[str, Any]:
    if not isinstance(fields, dict):
        raise ValueError("write each title as a [[title]] table")
    for key, value in fields.items():
        if key not in kinds:
            raise ValueError(f"there is no key {key!r} here: use {', '.join(kinds)}")
        if type(value) is not kinds[key]:
            raise ValueError(f"{key} must be {_KINDS[kinds[key]]}")
    if missing := kinds.keys() - fields.keys() - defaults.keys():
        raise ValueError(f"{min(missing)} is missing")
    return defaults | fields
