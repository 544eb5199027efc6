"""After a crash: prints it, shows it, and restarts the board when a button is tapped."""

from __future__ import annotations

import traceback

from spit.device.restart import restart_on_tap
from spit.play.buttons import LEFT, MENU
from spit.screens.notice import show_crash

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from spit.device.handheld import Handheld
    from spit.scene.scene import Scene
    from spit.shell.loop import Painter

_BRIGHTNESS = 80


def show_and_restart(
    error: Exception, device: Handheld, scene: Scene, painter: Painter
) -> Iterator[float]:
    """Yields seconds to sleep."""
    report = "".join(traceback.format_exception(error)).strip()
    print(report)
    yield device.panel.settling_s()
    menu = device.button_pins[MENU]
    show_crash(scene, report, f"Press {'menu' if menu else 'the left button'} to restart")
    while painter.draw():
        pass
    device.panel.light(_BRIGHTNESS)
    device.panel.wake()
    yield from restart_on_tap(menu or device.button_pins[LEFT])
