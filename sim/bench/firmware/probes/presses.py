"""Goes in front of code.py on the board, and turns the piezo on or off at each press."""

from spit.shell.loop import Loop

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.screens.routes import Route

_deliver = Loop.deliver


def _mark_and_deliver(self: Loop) -> "Route | None":
    pwm = self._kit.device.piezo.pwm
    assert pwm
    pwm.duty_cycle = 0 if pwm.duty_cycle else 0x8000
    return _deliver(self)


Loop.deliver = _mark_and_deliver  # type: ignore[method-assign]
