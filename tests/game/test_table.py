"""What is drawn and sounded during play."""

from itertools import groupby

import pytest

from spit.games.spit import view
from spit.panel.cards import END_HEIGHT
from spit.piles import view as table_view
from spit.play.cards import named
from spit.scene import sound
from spit.scene.kinds import BACK, TURNING
from tests.game.looking import place, stale_pixels
from tests.game.player import (
    LAST_CARD,
    MID_GAME,
    MS,
    ONE_PILE,
    SECOND,
    difference,
    push,
    race,
    stored,
    wait_for,
)


def test_the_table_looks_the_same_from_either_seat(handheld):
    south = handheld(position=MID_GAME)
    north = handheld(position=" | ".join(reversed(MID_GAME.split(" | "))))
    for game in (south, north):
        game.advance(100 * MS)

    def ink(pixels):
        """Where it is not felt, since each seat has its own colour."""
        return pixels != pixels[0, 0]

    assert (ink(south.panel.pixels) != ink(north.panel.pixels[::-1, ::-1])).mean() < 0.001
    for spit_pile in ((52, 78, 116, 162), (204, 78, 268, 162)):
        turned = north.screen().rotate(180).crop(spit_pile)
        assert difference(south.screen().crop(spit_pile), turned) is None


@pytest.mark.parametrize("gap_ms", [5, 30, 70, 110, 200])
def test_a_run_of_cards_by_both_players_leaves_no_stale_pixel(handheld, gap_ms):
    game = handheld(position="Kd/7h,Kh/6d,5c,Ks/4c,Qh 2c 8c | Qs/Td,9s,Qd/8s,7s,Kc 3c Js")
    push(
        game,
        *(f"{seat}.{pile}" for pile in "1234" for seat in ("south", "north")),
        gap_us=gap_ms * MS,
    )
    game.advance(200 * MS)
    assert (len(game.events("play")), stale_pixels(game)) == (8, 0)


def test_a_play_sends_its_two_cards_first_and_little_else(handheld):
    game = handheld(position=MID_GAME)
    game.advance(100 * MS)
    game.panel.writes.clear()
    before = game.panel.bytes_received
    push(game, "south.1", gap_us=20 * MS)

    def card_at(write):
        for name in ("south.spit", "south.1"):
            x, y, width, height = place(game, name).spot[0]
            if x <= write.x < x + width and y <= write.y < y + height:
                return name
        return None

    assert [name for name, _ in groupby(game.panel.writes, card_at)][:2] == [
        "south.spit",
        "south.1",
    ]
    assert game.panel.bytes_received - before < 320 * 240 * 2 / 4


def test_a_travelling_card_does_not_delay_the_next_press(handheld):
    game = handheld(position=MID_GAME.replace("Kd/2c", "Kd/6h"))
    game.advance(100 * MS)
    push(game, "south.1", gap_us=60 * MS)
    before = game.screen().crop((68, 168, 124, 240))
    push(game, "south.2", gap_us=5 * MS)
    assert (place(game, "south.spit").value, place(game, "south.2").value) == (
        named("6h"),
        named("Kd"),
    )
    assert difference(before, game.screen().crop((68, 168, 124, 240)))


def test_nor_does_it_hide_the_other_players_card(handheld):
    def norths_spit_pile():
        """Without its ends, which show for a moment who played it."""
        left, top, right, bottom = place(game, "north.spit").ink.area
        return game.screen().crop((left, top + END_HEIGHT, right, bottom - END_HEIGHT))

    game = handheld(position=MID_GAME)
    game.advance(100 * MS)
    before = norths_spit_pile()
    push(game, "south.1", gap_us=40 * MS)
    assert difference(before, norths_spit_pile())
    push(game, "north.5", gap_us=10 * MS)
    at_once = norths_spit_pile()
    game.advance(SECOND)
    assert len(game.events("play")) == 2
    assert difference(at_once, norths_spit_pile()) is None


@pytest.mark.parametrize("button", ["south.1", "south.2", "south.3", "north.5"])
def test_every_tap_on_a_card_gets_a_picture_and_a_sound(handheld, button):
    game = handheld(position=MID_GAME)
    game.advance(100 * MS)
    before = game.screen()
    game.tones.clear()
    push(game, button, gap_us=20 * MS)
    assert difference(before, game.screen())
    assert game.tones


def test_a_tap_on_an_empty_pile_gets_a_sound(handheld):
    assert push(handheld(position=MID_GAME), "south.5").tones


def test_a_pause_hides_the_cards_and_resuming_restores_them(handheld):
    game, other = handheld(position=MID_GAME), handheld(position=LAST_CARD)
    game.advance(100 * MS)
    before = game.screen()
    assert difference(push(game, "menu").screen(), push(other, "menu").screen()) is None
    wait_for(push(game, "menu"), "resume")
    assert difference(before, game.screen()) is None


