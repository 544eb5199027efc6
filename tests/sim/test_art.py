import json
from io import BytesIO

import numpy as np
import pytest
from PIL import Image
from sim.art.pack import pack, stamp_module
from sim.art.sheet import sheet

from sim.bench.firmware.size import kilobytes
from sim.build import drive, games
from sim.web.site import SHEET

COMMITTED = drive.origins()["spit/ui/art.bin"].read_bytes()


def test_the_game_fits_its_budget_on_the_drive():
    assert kilobytes() <= 850


def test_the_code_is_stamped_with_the_committed_art():
    assert drive.origins()["spit/ui/art_stamp.py"].read_text() == stamp_module(COMMITTED)


def colours(data):
    """Red, green and blue, each out of 64."""
    pixels = np.frombuffer(data, ">u2").astype(int)
    return np.stack([pixels >> 11 << 1, pixels >> 5 & 63, (pixels & 31) << 1])


def shades(data):
    return np.frombuffer(data, np.uint8).astype(int)[:, np.newaxis] >> [0, 2, 4, 6] & 3


def test_the_committed_art_is_what_the_script_draws():
    drawn = pack()
    assert len(drawn) == len(COMMITTED)
    index = json.loads(drawn.split(b"\n")[0])
    assert index == json.loads(COMMITTED.split(b"\n")[0])
    rank, swatch, test_bar, body, shaded = (
        index[name][0] for name in ("rank", "swatch", "test bar", "body", "shades")
    )
    letter_widths, glyphs = index["body"][1], shaded + 4 * index["shades"][1]
    for exact in (slice(swatch, test_bar), slice(letter_widths, body), slice(shaded, glyphs)):
        assert drawn[exact] == COMMITTED[exact]
    # Another FreeType shades the edge of a letter a little differently, so compare those loosely.
    assert np.abs(colours(drawn[rank:shaded]) - colours(COMMITTED[rank:shaded])).max() <= 12
    assert np.abs(shades(drawn[glyphs:-8]) - shades(COMMITTED[glyphs:-8])).max() <= 1


def test_the_committed_sheet_is_what_the_script_draws():
    picture, index = sheet()
    assert index == SHEET.with_suffix(".json").read_text()
    drawn, committed = (
        np.asarray(Image.open(file).convert("RGB").reduce(4), int)
        for file in (BytesIO(picture), SHEET)
    )
    assert np.abs(drawn - committed).max() <= 48


def test_the_build_names_a_letter_that_a_game_needs_and_lacks(monkeypatch):
    monkeypatch.setattr(games, "MENU", (games.MENU[0]._replace(title="Jazz & Quiz Box"),))
    with pytest.raises(ValueError, match="needs '&': add it to HEADING"):
        pack()
