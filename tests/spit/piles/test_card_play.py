import pytest

from spit.play import BOTS
from tests.transcript import MS, Transcript

BOTH_FIT = "7h,Kd,Qd,Td,4d 2c 8c | 3d,-,-,-,- Js 6h"
ONE_PLAY = "7h,Kd,2s/4c,4d,- 2c 8c | 9d,Ts,-,-,- Js 6s"
JAM = "Kd,9s/4c,4d,-,- 2c 8c | Qd,-,-,-,- Js Ts"
STUCK = "Kd,-,-,-,- 2c3c 8c | Qd,-,-,-,- 5s6s Ts"


@pytest.mark.parametrize(
    ("holding", "to"),
    [
        ((), "south"),
        (("south.right",), "south"),
        (("south.left",), "north"),
        (("south.left", "south.right"), "south"),
        (("north.right",), "south"),
    ],
)
def test_a_card_that_fits_both_piles_follows_the_held_big_button(holding, to):
    game = Transcript(BOTH_FIT).tap(MS, "south.1", holding=holding)
    assert game.events("play")[0]["to"] == to


def test_holding_a_big_button_does_not_stop_a_card_that_fits_only_the_other_pile():
    game = Transcript(ONE_PLAY).tap(MS, "north.1", holding=["north.right"])
    assert game.events("play")[0]["to"] == "south"


def test_a_play_comes_before_a_tidy():
    game = Transcript("7h,7d,-,-,- 2c 8c | 3d,-,-,-,- Js Qh").tap(MS, "south.2")
    assert game.position == "7h,-,-,-,- 2c 8c7d | 3d,-,-,-,- Js Qh"


@pytest.mark.parametrize(
    ("late_us", "kind"), [(1, "beaten"), (499_999, "beaten"), (500_000, "miss")]
)
def test_the_second_card_for_a_pile_is_beaten_for_half_a_second(late_us, kind):
    game = Transcript("7h,5c,-,-,- 2c 8c | 9d,Ts,-,-,- Js 4s").tap(MS, "south.1")
    assert game.tap(MS + late_us, "north.1").log[-1]["event"] == kind


def test_beaten_comes_before_a_tidy_and_looks_under_more_than_one_card():
    game = Transcript("7h,6c,5c,-,- 2c 8c | 9d,9s,-,-,- Js Qs")
    game.tap(MS, "south.1").tap(100 * MS, "south.2").tap(200 * MS, "north.1")
    assert game.story()[-1] == (200, "beaten", "north")
    assert game.tap(501 * MS, "north.1").story()[-1] == (501, "tidy", "north")


def test_a_tidy_is_logged_with_both_piles():
    entry = Transcript(ONE_PLAY).tap(MS, "south.3").log[-1]
    assert (entry["event"], entry["pile"], entry["to"]) == ("tidy", 3, 4)
    assert entry["position"].startswith("7h,Kd,2s,4d4c,-")


def test_a_miss_locks_that_seat_out_for_half_a_second():
    game = Transcript(ONE_PLAY).tap(MS, "south.2").tap(501 * MS, "south.1")
    assert game.story() == [(1, "miss", "south"), (501, "play", "south")]


def free_again_ms(game):
    return game.match.referee.play.dead_until_us[0] / MS


def test_a_wrong_card_in_a_lockout_prolongs_it_but_is_no_new_miss():
    game = Transcript(ONE_PLAY).tap(MS, "south.2").tap(400 * MS, "south.2")
    game.tap(899 * MS, "south.1").tap(900 * MS, "south.1")
    assert game.story() == [(1, "miss", "south"), (900, "play", "south")]


@pytest.mark.parametrize(
    "button", ["south.1", "south.3", "south.5"], ids=["fits", "tidies", "empty"]
)
def test_the_right_card_never_prolongs_a_lockout(button):
    assert free_again_ms(Transcript(ONE_PLAY).tap(MS, "south.2").tap(400 * MS, button)) == 501


def test_nor_does_a_card_that_was_just_beaten():
    game = Transcript("7h,Kd,-,-,- 2c 8c | 9d,Ts,-,-,- Js 4s").tap(MS, "south.2")
    assert free_again_ms(game.tap(2 * MS, "north.1").tap(400 * MS, "south.1")) == 501


def test_retrying_the_right_card_every_400_ms_plays_it():
    game = Transcript(ONE_PLAY).tap(0, "south.2").tap(400 * MS, "south.1").tap(800 * MS, "south.1")
    assert game.story()[-1] == (800, "play", "south")


