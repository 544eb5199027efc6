"""The spots on the table, as `spit.scene.spots` describes them."""

SPIT = ((204, 78, 64, 84), (102, 146, 73, 108))
DECK = ((173, 123, 26, 20), (82, 292, 36, 26))
# The other seat's count and then a seat's own, each on the side of its spit pile.
COUNTS = (((123, 146, 28, 20), (60, 264, 38, 22)), ((169, 146, 28, 20), (102, 264, 38, 22)))
# The round, or a warning of low batteries.
NOTE = ((121, 124, 48, 18), (70, 320, 60, 11))
# A bot has no use for its half of the middle, so its face goes there and its deck moves aside.
FACE = ((136, 120, 48, 48), (56, 258, 88, 74))
BOTS_DECK = ((283, 134, 26, 20), (154, 284, 36, 26))
