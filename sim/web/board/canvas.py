"""Stands in for `spit.ui.canvas`, and tells the page what to draw where."""

from spit.ui.canvas import Canvas, Collage

from spit.play.buttons import MENU, NAMES, PER_SEAT
from spit.scene.colours import FELT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from spit.ui.parts import Panel

    from sim.web.board.page import Page


class PageCanvas(Canvas):
    def __init__(self, panel: "Panel", page: "Page") -> None:
        super().__init__(_LabelPanel(panel, page))  # type: ignore[arg-type]
        # Each look-up would make a new proxy.
        self._sprite, self._fill, self._letters = page.sprite, page.fill, page.letters
        self._offer = page.offer

    def collage(self, families: tuple[str, ...], in_columns: bool = False) -> Collage:
        return _Collage(self, families, in_columns)

    def sprite(self, seat: int, x: int, y: int, family: str, index: int = 0, rows: int = 0) -> None:
        self._sprite(seat, x, y, family, int(index), rows)

    def fill(self, seat: int, x: int, y: int, width: int, height: int, colour: int = FELT) -> None:
        if width and height:
            self._fill(seat, x, y, width, height, colour)

    def letters(
        self,
        seat: int,
        x: int,
        y: int,
        width: int,
        style: str,
        letters: bytes,
        starts: "array[int]",
    ) -> None:
        self._letters(seat, x, y, width, style, letters.decode())

    def offer(self, seat: int, x: int, y: int, width: int, height: int, *keys: int) -> None:
        buttons = [NAMES[key if key == MENU else seat * PER_SEAT + key] for key in keys]
        self._offer(seat, x, y, width, height, " ".join(buttons))


class _Collage(Collage):
    def __init__(self, canvas: Canvas, families: tuple[str, ...], in_columns: bool) -> None:
        self._canvas, self._in_columns = canvas, in_columns
        self._lengths = [(family, canvas.art.families[family][2]) for family in families]

    def draw(self, seat: int, x: int, y: int, first: int, second: int, third: int = 0) -> None:
        self._indexes = [first, second, third]
        self.repeat(seat, x, y)

    def repeat(self, seat: int, x: int, y: int) -> None:
        for (family, length), index in zip(self._lengths, self._indexes):  # noqa: B905
            self._canvas.sprite(seat, x, y, family, index)
            x, y = (x + length, y) if self._in_columns else (x, y + length)


class _LabelPanel:
    """What `spit.ui.labels` needs. It sends a row at a time, which stays at the panel's size."""

    def __init__(self, panel: "Panel", page: "Page") -> None:
        self.buffer, self.display, self.light = panel.buffer, panel.display, panel.light
        self._page = page

    def send(self, seat: int, x: int, y: int, width: int, height: int, pixels: memoryview) -> None:
        self._seat, self._x, self._y = seat, x, y
        self.send_more(pixels)

    def send_more(self, pixels: memoryview) -> None:
        self._page.row(self._seat, self._x, self._y, bytes(pixels).hex())
        self._y += 1
