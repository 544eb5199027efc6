"""Goes in front of code.py on the board, and has the piezo on for each step of a motion."""

from spit.shell.loop import Loop

_start = Loop.start


def _mark_steps_and_start(self: Loop) -> None:
    painter, scene, pwm = self._painter, self._kit.scene, self._kit.device.piezo.pwm
    draw = painter.draw

    def mark_and_draw() -> bool:
        # A played card is drawn all at once, and is timed as a play.
        if scene.urgent or not painter.is_moving():
            return draw()
        assert pwm
        pwm.duty_cycle = 0x8000
        has_drawn = draw()
        pwm.duty_cycle = 0
        return has_drawn

    painter.draw = mark_and_draw  # type: ignore[method-assign]
    _start(self)


Loop.start = _mark_steps_and_start  # type: ignore[method-assign]
