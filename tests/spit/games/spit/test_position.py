import pytest

from spit.games.spit.position import parse

EXAMPLE = "7h,Kd/2c,3s4s/9d9h,-,- 5c6c 8c | 5d,-,-,-,- Js Qh"
NORTH = " | 5d,-,-,-,- Js Qh"


def test_a_position_reads_back_source_files():
    assert str(parse(EXAMPLE)) == EXAMPLE


def test_spaces_and_letter_case_are_forgiven():
    assert str(parse(" 7H, kd/2C ,3s4s/9d9h,-,-  5c6c 8c|5d,-,-,-,- js qh\n")) == EXAMPLE


def test_a_side_with_neither_deck_nor_spit_pile_is_short():
    assert [side.short for side in parse("7h,-,-,-,- - - | 5d,-,-,-,- - Qh").sides] == [True, False]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "two sides"),
        ("7h,-,-,-,- 5c" + NORTH, "south: expected PILES DECK SPIT"),
        ("7h,-,-,- 5c 8c" + NORTH, "south: expected 5 piles, found 4"),
        ("7h,,-,-,- 5c 8c" + NORTH, "south pile 2: write '-'"),
        ("7x,-,-,-,- 5c 8c" + NORTH, "south pile 1: '7x' is not a rank"),
        ("7h,-,-,-,- 5c10c 8c" + NORTH, "south deck: '10' in '5c10c'"),
        ("7h,-,-,-,- 5c 8" + NORTH, "south spit pile: '8'"),
        ("5d,-,-,-,- 5c 8c" + NORTH, "north pile 1: 5d appears twice"),
        ("-,-,-,-,- 5c 8c" + NORTH, "south: .* has no pile cards"),
        ("7h/,-,-,-,- 5c 8c" + NORTH, "south pile 1: '7h/' has nothing face up"),
        ("7h/-,2c,-,-,- 5c 8c" + NORTH, "nothing face up"),
        ("7h8h,-,-,-,- 5c 8c" + NORTH, "'7h8h' are of mixed ranks"),
        ("2h/3h/4h,-,-,-,- 5c 8c" + NORTH, "is not a rank"),
    ],
)
def test_a_wrong_position_is_refused_with_its_place(text, message):
    with pytest.raises(ValueError, match=message):
        parse(text)
