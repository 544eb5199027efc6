"""Draws the docs' picture of the page: the title, a game for two, a game alone and a slap."""

import sys
from collections.abc import Iterator
from io import BytesIO
from urllib.parse import urlencode

from PIL import Image, ImageDraw
from playwright.sync_api import Browser

from sim.bench.web.browser import PHONE, Tab, chromium, serving
from sim.web import site

_BEZEL, _GAP, _RADIUS = 12, 28, 20
_LAST_CARD = "7h,-,-,-,- 2c3c4c5c6c 9hThJhQhKhAh8c | 9d,Qs/Kd,-,-,- Js 2d3d4d5d6d7d8d7s6s5s4s3s2s"


def _in_a_case(tab: Tab) -> Image.Image:
    tab.page.wait_for_timeout(500)
    shot = Image.open(BytesIO(tab.page.screenshot())).reduce(PHONE["device_scale_factor"])
    case = Image.new("RGBA", (shot.width + 2 * _BEZEL, shot.height + 2 * _BEZEL))
    box = (0, 0, case.width - 1, case.height - 1)
    ImageDraw.Draw(case).rounded_rectangle(box, _RADIUS + _BEZEL, "#08090b")
    glass = Image.new("L", shot.size)
    ImageDraw.Draw(glass).rounded_rectangle((0, 0, *shot.size), _RADIUS, 255)
    case.paste(shot, (_BEZEL, _BEZEL), glass)
    return case


def _phones(browser: Browser, url: str) -> Iterator[Image.Image]:
    def visit(**asked: str) -> Tab:
        tab = Tab(browser.new_context(**PHONE))
        tab.open(url + "?" + urlencode({"seed": 3} | asked))
        tab.page.evaluate("document.getElementById('notices').remove()")
        return tab

    yield _in_a_case(visit())
    for north, callers in (("human", ("south", "north")), ("rung2", ("south",))):
        tab = visit(north=north)
        tab.tap(*(tab.button(f"{seat}.left") for seat in callers))
        tab.wait_for("flip")
        yield _in_a_case(tab)
        tab.page.close()
    tab = visit(position=_LAST_CARD)
    tab.tap(tab.button("south.1"))
    slaps = tab.button("south.right"), tab.button("north.left")
    tab.wait_for("cue")
    tab.page.wait_for_timeout(200)
    for slap in slaps:
        tab.tap(slap)
    yield _in_a_case(tab)


def main(path: str) -> None:
    with chromium() as browser, serving(site.build()) as url:
        phones = list(_phones(browser, url))
    width, height = phones[0].size
    row = Image.new("RGBA", ((width + _GAP) * len(phones) - _GAP, height))
    for number, phone in enumerate(phones):
        row.paste(phone, (number * (width + _GAP), 0))
    row.save(path, optimize=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
