from spit.play.outcome import Outcome
from spit.stored.records import SIZE, Records, to_slot
from spit.stored.scores import Scores
from spit.stored.sector import Sector, version_of

PEOPLE = ("human", "human")


def after(*games):
    scores = Scores()
    for number, (players, winner) in enumerate(games):
        scores.add_game(players, Outcome(winner, ""), 90_000 - number)
    return scores


def test_games_are_tallied_by_seat_or_by_bot():
    scores = after(
        (PEOPLE, 1),
        (PEOPLE, None),
        (("human", "easy"), 0),
        (("hard", "human"), 0),
        (("hard", "easy"), 0),
    )
    assert (scores.games, scores.against_bots) == ([0, 1, 1], [[1, 0], [0, 0], [0, 1]])
    assert scores.quickest_win_ms == 89_998


def test_a_streak_counts_wins_against_bots_and_only_a_loss_ends_it():
    win, draw, loss = [(("human", "rung2"), winner) for winner in (0, None, 1)]
    scores = after(win, win, draw, (PEOPLE, 1), win, loss, win)
    assert (scores.streak, scores.best_streak) == (1, 3)


def test_the_ladder_keeps_the_highest_rung_beaten():
    games = [(("rung3", "human"), 1), (("rung4", "human"), 0), (("rung1", "human"), 1)]
    assert after(*games).rungs == 3


def test_a_guess_or_a_bots_slap_is_no_record():
    scores = Scores()
    assert not scores.add_reactions(PEOPLE, [99_999, None])
    assert not scores.add_reactions(("hard", "easy"), [220_000, 220_001])
    assert scores.add_reactions(("hard", "human"), [220_000, 300_000])
    assert not scores.add_reactions(PEOPLE, [400_000, 310_000])
    assert scores.fastest_us == 300_000


def test_glass_sets_no_record_under_its_millisecond():
    scores = Scores()
    assert [scores.add_margin(gap_us, 1000) for gap_us in (999, 1000, 1000)] == [False, True, False]


def test_every_field_comes_back_from_its_slot():
    scores = after((PEOPLE, 0), (("human", "rung8"), 0), (("human", "hard"), 0))
    scores.add_reactions(PEOPLE, [400_000, 310_000])
    scores.add_margin(90_000, 1)
    scores.seat_big_player(1, 4)
    records = Records({})
    vars(records.scores(1)).update(vars(scores))
    slots = [to_slot(page, body) for page, body in records.bodies().items()]
    assert set(map(len, slots)) == {SIZE}
    assert vars(Records(Sector(b"".join(slots)).bodies).scores(1)) == vars(scores)


def test_any_changed_bit_is_noticed():
    slot = to_slot(1, Scores().to_bytes())
    assert version_of(slot) == 2
    for bit in range(SIZE * 8):
        assert version_of((int.from_bytes(slot) ^ 1 << bit).to_bytes(SIZE)) is None


def test_stars_are_the_best_margin_against_that_animal_alone():
    scores = Scores()
    for bot, winner, lead in (("rung8", 0, 2), ("rung8", 0, 1), ("rung2", 1, 3), ("hard", 0, 3)):
        scores.add_game(("human", bot), Outcome(winner, "", lead), 1000)
    again = Scores(scores.to_bytes(), scores.ladder_bytes())
    assert again.stars == [0, 0, 0, 0, 0, 0, 0, 2]


def test_rungs_that_were_passed_before_there_were_stars_keep_one_each():
    scores = Scores()
    scores.rungs = 3
    scores = Scores(scores.to_bytes(), None)
    scores.add_game(("human", "rung5"), Outcome(0, "", 3), 1000)
    assert Scores(scores.to_bytes(), scores.ladder_bytes()).stars == [1, 1, 1, 0, 3, 0, 0, 0]
