"""What a screen must answer."""

from __future__ import annotations

from spit.scene.kinds import PICTURE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.buttons import Press
    from spit.scene.scene import Place
    from spit.scene.spots import Spot
    from spit.screens.kit import Kit
    from spit.screens.routes import Route

_GAUGE = ((290, 4, 28, 13), (172, 6, 24, 12))


class Screen:
    """Input reaches a screen with its time stamp, so menus replay as exactly as games do.

    The kit's clock reads 0 as it opens. `capture_us` and the times of presses are not yet read by
    that clock, and must not be kept. While it is `in_play`, the loop hardly sleeps.
    """

    in_play = False
    dims = True

    def __init__(self, kit: Kit, route: Route) -> None:
        self.kit = kit
        self.scene = kit.scene
        self.seat = route.seat
        self._gauges: list[Place] = []

    def run_until(self, capture_us: int) -> Route | None:
        """Run timers. No press from before then is still to come."""
        return None

    def press(self, presses: list[Press]) -> Route | None:
        """Take the presses of one sample."""
        return None

    def hold_menu(self, capture_us: int) -> Route | None:
        return None

    def skip(self, from_capture_us: int, to_capture_us: int) -> None:
        """The presses between these times were lost."""

    def update(self, now_us: int) -> bool:
        """Work on the scene, on every pass. Returns whether to be called again before painting."""
        battery = self.kit.device.battery
        for gauge in self._gauges:
            gauge.show("gauge" if battery.millivolts else None, battery.bars)
        return False

    def is_idle(self, now_us: int) -> bool:
        """Whether nobody would notice a stall, to save the records or to collect garbage."""
        return True

    def keep(self, now_us: int) -> bool:
        """Put in the records what should outlast a power-off. Returns whether anything happened."""
        return False

    def undecided_us(self) -> int | None:
        """The capture's time of a press whose event is still to come, for which the log waits."""
        return None

    def clear(self, readers: tuple[int, ...], gauge: Spot | None = _GAUGE) -> None:
        """Begin a new scene, with a battery gauge for each reader."""
        self.scene.clear(readers)
        self._gauges = [self.scene.add(PICTURE, seat, gauge) for seat in readers] if gauge else []

    def put(
        self, kind: int, spot: Spot, value: int | str, detail: int = 0, mark: int | str = 0
    ) -> None:
        """Show every reader something that will not change."""
        for seat in self.scene.readers:
            self.scene.add(kind, seat, spot).show(value, detail, mark)
