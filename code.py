"""Spit. CircuitPython runs this file at power-on, and so do the simulator and the web page."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator

    from spit.scene.scene import Scene
    from spit.shell.loop import Painter


def start(
    make_painter: "Callable[[Scene], Painter] | None" = None,
) -> "Generator[float, None, None]":
    """A web page cannot sleep, so it calls this and waits between passes in its own way."""
    from spit.shell.program import passes

    return passes(make_painter)


if __name__ == "__main__":
    import time

    try:
        program = start()
        try:
            for seconds in program:
                time.sleep(seconds)
        finally:
            program.close()
    except Exception as error:
        import sys

        # Compiled files may be of a format that this firmware cannot read, so a compiled drive
        # has the source of the next screen in /rescue.
        sys.path.insert(0, "/rescue")
        for module in [name for name in sys.modules if name.startswith("spit")]:
            del sys.modules[module]
        from spit.device.rescue import ask_for_deploy

        ask_for_deploy(error)
