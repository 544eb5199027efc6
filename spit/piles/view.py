"""The table in play: two rows of piles, the spit piles, and what each player should do next."""

from __future__ import annotations

from spit.piles import PILES, layout
from spit.play import SEAT_NAMES, SEATS
from spit.play.buttons import FIRST_PILE, LEFT, PER_SEAT, RIGHT
from spit.scene import kinds, sound
from spit.scene.kinds import BACK, CARD, COUNT, EMPTY, PICTURE, WORDS
from spit.scene.spots import BY_BIG_BUTTONS, TRAVELLER, over_button
from spit.scene.view import View, prompt
from spit.stored.options import HINTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.piles.referee import PileReferee
    from spit.play.events import Event
    from spit.scene.scene import Place
    from spit.scene.stage import Stage
    from spit.scene.view import Parts

_TRAVEL_MS = 120
_DEALT_APART_US = 130_000
# How long a spit pile shows whose its card was, and how long a card or a prompt stays marked.
_WHOSE_US, _MARKED_US = 500_000, 600_000
# How long before a flip its card leaves the deck, lands, and is on its edge.
_LEAVES_US, _LANDS_US, _ON_EDGE_US = 300_000, 170_000, 70_000
# An animal's mood changes when it is this many cards ahead or behind, and lasts until it is not.
_MOOD_CARDS = 3
# A seat's cards climb its own notes for as long as the other seat plays none.
RUNS = ((1175, 1319, 1397, 1568, 1760), (2093, 2349, 2637, 2794, 3136))
TUNES = {
    "nothing": sound.NOTHING,
    "call": sound.CALL,
    "flip": (1568, 40, 2093, 70),
    "tidy": (1760, 20, 1976, 20),
    "beaten": (1480, 40, 1245, 50),
    "miss": (311, 180),
    "stuck": (880, 40, 0, 30, 880, 40),
    "hint": (2349, 15, 0, 50, 2349, 15),
}


