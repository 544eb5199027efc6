"""The spots of the slap, as `spit.scene.spots` describes them."""

# Once someone is out, each seat's spit pile is a stack, on its right as before.
STACK = ((162, 48, 84, 144), (103, 112, 92, 176))
# With the playground's slap there is no time to judge them then, so each has a thin one all along.
THIN_STACK = ((269, 78, 6, 84), (196, 146, 4, 108))
CUE = ((256, 72, 64, 96), (66, 292, 68, 102))
# For the other seat's pile and then its own: where a hand lands, and where the winner's ends up.
HANDS = (((88, 121, 56, 60), (14, 200, 74, 80)), ((176, 121, 56, 60), (112, 200, 74, 80)))
WINNING_HANDS = (((88, 90, 56, 60), (14, 160, 74, 80)), ((176, 90, 56, 60), (112, 160, 74, 80)))
# Beyond a player's own edge, where a stack slides to.
HOME = ((118, 240, 84, 144), (54, 400, 92, 176))
FACE = ((136, 192, 48, 48), (58, 310, 84, 78))
