"""What any view is given."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.scene.scene import Scene
    from spit.scene.sound import Sound
    from spit.stored.options import Options


class Stage:
    """`resolution_us` is the least gap that the buttons can tell. `held` has a bit for each one
    that is down.

    `rival` is the name of the bot opposite, if one person is playing one. `bests` has the words for
    a record that each seat broke in the latest race.
    """

    def __init__(self, scene: Scene, sound: Sound, options: Options) -> None:
        self.scene = scene
        self.sound = sound
        self.options = options
        self.resolution_us = 1
        self.held = 0
        self.is_battery_low = False
        self.rival: str | None = None
        self.bests = ["", ""]