@pytest.mark.parametrize(
    ("misses_ms", "dead_ms"),
    [
        ([0, 500, 2000, 5000], [500, 1500, 3000, 3000]),
        ([0, 2500, 6000], [500, 1500, 3000]),
        ([0, 2501, 3001], [500, 500, 1500]),
        ([0, 500, 4001], [500, 1500, 500]),
    ],
)
def test_a_miss_within_two_seconds_of_a_lockout_costs_more(misses_ms, dead_ms):
    game = Transcript(ONE_PLAY)
    for ms in misses_ms:
        game.tap(ms * MS, "south.2")
    assert [entry["dead_us"] / MS for entry in game.events("miss")] == dead_ms


def test_a_wrong_card_never_shortens_a_long_lockout_and_each_seat_counts_its_own():
    game = Transcript(ONE_PLAY).tap(0, "south.2").tap(500 * MS, "south.2").tap(600 * MS, "south.2")
    assert free_again_ms(game) == 2000
    assert game.tap(700 * MS, "north.2").log[-1]["dead_us"] == 500 * MS


@pytest.mark.parametrize(
    ("holding", "kind"),
    [
        (["south.left", "south.right"], "tidy"),
        (["south.left"], "play"),
        (["south.right"], "play"),
    ],
)
def test_with_both_big_buttons_held_a_playable_card_is_tidied(holding, kind):
    game = Transcript("2s/7h,7d,-,-,- 2c 8c | 3d,-,-,-,- Js Qh").tap(MS, "south.1", holding=holding)
    assert game.story() == [(1, kind, "south")]


def test_only_a_stuck_players_call_is_answered_while_a_play_exists():
    game = Transcript("7h,Kd,-,-,- 2c 8c | 2d,-,-,-,- Js 4s")
    assert game.tap(MS, "south.left").kinds == ["deal"]
    assert game.tap(2 * MS, "north.left").kinds == ["deal", "stuck"]


def test_a_lockout_leaves_the_other_seat_and_the_big_buttons_alone():
    game = Transcript("7h,Kd,-,-,- 2c 8c | 9d,2s,-,-,- Js 4s").tap(MS, "south.2")
    game.tap(2 * MS, "north.1").tap(3 * MS, "south.left")
    assert game.story() == [(1, "miss", "south"), (2, "play", "north"), (3, "call", "south")]


def test_an_empty_pile_and_a_tap_in_a_jam_are_never_misses():
    assert Transcript(ONE_PLAY).tap(MS, "south.5").story() == []
    assert Transcript(STUCK).tap(MS, "south.1").story() == []


@pytest.mark.parametrize(("head_start", "plays"), [("south", 1), ("north", 0), ("out", 0)])
def test_a_seat_named_for_a_head_start_has_no_miss_penalty(head_start, plays):
    game = Transcript(ONE_PLAY, head_start=head_start, head_start_us=50 * MS)
    game.tap(MS, "south.2").tap(2 * MS, "south.1")
    assert (len(game.events("miss")), len(game.events("play"))) == (1, plays)


def test_cards_flip_700_ms_after_the_second_call_however_long_it_takes():
    game = Transcript(STUCK).tap(MS, "south.left").tap(60_000 * MS, "north.right")
    game.tap(60_300 * MS, "south.right").until(61_000 * MS)
    assert game.story()[-1] == (60_700, "flip", None)
    assert game.position == "Kd,-,-,-,- 2c 8c3c | Qd,-,-,-,- 5s Ts6s"


def test_a_call_does_nothing_while_a_play_exists():
    game = Transcript("7h,Kd,-,-,- 2c 8c | 2d,-,-,-,- Js 4s").tap(MS, "south.left", "north.left")
    game.tap(100 * MS, "south.1").until(9000 * MS)
    assert game.story() == [(100, "play", "south")]


def test_a_tidy_that_opens_a_play_cancels_the_calls_and_the_flip():
    game = Transcript(JAM).tap(MS, "south.left", "north.left").tap(600 * MS, "south.2")
    game.tap(2000 * MS, "south.2").tap(2100 * MS, "south.left").until(9000 * MS)
    assert game.events("flip") == []


def test_a_tidy_that_opens_nothing_does_not_hold_up_the_flip():
    game = Transcript(JAM.replace("9s/", "5s/")).tap(MS, "south.left", "north.left")
    assert game.tap(600 * MS, "south.2").until(701 * MS).story()[-1] == (701, "flip", None)


@pytest.mark.parametrize(
    "position", ["Kd,-,-,-,- - 8c | Qd,-,-,-,- - Ts", "Kd,-,-,-,- - - | Qd,-,-,-,- - -"]
)
def test_a_jam_with_no_decks_is_a_draw(position):
    game = Transcript(position).tap(MS, "south.left", "north.left").until(9000 * MS)
    assert game.log[-1] == {"t": 701 * MS, "event": "end", "winner": None, "reason": "jammed"}