def test_a_pause_after_the_slap_brings_the_verdict_back(handheld):
    game = race(handheld(position=LAST_CARD, nvm=stored(fastest_us=1, closest_us=1)))
    game.advance(600 * MS)
    before = game.screen()
    wait_for(push(game, "menu", "menu"), "resume")
    game.advance(200 * MS)
    assert difference(before, game.screen()) is None


def test_the_cue_sounds_on_time_even_while_a_contact_is_unsettled(handheld):
    cue_us = wait_for(push(handheld(position=LAST_CARD), "south.1"), "cue")["t"]
    game = handheld(position=LAST_CARD, loop_ms=1)
    game.tap("south.1", 0)
    game.tap("north.3", cue_us - 10, hold_us=5)
    game.run_until(cue_us + 100 * MS)
    (sounded_us,) = [time_us for time_us, hz in game.tones if hz == 4000]
    assert cue_us <= sounded_us <= cue_us + 3 * MS
    near = [w for w in game.panel.writes if abs(w.time_us - cue_us) < 100 * MS]
    assert min(write.time_us for write in near) == sounded_us


def test_each_event_has_a_short_sound_of_its_own():
    shared = {name.lower(): tune for name, tune in vars(sound).items() if isinstance(tune, tuple)}
    tunes = shared | table_view.TUNES | view.TUNES
    assert len(set(tunes.values())) == len(tunes) > 20
    del tunes["closing_in"]  # It lasts until a close race is told.
    assert max(sum(tune[1::2]) for tune in tunes.values()) < 600


@pytest.mark.parametrize(("sound", "heard"), [("on", True), ("off", False)])
def test_sound_can_be_turned_off_and_never_sticks_on(handheld, sound, heard):
    game = race(handheld(position=LAST_CARD, settings={"SPIT_SOUND": sound}))
    game.advance(1500 * MS)
    assert [hz for _, hz in game.tones][-1:] == ([0] if heard else [])


def test_hints_can_be_turned_off(handheld):
    game = handheld(position=MID_GAME, settings={"SPIT_HINTS": "off"})
    game.advance(100 * MS)
    before = game.screen()
    game.advance(5 * SECOND)
    assert difference(before, game.screen()) is None


def test_nothing_is_drawn_just_before_the_cue_where_it_could_delay_it(handheld):
    cue_us = wait_for(push(handheld(position=LAST_CARD), "south.1"), "cue")["t"]
    game = handheld(position=LAST_CARD, loop_ms=1)
    game.tap("south.1", 0)
    game.tap("north.left", cue_us - 20 * MS)
    game.run_until(cue_us + 50 * MS)
    assert game.events("false_start")
    times_us = [write.time_us for write in game.panel.writes]
    assert [t for t in times_us if cue_us - 20 * MS <= t < cue_us] == []
    assert times_us[-1] >= cue_us


def test_each_seats_cards_have_their_own_notes_and_a_run_rises(handheld):
    game = handheld(position="7h,6d,5c,Kd,- 2c 8c | Td,Qs,-,-,- 3c Js")
    game.advance(SECOND)
    game.tones.clear()
    push(game, "south.1", "south.2", "north.1", "south.3")
    first, second, norths, again = [hz for _, hz in game.tones if hz]
    assert again == first < second < norths


@pytest.mark.parametrize(
    ("south", "north", "is_sad"), [("hard", "human", True), ("human", "hard", False)]
)
def test_losing_to_a_bot_does_not_sound_like_winning(handheld, south, north, is_sad):
    game = push(
        handheld(position="7h,-,-,-,- - - | Kd,-,-,-,- Js 8s", south=south, north=north), "south.1"
    )
    game.advance(6 * SECOND)
    heard = {hz for _, hz in game.tones}
    assert (set(sound.LOST[::2]) <= heard, set(sound.WON[::2]) <= heard) == (is_sad, not is_sad)


@pytest.mark.parametrize("slap", ["south.left", "north.left"])
def test_an_empty_place_does_not_slide_off_the_table_with_the_stack(handheld, slap):
    game = push(handheld(position=ONE_PILE), "north.1")
    game.tap(slap, wait_for(game, "cue")["t"] + 300 * MS)
    game.advance(8 * SECOND)
    assert game.crash is None
    assert game.log[-1]["event"] in ("deal", "end")
    assert not stale_pixels(game)


def test_snaps_first_card_is_blank_for_a_moment_before_its_face_is_seen(handheld):
    def begin():
        return push(handheld(game="snap", south="human", seed=1), "south.left", "north.left")

    turn, game, seen = wait_for(begin(), "turn"), begin(), []
    for after_ms in (-200, -20, 20):
        game.run_until(turn["t"] + after_ms * MS)
        seen.append(place(game, turn["seat"] + ".spit").value)
        assert not stale_pixels(game)
    assert seen[:2] == [BACK, TURNING]
    assert seen[2] in range(52)
