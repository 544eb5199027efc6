"""What the flat drawings of the breadboards, the arcade box and the display pack share."""

from PIL import Image, ImageDraw

from .. import circuit, layout
from ..layout import Place, Point
from .callouts import font

_WIDTH_PX = 2800  # twice the picture's, to smooth its edges
COLOURS = {
    "BK": "#18181a",
    "OG": "#f57c00",
    "BU": "#1f6fe0",
    "RD": "#e02020",
    "YE": "#f0d000",
    "GN": "#18a040",
    "VT": "#8a3ad0",
    "GY": "#8a8a90",
    "WH": "#ffffff",
    "BN": "#80501e",
    "PK": "#ff70b0",
}
INK = "#15151a"


class Plan:
    """Draws in millimetres, with north at the top. `edges` are left, bottom, right and top."""

    def __init__(self, edges: tuple[float, float, float, float]) -> None:
        self._left, bottom, right, self._top = edges
        self._scale = _WIDTH_PX / (right - self._left)
        self.image = Image.new("RGB", (_WIDTH_PX, self._px(self._top - bottom)), "white")
        self._pen = ImageDraw.Draw(self.image)

    def _px(self, length_mm: float) -> int:
        return round(length_mm * self._scale)

    def _xy(self, at: Point) -> tuple[int, int]:
        return self._px(at[0] - self._left), self._px(self._top - at[1])

    def box(self, at: Point, size_mm: Point, colour: str, corner_mm: float = 0) -> None:
        (x, y), (width, height) = at, size_mm
        ends = self._xy((x - width / 2, y + height / 2)), self._xy((x + width / 2, y - height / 2))
        self._pen.rounded_rectangle(ends, self._px(corner_mm), colour)

    def dot(self, at: Point, diameter_mm: float, colour: str) -> None:
        self._pen.circle(self._xy(at), self._px(diameter_mm / 2), colour)

    def line(self, points: list[Point], width_mm: float, colour: str) -> None:
        self._pen.line([self._xy(at) for at in points], colour, self._px(width_mm), "curve")

    def text(self, at: Point, words: str, size_mm: float, colour: str = INK) -> None:
        self._pen.text(self._xy(at), words, colour, font(self._px(size_mm)), "mm")

    def tag(self, at: Point, words: str, size_mm: float = 3) -> None:
        """Text on a ground of its own."""
        width_mm = font(self._px(size_mm)).getlength(words) / self._scale
        self.box(at, (width_mm + 1.4, size_mm + 0.9), "#fff3b0", 0.6)
        self.text(at, words, size_mm)

    def upright(self, at: Point, words: str, size_mm: float, colour: str) -> None:
        """Text that reads up the page."""
        side = self._px(size_mm * 5)
        ink = Image.new("L", (side, side))
        ImageDraw.Draw(ink).text((side / 2, side / 2), words, 255, font(self._px(size_mm)), "mm")
        x, y = self._xy(at)
        self.image.paste(colour, (x - side // 2, y - side // 2), ink.rotate(90))

    def picture(self, image: Image.Image, size_mm: Point, at: Point = (0, 0)) -> None:
        resized = image.resize((self._px(size_mm[0]), self._px(size_mm[1])))
        self.image.paste(resized, self._xy((at[0] - size_mm[0] / 2, at[1] + size_mm[1] / 2)))


def pico(plan: Plan, place: Place) -> None:
    """Chips up, lying across the page."""
    plan.box(place.at, layout.PICO_MM, "#1c7a3e", 0.8)
    plan.box(place.locate((24.5, 0)), (5.6, 5.6), "#b4b8be")
    plan.text(place.locate((24.5, 0)), "USB", 2.2)
    # Nearer the middle than the real button, to keep clear of the pins' names.
    plan.box(place.locate((layout.BOOTSEL_ON_PICO[0], 1.7)), (4.25, 2.6), "#d03080", 0.8)
    plan.text(place.locate((layout.BOOTSEL_ON_PICO[0], -1.2)), "BOOTSEL", 2, "#ffc0e0")
    for number, name in circuit.PICO_PIN_NAMES.items():
        along, side = (21 - number, 1) if number <= 20 else (number - 20, -1)
        x, y = (along - 10.5) * layout.PIN_PITCH_MM, side * layout.PICO_ROWS_MM / 2
        plan.dot(place.locate((x, y)), 1.7, "#e0c050")
        plan.upright(place.locate((x, y * 0.62)), name, 1.8, "white")
