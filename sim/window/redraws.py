"""Keeps track of what the program sends to the panel."""

from collections import deque

from pygame import Rect

from sim.rig.panel import Panel
from spit.panel.art import STRIP_WIDTH

_OUTLINE_US = 500_000
_SECOND_US = 1_000_000
# Bytes that come closer together than this belong to one redraw.
_QUIET_US = 20_000


class Redraws:
    def __init__(self, panel: Panel) -> None:
        self._panel = panel
        self._now_us = 0
        self._bytes_seen = 0
        self._last_redraw_bytes = 0
        self._arrivals: deque[tuple[int, int]] = deque()
        self._areas: deque[tuple[int, Rect]] = deque(maxlen=512)

    def follow(self, now_us: int) -> None:
        self._now_us = now_us
        while self._panel.writes:
            time_us, x, y, width, height = self._panel.writes.popleft()
            area = Rect(x, y, width, height)
            if self._areas and self._areas[-1][0] == time_us and _adjoins(area, self._areas[-1][1]):
                area.union_ip(self._areas.pop()[1])
            self._areas.append((time_us, area))
        if fresh := self._panel.bytes_received - self._bytes_seen:
            if not self._arrivals or now_us - self._arrivals[-1][0] > _QUIET_US:
                self._last_redraw_bytes = 0
            self._bytes_seen += fresh
            self._last_redraw_bytes += fresh
            self._arrivals.append((now_us, fresh))
        while self._arrivals and self._arrivals[0][0] <= now_us - _SECOND_US:
            self._arrivals.popleft()
        while self._areas and self._areas[0][0] <= now_us - _OUTLINE_US:
            self._areas.popleft()

    @property
    def areas(self) -> list[Rect]:
        """What was drawn in the last half second, as south sees the panel."""
        return [area for _, area in self._areas]

    @property
    def summary(self) -> str:
        second_bytes = sum(count for _, count in self._arrivals)
        return (
            f"last redraw {self._last_redraw_bytes:,} B   "
            f"last second {second_bytes:,} B   in all {self._bytes_seen:,} B"
        )


def _adjoins(strip: Rect, other: Rect) -> bool:
    """A large area is sent as strips, a line a letter at a time, and a hand as slivers."""
    in_line = (strip.x, strip.width) == (other.x, other.width)
    abreast = (strip.y, strip.height) == (other.y, other.height)
    is_sliver = strip.width <= STRIP_WIDTH
    return (in_line or abreast or is_sliver) and bool(strip.inflate(2, 2).colliderect(other))
