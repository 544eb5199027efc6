"""The commands and flags of `spit-sim`: their help, and the checks that each value needs."""

import argparse
import difflib
import re
import tomllib
from collections.abc import Callable, Sequence
from decimal import Decimal, InvalidOperation
from pathlib import Path
from typing import NoReturn

from sim import releases
from sim.build import games
from sim.errors import InputError, quote
from sim.formats.channels import SKIP
from sim.formats.replay import MAX_SETTINGS, MAX_SETTINGS_CHARACTERS
from sim.formats.script import MAX_EDGES
from sim.rig.edges import PINS
from sim.web import PORT
from spit.play import PLAYERS
from spit.play.buttons import NAMES as BUTTONS

_LONGEST_LOOP_MS = 2_000
_LATEST_S = 10**12
# Half of what a replay may hold, which leaves room for the settings that other flags add.
_MOST_SETS = MAX_SETTINGS // 2
_MOST_SET_CHARACTERS = MAX_SETTINGS_CHARACTERS // 2
_TOO_MANY_SETS = f"--set: over the limit of {_MOST_SETS} settings"

_EXAMPLES = """\
examples:
  spit-sim --north medium
  spit-sim --headless --south hard --north medium --seed 1 --log -
  spit-sim --games 1000 --south hard --north easy --set SPIT_SLAP=choose

Exit status: 0 for a normal end, 1 if the game crashed, 2 for bad input.
"""


class _Parser(argparse.ArgumentParser):
    """Raises one line where argparse would print its usage and exit."""

    def error(self, message: str) -> NoReturn:
        raise InputError(message.removeprefix("argument "))


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    """The flags, with the name of their `command`. With none given, that is `run`."""
    parser = _Parser(prog="spit-sim")
    commands = parser.add_subparsers(dest="command")
    for name, (summary, add_flags) in _COMMANDS.items():
        # An abbreviation that works today would break when a flag is added.
        add_flags(
            commands.add_parser(
                name,
                description=summary,
                allow_abbrev=False,
                formatter_class=argparse.RawDescriptionHelpFormatter,
            )
        )
    if not arguments or arguments[0] not in _COMMANDS:
        arguments = ["run", *arguments]
    # Counted first, because argparse's time grows with the square of the number of flags.
    if sum(argument.partition("=")[0] == "--set" for argument in arguments) > _MOST_SETS:
        parser.error(_TOO_MANY_SETS)
    flags, unknown = parser.parse_known_args(_with_dashes_joined(arguments))
    if unknown:
        _refuse_unknown(unknown[0], commands.choices[flags.command])
    if flags.command == "run":
        _check_settings(flags.set)
    return flags


def _with_dashes_joined(arguments: Sequence[str]) -> list[str]:
    """argparse would take a value such as `-,south.1` for a flag."""
    joined = list(arguments)
    for at in reversed(range(len(joined) - 1)):
        if joined[at] in ("--channels", "--position") and joined[at + 1].startswith("-,"):
            joined[at : at + 2] = [f"{joined[at]}={joined[at + 1]}"]
    return joined


def _refuse_unknown(argument: str, parser: _Parser) -> NoReturn:
    known = re.findall(r"(?<![\w-])--[a-z-]+|(?<=spit-sim )[a-z-]{2,}", parser.format_help())
    near = difflib.get_close_matches(argument.partition("=")[0].lower(), known, n=1)
    hint = f"did you mean {near[0]}?" if near else f"see {parser.prog} --help"
    parser.error(f"unknown argument {quote(argument)}; {hint}")


def _check_settings(pairs: list[tuple[str, str]]) -> None:
    settings = "".join(f"{key}={value}" for key, value in pairs)
    if settings.count("=") > _MOST_SETS:
        raise InputError(_TOO_MANY_SETS)
    if len(settings) > _MOST_SET_CHARACTERS:
        raise InputError(f"--set: over the limit of {_MOST_SET_CHARACTERS:,} characters in all")