class TableView(View):
    """Shows the card play, and a game's own view adds the rest."""

    last_call = "Call for a draw"

    def __init__(self, stage: Stage, referee: PileReferee) -> None:
        super().__init__(stage)
        scene = self.scene
        scene.big_buttons = "Call"
        self.referee = referee
        self.spits = [scene.add_shared(CARD, seat, layout.SPIT) for seat in SEATS]
        self._rows = [self._add_row(seat) for seat in SEATS]
        self._decks = []
        for seat in SEATS:
            self.spits[seat].name = SEAT_NAMES[seat] + ".spit"
            spot = layout.BOTS_DECK if stage.rival and seat not in scene.readers else layout.DECK
            self._decks.append(scene.add(PICTURE, seat, spot))
        self._counts = [
            [scene.add(COUNT, seat, layout.COUNTS[owner == seat]) for seat in scene.readers]
            for owner in SEATS
        ]
        self._notes = [scene.add(WORDS, seat, layout.NOTE) for seat in scene.readers]
        self._prompts = self.add_prompts(BY_BIG_BUTTONS)
        self._travellers = [scene.add(CARD, seat, TRAVELLER) for seat in SEATS]
        self.face = scene.add(PICTURE, 1 - scene.readers[0], layout.FACE)
        self.mood = kinds.CALM

        self._hints = stage.options[HINTS] == "on"
        self._run_seat, self._run = 0, -1
        # The last play on each spit pile, and the last tap of each seat's that came to nothing.
        self._landed: list[Event | None] = [None, None]
        self._refused: list[Event | None] = [None, None]
        # A play or a tidy whose card is still to be seen to travel.
        self._moved: Event | None = None
        # While a deal is being dealt: how many piles have been begun, and when the first was.
        self._dealt: int | None = None
        self._dealing_us = self._piles_shown = self._south_reach = 0
        self._turned_for_us: int | None = None
        self._later_parts = (
            self._show_south,
            self._show_north,
            self._show_counts,
            self._show_prompts,
        )

    def see(self, event: Event) -> None:
        kind, seat = event.kind, event.seat
        if self._dealt is not None:
            self._finish_dealing()
        if kind == "play" or kind == "tidy":
            self._see_move(event)
            return
        if kind == "flip":
            self._run, self._landed = -1, [None, None]
            for owner in SEATS:
                self.spits[owner].show_now(self._top_of_spit(owner))
        elif kind == "deal":
            self._landed, self._refused = [None, None], [None, None]
            south, north = self.referee.table.sides
            self._dealt = None if south.spit or north.spit else 0
        elif kind in ("beaten", "miss", "stuck"):
            self._refused[seat] = event
        if kind != "hint" or self._hints:
            self.stage.sound.play(TUNES.get(kind))

    def show(self) -> Parts | None:
        self._send_moved_card()
        for seat in SEATS:
            self._show_spit(seat)
        self._piles_shown = self._deal() if self._dealt is not None else len(PILES)
        return self._later_parts

    def note(self) -> str | None:
        """A few letters, for the middle of the table."""
        return None

    def show_face(self, standing: list[int]) -> None:
        """The bot is pleased while it has the fewer cards."""
        bot, outcome = self.face.seat, self.referee.outcome
        ahead = standing[1 - bot] - standing[bot]
        if outcome and outcome.winner is not None:
            ahead = _MOOD_CARDS if outcome.winner == bot else -_MOOD_CARDS
        if abs(ahead) >= _MOOD_CARDS:
            self.mood = kinds.PLEASED if ahead > 0 else kinds.CROSS
        elif ahead <= 0 if self.mood == kinds.PLEASED else ahead >= 0:
            self.mood = kinds.CALM
        self.face.show(self.stage.rival, self.mood)

    def hide(self) -> None:
        """Clear the table of all that `show` puts there, but the face."""
        self._send_moved_card()
        groups = [self.spits, self._decks, self._notes, self._travellers]
        for places in groups + self._rows + self._counts + self._prompts:
            for place in places:
                place.hide()

    def _show_south(self) -> None:
        self._south_reach = self._show_row(0)

    def _show_north(self) -> None:
        self.scene.is_contested = bool(self._south_reach & self._show_row(1))

    def _show_counts(self) -> None:
        standing = self.referee.standing()
        for seat in SEATS:
            side = self.referee.table.sides[seat]
            deck = "goal" if side.short else "deck" if side.deck else None
            self._decks[seat].show(deck, seat, "Clear your piles to win" if side.short else "")
            for count in self._counts[seat]:
                count.show(standing[seat], seat)
        if self.stage.rival:
            self.show_face(standing)

    def _show_prompts(self) -> None:
        for seat in self.scene.readers:
            self._show_prompt(seat)
        note = "LOW" if self.stage.is_battery_low else self.note()
        for place in self._notes:
            place.show(note)

    def _add_row(self, seat: int) -> list[Place]:
        row = []
        for pile in PILES if seat in self.seats else ():
            row.append(self.scene.add(CARD, seat, over_button(pile), FIRST_PILE + pile))
            row[-1].name = f"{SEAT_NAMES[seat]}.{pile + 1}"
        return row

    def _see_move(self, event: Event) -> None:
        """Only the two cards are shown now. All else follows in `show`, once they are painted."""
        seat, side = event.seat, self.referee.table.sides[event.seat]
        self._moved, self._refused[seat] = event, None
        if event.kind == "play":
            spit = self.spits[event.to]
            spit.show_now(self.referee.table.sides[event.to].spit[-1], 0, spit.mark)
            self._landed[event.to] = event
        if self._rows[seat]:
            cards = side.piles[event.pile]
            detail = _under(cards, side.hidden[event.pile])
            self._rows[seat][event.pile].show_now(cards[-1] if cards else EMPTY, detail)

    def _send_moved_card(self) -> None:
        event, self._moved = self._moved, None
        if not event:
            return
        seat, row, table = event.seat, self._rows[event.seat], self.referee.table
        if event.kind == "play":
            self._run = min(self._run + 1, len(RUNS[seat]) - 1) if seat == self._run_seat else 0
            self._run_seat = seat
        self.stage.sound.play(
            (RUNS[seat][self._run], 30) if event.kind == "play" else TUNES["tidy"]
        )
        cards = (
            table.sides[event.to].spit
            if event.kind == "play"
            else table.sides[seat].piles[event.to]
        )
        if row and cards:
            end = self.spits[event.to] if event.kind == "play" else row[event.to]
            self._travel(seat, cards[-1], row[event.pile], end)

    def _travel(self, seat: int, card: int, start: Place, end: Place) -> None:
        self._travellers[seat].show(card, 0, kinds.FROM_SEAT + seat)
        self._travellers[seat].glide(start, end, _TRAVEL_MS)

    def _deal(self) -> int:
        """Send the next pile's card if it is due. Returns how many piles have been dealt."""
        assert self._dealt is not None
        if not self._dealt:
            self._dealing_us = self.now_us
        if self.has_come(self._dealing_us + self._dealt * _DEALT_APART_US):
            if self._dealt == len(PILES):
                self._dealt = None
                return len(PILES)
            for seat in self.seats:
                if self.referee.table.sides[seat].piles[self._dealt]:
                    self._travel(seat, BACK, self._decks[seat], self._rows[seat][self._dealt])
            self.stage.sound.play(sound.DEAL)
            self._dealt += 1
            # After a slow pass the next is due already, and must still be asked for.
            self.has_come(max(self._dealing_us + self._dealt * _DEALT_APART_US, self.now_us + 1))
        return self._dealt - 1

    def _finish_dealing(self) -> None:
        """Somebody is not waiting for it."""
        self._dealt = None
        for row, side in zip(self._rows, self.referee.table.sides):
            for place, cards, hidden in zip(row, side.piles, side.hidden):
                place.show_now(cards[-1] if cards else EMPTY, _under(cards, hidden))
        for seat in SEATS:
            self.spits[seat].show_now(self._top_of_spit(seat))

    def _top_of_spit(self, seat: int) -> int:
        """Before the first flip, the card that will be turned up lies there face down."""
        side = self.referee.table.sides[seat]
        return side.spit[-1] if side.spit else BACK if side.deck else EMPTY

    def _show_spit(self, seat: int) -> None:
        referee, card, mark = self.referee, self._top_of_spit(seat), kinds.UNMARKED
        landed, flip_us = self._landed[seat], referee.play.flip_us
        if landed and not self.has_come(landed.time_us + _WHOSE_US):
            mark = kinds.FROM_SEAT + landed.seat
        # Nothing can be played while a flip is awaited, so the turning hides nothing.
        if flip_us is not None and self.has_come(flip_us - _LEAVES_US) and self._will_flip(seat):
            if card != BACK:
                self._send_from_deck(flip_us)
            if self.has_come(flip_us - _LANDS_US):
                card = kinds.TURNING if self.has_come(flip_us - _ON_EDGE_US) else BACK
        self.spits[seat].show(card, 0, mark)

    def _will_flip(self, seat: int) -> bool:
        table = self.referee.table
        return bool(table.sides[seat].deck) and table.can_flip()

    def _send_from_deck(self, flip_us: int) -> None:
        if self._turned_for_us != flip_us:
            self._turned_for_us = flip_us
            self.stage.sound.play(sound.TURN)
            for seat in SEATS:
                if self._will_flip(seat):
                    self._travel(seat, BACK, self._decks[seat], self.spits[seat])

    def _show_row(self, seat: int) -> int:
        """Returns a bit for each spit pile on which this seat could play."""
        table, row = self.referee.table, self._rows[seat]
        side, reach = table.sides[seat], 0
        on_south, on_north = table.wanted_on(0), table.wanted_on(1)
        play, is_read = self.referee.play, seat in self.scene.readers
        is_plain = not (self._refused[seat] or play.misses[seat] or play.hinting or play.jammed)
        for pile in range(len(row)):
            cards = side.piles[pile]
            if not cards or pile >= self._piles_shown:
                row[pile].show(EMPTY if pile < self._piles_shown else None)
                continue
            rank = cards[-1] >> 2
            fits = on_south >> rank & 1 | (on_north >> rank & 1) << 1
            reach |= fits
            mark = (
                kinds.UNMARKED if is_plain and fits != 3 else self._mark(seat, pile, fits, is_read)
            )
            row[pile].show(cards[-1], _under(cards, side.hidden[pile]), mark)
        return reach

    def _mark(self, seat: int, pile: int, fits: int, is_read: bool) -> int:
        play, refused = self.referee.play, self._refused[seat]
        if play.out is not None or self.referee.outcome:
            return kinds.UNMARKED
        if refused and refused.pile == pile and not self.has_come(refused.time_us + _MARKED_US):
            return kinds.BEATEN if refused.kind == "beaten" else kinds.WRONG
        if play.misses[seat]:
            return kinds.LOCKED
        if not is_read:
            return kinds.UNMARKED
        if fits == 3:
            held = self.stage.held >> seat * PER_SEAT
            return kinds.GOES_LEFT if held >> LEFT & 1 > held >> RIGHT & 1 else kinds.GOES_RIGHT
        table = play.table
        if play.hinting and self._hints and table.has_a_play(seat):
            return kinds.CAN_PLAY if fits else kinds.UNMARKED
        # A tidy is pointed out even without hints, if the game would be drawn for want of it.
        is_stuck = play.jammed and (self._hints or not table.can_flip())
        if (is_stuck or (play.hinting and self._hints)) and table.is_worth_tidying(seat, pile):
            return kinds.CAN_TIDY
        return kinds.UNMARKED

    def _show_prompt(self, seat: int) -> None:
        referee, places = self.referee, self._prompts[seat]
        play, refused = referee.play, self._refused[seat]
        if referee.outcome or play.out is not None:
            has_won = referee.outcome and referee.outcome.winner == seat
            prompt(places, "crown" if has_won else None, "Won")
        elif play.called[seat]:
            prompt(places, "ready", "Ready")
        elif play.jammed and referee.table.can_flip():
            prompt(places, "call", "Call")
        elif play.jammed and referee.table.has_a_tidy(seat):
            prompt(places, "tidy", "Tidy first")
        elif play.jammed:
            prompt(places, "last call", self.last_call)
        elif (until_us := play.dead_until_us[seat]) is not None:
            prompt(places, "wait", "Wait", self.wait_frame(play.dead_from_us[seat], until_us))
        elif (
            refused and refused.kind == "stuck" and not self.has_come(refused.time_us + _MARKED_US)
        ):
            prompt(places, "wait", "They can still play")
        else:
            prompt(places, None)


def _under(cards: list[int], hidden: int) -> int:
    """A pile card's detail."""
    return hidden + kinds.TWIN * (len(cards) - hidden - 1) if cards else 0
