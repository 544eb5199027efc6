"""Snap's rules: a position, some presses, and what comes of them."""

from random import Random

import pytest

from spit.games.snap import GAME
from spit.play import SEAT_NAMES
from spit.play.buttons import MENU, NAMES
from spit.play.timings import VERDICT_US
from tests.transcript import Transcript

MS, SECOND = 1000, 1_000_000
# South turns 5h, north 5s, and then south 2c.
PAIR_NEXT = "4d2c5h - 2 | 6d3c5s - 3"


class Game(Transcript):
    """Two people, who have both called at time 0."""

    def __init__(self, position=PAIR_NEXT, seed=1, call=True, **variant):
        super().__init__(position, seed, game="snap", **variant)
        if call:
            self.tap(0, "south.left", "north.right")

    def turn(self, number):
        """Play on to that card, and return when it was turned."""
        while len(self.events("turn")) < number:
            self.until(self.match.due_us + self.match.clock.zero_us)
        return self.events("turn")[number - 1]["t"]

    def snaps(self):
        return [(entry["t"], entry["seat"], entry["pair"]) for entry in self.events("snap")]


def test_the_deal_is_ace_to_seven_and_nothing_turns_until_both_call():
    game = Game(None, call=False)
    decks = game.match.referee.table.decks
    assert (len(decks[0]), sorted(decks[0] + decks[1])) == (14, list(range(28)))
    game.tap(SECOND, "south.left")
    game.tap(2 * SECOND, "south.right")
    game.tap(3 * SECOND, "north.1")
    assert (game.match.due_us, [entry["seat"] for entry in game.events("call")]) == (
        None,
        ["south"],
    )


def test_cards_turn_in_turn_and_a_pair_stays_for_three_seconds():
    game = Game()
    times_us = [game.turn(number) for number in (1, 2, 3, 4)]
    assert [entry["seat"] for entry in game.events("turn")] == ["south", "north"] * 2
    assert game.position == "4d 5h2c 2 | 6d 5s3c 3"
    assert times_us[2] - times_us[1] == 3 * SECOND
    for gap_us in (times_us[0], times_us[1] - times_us[0], times_us[3] - times_us[2]):
        assert 900 * MS <= gap_us <= 1300 * MS


def test_an_empty_deck_has_all_but_the_top_cards_dealt_again():
    game = Game("- 2c4h 0 | - 3c6s 0")
    game.turn(1)
    table = game.match.referee.table
    assert [len(cards) for cards in table.decks + table.piles] == [12, 13, 2, 1]
    assert (table.piles[0][0], table.piles[1]) == (14, [23])


def test_the_first_touch_on_a_pair_wins_a_point_and_the_losers_time_is_noted():
    game = Game()
    pair_us = game.turn(2)
    game.tap(pair_us + 250_012, "north.left")
    game.tap(pair_us + 250_052, "south.right")
    assert game.snaps() == [(pair_us + 250_012, "north", True)]
    assert game.events("snap")[0]["position"] == game.position == "4d2c - 2 | 6d3c - 4"
    (race,) = game.events("race")
    assert (race["south_us"], race["north_us"], race["margin_us"]) == (250_052, 250_012, 40)
    assert 3400 * MS <= game.turn(3) - pair_us - 250_012 <= 3800 * MS
    assert game.position == "4d 2c 2 | 6d3c - 4"


@pytest.mark.parametrize(
    ("card", "after_us", "points"),
    [
        (1, 500 * MS, (2, 3)),
        (2, 100 * MS - 1, (2, 3)),
        (2, 100 * MS, (3, 3)),
        (3, 100 * MS - 1, (3, 3)),
        (3, 100 * MS, (2, 4)),
    ],
)
def test_a_press_is_judged_by_the_cards_of_100_ms_before(card, after_us, points):
    game = Game()
    game.tap(game.turn(card) + after_us, "south.left")
    assert tuple(game.match.referee.table.points) == points


def test_a_guess_at_a_pair_as_it_lands_is_a_wrong_snap_and_only_one():
    game = Game("5h 2c 0 | 3c 5s 0")
    time_us = game.turn(1) + 50 * MS
    game.tap(time_us, "south.left")
    game.tap(time_us + 200 * MS, "north.left")
    assert (game.snaps(), game.position) == ([(time_us, "south", False)], "- - 0 | 3c - 1")


@pytest.mark.parametrize(("late_us", "winner"), [(240 * MS - 1, "north"), (240 * MS + 1, "south")])
def test_each_level_of_an_even_match_is_a_head_start_of_120_ms(late_us, winner):
    game = Game(handicap=2)
    time_us = game.turn(2) + 2900 * MS
    game.tap(time_us, "south.left")
    game.tap(time_us + late_us, "north.left")
    assert [seat for _, seat, _ in game.snaps()] == [winner]
    assert len(game.events("turn")) == 2


def test_a_dead_heat_goes_to_either_seat():
    winners = set()
    for seed in range(12):
        game = Game(seed=seed)
        game.tap(game.turn(2) + 300 * MS, "south.left", "north.left")
        winners.add(game.snaps()[0][1])
    assert winners == set(SEAT_NAMES)


def test_the_fifth_point_ends_the_game():
    game = Game("2c 5h 0 | 3c 4s 4")
    game.tap(200 * MS, "south.left")
    assert game.events("end") == [
        {"t": 200 * MS, "event": "end", "winner": "north", "reason": "points"}
    ]
    assert game.match.due_us is None


