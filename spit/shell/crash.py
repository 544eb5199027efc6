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

_PLACES = "/spit/places.txt"
_BRIGHTNESS = 80
# How a linked file's name begins in a traceback.
_STAMP = '"spit-'
# Their messages may have a name that the linker has respelt.
_NAMING_ERRORS = ("AttributeError", "NameError", "TypeError")


def show_and_restart(
    error: Exception, device: Handheld, scene: Scene, painter: Painter
) -> Iterator[float]:
    """Yields seconds to sleep."""
    report = "".join(traceback.format_exception(error)).strip()
    print(report)
    yield device.panel.settling_s()
    menu = device.button_pins[MENU]
    lines = [line.strip() for line in report.split("\n")]
    places = [_place(line) for line in reversed(lines) if line.startswith('File "')]
    cause = lines[-1]
    if _STAMP in report and cause.partition(":")[0] in _NAMING_ERRORS:
        cause += " (spit-sim trace gives the true names)"
    show_crash(scene, cause, places, f"Press {'menu' if menu else 'the left button'} to restart")
    while painter.draw():
        pass
    device.panel.light(_BRIGHTNESS)
    device.panel.wake()
    pin = menu or device.button_pins[LEFT]
    assert pin
    yield from restart_on_tap(pin)


def _place(frame: str) -> str:
    """A line of a traceback as the source's folder, file and line."""
    _, path, rest = frame.split('"', 2)
    number = int(rest.split(",")[1].split()[1])
    if _STAMP in frame:
        starts = _starts(path)
        for at in range(len(starts) - 2, -1, -2):
            if int(starts[at]) < number:
                return f"{starts[at + 1]}.py, line {number - int(starts[at])}"
    return f"{'/'.join(path.split('/')[-2:])}, line {number}"


def _starts(stamp: str) -> list[str]:
    """In turn, how many lines come before each module of a linked file, and its name."""
    try:
        with open(_PLACES) as file:
            for line in file:
                if line.startswith(stamp):
                    return line.split()[1:]
    except OSError:
        pass
    return []
