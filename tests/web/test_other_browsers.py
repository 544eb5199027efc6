"""A whole game by mouse in Firefox and in WebKit, as Debian packages them."""

import time

import pytest

from sim.rig.entries import read_entry
from tests.web.drivers import firefox, until, webkit
from tests.web.hands import a_play

pytestmark = pytest.mark.web
LISTEN = """
  window.lines = [];
  console.log = line => window.lines.push(line);
  addEventListener("error", ({ message }) => window.lines.push(message));
  return true;
"""
MIDDLE = """
  const box = document.querySelector(arguments[0])?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
"""


@pytest.mark.parametrize("start", [firefox, webkit])
def test_a_game_of_speed_from_the_title_to_its_result(start, url, tmp_path):
    with start(tmp_path) as browser:

        def click(button):
            browser.click(*until(lambda: browser.run(MIDDLE, f'[data-button="{button}"]')))

        def events(*names):
            entries = [read_entry(line) or {"event": line} for line in browser.run("return lines")]
            return [entry for entry in entries if entry["event"] in names]

        def tables():
            return events("deal", "flip", "play", "end")

        browser.go(url + "?seed=1")
        until(lambda: browser.run("return document.body.dataset.state === 'running'"))
        browser.run(LISTEN)
        click("south.3")
        while not tables():
            time.sleep(0.5)
            click("south.1")
            until(lambda: len(events("press")) > 1)
        while not events("end"):
            before = tables()
            move = a_play(before[-1]["position"])
            for button in [move] if move else ["south.left", "north.left"]:
                click(button)
            until(lambda before=before: len(tables()) > len(before))

        winner = events("end")[0]["winner"]
        assert [play["seat"] for play in events("play")].count(winner) == 20
        until(lambda: "YOU WIN" in browser.run("return document.body.innerText"))
        assert all(map(read_entry, browser.run("return lines")))
        assert browser.run("return localStorage['spit-nvm-1']").strip("f")
