"""Turns a run's arguments into the lines of `settings.toml`, and reads them as the device will."""

from codecs import BOM_UTF8
from collections.abc import Mapping

from sim.build import games
from spit.play import PLAYERS, SEAT_NAMES
from spit.stored.settings import Settings, plain

_LONGEST_LOOP_MS = 7_000


def settings_lines(
    settings: Mapping[str, object] | None = None,
    *,
    game: str | None = None,
    position: str | None = None,
    south: str | None = None,
    north: str | None = None,
    seed: int | None = None,
) -> dict[str, str]:
    """The arguments outrank `settings`, and a wrong one is a ValueError.

    A wrong value in `settings` is passed on, for the device to name as it would on a board.
    """
    _check_choice("game", game, games.names())
    _check_choice("south", south, PLAYERS)
    _check_choice("north", north, PLAYERS)
    lines = {key.upper(): str(value) for key, value in (settings or {}).items()}
    arguments = {"GAME": game, "SOUTH": south, "NORTH": north, "SEED": seed}
    lines |= {f"SPIT_{key}": str(value) for key, value in arguments.items() if value is not None}
    if position is not None:
        try:
            table = games.load(game_name(lines)).parse(plain(str(position)))
        except ValueError as error:
            raise ValueError(f"position: {error}") from None
        lines["SPIT_POSITION"] = str(table)
    return lines


def settings_text(lines: Mapping[str, object]) -> bytes:
    return "".join(f'{key} = "{value}"\n' for key, value in lines.items()).encode()


def laid_over(given: bytes, own: bytes) -> bytes:
    """The `given` settings file, and then the lines of a program's `own` that set other keys."""
    keys = {line.partition(b"=")[0].strip() for line in given.splitlines()}
    lines = own.removeprefix(BOM_UTF8).splitlines(keepends=True)
    kept = b"".join(line for line in lines if line.partition(b"=")[0].strip() not in keys)
    return given.rstrip(b"\n") + b"\n" + kept if kept else given


def as_read(lines: Mapping[str, object]) -> Settings:
    return Settings(settings_text(lines))


def game_name(lines: Mapping[str, object]) -> str:
    return as_read(lines).choice("GAME", games.names())


def players(lines: Mapping[str, object]) -> dict[str, str]:
    """Who is in each seat."""
    settings = as_read(lines)
    return {seat: settings.choice(seat.upper(), PLAYERS) for seat in SEAT_NAMES}


def log_level(lines: Mapping[str, object]) -> int:
    levels = ("off", "on", "2")
    return levels.index(as_read(lines).choice("LOG", levels))


def least_pass_us(lines: Mapping[str, object]) -> int:
    return as_read(lines).number("LOOP_MS", 0, 0, _LONGEST_LOOP_MS) * 1000


def _check_choice(name: str, value: str | None, choices: tuple[str, ...]) -> None:
    if value is not None and str(value).strip().lower() not in choices:
        raise ValueError(f"{name}: {value!r} is not one of {', '.join(choices)}")
