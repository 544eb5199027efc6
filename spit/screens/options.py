"""The options, and the way to the records. A press steps an option to its next value."""

from __future__ import annotations

from collections import namedtuple

from spit.play import SEAT_NAMES
from spit.scene import sound
from spit.scene.kinds import PICTURE, WORDS
from spit.screens.choices import LAST
from spit.screens.page import PER_PAGE, Page
from spit.screens.routes import OPTIONS, RECORDS, TITLE, Route
from spit.stored import options

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.screens.kit import Kit

# `name` stands over the picture, and `meanings` says what each of the option's values does. The
# picture has a frame for each value, if there is more than one meaning.
_Row = namedtuple("_Row", "option name picture meanings")
_SOUND = _Row(options.SOUND, "Sound", "sound", ("Sound is on", "Sound is off"))
_LIGHT = _Row(options.BRIGHTNESS, "Light", "light", ("Lower makes the batteries last",))
_RULES = (
    _Row(
        options.HINTS,
        "Hints",
        "hints",
        ("A card that fits is marked, after a while", "No card is pointed out"),
    ),
    _Row(
        options.SLAP,
        "Slap",
        "slap rule",
        (
            "Wait for the cue, then race",
            "Whoever went out picks a pile",
            "Playground: slap at the last card",
        ),
    ),
    _Row(
        options.SAME_RANK,
        "7 on 7",
        "same rank",
        ("Only one up or one down", "A card fits its own rank too"),
    ),
    _Row(options.HEAD_START, "Start", "start", ("A head start, and free misses",)),
    _Row(options.HEAD_START_MS, "Size", "size", ("How long the head start is",)),
)
_LABELS = {"race": "Cue", "playground": "No cue", "out": "1st out"}
_UNITS = {options.BRIGHTNESS: "%", options.HEAD_START_MS: " ms"}


class OptionsPage(Page):
    def __init__(self, kit: Kit, route: Route) -> None:
        super().__init__(kit, route, "OPTIONS")
        self._page, rows = route.detail or 0, self._rows_offered()
        self._rows = rows[self._page * PER_PAGE :][:PER_PAGE]
        self._has_more = len(rows) > (self._page + 1) * PER_PAGE
        self._places = []
        for pile, row in enumerate(self._rows):
            picture, frame, label = self._look_of(row) if row else ("records", 0, "Records")
            self._places.append(self.choices.offer(pile, picture, label, frame))
            if row:
                self.put(WORDS, self.choices.above(pile), row.name)
        self.choices.offer(LAST, *(("more", "More") if self._has_more else ("home", "Title")))
        add, seat = self.scene.add, self.seat
        self._meaning = add(WORDS, seat, ((4, 36, 312, 18), (8, 74, 184, 15)))
        self._games = [
            add(PICTURE, seat, ((55 + 54 * n, 64, 48, 48), (8 + 47 * n, 100, 44, 44)))
            for n in range(PER_PAGE)
        ]

    def choose(self, pile: int) -> Route | None:
        if pile == LAST:
            return Route(OPTIONS, self.seat, self._page + 1) if self._has_more else Route(TITLE)
        kit, row = self.kit, self._rows[pile]
        if not row:
            kit.entry = kit.last_entry
            return Route(RECORDS, self.seat)
        kit.options.step(row.option)
        kit.records.unsaved = True
        kit.sound.play(sound.CLICK)  # The sound may just have been switched on.
        picture, frame, label = self._look_of(row)
        self._places[pile].show(picture, frame, label)
        self._meaning.show(row.meanings[frame])
        icons = self._icons_of_games_with(row)
        for place in self._games:
            place.show(icons.pop(0) if icons else None)
        return None

    def back(self) -> Route:
        return Route(OPTIONS, self.seat, self._page - 1) if self._page else Route(TITLE)

    def _rows_offered(self) -> list[_Row | None]:
        """None stands for the records."""
        kit = self.kit
        rows: list[_Row | None] = [None]
        if kit.device.piezo.pwm:
            rows.append(_SOUND)
        if kit.device.panel.backlight and not kit.on_page:
            rows.append(_LIGHT)
        return rows + [row for row in _RULES if self._icons_of_games_with(row)]

    def _icons_of_games_with(self, row: _Row) -> list[str]:
        key = options.OPTIONS[row.option][0]
        return [entry.icon for entry in self.kit.entries if key in entry.options]

    def _look_of(self, row: _Row) -> tuple[str, int, str]:
        """Its picture, the frame and the label."""
        value = self.kit.options[row.option]
        label = _LABELS.get(value, value[0].upper() + value[1:]) + _UNITS.get(row.option, "")
        if value in SEAT_NAMES:
            label = "You" if value == SEAT_NAMES[self.seat] else "Them"
        return row.picture, self.kit.options.index(row.option) % len(row.meanings), label


SCREEN = OptionsPage