def test_a_pair_that_was_paused_is_turned_again_at_an_unknown_time():
    game = Game()
    pause_us = game.turn(2) + 50 * MS
    game.tap(pause_us, "menu")
    game.tap(pause_us + SECOND, "menu")
    assert 900 * MS <= game.turn(3) - game.events("resume")[0]["t"] <= 1300 * MS
    assert game.position == "4d2c 5h 2 | 6d3c 5s 3"


@pytest.mark.parametrize(
    ("position", "words"),
    [
        ("5c 7h | 4s - 4", "south: expected DECK PILE POINTS"),
        ("5c 8h 0 | 4s - 4", "8h is not in Snap's pack"),
        ("5c - 0 | 5c - 4", "5c appears twice"),
        ("5c - 0 | 4c - 5", "north's points: '5' is not from 0 to 4"),
    ],
)
def test_a_wrong_position_is_named(position, words):
    with pytest.raises(ValueError, match=words):
        GAME.parse(position)


def random_presses(chance, buttons):
    time_us = 0
    for _ in range(150):
        time_us += chance.choice([1, 90 * MS, 400 * MS, SECOND, 4 * SECOND]) + chance.randrange(99)
        yield time_us, chance.choice(buttons)


@pytest.mark.parametrize("seed", range(30))
def test_any_presses_leave_a_legal_table(seed):
    game = Game(None, seed, handicap=seed % 5 - 2)
    for time_us, button in random_presses(Random(seed), NAMES[:3] + NAMES[7:10] + NAMES[MENU:]):
        game.tap(time_us, button)
        points = game.match.referee.table.points
        assert sum(points) == len(game.events("snap"))
        if max(points) < 5:
            assert str(GAME.parse(game.position)) == game.position
    assert len(game.events("end")) == (max(points) == 5)


@pytest.mark.parametrize("seed", range(30))
def test_the_seats_mirror(seed):
    def snaps(swap, handicap):
        game = Game(None, seed, handicap=handicap)
        for time_us, seat in random_presses(Random(seed), (0, 1)):
            game.tap(time_us, SEAT_NAMES[seat ^ swap] + ".left")
        return [(t, SEAT_NAMES.index(seat) ^ swap, pair) for t, seat, pair in game.snaps()]

    assert snaps(0, seed % 3) == snaps(1, -(seed % 3)) != []


def cards_and_waits(seed, pairs):
    """With nobody ever wrong: for each pair, how many cards could have made it, and the wait."""
    game, waits_us, since_us = Game(None, seed), [], 0
    match, runs, run = game.match, [], 0
    while len(waits_us) < pairs:
        game.log.clear()
        turned_us, table = game.turn(1), match.referee.table
        run += all(table.piles)
        if table.is_pair():
            waits_us.append(turned_us - since_us)
            runs.append(run)
            table.points[:] = 0, 0
            since_us, run = turned_us + 500 * MS + VERDICT_US, 0
            game.tap(turned_us + 500 * MS, "south.left")
    return runs, waits_us


@pytest.fixture(scope="module")
def waiting():
    games = [cards_and_waits(seed, 100) for seed in range(30)]
    return [[each for game in games for each in game[part]] for part in (0, 1)]


def test_fewer_than_one_wait_in_100_is_over_20_seconds(waiting):
    _, waits_us = waiting
    assert sum(wait_us > 20 * SECOND for wait_us in waits_us) < len(waits_us) / 100


def test_pairs_grow_likelier_as_the_wait_goes_on_but_never_beyond_one_card_in_three(waiting):
    runs, _ = waiting

    def share(first, last):
        cards = sum(min(run, last) - first + 1 for run in runs if run >= first)
        return sum(first <= run <= last for run in runs) / cards

    assert 0.1 < share(1, 2) < share(4, 5) < share(8, 99) < 1 / 3


def test_a_given_positions_decks_are_turned_as_written():
    south, north = "AcAdAhAs2c2d2h2s3c3d3h3s4c4d", "5c5d5h5s6c6d6h6s7c7d7h7s"
    game = Game(f"{south} - 0 | {north} - 0")
    game.turn(24)
    assert game.position == "AcAd 4d4c3s3h3d3c2s2h2d2cAsAh 0 | - 7s7h7d7c6s6h6d6c5s5h5d5c 0"


@pytest.mark.parametrize("seed", range(10))
def test_making_a_pair_loses_no_card_and_doubles_none(seed):
    game = Game(None, seed)
    for number in range(1, 100):
        game.turn(number)
        table = game.match.referee.table
        assert sorted(card for cards in table.decks + table.piles for card in cards) == [*range(28)]


@pytest.mark.parametrize("seed", range(10))
def test_a_dealt_pair_too_comes_again_after_a_pause(seed):
    game, number = Game(None, seed), 1
    while pair_us := game.turn(number):
        if game.match.referee.table.is_pair():
            break
        number += 1
    pair = game.position
    game.tap(pair_us + 50 * MS, "menu").tap(pair_us + SECOND, "menu").turn(number + 1)
    tops = [GAME.parse(pair).top(seat) for seat in (0, 1)]
    assert [game.match.referee.table.top(seat) for seat in (0, 1)] == tops
