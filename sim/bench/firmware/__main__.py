"""Prints each figure beside its budget. Exit status 1 is a miss, and 2 is no measurement."""

import argparse
import sys
from collections.abc import Callable

from sim.bench.figure import HEADING, Figure, MeasurementError
from sim.bench.firmware import (
    boot,
    card,
    heap,
    library,
    menus,
    motion,
    play,
    presses,
    rapid,
    size,
    snap,
    table,
)
from sim.bench.firmware.running import Bench
from sim.firmware import FirmwareError
from sim.firmware.setup import require_all_firmware

_LEAST_PLAYS = 200


def main() -> int:
    sections: dict[str, Callable[[Bench], list[Figure]]] = {
        "size": size.measure,
        "card": card.measure,
        "library": library.measure,
        "boot": boot.measure,
        "presses": presses.measure,
        "menus": menus.measure,
        "table": table.measure,
        "motion": motion.measure,
        "play": lambda bench: play.measure(bench, flags.plays),
        "speed": lambda bench: play.measure(bench, flags.plays, "speed"),
        "snap": snap.measure,
        "rapid": rapid.measure,
        "heap": heap.measure,
        "ballast": heap.measure_with_ballast,
    }
    parser = argparse.ArgumentParser(prog="python -m sim.bench.firmware", description=__doc__)
    parser.add_argument("sections", nargs="*", help=f"any of {', '.join(sections)} (default: all)")
    parser.add_argument(
        "--plays",
        type=int,
        default=_LEAST_PLAYS,
        help="time at least this many plays, in whole rounds (default: %(default)s)",
    )
    parser.add_argument("--spi-hz", type=int, help="the display's clock, in place of the default")
    flags = parser.parse_args()
    for name in flags.sections:
        if name not in sections:
            parser.error(f"there is no section {name!r}: use {', '.join(sections)}")
    if flags.plays < 1:
        parser.error(f"--plays {flags.plays}: use 1 or more")

    missed = False
    try:
        for firmware in require_all_firmware():
            print(f"{firmware.name}, in the emulator\n{HEADING}", flush=True)
            for name in flags.sections or sections:
                figures = sections[name](Bench(firmware, flags.spi_hz))
                print(*figures, sep="\n", flush=True)
                missed |= not all(figure.holds for figure in figures)
    except (FirmwareError, MeasurementError) as error:
        print(error, file=sys.stderr)
        return 2
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
