"""Pages of bad news: wrong settings, or a crash."""

from __future__ import annotations

from spit.play import SOUTH
from spit.scene.colours import FELT, PALE, WHITE
from spit.scene.kinds import AT_LEFT, HEADING, LABEL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.scene.scene import Scene

_ROWS, _LETTERS_IN_A_ROW, _MOST_LETTERS = 9, 32, 200


def show_problems(scene: Scene, page: str, footer: str) -> None:
    _show(scene, "CHECK SETTINGS.TOML", page, footer)


def show_crash(scene: Scene, cause: str, places: list[str], footer: str) -> None:
    _show(scene, "SPIT CRASHED", "\n".join([cause[:_MOST_LETTERS], " "] + places), footer)


def paginate(paragraphs: list[str]) -> list[str]:
    pages: list[list[str]] = []
    rows_left = 0
    for paragraph in paragraphs:
        rows = len(paragraph[:_MOST_LETTERS]) // _LETTERS_IN_A_ROW + 1
        if rows > rows_left:
            pages.append([])
            rows_left = _ROWS
        pages[-1].append(paragraph[:_MOST_LETTERS])
        rows_left -= rows
    return ["\n".join(page) for page in pages]


def _show(scene: Scene, heading: str, text: str, footer: str) -> None:
    scene.clear((SOUTH,))
    for kind, spot, words, colour in (
        (HEADING, ((8, 10, 304, 22), (4, 22, 192, 26)), heading, 0),
        (LABEL, ((8, 42, 304, 162), (6, 60, 188, 280)), text, WHITE),
        (LABEL, ((8, 214, 304, 18), (6, 356, 188, 36)), footer, PALE),
    ):
        place = scene.add(kind, SOUTH, spot)
        place.style = AT_LEFT
        place.show(words, colour, FELT)
