"""What Spit and Speed share: five piles each, played one rank up or down onto two in the middle."""

PILES = (0, 1, 2, 3, 4)

# The log's reasons for a game's end.
WENT_OUT, FEWER_CARDS, EQUAL_CARDS = "went_out", "fewer_cards", "equal_cards"
