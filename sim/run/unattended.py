"""A match that needs no people, played to its end with no hardware."""

from spit.play.match import Match
from spit.play.outcome import Outcome


def play_out(match: Match) -> Outcome:
    match.start()
    while match.referee.outcome is None:
        if match.due_us is None:
            raise RuntimeError(f"the game is stuck at {match.referee.table}")
        match.run_until(match.due_us + match.clock.zero_us + 1)
    return match.referee.outcome
