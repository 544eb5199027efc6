"""CircuitPython's stack gave out at 20 calls in the emulator; the host's never would."""

import threading

from sim import Simulator
from sim.build import drive
from tests.game.player import LAST_CARD, MS, SECOND, go, push, quit_game, race

MOST_CALLS = 16


def test_no_chain_of_calls_comes_near_the_boards_limit():
    deepest = []
    on_drive = {path.as_posix() for path in drive.origins().values()}

    def watch(frame, event, _):
        nonlocal deepest
        if event == "call" and frame.f_code.co_filename in on_drive:
            chain = []
            while frame:
                if frame.f_code.co_filename in on_drive:
                    chain.append(frame.f_code.co_name)
                frame = frame.f_back
            deepest = max(deepest, chain, key=len)

    threading.setprofile(watch)
    try:
        with Simulator(
            position=LAST_CARD, seed=1, loop_ms=100, settings={"SPIT_ROUNDS": 3}
        ) as game:
            push(race(game), "menu", "menu", gap_us=300 * MS)
            game.advance(6 * SECOND)
            go(quit_game(game), "1", "5", "3", "menu", "4", "north.4", "north.4", "north.1")
    finally:
        threading.setprofile(None)
    assert game.crash is None
    assert len(game.events("resume", "deal")) == 4
    assert 10 < len(deepest) <= MOST_CALLS, " ".join(deepest)
