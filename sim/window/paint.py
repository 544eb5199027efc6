"""The window's colours, and its two brushes: smooth rounded shapes, and text."""

from functools import lru_cache

import numpy as np
import pygame

Colour = tuple[int, int, int]

SEAT_COLOURS: dict[str, Colour] = {"south": (255, 176, 32), "north": (64, 170, 255)}
BLACK: Colour = (0, 0, 0)
WHITE: Colour = (255, 255, 255)
DESK: Colour = (17, 19, 24)
CARD: Colour = (27, 30, 38)
RULE: Colour = (54, 59, 72)
TEXT: Colour = (226, 230, 238)
FAINT: Colour = (142, 150, 168)
GOOD: Colour = (104, 222, 150)
ALARM: Colour = (255, 112, 112)
PROBE: Colour = (255, 92, 220)


@lru_cache(maxsize=128)
def mix(colour: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))
    return red, green, blue


def slab(
    surface: pygame.Surface,
    rect: pygame.Rect,
    radius: float,
    colour: Colour,
    lower: Colour | None = None,
    *,
    blur: int = 0,
    opacity: float = 1,
) -> None:
    """A rounded rectangle that shades from `colour` down to `lower`. Blurred, it is a shadow."""
    sprite = _slab(rect.size, radius, colour, lower or colour, blur, opacity)
    surface.blit(sprite, rect.move(-blur, -blur))


@lru_cache(maxsize=96)
def _slab(
    size: tuple[int, int], radius: float, upper: Colour, lower: Colour, blur: int, opacity: float
) -> pygame.Surface:
    # pygame's own rounded corners are jagged, so coverage comes from the distance to the edge.
    width, height = (max(side, 1) for side in size)
    radius = min(radius, width / 2, height / 2)
    x, y = (
        np.abs(np.arange(-blur, side + blur, dtype=np.float32) + 0.5 - side / 2) - side / 2 + radius
        for side in (width, height)
    )
    # Far from an edge every row and every column is like the next, so is worked out only once.
    (x, columns), (y, rows) = (
        np.unique(axis.clip(-blur - 1), return_inverse=True) for axis in (x, y)
    )
    across, down = x[np.newaxis, :], y[:, np.newaxis]
    outside = np.hypot(np.maximum(across, 0), np.maximum(down, 0))
    outside += np.minimum(np.maximum(across, down), 0)
    cover = np.clip(0.5 - (outside - radius) / max(2 * blur, 1), 0, 1)
    if blur:
        cover *= cover * (3 - 2 * cover)
    alpha = (cover * opacity * 255).astype("<u4") << 24
    shades = np.linspace(upper, lower, len(rows)).astype("<u4") @ np.array(
        [1 << 16, 1 << 8, 1], "<u4"
    )
    # In the window's own byte order, blending takes pygame's fast path.
    pixels = alpha[:, columns][rows] | shades[:, np.newaxis]
    return pygame.image.frombytes(pixels.tobytes(), (len(columns), len(rows)), "BGRA")


@lru_cache(maxsize=512)
def lettering(words: str, size_px: int, colour: Colour) -> pygame.Surface:
    return _font(size_px).render(words, True, colour)


@lru_cache(maxsize=32)
def _font(size_px: int) -> pygame.Font:
    return pygame.Font(None, size_px)


def forget_fonts() -> None:
    """A font dies with the pygame that opened it."""
    _font.cache_clear()


def text(
    surface: pygame.Surface, words: str, size_px: int, colour: Colour, **anchor: tuple[int, int]
) -> pygame.Rect:
    """Place a line by one of `pygame.Rect`'s points, such as `midleft`. Returns where it went."""
    line = lettering(words, size_px, colour)
    rect = line.get_rect(**anchor)
    surface.blit(line, rect)
    return rect
