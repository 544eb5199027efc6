"""The timings that every game has, in microseconds."""

# From a race's winning touch: for how long the loser's is still noted, and the verdict is shown.
LOSER_US = 1_000_000
VERDICT_US = 2_500_000

# Longer than the program stalls to rewrite the records, or to collect its garbage.
IDLE_US = 250_000

COUNTDOWN_STEP_US = 1_000_000
COUNTDOWN_STEPS = 3
# From the end of the game to the result.
RESULT_US = 2_500_000
# The result ignores presses for this long, so that a late slap does not start a rematch.
REMATCH_US = 1_000_000
# A second press this soon after the one that opened a page was not meant for that page.
DOUBLE_TAP_US = 350_000