def test_hints_come_after_four_seconds_without_a_move():
    game = Transcript(ONE_PLAY).tap(1000 * MS, "south.3").tap(2000 * MS, "north.2")
    assert "hint" not in game.until(5000 * MS - 1).kinds
    assert "hint" in game.until(5000 * MS).kinds


def test_a_short_player_wins_by_going_out():
    game = Transcript("7h,-,-,-,- - - | 9d,-,-,-,- Js 8s").tap(MS, "south.1")
    game.tap(2 * MS, "north.1").until(9000 * MS)
    assert game.log[-1] == {"t": MS, "event": "end", "winner": "south", "reason": "went_out"}


def test_one_seats_presses_in_a_sample_apply_in_button_order():
    game = Transcript("7h,6d,Kd,-,- 2c 8c | 2d,-,-,-,- Js 4s").tap(MS, "south.2", "south.1")
    assert [entry["pile"] for entry in game.events("play")] == [1, 2]


def test_hints_are_timed_from_the_deal_end_at_a_move_and_never_come_in_a_jam():
    game = Transcript(ONE_PLAY)
    assert not game.match.referee.play.hinting
    assert game.until(4000 * MS).told("hint") == [(4000, 0)]
    assert game.match.referee.play.hinting
    assert not game.tap(4001 * MS, "south.3").match.referee.play.hinting
    assert (
        Transcript(JAM.replace("9s/", "5s/")).tap(5000 * MS, "south.2").until(10**8).told("hint")
        == []
    )


def test_each_tap_that_does_nothing_is_told_and_so_is_the_end_of_a_lockout():
    game = Transcript(ONE_PLAY).tap(0, "north.5").tap(MS, "north.2").tap(2 * MS, "north.1")
    assert game.until(600 * MS).told("nothing") == [(0, 1), (2, 1)]
    assert (game.told("unlock"), game.match.referee.play.misses) == ([(501, 1)], [0, 0])
    assert Transcript(STUCK).tap(MS, "south.1").told("nothing") == [(1, 0)]


def test_beaten_remembers_each_recent_card_and_who_covered_it_through_a_long_run():
    game = Transcript("7h,6c,5c,4c,8d 2c 8c | 9d,6s,8s,7d,Kd Js Qs")
    for ms, button in ((0, "south.1"), (400, "south.2"), (600, "south.3"), (700, "north.2")):
        game.tap(ms * MS, button)
    play = game.match.referee.play
    assert [play.beaten_by(1, pile, 800 * MS) for pile in (0, 2, 3)] == [None, 0, 0]
    assert play.beaten_by(0, 3, 800 * MS) == 1
    assert game.tap(800 * MS, "south.4").heard[-1].to == 1


def test_beaten_names_the_other_seat_if_both_covered_a_card_that_fitted():
    for first, second in (("south.1", "north.1"), ("north.1", "south.1")):
        game = Transcript("7h,7c,-,-,- 2c 8c | 5d,7s,-,-,- Js 6s".replace("7h,7c", "9h,7c"))
        game.tap(0, first).tap(MS, second)
        play = game.match.referee.play
        assert (play.beaten_by(0, 1, 2 * MS), play.beaten_by(1, 1, 2 * MS)) == (1, 0)


def test_north_too_aims_with_its_left_big_button():
    game = Transcript("3d,-,-,-,- Js 6h | 7h,Kd,-,-,- 2c 8c").tap(
        MS, "north.1", holding=["north.left"]
    )
    assert game.events("play")[0]["to"] == "south"


BOTH = ["south.left", "south.right"]


@pytest.mark.parametrize(
    ("before", "holding", "kind", "after"),
    [
        ("Qd,-,Kc,-,3s", BOTH, "tidy", "Qd,Kc,-,-,3s"),
        ("Qd,3s,KcKh,-,-", BOTH, "tidy", "Qd,3s,-,KcKh,-"),
        ("Kd,-,Kc,-,3s", BOTH, "tidy", "KdKc,-,-,-,3s"),
        ("Qd,3s,Kc,Td,Ah", BOTH, "nothing", "Qd,3s,Kc,Td,Ah"),
        ("Qd,3s,4h/Kc,Td,Ah", BOTH, "miss", "Qd,3s,4h/Kc,Td,Ah"),
        ("Qd,-,Kc,-,3s", [], "miss", "Qd,-,Kc,-,3s"),
        ("Qd,-,Kc,-,3s", BOTH[:1], "miss", "Qd,-,Kc,-,3s"),
    ],
    ids=["leftmost", "twins", "a twin first", "no gap", "not bare", "plain tap", "one held"],
)
def test_asking_to_tidy_a_pile_with_nothing_under_it(before, holding, kind, after):
    rest = " 2c 8c | 9d,-,-,-,- Js 6s"
    game = Transcript(before + rest).tap(MS, "south.3", holding=holding)
    assert (game.kinds[1:], game.position) == ([kind], after + rest)
    assert (game.match.referee.play.dead_until_us[0] is None) == (kind != "miss")


