"""Writes files so that an interruption leaves the old one or the new one."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

import psutil


def write_atomically(path: Path, data: bytes) -> None:
    """Replace a file's contents in one step. A symbolic link to it stays a link."""
    target = path.resolve()
    if target.exists() and not target.is_file():
        # Renaming over a device or a pipe would replace the thing itself.
        target.write_bytes(data)
        return
    with drafted(target, data) as draft:
        draft.replace(target)


def write_new(path: Path, data: bytes) -> Path:
    """Write `path`, or else `name-2`, `name-3`..., so that nothing is overwritten."""
    path.parent.mkdir(parents=True, exist_ok=True)
    free, numbers = path, count(2)
    with drafted(path, data) as draft:
        while True:
            try:
                free.touch(exist_ok=False)
            except FileExistsError:
                free = path.with_stem(f"{path.stem}-{next(numbers)}")
            else:
                return draft.replace(free)


@contextmanager
def drafted(path: Path, data: bytes) -> Iterator[Path]:
    """A hidden file beside `path` with `data` safely on disk, to be renamed or else deleted."""
    clear_drafts(path)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        yield draft
    finally:
        draft.unlink(missing_ok=True)


def clear_drafts(path: Path, *, any_stem: bool = False) -> None:
    """Delete the drafts of `path`, or of its numbered namesakes, that killed runs left behind."""
    target = Path(os.path.realpath(path))
    stem = ".+" if any_stem else re.escape(target.stem) + r"(?:-\d+)?"
    pattern = re.compile(rf"\.{stem}{re.escape(target.suffix)}\.(\d{{1,9}})\.tmp")
    with suppress(OSError):
        for name in os.listdir(target.parent):
            if (found := pattern.fullmatch(name)) and not psutil.pid_exists(int(found[1])):
                with suppress(OSError):
                    (target.parent / name).unlink()
