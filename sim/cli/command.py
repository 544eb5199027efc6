"""`spit-sim`: checks that the flags make sense together, and starts the run that they ask for."""

import errno
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from signal import SIGINT

from sim import firmware, window
from sim.cli import batch, headless, program, replay, signals, trace
from sim.cli.flags import parse
from sim.deploy.command import deploy, write_zip
from sim.deploy.library import deploy_library
from sim.deploy.watch import watch
from sim.errors import InputError
from sim.formats.log import STANDARD_OUTPUT
from sim.formats.saving import clear_drafts
from sim.formats.script import read_script
from sim.rig.edges import PINS, Level
from sim.rig.settings import as_read
from sim.rig.simulator import Simulator
from sim.run.launch import Launch
from spit.device.wiring import Wiring
from spit.play import HUMAN, SEAT_NAMES
from spit.play.buttons import NAMES

_BAD_INPUT = 2
# A shell reports this plus its number for a program that a signal ended.
_SIGNALLED = 128
_PIPE_CLOSED = 141

_INPUTS = ("script", "replay", "firmware", "keys", "program")
_OUTPUTS = ("log", "screenshot", "nvm", "record", "gif")
_GAME = ("game", "south", "north", "position", "seed", "set", "script", "loop_ms", "nvm")
# A flag, those that cannot go with it, and why.
_CLASHES = (
    (
        "games",
        ("script", "until", "firmware", "screenshot", "nvm", "keys", "record", "replay", "gif"),
        "plays whole bot games with no device",
    ),
    ("replay", (*_GAME, "firmware", "record"), "repeats a run just as it was recorded"),
    (
        "program",
        ("game", "south", "north", "position", "seed", "games", "record", "replay", "keys"),
        "runs without the game or a window",
    ),
    ("firmware", ("keys",), "opens no window"),
    ("headless", ("keys",), "opens no window"),
    ("gif", ("keys", "log", "screenshot"), "only exports the pictures"),
)


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command and return its exit status."""
    try:
        with signals.raising_stopped():
            flags = parse(sys.argv[1:] if arguments is None else arguments)
            status = _COMMANDS[flags.command](flags)
        print(end="", flush=True)
    except InputError as error:
        return _refuse(str(error))
    except KeyboardInterrupt as stop:
        return _SIGNALLED + (stop.args[0] if isinstance(stop, signals.Stopped) else SIGINT)
    except OSError as error:
        if error.filename:
            return _refuse(f"{error.filename}: {error.strerror}")
        if error.errno not in (errno.EPIPE, errno.ENOSPC):
            raise
        # Python flushes standard output again on its way out, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _PIPE_CLOSED if error.errno == errno.EPIPE else _refuse(str(error.strerror))
    return status


def _refuse(message: str) -> int:
    print("spit-sim:", *message.splitlines(), file=sys.stderr)
    return _BAD_INPUT


def _run(flags: Namespace) -> int:
    _check_combination(flags)
    _check_files(flags)
    if flags.replay:
        return _replay(flags)
    launch = _launch(flags)
    if flags.games:
        return batch.run(launch, flags.games)
    make_rig = partial(firmware.Emulator, flags.firmware) if flags.firmware else Simulator
    if flags.program:
        return program.run(launch, make_rig, flags.program)
    if flags.firmware or flags.headless:
        return headless.run(launch, make_rig, flags.record)
    return window.play(launch, record=flags.record, keys=flags.keys)


def _deploy(flags: Namespace) -> int:
    if flags.source:
        raise InputError("--source is gone: use --watch, which deploys each change as you save it")
    if flags.uf2 or flags.firmware or flags.settings:
        return _deploy_uf2(flags)
    if flags.zip and (flags.drive or flags.dry_run or flags.any_board or flags.watch):
        raise InputError(
            "--zip touches no board, so it takes no DRIVE, --dry-run, --any-board or --watch"
        )
    if flags.watch and flags.dry_run:
        raise InputError("--watch cannot go with --dry-run, which writes nothing")
    if flags.library and (flags.zip or flags.watch):
        raise InputError("--library cannot go with --zip or --watch, which are for the game")
    if flags.library:
        deploy_library(flags.drive, dry_run=flags.dry_run)
    elif flags.zip:
        write_zip(flags.zip)
    elif flags.watch:
        watch(flags.drive, any_board=flags.any_board)
    else:
        deploy(flags.drive, any_board=flags.any_board, dry_run=flags.dry_run)
    return 0


def _deploy_uf2(flags: Namespace) -> int:
    # Imported here, so that no other run waits for it to load.
    from sim.deploy.uf2 import write_uf2

    if not flags.uf2:
        raise InputError(f"{'--firmware' if flags.firmware else '--settings'} needs --uf2 OUT")
    for name, value in vars(flags).items():
        if value and name not in ("command", "uf2", "firmware", "settings"):
            other = "DRIVE" if name == "drive" else _flag(name)
            raise InputError(f"{other} cannot go with --uf2, which only writes one file")
    if not flags.firmware:
        raise InputError("--uf2 needs --firmware FILE: the board's UF2 from circuitpython.org")
    write_uf2(flags.uf2, flags.firmware, flags.settings)
    return 0


def _web(flags: Namespace) -> int:
    # Imported here, so that no other run waits for an HTTP server to load.
    from sim.web import server, site

    if flags.out and (flags.lan or flags.port is not None):
        raise InputError("--out serves nothing, so it takes no --lan or --port")
    if flags.out:
        site.write(flags.out)
        print(f"The site is in {flags.out}")
    else:
        server.serve(site.build(), port=flags.port, lan=flags.lan)
    return 0


def _setup_firmware(flags: Namespace) -> int:
    print(f"The emulator is ready in {firmware.install()}")
    return 0


_COMMANDS = {
    "run": _run,
    "deploy": _deploy,
    "trace": lambda flags: trace.run(flags.file),
    "web": _web,
    "setup-firmware": _setup_firmware,
}


def _replay(flags: Namespace) -> int:
    if flags.gif:
        return replay.export_gif(
            flags.replay, flags.gif, from_us=flags.gif_from or 0, until_us=flags.until
        )
    if flags.headless or flags.log or flags.screenshot or flags.until is not None:
        return replay.run(
            flags.replay, until_us=flags.until, log_path=flags.log, screenshot_path=flags.screenshot
        )
    return window.watch(flags.replay, keys=flags.keys)


def _launch(flags: Namespace) -> Launch:
    edges = read_script(flags.script, flags.channels) if flags.script else []
    if not flags.program and (pins := PINS.keys() & {edge.button for edge in edges}):
        raise InputError(f"--script: {min(pins)} is a pin; name the button, or give --program FILE")
    if not flags.program and any(isinstance(edge, Level) for edge in edges):
        raise InputError("--script: high and low need --program; the game's buttons go down and up")
    settings = dict(flags.set)
    wired = zip(NAMES, Wiring(as_read(settings)).buttons, strict=True)
    if absent := {name for name, pin in wired if pin is None} & {edge.button for edge in edges}:
        raise InputError(f"--script: it presses {min(absent)}, which the settings give no pin")
    for key, value in flags.set:
        if not (key.startswith("SPIT_") or flags.program):
            print(f"settings.toml: {key}: the game reads only SPIT_ keys", file=sys.stderr)
        elif value != settings[key]:
            print(f"settings.toml: {key} is given twice; the last is used", file=sys.stderr)
    launch = Launch(
        game=flags.game,
        position=flags.position,
        south=flags.south,
        north=flags.north,
        seed=flags.seed,
        settings=settings,
        nvm_path=flags.nvm,
        loop_ms=flags.loop_ms or 0,
        edges=edges,
        until_us=flags.until,
        log_path=flags.log,
        screenshot_path=flags.screenshot,
    )
    try:
        launch.lines()
    except ValueError as error:
        # Only now is it known which game's position this is.
        raise InputError(f"--{error}") from None
    return launch


def _check_combination(flags: Namespace) -> None:
    given = {
        name
        for name, value in vars(flags).items()
        if value is not None and value is not False and value != []
    }
    for name, others, reason in _CLASHES:
        for other in others:
            if {name, other} <= given:
                raise InputError(f"{_flag(other)} cannot go with {_flag(name)}, which {reason}")
    for name, needed in (("channels", "script"), ("gif", "replay"), ("gif_from", "gif")):
        if name in given and needed not in given:
            raise InputError(f"{_flag(name)} needs {_flag(needed)} FILE")
    for seat in SEAT_NAMES:
        if flags.games and getattr(flags, seat) in (None, HUMAN):
            raise InputError(f"--games needs two bots, but --{seat} is human; try --{seat} medium")


def _check_files(flags: Namespace) -> None:
    """Find now, and not after a long run, an output that cannot be written or would do harm."""
    users: dict[str, str] = {}
    for name in (*_INPUTS, *_OUTPUTS):
        path = getattr(flags, name)
        if path is None or (path == STANDARD_OUTPUT and name in ("log", "script")):
            continue
        place = f"{_flag(name)} {path}"
        if path == STANDARD_OUTPUT:
            raise InputError(f"{place}: give a file; only --log and --script take -")
        if os.path.isdir(path) and name != "program":
            raise InputError(f"{place}: is a folder, not a file")
        if os.path.exists(path) and not os.path.isfile(path):
            continue  # A device or a pipe.
        user = users.setdefault(os.path.normcase(os.path.realpath(path)), name)
        if name in _OUTPUTS:
            if user != name:
                raise InputError(f"{place}: would overwrite the file given to {_flag(user)}")
            _check_writable(place, path, makes_folders=name == "nvm")
            clear_drafts(path)


def _check_writable(place: str, path: Path, *, makes_folders: bool) -> None:
    # Permission bits do not tell of a read-only disk or a name that is too long; trying does.
    path = Path(os.path.realpath(path))
    try:
        while makes_folders and not path.parent.exists() and path != path.parent:
            path = path.parent
        existed = path.exists()
        path.open("ab").close()
        if not existed:
            path.unlink()
    except FileNotFoundError:
        cause = "cannot write in" if path.parent.is_dir() else "there is no folder"
        raise InputError(f"{place}: {cause} {path.parent}") from None
    except OSError as error:
        raise InputError(f"{place}: {error.strerror}") from None


def _flag(name: str) -> str:
    return "--" + name.replace("_", "-")
