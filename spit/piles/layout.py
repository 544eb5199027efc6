"""The spots on the table, as `spit.scene.spots` describes them."""

SPIT = ((204, 78, 64, 84), (104, 146, 92, 108))
DECK = ((173, 123, 26, 20), (110, 300, 36, 28))
# The other seat's count and then a seat's own, each on the side of its spit pile.
COUNTS = (((123, 146, 28, 20), (58, 268, 38, 28)), ((169, 146, 28, 20), (104, 268, 38, 28)))
# The round, or a warning of low batteries.
NOTE = ((121, 124, 48, 18), (56, 304, 44, 20))
TRAVELLER = ((0, 0, 46, 48), (0, 0, 38, 56))
# A bot has no use for its half of the middle, so its face goes there and its deck moves aside.
FACE = ((136, 120, 48, 48), (58, 258, 84, 78))
BOTS_DECK = ((283, 134, 26, 20), (154, 286, 36, 28))
