"""The cup: two people play first to three wins, across games."""

from __future__ import annotations

from spit.scene.kinds import PICTURE, STARS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.scene.scene import Scene

CUP_WINS = 3


def show_cup(scene: Scene, wins: list[int], y: int, tall_y: int) -> None:
    """To each reader, with their own wins to its right."""
    for seat in scene.readers:
        words = f"The cup: you {wins[seat]}, they {wins[1 - seat]}"
        scene.add(PICTURE, seat, ((147, y, 26, 26), (88, tall_y, 24, 24))).show("cup", 0, words)
        for owner, x, tall_x in ((1 - seat, 66, 14), (seat, 176, 114)):
            spot = ((x, y, 78, 26), (tall_x, tall_y, 72, 24))
            scene.add(STARS, seat, spot).show(wins[owner], CUP_WINS, owner)