def _run_flags(parser: _Parser) -> None:
    parser.prog = "spit-sim"
    parser.usage = "%(prog)s [flags]\n       %(prog)s COMMAND [flags]"
    parser.description = "Run the Spit handheld's own code.py on virtual hardware.\n"
    parser.description += "With no flags it opens a window."
    listed = "".join(f"  spit-sim {name:16}{text}\n" for name, (text, _) in _COMMANDS.items())
    parser.epilog = f"commands, each with its own --help:\n{listed}\n{_EXAMPLES}"
    parser.add_argument("--version", action="version", version=releases.CURRENT)

    add = parser.add_argument_group("the game").add_argument
    add("--game", type=_one_of("game", games.names()), metavar="NAME", help=_listed(games.names()))
    player, players = _one_of("player", PLAYERS), _listed(PLAYERS) + "; skips the title screen"
    add("--south", type=player, metavar="PLAYER", help=players)
    add("--north", type=player, metavar="PLAYER", help="the same for the other seat")
    add(
        "--position",
        metavar="TEXT",
        help="start from this table, such as '7h,Kd/2c,-,-,- 5c6c 8c | 5d,-,-,-,- Js Qh'",
    )
    add("--seed", type=_whole(), metavar="N", help="fix every shuffle, cue, coin and bot delay")
    add(
        "--set",
        type=_setting,
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help="one line of settings.toml, such as SPIT_SLAP=choose; may be repeated",
    )
    add(
        "--script",
        type=_path,
        metavar="FILE",
        help="drive the buttons from a CSV of time_us,button,state, or a logic analyser's "
        f"CSV or VCD (up to {MAX_EDGES:,} edges)",
    )
    add(
        "--channels",
        type=_channels,
        metavar="A,B,...",
        help="the buttons on a logic analyser's channels, in order; - skips one. Low is pressed",
    )

    add = parser.add_argument_group("the run").add_argument
    add(
        "--headless",
        action="store_true",
        help="no window, virtual time; stops when the first game ends, or with a human seat "
        "5 s after the script's last edge",
    )
    add("--until", type=_microseconds, metavar="SECONDS", help="stop at this time")
    add("--games", type=_whole(1), metavar="N", help="play N bot games and print a JSON tally")
    add(
        "--firmware",
        type=_path,
        metavar="FILE",
        help="run headless on this CircuitPython UF2, in an emulated RP2040",
    )
    add(
        "--program",
        type=_path,
        metavar="PATH",
        help="run this file as code.py, or this folder as the drive, without the game; "
        "its buttons are named for their pins, as GP9 is",
    )
    add(
        "--loop-ms",
        type=_whole(0, _LONGEST_LOOP_MS),
        metavar="N",
        help="make every pass of the main loop take at least N ms",
    )
    add("--keys", type=_path, metavar="FILE", help="take the window's key bindings from this file")

    add = parser.add_argument_group("what is kept").add_argument
    for flag, text in {
        "--log": "write the game log as JSON Lines; - is standard output",
        "--screenshot": "save the 320x240 panel as a PNG at the end",
        "--nvm": "keep the device's options and records in this file",
        "--record": "save the run as a replay",
        "--replay": "watch a replay; --headless, --until, --log or --screenshot plays it unseen",
        "--gif": "with --replay, export it as an animated GIF",
    }.items():
        add(flag, type=_path, metavar="FILE", help=text)
    add("--gif-from", type=_microseconds, metavar="SECONDS", help="start the GIF at this time")


def _deploy_flags(parser: _Parser) -> None:
    parser.epilog = (
        "settings.toml is never overwritten, and your own code.py is kept in before-spit/.\n"
        "If the cable is pulled, run it again."
    )
    add = parser.add_argument
    add("drive", nargs="?", type=_path, metavar="DRIVE", help="CIRCUITPY's path (default: find it)")
    add("--dry-run", action="store_true", help="say what would change, and write nothing")
    add("--any-board", action="store_true", help="accept a board that is not a Raspberry Pi Pico")
    add("--watch", action="store_true", help="deploy each saved change too, and restart the board")
    add("--library", action="store_true", help="copy only fair_buttons, for a program of your own")
    add("--source", action="store_true", help=argparse.SUPPRESS)
    add("--zip", type=_path, metavar="FILE", help="write a zip to drag across by hand instead")
    add = parser.add_argument_group("one file, to drag onto a new Pico or Pico 2").add_argument
    add("--uf2", type=_path, metavar="OUT", help="write CircuitPython and the game as one UF2")
    add("--firmware", type=_path, metavar="FILE", help="the board's UF2 from circuitpython.org")
    add("--settings", type=_path, metavar="FILE", help="the settings.toml to put in it")


