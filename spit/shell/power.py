"""Spares the cells: dims and then sleeps when nobody is playing, and notices when they are flat."""

from __future__ import annotations

from spit.scene import sound

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.screens.kit import Kit

_DIM_US = 60_000_000
_DIM_PERCENT = 15
_SLEEP_US = 300_000_000
_FLAT_SLEEP_US = 10_000_000
_BATTERY_US = 2_000_000


class Power:
    """Set `idle_us` to 0 at each press."""

    def __init__(self, kit: Kit) -> None:
        self.idle_us = 0
        self.asleep = False
        self._panel = kit.device.panel
        self._battery = kit.device.battery
        self._kit = kit
        self._unmeasured_us = 0
        self._percent = 0
        kit.is_battery_low = not self._battery.bars
        self.update(0, True)

    def update(self, elapsed_us: int, may_idle: bool) -> None:
        """Set the panel and its backlight as they should now be."""
        self.idle_us = min(self.idle_us + elapsed_us, _SLEEP_US) if may_idle else 0
        asleep = self.idle_us >= (_FLAT_SLEEP_US if self._battery.flat else _SLEEP_US)
        if asleep != self.asleep:
            self.asleep = asleep
            (self._panel.sleep if asleep else self._panel.wake)()
        elif not asleep:
            self._panel.keep_awake()

        dim = self.idle_us >= _DIM_US
        percent = 0 if asleep else _DIM_PERCENT if dim else self._kit.options.brightness()
        if percent != self._percent:
            self._percent = percent
            self._panel.light(percent)

    def watch_battery(self, elapsed_us: int, in_play: bool) -> bool:
        """Returns whether the cells have just gone flat."""
        self._unmeasured_us += elapsed_us
        if self._unmeasured_us < _BATTERY_US:
            return False
        self._unmeasured_us = 0
        battery = self._battery
        bars, was_flat = battery.bars, battery.flat
        battery.measure()
        self._kit.is_battery_low = not battery.bars
        if bars and not (battery.bars or in_play or self.asleep):
            self._kit.sound.play(sound.BATTERY)
        return battery.flat and not was_flat
