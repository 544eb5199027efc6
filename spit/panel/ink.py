"""The painter's record of what one place has put on the panel."""

from __future__ import annotations

from spit.scene.spots import HEIGHT, WIDTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.scene.scene import Place
    from spit.scene.spots import Spot

    # Left, top, right and bottom, as south sees them.
    Area = tuple[int, int, int, int]


class Ink:
    """A place is drawn as tiles, which between them cover its `area`.

    `tiles` has a key for each that is on the panel, and `shape` for how they are laid out. `damage`
    is an area that something else has drawn on. `is_whole` is False until all of it is right.
    """

    # The glide that it is on, its first and last corners, when it began, and when it last moved.
    motion: tuple[Place, Place, int] | None = None
    path = (0, 0, 0, 0)
    began_ms = moved_ms = 0

    def __init__(self) -> None:
        self.tiles: list[object] = []

    def begin(self, place: Place) -> None:
        """Be the record of this place, which has nothing on the panel."""
        self.tiles.clear()
        self.area: Area | None = None
        self.damage: Area | None = None
        self.shape: object = None
        self.is_whole = False
        self.spot: Spot = place.spot
        # The place's corner, as the seat that it faces sees the screen.
        self.x, self.y = corner_of(place, place.facing)

    def move_to(self, x: int, y: int, facing: int) -> None:
        """All of its tiles are then to be drawn again."""
        sign = -1 if facing else 1
        across, down = sign * (x - self.x), sign * (y - self.y)
        if self.area:
            left, top, right, bottom = self.area
            self.area = (left + across, top + down, right + across, bottom + down)
        self.x, self.y, self.is_whole = x, y, False
        self.tiles.clear()

    def spoil(self, area: Area) -> None:
        old = self.damage
        if old:
            left, top = min(old[0], area[0]), min(old[1], area[1])
            area = (left, top, max(old[2], area[2]), max(old[3], area[3]))
        self.damage, self.is_whole = area, False


def corner_of(place: Place, facing: int) -> tuple[int, int]:
    """Its far left corner, as that seat sees the screen."""
    x, y, width, height = place.spot[0]
    return (x, y) if place.seat == facing else (WIDTH - x - width, HEIGHT - y - height)


def area_of(facing: int, x: int, y: int, width: int, height: int) -> Area:
    if facing:
        return WIDTH - x - width, HEIGHT - y - height, WIDTH - x, HEIGHT - y
    return x, y, x + width, y + height


def overlap(one: Area, other: Area) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]
