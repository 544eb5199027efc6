from spit.games.nim import best_move

from spit.scene.lesson import Step


def _won(referee, seat, event):
    return referee.outcome.winner == seat


STEPS = (Step("5 | -", "TAKE THE LAST", best_move, "end", answer=best_move, is_right=_won),)
