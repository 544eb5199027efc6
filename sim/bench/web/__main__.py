"""Prints each figure beside its budget. Exit status 1 is a miss, and 2 is no measurement."""

import gzip
import random
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles
from urllib.parse import urlencode

from playwright.sync_api import Browser

from sim.bench.figure import HEADING, Figure, MeasurementError
from sim.bench.web.browser import PHONE, Tab, chromium, serving
from sim.errors import InputError
from sim.web import site

_LOADS = 5
_GAMES = 5
# A new profile keeps Chromium itself busy for about a second, with no page in it.
_SETTLE_MS = 2000
# South's first pile is a run, and north's king fits none of it before the queen.
_POSITION = "AcKcQcJcTc9c8c7c6c5c4c/3c,Ad,-,-,- - 2c | Kd,-,-,-,- - 2h"
_PLAYS = 10
_PLAYS_WATCHED = 30
_SETTLED_MS = 500
_FACES = "[data-place][data-side=face]"


@contextmanager
def _new_tab(browser: Browser) -> Iterator[Tab]:
    """On a phone that has never seen the site."""
    with browser.new_context(**PHONE) as context:
        context.add_init_script(path=Path(__file__).with_name("probe.js"))
        tab = Tab(context)
        tab.page.wait_for_timeout(_SETTLE_MS)
        yield tab


def _title_ms(browser: Browser, url: str, throttle: int) -> float:
    with _new_tab(browser) as tab:
        tab.devtools.send("Emulation.setCPUThrottlingRate", {"rate": throttle})
        tab.open(url)
        return _read(tab, "probe.titleMs")


def _answers_ms(browser: Browser, url: str, north: str) -> Iterator[float]:
    """From a touch's stamp until its card is on the spit pile."""
    with _new_tab(browser) as tab:
        tab.open(url + "?" + urlencode({"north": north, "position": _POSITION, "seed": 1}))
        pile = tab.button("south.1")
        for play in range(_PLAYS):
            # So that touches fall anywhere in a frame.
            tab.page.wait_for_timeout(random.uniform(250, 300))
            tab.tap(pile)
            tab.wait_for("play", count=play + 1)
            yield _read(tab, f"probe.answersMs[{play}]")


def _dropped_percent(browser: Browser, url: str) -> float:
    """Of the frames that fall due while anything is moving, as two quick bots play."""
    with _new_tab(browser) as tab:
        tab.open(url + "?south=hard&north=hard&seed=3")
        tab.wait_for("flip")
        tab.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        tab.page.evaluate("probe.countFrames()")
        for play in range(_PLAYS_WATCHED):
            tab.wait_for("play", count=play + 1)
        return 100 * (1 - _read(tab, "probe.framesShown / probe.framesDue"))


def _cards_percent(browser: Browser, url: str) -> float:
    """Of the screen, just after the first flip."""
    with _new_tab(browser) as tab:
        tab.open(url + "?north=human&seed=3")
        tab.tap(tab.button("south.left"), tab.button("north.left"))
        tab.wait_for("flip")
        tab.page.wait_for_timeout(_SETTLED_MS)
        boxes = [card.bounding_box() for card in tab.page.locator(_FACES).all()]
        area = sum(box["width"] * box["height"] for box in boxes if box)
        return float(100 * area / (PHONE["viewport"]["width"] * PHONE["viewport"]["height"]))


def _read(tab: Tab, expression: str) -> float:
    for _ in range(200):
        if value := tab.page.evaluate(expression):
            return float(value)
        tab.page.wait_for_timeout(50)
    raise MeasurementError(f"the page never gave {expression}")


def _figures(browser: Browser) -> Iterator[Figure]:
    files = site.build()
    size = sum(len(gzip.compress(data, 6)) for data in files.values())
    yield Figure("Every file, gzipped", size / 1000, "KB", at_most=500)
    with serving(files) as url:
        for throttle, name, budget in ((1, "unthrottled", None), (4, "throttled 4 times", 1500)):
            loads_ms = [_title_ms(browser, url, throttle) for _ in range(_LOADS)]
            yield Figure(f"To the title, {name}, median", median(loads_ms), "ms", at_most=budget)
        for north, name, usual_ms, slow_ms in (
            ("easy", "one player", 35, 35),
            ("human", "two players", 25, 40),
        ):
            times_ms = [ms for _ in range(_GAMES) for ms in _answers_ms(browser, url, north)]
            yield Figure(f"Touch to picture, {name}, median", median(times_ms), "ms", usual_ms)
            yield Figure("  95th percentile", quantiles(times_ms, n=20)[-1], "ms", slow_ms)
        yield Figure("Frames dropped, throttled 4 times", _dropped_percent(browser, url), "%", 5)
        yield Figure("Face-up cards' share", _cards_percent(browser, url), "%", at_least=35)


def main() -> int:
    missed = False
    try:
        with chromium() as browser:
            print(f"Headless Chromium {browser.version}, as a phone\n{HEADING}")
            for figure in _figures(browser):
                print(figure, flush=True)
                missed |= not figure.holds
    except (InputError, MeasurementError) as error:
        print(error, file=sys.stderr)
        return 2
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
