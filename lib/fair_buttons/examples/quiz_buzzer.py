"""A quiz buzzer for four. It names the first to touch a button, and says how close the rest were.

Wire a button from each of GP2, GP3, GP9 and GP15 to ground.
"""

import random
import time

import board

import fair_buttons

PINS = (board.GP2, board.GP3, board.GP9, board.GP15)
CLOSE_S = 0.2
ANSWER_S = 3

keys = fair_buttons.Keys(PINS)


def wait_until_all_are_up() -> None:
    """A button that is stuck or held down could not buzz, so no question starts with one."""
    keys.events.clear()
    keys.reset()  # Each button that is down now gives a press.
    down: set[int] = set()
    while (event := keys.events.get()) or down:
        if event and event.pressed:
            down.add(event.key_number)
            print(f"Button {event.key_number + 1} is stuck or held down: waiting for it")
        elif event:
            down.discard(event.key_number)


def wait_for_buzzes() -> dict[int, int]:
    """When each player first buzzed, for all who came close to the first."""
    event = keys.events.get()
    while not (event and event.pressed):
        event = keys.events.get()
    time.sleep(CLOSE_S)  # The buttons are still watched.
    times_us: dict[int, int] = {}
    while event:
        if event.pressed:
            times_us.setdefault(event.key_number + 1, event.timestamp_us)
        event = keys.events.get()
    return times_us


while True:
    wait_until_all_are_up()
    print("Ready")
    times_us = wait_for_buzzes()
    first_us = min(times_us.values())
    tied = [player for player in times_us if times_us[player] == first_us]
    winner = random.choice(tied)
    print(f"Player {winner} buzzed first" + (", on a toss" if len(tied) > 1 else ""))
    for time_us, player in sorted((times_us[player], player) for player in times_us):
        if player != winner:
            print(f"Player {player} was {time_us - first_us} us later")
    time.sleep(ANSWER_S)