def test_asking_for_that_in_a_lockout_does_not_prolong_it():
    game = Transcript(ONE_PLAY).tap(MS, "south.2").tap(400 * MS, "south.2", holding=BOTH)
    assert free_again_ms(game) == 501


@pytest.mark.parametrize(("game", "draw"), [("spit", ""), ("speed", " -")])
def test_a_card_fits_its_own_rank_only_with_that_option(game, draw):
    north = f" | 2d,-,-,-,- Js 3s{draw}"
    before = f"8h,Kd,-,-,- 2c 8c{draw}{north}"
    plain = Transcript(before, game=game).tap(MS, "south.1")
    assert (plain.kinds[-1], plain.position) == ("miss", before)
    same = Transcript(before, game=game, same_rank=True).tap(MS, "south.1")
    assert same.position == f"-,Kd,-,-,- 2c 8c8h{draw}{north}"


def test_with_same_rank_such_a_card_is_no_jam_and_can_be_beaten():
    position = "8h,Kd,-,-,- 2c 8c | Qd,-,-,-,- Js 3s"
    assert Transcript(position).tap(0, "south.left").kinds[-1] == "call"
    assert Transcript(position, same_rank=True).tap(0, "north.left").kinds[-1] == "stuck"
    game = Transcript("7h,6d,Kd,-,- 2c 8c | 8d,-,-,-,- Js 3s", same_rank=True)
    assert game.tap(0, "south.1", "south.2").tap(MS, "north.1").kinds[-1] == "beaten"


@pytest.mark.parametrize(
    ("game", "position", "flips_ms"),
    [
        ("spit", "Kd,-,-,-,- 9cAc2c3c 8c | Qd,-,-,-,- 4s5s6s7s Ts", [700, 1400, 2100]),
        ("speed", "Kd,-,-,-,- 9cAc2c3c 8c - | Qd,-,-,-,- 4s5s6s7s Ts -", [700, 1400, 2100]),
        ("spit", "Kd,-,-,-,- 2c3c 8c | 9s/Qd,-,-,-,- 5s6s Ts", [700]),
        ("spit", "Kd,Kh,-,-,- 2c3c 8c | Qd,-,-,-,- 5s6s Ts", [700, 1400]),
    ],
    ids=["until a play", "in speed", "a useful tidy", "a useless tidy"],
)
def test_a_flip_that_leaves_nothing_to_do_is_followed_by_the_next(game, position, flips_ms):
    played = Transcript(position, game=game).tap(0, "south.left", "north.left").until(9000 * MS)
    assert [ms for ms, _ in played.told("flip")] == flips_ms


def test_a_flip_that_would_draw_the_game_needs_both_calls():
    game = Transcript(STUCK).tap(0, "south.left", "north.left").tap(3000 * MS, "north.left")
    assert game.until(9000 * MS).position == "Kd,-,-,-,- - 8c3c2c | Qd,-,-,-,- - Ts6s5s"
    assert game.events("end") == []
    assert game.tap(9000 * MS, "south.left").until(10**8).story()[-1] == (9700, "end", None)


@pytest.mark.parametrize("bot", BOTS)
@pytest.mark.parametrize(
    ("game", "position"),
    [
        ("spit", None),
        ("spit", "Kd,-,-,-,- 2c 8c | Qd,Qh,-,-,- 5s Ts"),
        ("speed", None),
        ("snap", None),
    ],
)
def test_a_bot_with_no_useful_tidy_answers_a_call_within_400_ms(game, position, bot):
    for seed in range(10):
        played = Transcript(position, seed, ("human", bot), game)
        if game == "snap" or not played.match.referee.table.has_a_tidy(1):
            assert played.tap(MS, "south.left").until(401 * MS).told("call")[-1][1] == 1


def test_a_bot_makes_a_useful_tidy_before_it_answers():
    game = Transcript("Kd,-,-,-,- 2c 8c | 4s/Qd,-,-,-,- 5s Ts", players=("human", "hard"))
    (_, _), (tidy_ms, tidy), (call_ms, call) = [
        entry[:2] for entry in game.tap(0, "south.left").until(9000 * MS).story()[:3]
    ]
    assert (tidy, call, call_ms - tidy_ms <= 400) == ("tidy", "call", True)
