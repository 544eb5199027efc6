"""Two touches on a line of time, which starts at the whole reaction and closes in on the gap."""

from __future__ import annotations

from spit.ui.colours import GREEN, PALE, SEAT_COLOURS
from spit.ui.layout import COIN_SIZE, WIDTH
from spit.ui.text import AT_LEFT, AT_RIGHT, Line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.race import Race
    from spit.ui.stage import Stage

CLOSE_US = 10_000
CLOSE = (1047, 90, 1175, 80, 1319, 70, 1568, 60, 1760, 60, 2093, 50, 2349, 50, 2637, 50, 3136, 120)
# The whole reaction is held for a moment. Then each frame shows three quarters of the one before.
_HOLD_US, _FRAME_US = 250_000, 30_000
_LEAST_FRAMES, _MOST_FRAMES = 5, 36
_TOSS_FRAMES = 10
_CUE_X, _LAST_X, _MIDDLE_X = 8, 290, WIDTH // 2
_HEIGHT, _MARK = COIN_SIZE, 6
# The gap ends this wide, and wider for each digit of it, so that a close race still looks close.
_LEAST_GAP, _GAP_A_DIGIT, _WIDEST_GAP = 4, 15, 96


class PhotoFinish:
    """For one seat, from a race in which both touched. `words` says how it was won."""

    def __init__(self, stage: Stage, seat: int, race: Race, y: int) -> None:
        self._stage, self._seat, self._race, self._y = stage, seat, race, y
        touches = self._touches_us = [time_us or 0 for time_us in race.reactions_us]
        counted = self._counted_us = [
            touches[0] - race.starts_us[0],
            touches[1] - race.starts_us[1],
        ]
        gap_us, least_us = abs(counted[0] - counted[1]), stage.resolution_us
        self._unit_us = max(1 if gap_us < 1000 else 100 if gap_us < CLOSE_US else 1000, least_us)
        self._is_tie = counted[0] == counted[1]
        self.is_close = abs(counted[0] - counted[1]) < CLOSE_US
        self.is_settled = False
        self.words = self._how_won()

        self._first_us = min(counted)
        self._spread_us = max(touches) - self._first_us
        shown_us = max(self._spread_us, least_us)
        width = min(_LEAST_GAP + _GAP_A_DIGIT * len(str(shown_us)), _WIDEST_GAP)
        # Microseconds to 1,024 pixels, at the first frame and the last.
        self._start_scale = max(max(touches), least_us) * 1024 // (_LAST_X - _CUE_X)
        self._end_scale = shown_us * 1024 // width
        self._frames, scale = _LEAST_FRAMES, self._start_scale // 4
        while scale > self._end_scale and self._frames < _MOST_FRAMES:
            self._frames, scale = self._frames + 1, scale * 3 // 4
        self._frame = -1
        if self.is_close:
            stage.sound.play(CLOSE)

    def draw(self, now_us: int) -> bool:
        """Draw the frame that is due, if it is a new one."""
        since_us = now_us - self._race.cue_us - max(self._touches_us) - _HOLD_US
        last = self._frames + (_TOSS_FRAMES if self._is_tie else 0)
        frame = min(max(since_us // _FRAME_US, 0), last)
        if frame == self._frame:
            return False
        if self._frame < self._frames:
            self._draw_line(min(frame, self._frames))
        if frame > self._frames:
            side = self._race.winner ^ (last - frame) // 2 % 2
            self._stage.canvas.sprite(self._seat, _MIDDLE_X - COIN_SIZE // 2, self._y, "coin", side)
        self._frame, self.is_settled = frame, frame == last
        return True

    def _how_won(self) -> str:
        winner = self._race.winner
        starts_us = self._race.starts_us
        ahead = self._units(1 - winner) - self._units(winner)
        ahead += (starts_us[winner] - starts_us[1 - winner]) // self._unit_us
        if self._is_tie:
            return "WIN A DEAD HEAT"
        if self._touches_us[winner] >= self._touches_us[1 - winner]:
            return "WIN BY HEAD START"
        return f"WIN BY {self._figures(ahead)} ms" if ahead else "WIN BY UNDER 1 ms"

    def _units(self, seat: int) -> int:
        return (self._touches_us[seat] + self._unit_us // 2) // self._unit_us

    def _figures(self, units: int) -> str:
        """In milliseconds, to as many places as the gap needs and the buttons can tell."""
        time_us = units * self._unit_us
        places = 3 if self._unit_us < 100 else 1 if self._unit_us < 1000 else -1
        return f"{time_us // 1000}.{time_us % 1000:03d}"[: len(str(time_us // 1000)) + 1 + places]

    def _draw_line(self, frame: int) -> None:
        is_last, middle_us = frame == self._frames, self._first_us + self._spread_us // 2
        scale, middle_x = self._end_scale, _MIDDLE_X
        if not is_last:
            part = frame / self._frames
            scale = max(int(self._start_scale * (scale / self._start_scale) ** part), 1)
            start_x = _CUE_X + middle_us * 1024 // self._start_scale
            middle_x = int(start_x + (middle_x - start_x) * min(2 * part, 1))
        # Where the cue would be, which is soon far off the screen.
        cue_x = middle_x * scale - (2 * self._first_us + self._spread_us) * 512
        touches_x = [(cue_x + time_us * 1024) // scale for time_us in self._touches_us]
        counted_x = [(cue_x + time_us * 1024) // scale for time_us in self._counted_us]

        self._stage.canvas.fill(self._seat, 0, self._y, WIDTH, _HEIGHT)
        if is_last:
            self._bar(min(counted_x), max(counted_x), 11, 4, GREEN)
            self._write_times(min(counted_x), max(touches_x))
        else:
            self._draw_ruler(cue_x, scale)
        # This seat's mark is the nearer one, so that neither hides the other.
        for seat, top in ((self._seat, 10), (1 - self._seat, 0)):
            x, colour = touches_x[seat] - _MARK // 2, SEAT_COLOURS[seat]
            self._bar(x, x + _MARK, top, _HEIGHT - 10, colour)
            if counted_x[seat] != touches_x[seat]:
                self._bar(counted_x[seat], x, _HEIGHT - 4 if top else 0, 4, colour)
                self._bar(counted_x[seat], counted_x[seat] + 2, top, _HEIGHT - 10, colour)

    def _draw_ruler(self, cue_x: int, scale: int) -> None:
        """Its marks rush apart as the line closes in. They are never finer than the buttons."""
        self._bar(cue_x // scale, WIDTH, 12, 2, PALE)
        step_us = self._stage.resolution_us
        while step_us * 1024 < 40 * scale:
            step_us *= 3
        x = cue_x if cue_x > 0 else cue_x % (step_us * 1024)
        while x < WIDTH * scale:
            self._bar(x // scale, x // scale + 2, 8, 10, PALE)
            x += step_us * 1024

    def _write_times(self, left: int, right: int) -> None:
        room, y = COIN_SIZE // 2 + 4 if self._is_tie else _MARK + 2, self._y + 4
        first = int(self._counted_us[1 - self._seat] < self._counted_us[self._seat]) ^ self._seat
        for seat, line in (
            (first, Line(self._seat, 0, y, left - room, AT_RIGHT)),
            (1 - first, Line(self._seat, right + room, y, WIDTH - right - room, AT_LEFT)),
        ):
            who = "You " if seat == self._seat else "They "
            self._stage.text.write_now(line, who + self._figures(self._units(seat)))

    def _bar(self, left: int, right: int, top: int, height: int, colour: int) -> None:
        left, right = max(left, 0), min(right, WIDTH)
        if left < right:
            self._stage.canvas.fill(self._seat, left, self._y + top, right - left, height, colour)
