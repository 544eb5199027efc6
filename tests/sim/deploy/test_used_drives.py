"""The real game, deployed over what owners really have on their drives."""

from functools import partial

import pytest

from sim import releases
from sim.cli.command import main
from sim.deploy.game import game_files
from sim.deploy.manifest import MANIFEST
from tests.sim.deploy.drives import after_each_step, contents, put, released_drive, sidecars_of

EARLIER = {
    **{f"{version} source": partial(released_drive, version) for version in releases.archived()},
    **{
        f"{version} compiled": partial(released_drive, version, compiled=True)
        for version, release in releases.archived().items()
        if release.compiled_only
    },
    "this version": game_files,
    "release from Windows' Git": lambda: {
        name: data.replace(b"\n", b"\r\n") if name.endswith(".py") else data
        for name, data in released_drive().items()
    },
}


def deploy(drive):
    assert main(["deploy", str(drive)]) == 0


def tree(drive):
    """Every file but the manifest, and every folder."""
    folders = {path.relative_to(drive): None for path in drive.rglob("*") if path.is_dir()}
    return folders | {name: data for name, data in contents(drive).items() if name != MANIFEST}


@pytest.mark.parametrize("by_hand", [False, True], ids=["with manifest", "by hand"])
@pytest.mark.parametrize("earlier", EARLIER)
def test_an_update_leaves_just_what_a_first_deploy_does(make_drive, earlier, by_hand):
    used, new = make_drive("USED"), make_drive("NEW")
    put(used, EARLIER[earlier]())
    if earlier == "this version":
        deploy(used)
    if by_hand:
        (used / MANIFEST).unlink()
    deploy(used)
    deploy(new)
    assert tree(used) == tree(new)


def test_sprites_and_compiled_files_of_an_unknown_version_need_no_copy(drive):
    files = game_files()
    put(drive, {name: data + b"?" for name, data in files.items() if name.startswith("spit/")})
    deploy(drive)
    assert files.items() <= contents(drive).items()
    assert not (drive / "before-spit").exists()


@pytest.mark.parametrize(
    "rival",
    [
        "code.txt",
        "adafruit_debouncer.py",
        "adafruit_debouncer.mpy",
        "adafruit_debouncer/__init__.py",
        "adafruit_display_text/label.mpy",
        "adafruit_display_text.py",
        "lib/adafruit_debouncer.py",
        "lib/adafruit_debouncer/__init__.py",
        "lib/adafruit_display_text/__init__.py",
        "spit/shell/program.py",
        "spit/shell/program/notes.txt",
    ],
)
def test_what_would_outrank_one_of_the_games_files_is_moved_aside(drive, capsys, rival):
    deploy(drive)
    clean = contents(drive)
    put(drive, {rival: b"mine"})
    capsys.readouterr()
    deploy(drive)
    assert contents(drive) == clean | {f"before-spit/{rival}": b"mine"}
    assert "up to date" not in capsys.readouterr().out


def test_what_outranks_nothing_is_left_alone(drive):
    names = ("main.py", "boot.py", "spit.py", "lib/neopixel.mpy")
    others = dict.fromkeys((*names, "._main.py", "spit/mine.bin"), b"mine")
    put(drive, others)
    deploy(drive)
    assert others.items() <= contents(drive).items()


def test_a_macs_sidecars_are_removed_as_they_come(make_drive):
    used, new = make_drive("USED"), make_drive("NEW")
    put(used, released_drive() | sidecars_of(released_drive()))
    counts = []

    def count_sidecars(kind, *names):
        if kind != "unlink" and kind != "rmdir":
            counts.append(len(list(used.rglob("._*"))))

    with after_each_step(used, count_sidecars, mac=True):
        deploy(used)
    deploy(new)
    assert max(counts) == 1
    assert tree(used) == tree(new)
