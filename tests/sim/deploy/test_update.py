import shutil
from itertools import count
from types import SimpleNamespace

import pytest

from sim.deploy.manifest import MANIFEST, manifest_of
from sim.deploy.update import Update
from sim.errors import InputError
from tests.sim.deploy.drives import after_each_step, contents

OLD = {"spit/gone/old.py": b"old", "spit/app.py": b"app 1", "code.py": b"run 1"}
NEW = {"lib/ticks.py": b"ticks", "spit/app.py": b"app 2", "spit/a.bin": b"art", "code.py": b"run 2"}


def install(drive, files):
    copied, update = [], Update(drive, files, b"# starter")
    update.apply(lambda done: copied.append(list(update.copy)[done]))
    return copied


def test_code_py_goes_last_even_when_it_has_not_changed(drive):
    assert install(drive, NEW)[-1] == "code.py"
    assert install(drive, NEW | {"spit/app.py": b"app 3"}) == ["spit/app.py", "code.py"]


def test_a_second_run_copies_nothing(drive):
    install(drive, NEW)
    assert install(drive, NEW) == []


@pytest.mark.parametrize("settings", [b"\n", b'SPIT_SLAP = "choose"'])
def test_settings_are_never_overwritten(drive, settings):
    (drive / "settings.toml").write_bytes(settings)
    install(drive, NEW)
    assert (drive / "settings.toml").read_bytes() == settings


def test_each_foreign_program_is_kept(drive):
    for program in (b"blink", b"weather"):
        (drive / "code.py").write_bytes(program)
        install(drive, NEW)
    assert contents(drive / "before-spit") == {"code.py": b"blink", "code-2.py": b"weather"}
    assert (drive / "code.py").read_bytes() == b"run 2"


def test_code_txt_is_moved_since_it_would_run_instead(drive):
    (drive / "code.txt").write_bytes(b"blink")
    install(drive, NEW)
    assert not (drive / "code.txt").exists()
    assert contents(drive / "before-spit") == {"code.txt": b"blink"}


def test_an_upgrade_removes_its_own_stale_files_and_keeps_no_copies(drive):
    install(drive, OLD)
    (drive / "spit/mine.py").write_bytes(b"mine")
    install(drive, NEW)
    assert set(contents(drive)) == {*NEW, "spit/mine.py", "boot_out.txt", "settings.toml", MANIFEST}
    assert not (drive / "spit/gone").exists()


def test_edits_made_on_the_drive_survive(drive):
    install(drive, OLD)
    (drive / "spit/app.py").write_bytes(b"my app")
    (drive / "spit/gone/old.py").write_bytes(b"my old")
    install(drive, NEW)
    assert contents(drive / "before-spit") == {"spit/app.py": b"my app"}
    assert (drive / "spit/gone/old.py").read_bytes() == b"my old"


def test_a_manifest_cannot_remove_settings_or_reach_off_the_drive(drive, tmp_path):
    victims = [tmp_path / "outside", drive / "settings.toml"]
    for victim in victims:
        victim.write_bytes(b"x")
    names = ["../outside", str(victims[0]), "settings.toml", "./settings.toml"]
    (drive / MANIFEST).write_bytes(manifest_of(dict.fromkeys(names, b"x")))
    install(drive, NEW)
    assert [victim.read_bytes() for victim in victims] == [b"x", b"x"]


@pytest.mark.parametrize(
    "junk",
    [
        b"",
        b"\xff\xfe\x00",
        b"[]",
        b'{"files": {"code.py": 3}}',
        b'{"files": {"code.py": [[]], "\\u0000": []}}',
        pytest.param(b"[" * 100_000, id="deep"),
    ],
)
def test_a_spoilt_manifest_is_made_again(drive, junk):
    install(drive, NEW)
    (drive / MANIFEST).write_bytes(junk)
    assert install(drive, NEW) == []
    assert (drive / MANIFEST).read_bytes() == manifest_of(NEW)


@pytest.mark.parametrize("before", [OLD, None], ids=["upgrade", "first time"])
def test_a_cable_pulled_after_any_step_is_mended_by_running_again(make_drive, before):
    new = NEW | {"spit/a.bin": bytes(100_000)}

    def prepared(folder):
        drive = make_drive(folder)
        (drive / "code.py").write_bytes(b"blink")
        if before:
            install(drive, before)
        return drive

    def game(drive):
        return {name: data for name, data in contents(drive).items() if name != MANIFEST}

    def pull(*step):
        if next(done) == cut:
            raise KeyboardInterrupt

    undisturbed, steps = prepared("undisturbed"), []
    with after_each_step(undisturbed, lambda *step: steps.append(step)):
        install(undisturbed, new)
    assert len(steps) > 2 * len(new)
    for cut in range(len(steps) - 1):
        drive, done = prepared(f"cut {cut}"), count()
        with after_each_step(drive, pull), pytest.raises(KeyboardInterrupt):
            install(drive, new)
        halfway = contents(drive)
        assert halfway.get("code.py") != b"run 2"
        assert not ("lib/ticks.py" in halfway and halfway.get("spit/app.py") == b"app 1")
        install(drive, new)
        assert game(drive) == game(undisturbed)


@pytest.mark.parametrize("edited", [b"one\n", b""], ids=["last line deleted", "emptied"])
@pytest.mark.parametrize("newer", [b"one\ntwo\n", b"one\nthree\n"], ids=["same", "newer"])
def test_a_file_that_its_owner_shortened_is_kept(drive, edited, newer):
    install(drive, NEW | {"spit/app.py": b"one\ntwo\n"})
    (drive / "spit/app.py").write_bytes(edited)
    install(drive, NEW | {"spit/app.py": newer})
    assert contents(drive / "before-spit") == {"spit/app.py": edited}


def test_a_folder_that_becomes_a_module_goes_without_a_copy(drive):
    install(drive, OLD)
    install(drive, NEW | {"spit/gone.mpy": b"C"})
    assert {path.name for path in drive.glob("*/*") if path.is_dir()} == set()


def test_space_that_an_upgrade_frees_counts(drive, monkeypatch):
    art = {"spit/a.bin": bytes(500_000), "code.py": b"run"}
    monkeypatch.setattr(shutil, "disk_usage", lambda path: SimpleNamespace(free=100 * 1024))
    with pytest.raises(InputError, match=r"needs \d+ KB but only 100 KB is free"):
        Update(drive, art, b"").check_space()
    install(drive, art)
    Update(drive, art | {"spit/a.bin": b"\1" * 500_000}, b"").check_space()
