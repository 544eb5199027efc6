"""In virtual time, the built site gives the host's log, pictures, sound and memory."""

import base64
import tomllib
from io import BytesIO
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from spit.ui.layout import WIDTH

from sim import Simulator
from sim.build import drive, games
from sim.formats.nvm import BLANK
from sim.rig.edges import Edge
from sim.rig.entries import read_entry
from sim.web import site
from tests.game.test_screens import SCENES

pytestmark = pytest.mark.web
SECOND = 1_000_000
ZOOM = 4
# Out of 255, for one colour of one pixel. Both pictures have lost shades, and in different ways.
MOST_APART = 48
ON_PAGE = {"SPIT_SEED": "1", "SPIT_PAGE": "on"}


@pytest.fixture
def on_page(browser, url):
    def on_page(settings, contacts, looks_us, nvm=BLANK):
        page.goto(url + "icon-192.png")
        inputs = {"settings": settings, "nvm": nvm.hex(), "width": ZOOM * WIDTH}
        inputs |= {"contacts": contacts, "looks_us": looks_us}
        source = Path(__file__).with_name("play.js").read_text()
        return page.evaluate(f"inputs => {{ {source}; return play(inputs) }}", inputs)

    with browser.new_page() as page:
        yield on_page


def shrunk(picture):
    image = Image.open(BytesIO(base64.b64decode(picture))).convert("RGB")
    return np.asarray(image.reduce(ZOOM), int)


@pytest.fixture
def compare(on_page):
    def compare(settings, contacts, looks_us, nvm=BLANK):
        """Returns the host, once the page has been shown to agree with it."""
        settings = ON_PAGE | settings
        page = on_page(settings, contacts, looks_us, nvm)
        with Simulator(settings=settings | {"SPIT_LOG": 2}, nvm=nvm) as host:
            for button, times_us in contacts.items():
                host.add_edges(Edge(us, button, n % 2 == 0) for n, us in enumerate(times_us))
            for look_us, (south, north) in zip(looks_us, page["pictures"], strict=True):
                host.run_until(look_us)
                for picture in (shrunk(south), shrunk(north)[::-1, ::-1]):
                    assert np.abs(picture - host.panel.rgb()).max() <= MOST_APART, look_us
            assert host.crash is None
            assert list(filter(None, map(read_entry, page["lines"]))) == host.log
            assert list(map(tuple, page["tones"])) == list(host.tones)
            assert page["nvm"] == host.nvm.hex()
        return host

    return compare


def taps(buttons):
    """One a second, and a look after each."""
    contacts = {}
    for second, button in enumerate(buttons.split(), 1):
        contacts.setdefault(button, []).extend([second * SECOND, second * SECOND + 40_000])
    return contacts, [n * SECOND + 900_000 for n in range(len(buttons.split()) + 1)]


@pytest.mark.parametrize(
    "name", [name for name, (arguments, _) in SCENES.items() if "battery_volts" not in arguments]
)
def test_every_screen_in_the_players_guide(compare, name):
    arguments, steps = dict(SCENES[name][0]), SCENES[name][1]
    held, contacts = arguments.pop("held", None), {}

    class Recorder(Simulator):
        def add_edges(self, edges):
            for edge in edges:
                contacts.setdefault(edge.button, []).append(edge.time_us)
                super().add_edges([edge])

    with Recorder(**arguments | {"settings": ON_PAGE | arguments.get("settings", {})}) as trial:
        if held:
            trial.tap(held)
        trial.advance(100_000)
        steps(trial)
    settings = tomllib.loads(trial.files["settings.toml"].decode())
    compare(settings, contacts, [trial.now_us], arguments.get("nvm", BLANK))


@pytest.mark.parametrize("game", games.names())
def test_a_whole_game_and_its_result(compare, game):
    settings = ON_PAGE | {"SPIT_GAME": game, "SPIT_SOUTH": "hard", "SPIT_NORTH": "easy"}
    with Simulator(settings=settings) as trial:
        end = trial.wait_for("end", timeout_us=3600 * SECOND)
    looks_us = list(range(0, end["t"] + 6 * SECOND, 1_703_000 * (1 + end["t"] // (60 * SECOND))))
    assert compare(settings, {}, [*looks_us, end["t"] + 6 * SECOND]).events("end") == [end]


def test_the_menus_from_both_seats_and_the_memory_that_they_leave(compare):
    tour = """south.4 south.1 south.3 north.1 north.3 menu north.5 menu south.2 south.5 menu south.3
    south.5 south.3 south.1 menu"""
    nvm = compare({}, *taps(tour)).nvm
    assert nvm != BLANK
    compare({}, *taps("south.4 menu south.left south.left north.left south.1 menu"), nvm)


def test_it_never_sleeps_and_outlasts_31_bits_of_microseconds(compare):
    late_us = 2**31 + SECOND
    contacts = {"south.1": [late_us, late_us + 40_000]}
    host = compare({}, contacts, [310 * SECOND, late_us - 1, late_us + SECOND])
    assert host.events("deal")[0]["t"] == late_us


@pytest.fixture
def edit(hosted, monkeypatch):
    def edit(path, source):
        sources = drive.source_files()
        sources[path] += source
        monkeypatch.setattr(drive, "source_files", lambda: sources)
        hosted["games/spit/spit-drive.bin"] = site.build()["spit-drive.bin"]

    return edit


def test_it_starts_from_code_py(on_page, edit):
    edit("code.py", b"print('edited')")
    assert on_page(ON_PAGE, {}, [])["lines"][0] == "edited"


def test_a_crash_is_shown_and_menu_restarts(on_page, edit):
    edit("spit/screens/records.py", b"1 // 0")
    page = on_page(ON_PAGE, *taps("south.5 menu"))
    assert any(line.startswith("ZeroDivisionError") for line in page["lines"])
    title, crash, _ = (shrunk(south) for south, _ in page["pictures"])
    assert crash.max() > 200
    assert not np.array_equal(title, crash)
    assert page["was_reset"]
