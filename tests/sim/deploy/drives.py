"""What a drive may hold before `deploy`, and a way to watch each thing that is done to it."""

import json
import os
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from sim import releases
from sim.deploy.manifest import MANIFEST
from sim.deploy.writer import DRAFT, folders_of, sidecar_of

NEW_BOARD = {"code.py": b'print("Hello World!")\n', "settings.toml": b""}
UID = "0123456789ABCDEF"
SIDECAR = bytes(4096)


def contents(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def put(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def released_drive(version="1.0.0", compiled=False):
    """What that release's `deploy` wrote on a new board."""
    release = releases.archived()[version]
    files = release.source | release.compiled_only if compiled else release.source
    listed = {name: files[name] for name in json.loads(files[MANIFEST])["files"]}
    return listed | {MANIFEST: files[MANIFEST], "settings.toml": b""}


def sidecars_of(names):
    """The ._ files that a Mac may leave beside these files and their folders."""
    return {sidecar_of(path): SIDECAR for name in names for path in (*folders_of(name), name)}


@contextmanager
def after_each_step(drive, watch, *, mac=False):
    """Call `watch(kind, *names)` after each change. With `mac`, what is made gets a ._ file."""

    def report(kind, *paths):
        names = [Path(path).relative_to(drive).as_posix() for path in paths]
        watch(kind, *names)
        if mac and kind in ("write", "mkdir", "replace"):
            (drive / sidecar_of(names[-1])).write_bytes(SIDECAR)
            watch("write", sidecar_of(names[-1]))

    def watched(kind):
        act = getattr(os, kind)

        def step(*arguments, **options):
            act(*arguments, **options)
            paths = [Path(item) for item in arguments if not isinstance(item, int)]
            if kind == "fsync":
                report("write", drive / DRAFT)
            elif paths[0].is_relative_to(drive):
                report(kind, *paths)

        return step

    kinds = ("fsync", "mkdir", "replace", "rmdir", "unlink")
    with patch.multiple(os, **{kind: watched(kind) for kind in kinds}):
        yield
