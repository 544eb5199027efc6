"""The page's painter. It tells JavaScript what has changed in the scene, as `scene.js` reads it."""

import json

from spit.play.buttons import NAMES
from spit.scene.kinds import BACK, CARD, EMPTY, FROM_SEAT, TURNING, TWIN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from spit.scene.scene import Place, Scene

# Both are in the order of `spit.scene.kinds`.
_KINDS = "card stack count stars picture hand race choice heading words label"
_MARKS = ",can play,can tidy,goes left,goes right,beaten,wrong,locked"
_KIND_NAMES, _MARK_NAMES = _KINDS.split(), _MARKS.split(",")
_FACELESS = {BACK: "back", EMPTY: "empty", TURNING: "turning"}


class Painter:
    def __init__(self, scene: "Scene", describe: "Callable[[str], None]") -> None:
        self._scene, self._describe = scene, describe
        self._number = self._places_told = self._glides = 0
        self._state: tuple[object, ...] = ()
        self._changed: list[Place] = []

    def is_moving(self) -> bool:
        """The browser carries a glide on by itself, so no stall would show in one."""
        return False

    def draw(self) -> bool:
        scene = self._scene
        if scene.number != self._number:
            self._number, self._places_told, self._changed = scene.number, 0, []
        if scene.urgent or scene.changed:
            self._changed += scene.urgent + scene.changed
            scene.urgent.clear()
            scene.changed.clear()
        return False

    def report(self) -> None:
        """Call after each pass."""
        self.draw()
        scene = self._scene
        state = (scene.number, scene.game, scene.big_buttons, scene.is_race, scene.is_contested)
        if state == self._state and not self._changed:
            return
        places = set(self._changed + scene.places[self._places_told :])
        self._state, self._changed, self._places_told = state, [], len(scene.places)
        news = {
            "number": scene.number,
            "readers": scene.readers,
            "game": scene.game,
            "people": scene.people,
            "bigButtons": scene.big_buttons,
            "isRace": scene.is_race,
            "isContested": scene.is_contested,
            "isPractice": scene.is_practice,
            "canTidy": scene.can_tidy,
            "changed": [self._told(place) for place in places if place in scene.places],
        }
        self._describe(json.dumps(news))

    def _told(self, place: "Place") -> dict[str, object]:
        told = {
            "index": self._scene.places.index(place),
            "kind": _KIND_NAMES[place.kind],
            "seat": place.seat,
            "facing": place.facing,
            "spot": {"wide": place.spot[0], "tall": place.spot[1]},
            "button": None if place.button is None else NAMES[place.button],
            "name": place.name,
            "style": place.style,
            "isTwoWay": place.is_two_way,
            "value": place.value,
            "detail": place.detail,
            "mark": place.mark,
            "motion": self._motion(place),
        }
        if place.kind == CARD:
            is_edged = place.mark >= FROM_SEAT
            told["value"] = _FACELESS.get(place.value, place.value)
            told["twins"], told["detail"] = divmod(place.detail, TWIN)
            told["mark"] = "" if is_edged else _MARK_NAMES[place.mark]
            told["edge"] = place.mark - FROM_SEAT if is_edged else None
        return told

    def _motion(self, place: "Place") -> dict[str, int] | None:
        """A place's `ink` is its latest motion, and the number that was given to that."""
        if not place.motion:
            return None
        if not place.ink or place.ink[0] is not place.motion:
            self._glides += 1
            place.ink = place.motion, self._glides
        start, end, duration_ms = place.motion
        index = self._scene.places.index
        return {"number": place.ink[1], "from": index(start), "to": index(end), "ms": duration_ms}
