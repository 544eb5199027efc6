"""The page in a real Chromium, worked by touch. The page's tests use this too."""

import os
import shutil
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from threading import Thread
from typing import Any

from playwright.sync_api import Browser, BrowserContext, sync_playwright

from sim.bench.figure import MeasurementError
from sim.rig.entries import read_entry
from sim.web.server import Server

PHONE: dict[str, Any] = {
    "viewport": {"width": 390, "height": 844},
    "device_scale_factor": 3,
    "has_touch": True,
    "is_mobile": True,
}
# Chromium takes this name for the loopback, but not for a secure one: as on a local network.
INSECURE_HOST = "spit.test"
_NAMES = ("chromium", "chromium-browser", "google-chrome")
_FLAGS = [
    "--disable-gpu",
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
_PATIENCE_S = 30
_TRIES = 5

Point = tuple[float, float]


@contextmanager
def chromium() -> Iterator[Browser]:
    """The one that `CHROMIUM` names, or else one on PATH."""
    names = [os.environ["CHROMIUM"]] if os.environ.get("CHROMIUM") else _NAMES
    path = next(filter(None, map(shutil.which, names)), None)
    if path is None:
        raise MeasurementError(f"no {' or '.join(names)}: install Chromium, or set CHROMIUM")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=_FLAGS)


@contextmanager
def serving(files: Mapping[str, bytes]) -> Iterator[str]:
    """Yields the address, which is on the loopback."""
    with Server(files) as server:
        Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.port}/"
        finally:
            server.shutdown()


class Tab:
    """`log` is the game's, from the console, and `errors` is whatever else went wrong."""

    def __init__(self, context: BrowserContext) -> None:
        self.page = context.new_page()
        self.devtools = context.new_cdp_session(self.page)
        self.log: list[dict[str, Any]] = []
        self.errors: list[str] = []
        self._fingers: dict[int, Point] = {}
        self.page.on("console", lambda message: self._hear(message.type, message.text))
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))

    def open(self, url: str) -> None:
        self.page.goto(url)
        self.wait_until_running()

    def wait_until_running(self) -> None:
        self.page.wait_for_selector("[data-state=running] .view >> visible=true")

    def events(self, *names: str) -> list[dict[str, Any]]:
        return [entry for entry in self.log if entry["event"] in names]

    def wait_for(self, *names: str, count: int = 1) -> dict[str, Any]:
        """The last of `count` entries with these names."""
        end_s = time.monotonic() + _PATIENCE_S
        while len(self.events(*names)) < count:
            if time.monotonic() > end_s:
                raise MeasurementError(f"no {names} after {self.log[-3:]}; {self.errors}")
            self.page.wait_for_timeout(10)
        return self.events(*names)[count - 1]

    def button(self, name: str) -> Point:
        """Whatever presses it now, once there is something."""
        return self.middle(f'[data-button="{name}"]')

    def middle(self, selector: str) -> Point:
        """Of the first element that matches and can be seen."""
        for _ in range(_TRIES):
            # There is no box if the element is replaced while it is being measured.
            if box := self.page.locator(f"{selector} >> visible=true").first.bounding_box():
                return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        raise MeasurementError(f"{selector} does not stay on the page")

    def touch(self, *points: Point, stamp_s: float | None = None) -> list[int]:
        """Add fingers, all with one stamp: seconds since 1970, or now. Returns their numbers."""
        added = dict(enumerate(points, max(self._fingers, default=-1) + 1))
        self._fingers |= added
        self._dispatch("touchStart", self._fingers, stamp_s)
        return list(added)

    def move(self, finger: int, point: Point, stamp_s: float | None = None) -> None:
        self._fingers[finger] = point
        self._dispatch("touchMove", self._fingers, stamp_s)

    def lift(self, *fingers: int, stamp_s: float | None = None) -> None:
        """These fingers, or all."""
        lifted = {finger: self._fingers.pop(finger) for finger in fingers or [*self._fingers]}
        self._dispatch("touchEnd", lifted, stamp_s)

    def cancel(self) -> None:
        self._fingers.clear()
        self._dispatch("touchCancel", {})

    def tap(self, *points: Point) -> None:
        """Returns once the game has taken the presses, and would take the same again."""
        before = len(self.events("press"))
        # By their stamps it is a short tap, however busy this computer is.
        now_s = time.time()
        self.lift(*self.touch(*points, stamp_s=now_s), stamp_s=now_s + 0.001)
        self.wait_for("press", count=before + len(points))
        self.page.wait_for_timeout(30)

    def _dispatch(self, kind: str, fingers: dict[int, Point], stamp_s: float | None = None) -> None:
        points = [{"id": finger, "x": x, "y": y} for finger, (x, y) in fingers.items()]
        stamp = {} if stamp_s is None else {"timestamp": stamp_s}
        event = {"type": kind, "touchPoints": points, **stamp}
        self.devtools.send("Input.dispatchTouchEvent", event)

    def _hear(self, kind: str, text: str) -> None:
        if entry := read_entry(text):
            self.log.append(entry)
        elif kind == "error" or "Traceback" in text:
            self.errors.append(text)
