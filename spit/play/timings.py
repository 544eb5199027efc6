"""The timings that every game has, in microseconds."""

# From a race's winning touch: for how long the loser's is still noted, and the verdict is shown.
LOSER_US = 1_000_000
VERDICT_US = 2_500_000
# A race that is won by less than this is too close for the players to call.
CLOSE_US = 30_000

# Longer than the program stalls to rewrite the records, or to collect its garbage.
IDLE_US = 250_000

COUNTDOWN_STEP_US = 1_000_000
COUNTDOWN_STEPS = 3
# From the end of the game to the result.
RESULT_US = 2_500_000
# The result ignores presses for this long. A big button must also have been left alone for as long,
# so that slaps which run on do not start a rematch.
REMATCH_US = 1_000_000
# A press this soon after a page has opened was not meant for that page.
DOUBLE_TAP_US = 350_000
