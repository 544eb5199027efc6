"""In virtual time, the built site gives the host's log, sound and memory, and every screen fits."""

import tomllib
from pathlib import Path

import pytest

from sim import Simulator
from sim.build import drive, games
from sim.formats.nvm import BLANK
from sim.rig.edges import Edge
from sim.rig.entries import read_entry
from sim.web import site
from tests.game.test_screens import SCENES
from tests.web.hands import sized

pytestmark = pytest.mark.web
SECOND = 1_000_000
ON_PAGE = {"SPIT_SEED": "1", "SPIT_PAGE": "on"}
# Names each place that is off the glass or spills its words, and each button that is small,
# nameless or covered.
FAULTS = """async () => {
  await new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)));
  const shown = ".place:not(.gone, .gliding), #tools > *";
  return [...document.querySelectorAll(shown)].filter(place => {
    const { left, top, right, bottom, width, height } = place.getBoundingClientRect();
    if (!width) return false;
    if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1) return true;
    if (place.matches(".heading, .words")) return place.scrollWidth > width + 1;
    if (!place.matches("button:enabled")) return false;
    const hit = document.elementFromPoint(left + width / 2, top + height / 2);
    return hit !== place || Math.min(width, height) < 40 || !place.ariaLabel;
  }).map(place => `${place.className} ${place.id} ${place.ariaLabel ?? place.textContent}`);
}"""


@pytest.fixture(scope="module")
def page(browser):
    with browser.new_page(has_touch=True, is_mobile=True, reduced_motion="reduce") as page:
        yield page


@pytest.fixture
def on_page(page, url, hosted):
    def on_page(settings, contacts, end_us, nvm=BLANK):
        hosted["games/spit/start.js"] = b""
        page.goto(url)
        inputs = {"settings": settings, "nvm": nvm.hex(), "contacts": contacts, "end_us": end_us}
        source = Path(__file__).with_name("play.js").read_text()
        return page.evaluate(f"inputs => {{ {source}; return play(inputs) }}", inputs)

    return on_page


@pytest.fixture
def compare(on_page):
    def compare(settings, contacts, end_us, nvm=BLANK):
        """Returns the host, once the page has been shown to agree with it."""
        settings = ON_PAGE | settings
        page = on_page(settings, contacts, end_us, nvm)
        with Simulator(settings=settings | {"SPIT_LOG": 2}, nvm=nvm) as host:
            for button, times_us in contacts.items():
                host.add_edges(Edge(us, button, n % 2 == 0) for n, us in enumerate(times_us))
            host.run_until(end_us)
            assert host.crash is None
            assert list(filter(None, map(read_entry, page["lines"]))) == host.log
            assert page["notes"] == [hz for _, hz in host.tones if hz]
            assert page["nvm"] == host.nvm.hex()
        return host

    return compare


def taps(buttons):
    """One a second. Returns their contacts, and a time after the last."""
    contacts = {}
    for second, button in enumerate(buttons.split(), 1):
        contacts.setdefault(button, []).extend([second * SECOND, second * SECOND + 40_000])
    return contacts, (len(buttons.split()) + 1) * SECOND


def _can_be_on_page(name):
    """Its address can give neither a wrong setting nor a pin map."""
    is_a_boards = name in ("wrong-setting", "four-buttons")
    return not (is_a_boards or SCENES[name][0].keys() & {"battery_volts", "held"})


@pytest.mark.parametrize("name", list(filter(_can_be_on_page, SCENES)))
def test_every_screen_in_the_players_guide(compare, page, name):
    given, steps = SCENES[name]
    arguments = {key: value() if callable(value) else value for key, value in given.items()}
    contacts = {}

    class Recorder(Simulator):
        def add_edges(self, edges):
            for edge in edges:
                contacts.setdefault(edge.button, []).append(edge.time_us)
                super().add_edges([edge])

    with Recorder(**arguments | {"settings": ON_PAGE | arguments.get("settings", {})}) as trial:
        trial.advance(100_000)
        steps(trial)
    settings = tomllib.loads(trial.files["settings.toml"].decode())
    compare(settings, contacts, trial.now_us, arguments.get("nvm", BLANK))
    for size in ("small phone", "phone on its side"):
        page.set_viewport_size(sized(size)["viewport"])
        assert page.evaluate(FAULTS) == [], size
        assert page.locator(".place:visible").count() >= 2


@pytest.mark.parametrize("game", games.names())
def test_a_whole_game_and_its_result(compare, page, game):
    settings = ON_PAGE | {"SPIT_GAME": game, "SPIT_SOUTH": "hard", "SPIT_NORTH": "easy"}
    with Simulator(settings=settings) as trial:
        end = trial.wait_for("end", timeout_us=3600 * SECOND)
    assert compare(settings, {}, end["t"] + 6 * SECOND).events("end") == [end]
    assert page.get_by_role("button", name="Again").count() == 2


def test_the_menus_from_both_seats_and_the_memory_that_they_leave(compare):
    tour = "south.5 south.2 south.3 north.1 north.4 menu north.3 north.4 north.2 menu"
    nvm = compare({}, *taps(tour)).nvm
    assert nvm != BLANK
    assert compare({}, *taps("south.left"), nvm).events("deal")[0]["kept"]


def test_it_never_sleeps_and_outlasts_31_bits_of_microseconds(compare):
    late_us = 2**31 + SECOND
    contacts = {"south.left": [late_us, late_us + 40_000]}
    host = compare({"SPIT_LOOP_MS": "100"}, contacts, late_us + SECOND)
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
    assert on_page(ON_PAGE, {}, 0)["lines"][0] == "edited"


def test_a_crash_is_shown_as_text_and_menu_restarts(on_page, page, edit):
    edit("spit/screens/records.py", b"raise ValueError('<b>dropped</b>')")
    assert not on_page(ON_PAGE, *taps("south.5 south.1"))["was_reset"]
    assert page.get_by_role("heading").inner_text() == "SPIT CRASHED"
    assert "ValueError: <b>dropped</b>" in page.inner_text("#device")
    assert page.is_visible("[data-button=menu]")
    assert on_page(ON_PAGE, *taps("south.5 south.1 menu"))["was_reset"]
