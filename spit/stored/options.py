"""The players' options: defaults, then `settings.toml`, then what was chosen on the device."""

from __future__ import annotations

from spit.play.variant import Variant

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.stored.settings import Settings

NOT_CHOSEN = 0xFF

# Each option's key and values, default first. Saved choices are indexes into this table,
# so it may only grow at the ends.
OPTIONS = (
    ("SLAP", ("race", "choose", "playground")),
    ("ROUNDS", ("0", "3")),
    ("HEAD_START", ("off", "south", "north", "out")),
    ("HEAD_START_MS", ("50", "100", "200", "400")),
    ("HINTS", ("on", "off")),
    ("SOUND", ("on", "off")),
    ("BRIGHTNESS", ("80", "100", "20", "40", "60")),
    ("EVEN", ("off", "on")),
    ("SAME_RANK", ("off", "on")),
)
SLAP, ROUNDS, HEAD_START, HEAD_START_MS, HINTS, SOUND, BRIGHTNESS, EVEN, SAME_RANK = range(9)


class Options:
    """`chosen` has a byte for each option, and is changed in place."""

    def __init__(self, settings: Settings, chosen: bytearray) -> None:
        self._chosen = chosen
        self._defaults = [values.index(settings.choice(key, values)) for key, values in OPTIONS]

    def __getitem__(self, option: int) -> str:
        return OPTIONS[option][1][self.index(option)]

    def step(self, option: int) -> None:
        self._chosen[option] = (self.index(option) + 1) % len(OPTIONS[option][1])

    def choose(self, option: int, value: str) -> None:
        if value != self[option]:
            self._chosen[option] = OPTIONS[option][1].index(value)

    def brightness(self) -> int:
        """In per cent."""
        return int(self[BRIGHTNESS])

    def variant(self, handicap: int = 0) -> Variant:
        head_start_us = int(self[HEAD_START_MS]) * 1000
        rounds, same_rank = int(self[ROUNDS]), self[SAME_RANK] == "on"
        return Variant(self[SLAP], rounds, self[HEAD_START], head_start_us, handicap, same_rank)

    def index(self, option: int) -> int:
        chosen = self._chosen[option]
        return chosen if chosen < len(OPTIONS[option][1]) else self._defaults[option]
