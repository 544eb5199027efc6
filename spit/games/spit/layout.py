"""The spots of the slap, as `spit.scene.spots` describes them."""

# Once someone is out, each seat's spit pile is a stack, on its right as before.
STACK = ((162, 48, 84, 144), (102, 116, 73, 168))
# With the playground's slap there is no time to judge them then, so each has a thin one all along.
THIN_STACK = ((269, 78, 6, 84), (180, 216, 17, 56))
# At each side of a seat's half. On the wide table the two seats' join up.
CUES = (((14, 120, 46, 47), (56, 284, 41, 36)), ((260, 120, 46, 47), (103, 284, 41, 36)))
# For the other seat's pile and then its own: where a hand lands, and where the winner's ends up.
HANDS = (((88, 121, 56, 60), (27, 200, 69, 76)), ((176, 121, 56, 60), (104, 200, 69, 76)))
WINNING_HANDS = (((88, 90, 56, 60), (27, 162, 69, 76)), ((176, 90, 56, 60), (104, 162, 69, 76)))
# Beyond a player's own edge, where a stack slides to.
HOME = ((118, 240, 84, 144), (64, 400, 73, 168))
FACE = ((136, 192, 48, 48), (56, 316, 88, 74))
