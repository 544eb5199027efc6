"""The scene: places, each of which says what is where. A painter shows whatever has changed."""

from __future__ import annotations

from spit.play import SEATS
from spit.play.buttons import PER_SEAT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from spit.scene.spots import Spot

# Whether a game is on.
NO_GAME, RUNNING, PAUSED = "none", "running", "paused"


class Place:
    """It belongs to `seat`, and is upright to the seat that it is `facing`.

    `spit.scene.kinds` says what its values mean. Touching it presses `button`, if it has one.
    `motion` is the places that it glides from and to, and the milliseconds that it takes. A
    painter may note that as its `finished_motion`.
    """

    detail = 0
    mark: Any = 0
    style = ""
    name = ""
    button: int | None = None
    is_two_way = False
    motion: tuple[Place, Place, int] | None = None
    finished_motion: tuple[Place, Place, int] | None = None

    def __init__(self, scene: Scene, kind: int, seat: int, spot: Spot) -> None:
        self.kind = kind
        self.seat = seat
        self.facing = seat if seat in scene.readers else 1 - seat
        self.spot = spot
        self.value: Any = None
        # The painter's own record of it.
        self.ink: Any = None
        self._scene = scene

    def show(self, value: int | str | None, detail: int = 0, mark: int | str = 0) -> None:
        if value != self.value or detail != self.detail or mark != self.mark:
            self.value, self.detail, self.mark = value, detail, mark
            self._change()

    def show_now(self, value: int | str | None, detail: int = 0, mark: int | str = 0) -> None:
        """Ahead of all else, since a player may be about to act on it."""
        self.value, self.detail, self.mark = value, detail, mark
        self._scene.urgent.append(self)

    def hide(self) -> None:
        if self.motion:
            self.motion = None
        if self.value is not None:
            self.value = None
            self._change()

    def move_to(self, spot: Spot) -> None:
        if spot != self.spot:
            self.spot = spot
            self._change()

    def glide(self, start: Place, end: Place, duration_ms: int) -> None:
        """It passes over everything else, and is then gone until it is hidden and shown again."""
        self.motion = (start, end, duration_ms)
        self._change()

    def _change(self) -> None:
        if self not in self._scene.changed:
            self._scene.changed.append(self)


class Scene:
    """A painter empties `urgent` and `changed`, and starts afresh whenever `number` moves on.

    `readers` are the seats that it speaks to. If there is only one, everything faces that seat.

    The rest is for a painter that also takes touches. `big_buttons` says what they do, if there is
    a table to slap. `is_race` says that a verdict may hang on who pressed first, and
    `is_contested` that a card may, while the big buttons can still be held. `game` is whether
    one is on, between how many `people`, and `is_practice` whether it is left out of the records.
    `can_tidy` says that holding both big buttons asks for a tidy.
    """

    def __init__(self) -> None:
        self.number = 0
        self.clear()

    def clear(self, readers: tuple[int, ...] = SEATS) -> None:
        self.number += 1
        self.readers = readers
        self.places: list[Place] = []
        self.urgent: list[Place] = []
        self.changed: list[Place] = []
        self.big_buttons = ""
        self.is_race = self.is_contested = self.is_practice = False
        self.has_choices = self.can_tidy = False
        self.game, self.people = NO_GAME, 0

    def add(self, kind: int, seat: int, spot: Spot, key: int | None = None) -> Place:
        """`key` is that of the seat's button which it presses. A bot's places press nothing."""
        place = Place(self, kind, seat, spot)
        if key is not None and seat in self.readers:
            place.button = seat * PER_SEAT + key
        self.places.append(place)
        return place

    def add_shared(self, kind: int, seat: int, spot: Spot) -> Place:
        """A card in the middle. It reads both ways up if two people have to read it."""
        place = self.add(kind, seat, spot)
        place.is_two_way = len(self.readers) == 2
        return place
