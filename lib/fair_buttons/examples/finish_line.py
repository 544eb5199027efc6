"""A finish line for three lanes. It gives each lane's time from the start gate, and its margin.

Wire a switch that closes as the gate opens from GP9 to ground. Wire a beam sensor for each lane,
whose output is high while the beam is broken, to GP2, GP3 and GP4. With no gate, it gives margins.
"""

import time

import board

import fair_buttons

LANES = (board.GP2, board.GP3, board.GP4)
STRAGGLERS_S = 2

# A narrow flag breaks a beam for much less time than a finger holds a button.
lanes = fair_buttons.Keys(LANES, value_when_pressed=True, press_us=20, release_us=1000)
gate = fair_buttons.Keys((board.GP9,))


def presses(keys: fair_buttons.Keys) -> list[fair_buttons.Event]:
    found = []
    while event := keys.events.get():
        if event.pressed:
            found.append(event)
    return found


def report(crossings: list[fair_buttons.Event], start_us: int | None) -> None:
    first_us, finished = crossings[0].timestamp_us, set()
    for event in crossings:
        if event.key_number in finished:
            continue
        finished.add(event.key_number)
        margin_us = event.timestamp_us - first_us
        line = f"Lane {event.key_number + 1} "
        if margin_us:
            line += f"was {margin_us} us behind"
        else:
            line += "tied for first" if event.tied else "won"
        print(line if start_us is None else f"{line}, in {event.timestamp_us - start_us} us")


while True:
    print("Ready")
    start_us = None
    crossings: list[fair_buttons.Event] = []
    while not crossings:
        crossings = presses(lanes)
        # Every Keys has the same clock, so their times can be compared.
        for opening in presses(gate):
            if not crossings or opening.timestamp_us < crossings[0].timestamp_us:
                start_us = opening.timestamp_us
    time.sleep(STRAGGLERS_S)  # The beams are still watched.
    report(crossings + presses(lanes), start_us)
    if lanes.events.overflowed:
        print("A beam flickered so much that later lanes may be missing")
    lanes.events.clear()
    gate.events.clear()
