"""`deploy --watch`: deploys each saved change, restarts the board, and shows what it prints."""

import os
import sys
import time
from collections.abc import Mapping
from contextlib import closing
from pathlib import Path
from typing import NoReturn

from sim.deploy import command, sources
from sim.deploy.board import check_board
from sim.deploy.console import Console, ConsoleError
from sim.errors import InputError

_LOOK_S = 0.25


def watch(path: Path | None, *, any_board: bool = False) -> NoReturn:
    """Goes on until it is interrupted."""
    drive = command.drive_at(path)
    command.describe(drive, check_board(drive, any_board=any_board))
    print("Watching for saved changes. Ctrl-C ends this.", flush=True)

    def look() -> object:
        # With the drive in it, a board that is plugged in again is brought up to date.
        return sources.stamps(), os.path.isfile(drive / "boot_out.txt")

    with closing(_WatchedBoard(drive, any_board)) as board:
        tried, seen = None, look()
        while True:
            time.sleep(_LOOK_S)
            board.echo()
            before, seen = seen, look()
            # While files are still changing, they may be half of a save or of a copied folder.
            if seen == tried or seen != before:
                continue
            try:
                files = sources.build_afresh()
                if look() != seen:
                    continue
                board.run(files)
            except InputError as error:
                print(f"spit-sim: {error}", "Still watching.", sep="\n", file=sys.stderr)
            tried = seen


class _WatchedBoard:
    def __init__(self, drive: Path, any_board: bool) -> None:
        self._drive = drive
        self._any_board = any_board
        self._console: Console | None = None
        self._running: Mapping[str, bytes] | None = None

    def run(self, files: Mapping[str, bytes]) -> None:
        """If the copy fails, the program stays stopped until a later one is whole."""
        uid = check_board(self._drive, any_board=self._any_board).uid
        if files == self._running:
            return
        with command.naming_faults(self._drive):
            update = command.plan(self._drive, files)
            self._running = None
            try:
                self._console = self._console or Console(uid)
                self._console.stop_program()
            except ConsoleError as error:
                self._do_without_console(error)
            command.apply(update)
            _flush(self._drive)
        if self._console:
            try:
                self._console.restart_program()
            except ConsoleError as error:
                self._do_without_console(error)
            else:
                self._running = files
        print("Restarted the board." if self._running else command.next_step(update), flush=True)

    def echo(self) -> None:
        if self._console:
            try:
                printed = self._console.read()
            except ConsoleError:
                self.close()  # It has been unplugged or reset.
            else:
                sys.stdout.buffer.write(printed)
                sys.stdout.flush()

    def close(self) -> None:
        if self._console:
            self._console.close()
        self._console = self._running = None

    def _do_without_console(self, error: ConsoleError) -> None:
        print(f"spit-sim: cannot restart the board: {error}", file=sys.stderr)
        self.close()


def _flush(drive: Path) -> None:
    """Each file's bytes are on the board by now, but the computer may be holding back its name."""
    if hasattr(os, "sync"):
        os.sync()
    with (drive / "code.py").open("r+b") as last_written:
        os.fsync(last_written)
