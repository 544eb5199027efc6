"""Every picture, and how to draw it.

Drawing is slow and its pixels vary, so each picture is known by a digest of what it shows.
"""

import hashlib
import io
import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any

import pypdfium2
from PIL import Image
from wireviz import wireviz

from spit.device import pins

from .. import arcade, breadboard, kicad, wiring
from ..bodies import Body
from . import arcade_plan, breadboard_plan, overviews, pack_plan, steps
from .scene import Scene
from .stock import Stock

SCREENSHOT = Path(__file__).parents[3] / "tests/game/screens/table.png"


@dataclass(frozen=True)
class Picture:
    name: str
    digest: str  # leaves out the screenshot, which the game may change at any time
    draw: Callable[[], Image.Image]
    shows_game: bool = False

    def save(self, folder: Path) -> None:
        image = self.draw().convert("RGB")
        if self.name.endswith(".png"):
            image.quantize(256, Image.Quantize.FASTOCTREE).save(folder / self.name, optimize=True)
        else:
            image.save(folder / self.name, quality=85, optimize=True)


def every(design: Path) -> Iterator[Picture]:
    """The pictures of the design whose kicad/, order/ and case/ are in this folder."""
    schematic = (design / "kicad" / f"{kicad.PROJECT}.kicad_sch").read_text()
    yield Picture("schematic.png", _digest(schematic), partial(_page, design / "order"))
    for name, harness in (
        ("buttons", wiring.buttons()),
        ("display", wiring.handheld_display()),
        ("ili9341", wiring.arcade_display()),
    ):
        yield Picture(f"wiring-{name}.png", _digest(harness), partial(_wiring, harness))

    holes = arcade.BUTTONS, arcade.SOUND_HOLE, arcade.SOUND_HOLE_MM
    windows = [module.window_mm for module in arcade.MODULES]
    lid = repr((arcade.LID_MM, arcade.MODULES, arcade.PICO, holes, windows))
    yield Picture("arcade-top.png", _digest(lid), partial(arcade_plan.top, SCREENSHOT), True)
    yield Picture("arcade-underside.png", _digest(lid, pins.BUTTONS), arcade_plan.underside)

    draw_pack = partial(pack_plan.draw, SCREENSHOT.with_name("snap-pair.png"))
    yield Picture("display-pack.png", _digest(pack_plan.BUTTONS), draw_pack)

    routes = [breadboard.route(wire) for wire in breadboard.WIRES]
    plan = repr((breadboard.BOARDS, breadboard.LEGS, breadboard.WIRES, routes))
    for stage in breadboard_plan.STAGES:
        draw = partial(breadboard_plan.draw, stage, SCREENSHOT)
        yield Picture(f"breadboard-{stage}.png", _digest(plan, stage), draw, stage == "done")

    board = design / "kicad" / f"{kicad.PROJECT}.kicad_pcb"
    board_digest = _digest(board.read_text())
    stock = Stock(design)
    for scene in (*overviews.scenes(stock), *steps.scenes(stock)):
        shown = [(_measure(item.body), item.shift) for item in scene.shown]
        staging = repr((scene.view, scene.notes, scene.arrows))
        digest = _digest(scene.has("board") and board_digest, shown, staging)
        yield Picture(f"{scene.name}.jpg", digest, partial(_render, scene, board), scene.lit)


def screenshot_digest() -> str:
    return _digest(SCREENSHOT.read_bytes().hex())


def _digest(*inputs: object) -> str:
    return hashlib.sha256(json.dumps(inputs).encode()).hexdigest()[:16]


@cache
def _measure(body: Body) -> tuple[str, list[int]]:
    # The offset keeps round figures away from the points where rounding could go either way.
    box = body.solid.bounding_box()
    figures = *box.min, *box.max, body.solid.volume / 10
    return body.colour, [round(value * 10 + 0.123) for value in figures]


def _page(order: Path) -> Image.Image:
    image: Image.Image = pypdfium2.PdfDocument(order / "schematic.pdf")[0].render(2).to_pil()
    return image


def _wiring(harness: dict[str, Any]) -> Image.Image:
    return Image.open(io.BytesIO(wireviz.parse(harness, return_types="png")))


def _render(scene: Scene, board: Path) -> Image.Image:
    # Imported late, as it loads OpenGL, which merely checking the pictures does not need.
    from . import render

    return render.draw(scene, board, SCREENSHOT)
