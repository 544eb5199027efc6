"""The whole program, from power-on to a crash: a generator of passes that never blocks."""

from __future__ import annotations

from spit.device.handheld import Handheld
from spit.scene.scene import Scene
from spit.shell.loading import Loader
from spit.shell.loop import Loop

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Iterator

    from spit.shell.loop import Painter
    from spit.shell.opening import Opening


def passes(make_painter: Callable[[Scene], Painter] | None = None) -> Generator[float, None, None]:
    """Yields how many seconds to sleep before the next pass. Close it to switch off.

    With no other painter, the panel is painted. A crash is shown on the screen. An error that means
    missing or damaged files is raised.
    """
    loader, scene = Loader(), Scene()
    opening = _opening()
    device, _heap_anchor = opening.device, opening.heap_anchor
    try:
        painter = make_painter(scene) if make_painter else _panel_painter(scene, device)
        try:
            kit = opening.kit(scene, loader, painter)
            first = yield from opening.first_route(kit, painter)
            loop = Loop(kit, painter, loader, opening.least_sleep_s)
            del opening
            # The first screen is loaded while the panel wakes.
            loop.open(first)
            del first
            yield device.panel.settling_s()
            loop.start()
            while True:
                yield loop.step()
        except ImportError:
            raise
        except Exception as error:
            # The crash may have been for want of memory, and showing it takes some.
            loop = kit = None  # type: ignore[assignment]
            device.stop()
            scene.clear()
            loader.drop_all_but()
            yield from _show_crash(error, device, scene, painter)
    finally:
        device.stop()
        device.panel.deinit()


# Each of these is needed only once, so its code is loaded late and is dropped again.


def _opening() -> Opening:
    from spit.shell.opening import Opening

    return Opening()


def _panel_painter(scene: Scene, device: Handheld) -> Painter:
    from spit.panel.painter import Painter

    return Painter(scene, device.panel)


def _show_crash(
    error: Exception, device: Handheld, scene: Scene, painter: Painter
) -> Iterator[float]:
    from spit.shell.crash import show_and_restart

    return show_and_restart(error, device, scene, painter)
