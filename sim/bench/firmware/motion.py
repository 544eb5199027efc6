"""The painter's longest step while something is moving. A press can wait that long."""

from sim.bench.figure import Figure, MeasurementError
from sim.bench.firmware.running import Bench, run_until
from sim.firmware import Emulator
from sim.rig.settings import settings_lines
from sim.rig.simulator import Simulator

# After a flip, south runs off three cards and goes out. Both then have five full piles.
_RUN = (
    "5h/6h,7h,-,-,- Ac2c3c4c5c6c7c9cJcQcKcAh2h3h4h9hTh8c Tc | "
    "Kd,-,-,-,- Ad2d3d4d5d6d7d8d9dTdJdQdAs2s3s4s5s6s7s8s 9sTsJsQsKsJhQh8hKh"
)
_PLAYS = (("south.2", 100_000), ("south.1", 350_000), ("south.1", 600_000))
_REACTION_US, _DEALT_US = 300_000, 1_000_000


def measure(bench: Bench) -> list[Figure]:
    lines = settings_lines(position=_RUN, seed=1) | {"SPIT_SOUND": "off"}
    with Simulator(settings=lines) as host, bench.board(lines, probes="motion") as board:

        def tap(button: str, time_us: int) -> None:
            host.tap(button, time_us)
            board.tap(button, time_us)

        tap("south.left", 100_000)
        tap("north.left", 100_000)
        flip_us = host.wait_for("flip")["t"]
        for button, after_us in _PLAYS:
            tap(button, flip_us + after_us)
        cue_us = host.wait_for("cue")["t"]
        tap("south.right", cue_us + _REACTION_US)
        deal_us = host.wait_for("deal")["t"]
        run_until(board, deal_us + _DEALT_US)

    return [
        _longest("A flip", board, 0, flip_us),
        _longest("A played card", board, flip_us, cue_us),
        _longest("The stacks sliding", board, cue_us, deal_us),
        _longest("A deal", board, deal_us, deal_us + _DEALT_US),
        _first_deal(bench),
    ]


def _first_deal(bench: Bench) -> Figure:
    """The rest of the table is still being drawn, and no picture has been looked up yet."""
    with bench.board({"SPIT_SEED": 1, "SPIT_SOUND": "off"}, probes="motion") as board:
        board.tap("south.left", _REACTION_US)
        run_until(board, 2 * _DEALT_US)
    return _longest("A game's first deal", board, 0, 2 * _DEALT_US)


def _longest(name: str, board: Emulator, from_us: int, to_us: int) -> Figure:
    times_us = [time_us for time_us, _ in board.tones]
    steps_us = zip(times_us[::2], times_us[1::2], strict=False)
    lengths_us = [end - start for start, end in steps_us if from_us <= start < to_us]
    if not lengths_us:
        raise MeasurementError(f"nothing moved: {name}")
    return Figure(f"{name}: the longest step", max(lengths_us) / 1000, "ms", at_most=4)
