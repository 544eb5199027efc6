import random
from pathlib import Path

import pytest

from sim.rig.virtual.flash import Nvm, PowerCut
from spit.play.outcome import Outcome
from spit.stored.records import SIZE, to_slot
from spit.stored.scores import Scores
from tests.game.player import Copy, storage

BLANK = b"\xff" * 4096
VERSION_1 = Path(__file__).with_name("nvm-v1.bin").read_bytes()
SPIT, SPEED = 0, 1


def win(memory, game=SPIT):
    memory.records.scores(game).add_game(("human", "human"), Outcome(0, ""), 60_000)
    memory.records.unsaved = True
    memory.save()


def after_games(count, start=BLANK, game=SPIT):
    nvm = Nvm(start)
    memory = storage(nvm)
    for _ in range(count):
        win(memory, game)
    return nvm


def contents(nvm):
    records = storage(nvm).records
    return bytes(records.chosen), vars(records.scores(SPIT)), vars(records.scores(SPEED))


def after_a_cut(before, cut):
    nvm = Nvm(before.contents)
    nvm.bytes_until_cut = cut
    with pytest.raises(PowerCut):
        win(storage(nvm))
    nvm.bytes_until_cut = None
    return nvm


def south_wins(nvm):
    return storage(nvm).records.scores(SPIT).games[0]


@pytest.mark.parametrize(
    ("start", "games"), [(BLANK, 0), (BLANK, 1), (BLANK, 62), (VERSION_1, 0)], ids=range(4)
)
def test_a_cut_at_any_byte_leaves_the_old_records_and_the_next_save_works(start, games):
    before = after_games(games, start)
    for cut in range(SIZE):
        nvm = after_a_cut(before, cut)
        assert contents(nvm) == contents(before)
        win(storage(nvm))
        assert south_wins(nvm) == south_wins(before) + 1


@pytest.mark.parametrize("games", [64, 127], ids=["first rewrite", "second"])
def test_a_cut_at_any_byte_of_a_rewrite_or_of_its_recovery_loses_nothing(games):
    before = after_games(games)
    for cut in range(0, 2 * 4096 + SIZE, 7):
        nvm, copy = Nvm(before.contents), Copy()
        nvm.bytes_until_cut = cut
        with pytest.raises(PowerCut):
            win(storage(nvm, copy))
        nvm.bytes_until_cut = cut * 31 % 8000
        with pytest.raises(PowerCut):
            storage(nvm, copy)
        nvm.bytes_until_cut = None
        win(storage(nvm, copy))
        assert storage(nvm, copy).records.scores(SPIT).games[0] == games + 2


def test_an_old_copy_does_not_bring_cleared_scores_back():
    nvm, copy = after_games(64), Copy()
    win(memory := storage(nvm, copy))
    memory.records.clear_scores(SPIT)
    memory.records.unsaved = True
    memory.save()
    assert copy.held[0] == 1
    assert storage(nvm, copy).records.scores(SPIT).games[0] == 0


def test_the_sector_is_erased_only_when_its_slots_run_out():
    assert [after_games(games).erases for games in (64, 65, 127, 128)] == [0, 1, 1, 2]


def test_a_page_that_this_release_does_not_know_is_kept_through_an_erase():
    later = to_slot(99, bytes(range(54)))
    nvm = after_games(100, later.ljust(4096, b"\xff"))
    assert nvm.erases
    assert later in nvm.contents


def test_a_slot_of_version_1_fills_only_pages_that_have_no_other():
    page = after_games(3).contents[2 * SIZE : 3 * SIZE]
    chosen, spit, _ = contents((page + VERSION_1)[:4096])
    assert (chosen, spit["games"]) == (contents(VERSION_1)[0], [3, 0, 0])


@pytest.mark.parametrize("games", [1, 60, 61, 200])
def test_saving_one_game_keeps_the_options_and_the_other_game_through_any_erase(games):
    assert contents(after_games(games, VERSION_1, SPEED))[:2] == contents(VERSION_1)[:2]


def test_unchanged_records_are_not_written():
    for start in (BLANK, VERSION_1):
        nvm = Nvm(start)
        memory = storage(nvm)
        memory.records.scores(SPEED)
        memory.records.unsaved = True
        memory.save()
        assert nvm.contents == start


@pytest.mark.parametrize(
    "junk", [bytes(4096), random.Random(1).randbytes(4096), b"SPIT\x01" * 819 + b"!"], ids=range(3)
)
def test_junk_gives_defaults_and_can_be_saved_over(junk):
    assert contents(junk) == contents(BLANK)
    assert south_wins(after_games(1, junk)) == 1


def test_the_version_1_sample_opens_whole():
    chosen, spit, speed = contents(VERSION_1)
    assert chosen == bytes([1, 1, 2, 3, 1, 1, 4]) + b"\xff" * 4
    assert speed == vars(Scores())
    assert spit == speed | {
        "games": [12, 9, 1],
        "against_bots": [[7, 2], [4, 5], [3, 8]],
        "fastest_us": 187_204,
        "closest_us": 412,
    }
