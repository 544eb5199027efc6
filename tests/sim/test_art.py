import pytest

from sim.build import drive
from sim.build.art import lettering
from sim.build.art.pack import pack, pictures
from sim.build.games import find


def test_the_game_fits_its_budget_on_the_drive():
    assert drive.size_on_drive(drive.board_files()) <= 800 * 1024


@pytest.mark.parametrize("face", lettering.FACES)
def test_every_printable_letter_has_a_picture_of_its_own(face):
    _, letters = lettering.coloured(lettering.FACES[face])
    assert len({letter.tobytes() for letter in letters}) == len(lettering.PRINTABLE)


def test_the_art_that_is_kept_in_the_cache_is_what_the_build_draws():
    assert pack(pictures(find())) == drive.source_files()["spit/art.bin"]
