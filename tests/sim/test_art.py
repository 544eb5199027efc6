import numpy as np
import pytest

from sim.build import drive
from sim.build.art import lettering, pieces
from sim.build.art.pack import pack, pictures
from sim.build.games import find
from spit.panel.art import MOST_PIECE_BYTES

FELT = 0


def test_the_game_fits_its_budget_on_the_drive():
    assert drive.size_on_drive(drive.board_files()) <= 800 * 1024


@pytest.mark.parametrize("face", lettering.FACES)
def test_every_printable_letter_has_a_picture_of_its_own(face):
    _, letters = lettering.coloured(lettering.FACES[face])
    assert len({letter.tobytes() for letter in letters}) == len(lettering.PRINTABLE)


def test_the_art_that_is_kept_in_the_cache_is_what_the_build_draws():
    assert pack(pictures(find())) == drive.source_files()["spit/art.bin"]


@pytest.mark.parametrize("seed", range(4))
def test_pieces_hold_each_inked_pixel_once_and_fit_the_panels_buffer(seed):
    chance, frames = np.random.default_rng(seed), np.full((2, 70, 70), FELT, ">u2")
    for frame in frames:
        for x, y, width, height in chance.integers(1, 45, (4, 4)):
            frame[y : y + height, x : x + width] = chance.integers(1, 0xFFFF)
    times_held = np.zeros((70, 70), int)
    for piece in pieces.cut(frames, FELT):
        assert 2 * piece.width * piece.height <= MOST_PIECE_BYTES
        piece.of(times_held)[:] += 1
    assert set(times_held[(frames != FELT).any(axis=0)]) == {1}


def test_the_felt_between_two_shapes_is_left_out():
    frames = np.full((1, 40, 60), FELT, ">u2")
    frames[0, 2:12, 3:13], frames[0, 25:38, 40:55] = 1, 2
    assert pieces.cut(frames, FELT) == [(3, 2, 10, 10), (40, 25, 15, 13)]
