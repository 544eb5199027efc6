"""Speed's lesson."""

from spit.piles.lesson import aim, answer_call, call, play, went_left
from spit.scene.lesson import Step

# The teacher can play in all but the call, so that no prompt asks for one too soon.
_PLAY = "Kd,2c,7h,Js,4d 5c 8c Ad3s9cTc6d | Th,-,-,-,- 5s 9s 2h3h4h"
_AIM = "Kd,2c,Js,7h,4d 5c 8c Ad3s9cTc | 9h,-,-,-,- 5s 6s 2h3h4h"
_CALL = "Kd,2c,6d,Js,4d 5c 8c Ad3s9cTc | Qh,-,-,-,- 5s 8s 2h3h4h"
_LAST = "Kd,-,-,Ah,2c 5c Qc - | 7h,-,-,-,- 5s 8s 2h3h4h"

STEPS = (
    Step(_PLAY, "ONE UP OR DOWN", play, "play", cards="7d8c9d"),
    Step(_AIM, "AIM", aim, "play", "Hold your left side to go left", is_right=went_left),
    Step(_CALL, "CALL", call, "flip", "Both stuck? Call for new cards", answer=answer_call),
    Step(_LAST, "PLAY THEM ALL", play, "end", cards="KdAh2c"),
)