def _web_flags(parser: _Parser) -> None:
    parser.epilog = "The first build fetches MicroPython, which takes Node.js and a network."
    add = parser.add_argument
    add("--lan", action="store_true", help="serve the local network too, and show a QR code")
    add("--port", type=_whole(0, 65535), metavar="N", help=f"default: {PORT}; 0 takes a free one")
    add("--out", type=_path, metavar="FOLDER", help="only write the site, for any static host")


def _trace_flags(parser: _Parser) -> None:
    parser.add_argument(
        "file",
        nargs="?",
        type=_path,
        metavar="FILE",
        help="the serial console's text; with none, it is read from standard input",
    )


def _setup_firmware_flags(parser: _Parser) -> None:
    parser.epilog = "It takes Node.js, npm and a network."


# Each command's summary, and what adds its flags. `sim/cli/command.py` has what it does.
_COMMANDS: dict[str, tuple[str, Callable[[_Parser], None]]] = {
    "run": ("The same as no command", _run_flags),
    "deploy": ("Copy the game to a board that runs CircuitPython, or to a file", _deploy_flags),
    "trace": ("Find the source's lines and names for a crash on a board", _trace_flags),
    "web": ("Serve the game as a web page, for a phone or tablet", _web_flags),
    "setup-firmware": ("Install the emulator that --firmware needs", _setup_firmware_flags),
}


def _listed(names: tuple[str, ...]) -> str:
    return ", ".join([names[0] + " (the default)", *names[1:]])


def _refuse(text: str, cause: str) -> NoReturn:
    raise argparse.ArgumentTypeError(f"{quote(text)} {cause}")


def _path(text: str) -> Path:
    if not text:
        _refuse(text, "is not a file name")
    return Path(text)


def _one_of(kind: str, names: tuple[str, ...]) -> Callable[[str], str]:
    def convert(text: str) -> str:
        name = text.strip().lower()
        if name not in names:
            _refuse(text, f"is not a {kind}; use " + ", ".join(names))
        return name

    return convert


def _channels(text: str) -> list[str]:
    button = _one_of("button", (*BUTTONS, SKIP))
    names = [name.strip() for name in text.split(",")]
    return [name.upper() if name.upper() in PINS else button(name) for name in names]


def _whole(lowest: int | None = None, highest: int | None = None) -> Callable[[str], int]:
    def convert(text: str) -> int:
        try:
            number = int(text)
        except ValueError:
            _refuse(text, "is not a whole number")
        if lowest is not None and number < lowest:
            _refuse(text, f"is too small; the least is {lowest}")
        if highest is not None and number > highest:
            _refuse(text, f"is too large; the most is {highest}")
        return number

    return convert


def _microseconds(text: str) -> int:
    # A float would turn 2.000003 into 2.0000029999, and lose an event at that very time.
    try:
        seconds = Decimal(text)
    except InvalidOperation:
        _refuse(text, "is not a number of seconds, such as 2.5")
    if not seconds.is_finite() or seconds > _LATEST_S:
        _refuse(text, "is not a time that a run can reach")
    if seconds < 0:
        _refuse(text, "is negative")
    return int(seconds * 1_000_000)


def _setting(text: str) -> tuple[str, str]:
    key, equals, value = (part.strip() for part in text.partition("="))
    if not equals or not re.fullmatch(r"[\w.-]+", key, re.ASCII) or not value:
        _refuse(text, "is not KEY=VALUE, such as SPIT_SLAP=choose")
    if value[0] in "\"'" and text.isprintable():
        try:
            value = tomllib.loads(f"value = {value}")["value"]
        except tomllib.TOMLDecodeError:
            _refuse(text, "has quotes that do not pair up")
    else:
        value = value.partition("#")[0].rstrip()
    if not text.isprintable() or not value.isprintable() or set(value) & set('"#'):
        _refuse(text, "has a character that no setting takes")
    return re.sub("[.-]", "_", key.upper()), value
