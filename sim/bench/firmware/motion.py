"""The painter's longest step while something is moving. A press can wait that long."""

from sim.bench.figure import Figure, MeasurementError
from sim.bench.firmware.running import Bench, run_until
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

    times_us = [time_us for time_us, _ in board.tones]
    steps_us = list(zip(times_us[::2], times_us[1::2], strict=False))
    figures = []
    for name, from_us, to_us in (
        ("A flip", 0, flip_us),
        ("A played card", flip_us, cue_us),
        ("The stacks sliding", cue_us, deal_us),
        ("A deal", deal_us, deal_us + _DEALT_US),
    ):
        lengths_us = [end - start for start, end in steps_us if from_us <= start < to_us]
        if not lengths_us:
            raise MeasurementError(f"nothing moved: {name}")
        figures.append(Figure(f"{name}: the longest step", max(lengths_us) / 1000, "ms", at_most=4))
    return figures
