"""What is drawn and sounded during play."""

import pytest

from spit.games.spit import view
from spit.piles import table_view
from spit.scene import sound
from tests.game.player import (
    LAST_CARD,
    MID_GAME,
    MS,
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

    def ink(picture):
        """Where it is not felt, since each seat has its own colour."""
        felt = picture.getpixel((160, 120))
        for stack_x in (28, 272):  # Both grow from south's end.
            picture.paste(felt, (stack_x, 84, stack_x + 20, 156))
        return [pixel != felt for pixel in zip(*[iter(picture.tobytes())] * 3, strict=True)]

    assert ink(south.screen()) == ink(north.screen().rotate(180))
    for spit_pile in ((48, 84, 112, 156), (208, 84, 272, 156)):
        turned = north.screen().rotate(180).crop(spit_pile)
        assert difference(south.screen().crop(spit_pile), turned) is None


def test_redrawing_only_what_changed_gives_the_same_picture_as_redrawing_all(handheld):
    game, compared = handheld(south="hard", north="hard", seed=3), 0
    while not game.events("cue"):
        game.advance(50 * MS)
        last = game.log[-1]
        quiet = 600 * MS < game.now_us - last["t"] <= 650 * MS
        # A position does not say who has called, and cannot have a side that is out.
        called = game.events("call", "flip", "deal")[-1]["event"] == "call"
        if quiet and not called and "-,-,-,-,-" not in last.get("position", "-,-,-,-,-"):
            fresh = handheld(position=last["position"])
            fresh.advance(100 * MS)
            assert difference(game.screen(), fresh.screen()) is None, last
            compared += 1
    assert compared > 10


def test_a_play_sends_its_two_cards_first_and_little_else(handheld):
    game = handheld(position=MID_GAME)
    game.advance(100 * MS)
    game.panel.writes.clear()
    before = game.panel.bytes_received
    push(game, "south.1", gap_us=SECOND)
    first = [(write.x, write.y) for write in game.panel.writes][:3]
    assert first == [(213, 123), (212, 85), (3, 168)]
    assert game.panel.bytes_received - before < 320 * 240 * 2 / 4


def test_a_played_card_flies_from_its_pile_without_delaying_the_next_press(handheld):
    game = handheld(position=MID_GAME.replace("Kd/2c", "Kd/6h"))
    game.advance(100 * MS)
    game.panel.writes.clear()
    push(game, "south.1", gap_us=80 * MS)
    flight = [write for write in game.panel.writes if write.y == 157]
    assert [write.x for write in flight] == sorted({write.x for write in flight})
    assert len({write.time_us for write in flight}) > 5
    tapped_us = game.now_us
    push(game, "south.2")
    assert (
        next(w.time_us for w in game.panel.writes if (w.x, w.y) == (67, 168)) <= tapped_us + 5 * MS
    )


@pytest.mark.parametrize("button", ["south.1", "south.2", "south.3", "south.5", "north.5"])
def test_every_tap_gets_a_picture_and_a_sound(handheld, button):
    game = handheld(position=MID_GAME)
    game.advance(100 * MS)
    before = game.screen()
    game.tones.clear()
    push(game, button, gap_us=20 * MS)
    assert difference(before, game.screen())
    assert game.tones


def test_a_pause_hides_the_cards_and_resuming_restores_them(handheld):
    game, other = handheld(position=MID_GAME), handheld(position=LAST_CARD)
    game.advance(100 * MS)
    before = game.screen()
    assert difference(push(game, "menu").screen(), push(other, "menu").screen()) is None
    wait_for(push(game, "menu"), "resume")
    assert difference(before, game.screen()) is None


def test_a_pause_after_the_slap_brings_the_verdict_back(handheld):
    game = race(handheld(position=LAST_CARD, nvm=stored(fastest_us=1, closest_us=1)))
    game.advance(700 * MS)
    before = game.screen()
    wait_for(push(game, "menu", "menu"), "resume")
    game.advance(500 * MS)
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
    assert {(write.time_us, write.x, write.width) for write in near} == {(sounded_us, 112, 96)}


def test_each_event_has_a_short_sound_of_its_own():
    shared = {name.lower(): tune for name, tune in vars(sound).items() if isinstance(tune, tuple)}
    tunes = shared | table_view.TUNES | view.TUNES
    assert len(set(tunes.values())) == len(tunes) > 20
    assert max(sum(tune[1::2]) for tune in tunes.values()) < 600


@pytest.mark.parametrize(("sound", "heard"), [("on", True), ("off", False)])
def test_sound_can_be_turned_off_and_never_sticks_on(handheld, sound, heard):
    tones = race(handheld(position=LAST_CARD, settings={"SPIT_SOUND": sound})).tones
    assert [hz for _, hz in tones][-1:] == ([0] if heard else [])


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
