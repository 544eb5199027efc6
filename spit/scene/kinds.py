"""The kinds of place that every game shares, and what each shows.

Kind     value                          detail                           mark
CARD     0 to 51, BACK, EMPTY, TURNING  Cards face down under it, plus   One of those below
                                        TWIN for each twin under it
STACK    How many cards, edge on        The most in any stack beside it
COUNT    0 to 99                        The seat whose colour it has
STARS    How many are lit               How many there are               The seat whose colour
PICTURE  Its name: a face, a prompt...  Its frame                        Words for what it means
HAND     The name of a cut-out          Its frame                        1 if it lies on another
RACE     South's way to the line, in %  North's
CHOICE   The name of its picture        Its frame                        The words under it
HEADING  A few large words
WORDS    A line
LABEL    Any text, wrapped to fit       Its colour                       Its paper's colour

A place whose value is None is not there. A card's `style` may name a game's own pictures of the
ranks. That of words may be AT_LEFT or AT_RIGHT.
"""

CARD, STACK, COUNT, STARS, PICTURE, HAND, RACE, CHOICE, HEADING, WORDS, LABEL = range(11)

BACK, EMPTY, TURNING = range(52, 55)
TWIN = 64

# The marks on a card in a player's row. A card that fits two piles has the way that it will go.
UNMARKED, CAN_PLAY, CAN_TIDY, GOES_LEFT, GOES_RIGHT, BEATEN, WRONG, LOCKED = range(8)
# Any other card may be edged in a seat's colour, to show whose it is: add the seat to this.
FROM_SEAT = 8

# A face's frames.
CALM, PLEASED, CROSS = range(3)
# The frames of the picture "wait" run from full to nearly empty.
WAIT_FRAMES = 4

AT_LEFT, AT_RIGHT = "left", "right"
