"""Memory: through three games, every game that the build finds, and every screen."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from sim.bench.figure import Figure, MeasurementError
from sim.bench.firmware.menus import TOUR
from sim.bench.firmware.running import Bench, readings, run_until
from sim.build import games
from sim.cli.progress import Progress
from sim.firmware import Emulator
from sim.rig.base import NVM_BYTES, Rig
from sim.rig.simulator import Simulator
from spit import screens
from spit.play.timings import REMATCH_US, RESULT_US
from spit.screens.page import PER_PAGE
from spit.stored.records import SIZE, blank_body, to_slot

_GAMES = 3
_ROUNDS_OF_GAMES = 3
_BOTS = {"SPIT_SOUTH": "rung8", "SPIT_NORTH": "rung8", "SPIT_SEED": 4, "SPIT_ROUNDS": 3}
_SCREEN_US = 1_000_000
_KB = 1024
_FULL_NVM = to_slot(0, blank_body(0)) * (NVM_BYTES // SIZE)
_HOLD_MENU, _WAIT = "hold", "wait"
# From a game's page of players: its lesson's first step, and back.
_LESSON = ("south.5", _WAIT, _WAIT, _WAIT, "menu", "south.4")
# From there to the title, through the start of a game against an animal.
_ANIMAL = ("south.4", "south.4", "south.right", _WAIT, "south.1", "south.2", _HOLD_MENU, "south.4")


class _Sample(NamedTuple):
    free_bytes: int
    screens: list[str]


class _Plan(NamedTuple):
    """Taps as time, button and length; and moments on each result, and after each tour."""

    taps: list[tuple[int, str, int]]
    results_us: list[int]
    switched_us: list[int]


def measure(bench: Bench) -> list[Figure]:
    plan, marks = _plan(_BOTS, _GAMES, _ROUNDS_OF_GAMES), {}
    with bench.board(_BOTS, probes="heap") as board:
        for time_us in _follow(board, plan):
            marks[time_us] = _samples(board)[-1]
    if not all("result" in marks[time_us].screens for time_us in plan.results_us):
        raise MeasurementError("the firmware's games did not end when the host's did")

    samples = _samples(board)
    for other in _rare_screens(bench, "heap", None):
        samples += _samples(other)
    seen = {screen for sample in samples for screen in sample.screens}
    modules = Path(screens.__file__).parent.glob("*.py")
    if unseen := {path.stem for path in modules if b"\nSCREEN = " in path.read_bytes()} - seen:
        raise MeasurementError(f"the tour did not reach these screens: {', '.join(sorted(unseen))}")
    lowest = min(samples)
    results = [marks[time_us].free_bytes for time_us in plan.results_us]
    switches = [marks[time_us].free_bytes for time_us in plan.switched_us]
    return [
        Figure(f"Free heap, lowest of {len(samples)}", lowest.free_bytes / _KB, "KB", at_least=28),
        Figure(f"  with {' '.join(lowest.screens)}", lowest.free_bytes, "B"),
        Figure(
            "Free heap, third game's end less the first's",
            results[-1] - results[0],
            "B",
            at_least=0,
        ),
        Figure("  after the first", results[0], "B"),
        Figure(
            "Free heap, third tour of the games less the first",
            switches[-1] - switches[0],
            "B",
            at_least=0,
        ),
        Figure("  after the first tour", switches[0], "B"),
    ]


def measure_with_ballast(bench: Bench) -> list[Figure]:
    """With no help from a probe's collections. Running out is a crash, and so no figure."""
    saves = 0
    for game in games.names():
        lines = _BOTS | {"SPIT_GAME": game}
        with bench.board(lines, probes="ballast", nvm=_FULL_NVM) as board:
            list(_follow(board, _plan(lines, 1, 1)))
        saves += board.nvm[-SIZE:] != _FULL_NVM[-SIZE:]
    list(_rare_screens(bench, "ballast", _FULL_NVM))
    return [Figure("With 12 KB of ballast: games saved to a full nvm", saves, at_least=3)]


def _follow(board: Emulator, plan: _Plan) -> Iterator[int]:
    """Stops at each of the plan's moments."""
    for time_us, button, hold_us in plan.taps:
        board.tap(button, time_us, hold_us)
    with Progress() as progress:
        for time_us in plan.results_us + plan.switched_us:
            run_until(board, time_us, progress)
            yield time_us


def _plan(lines: dict[str, object], count: int, tours: int) -> _Plan:
    """Play it through on the host."""
    plan = _Plan([], [], [])
    with Simulator(settings=lines) as host:

        def tap(*buttons: str) -> None:
            for button in buttons:
                name, hold_us = ("menu", 1_100_000) if button == _HOLD_MENU else (button, 40_000)
                if button != _WAIT:
                    plan.taps.append((host.now_us, name, hold_us))
                    host.tap(name, hold_us=hold_us)
                run_until(host, host.now_us + hold_us + _SCREEN_US)

        run_until(host, 5_000_000)
        tap("menu", "menu")
        for game in range(count):
            if game:
                tap("south.1")
            host.wait_for("end", timeout_us=600_000_000)
            run_until(host, host.now_us + RESULT_US + REMATCH_US + _SCREEN_US)
            plan.results_us.append(host.now_us)
        if len({end["winner"] for end in host.events("end")}) > 1:
            raise MeasurementError("these games end differently, so their results differ in size")
        tap("south.5", *(button for button, _ in TOUR))
        for _ in range(tours):
            for place in range(len(games.entries())):
                page, pile = divmod(place, PER_PAGE)
                tap(*["south.5"] * page, f"south.{pile + 1}", *_LESSON, *_ANIMAL)
            plan.switched_us.append(host.now_us)
    return plan


def _rare_screens(bench: Bench, probes: str, nvm: bytes | None) -> Iterator[Emulator]:
    """The self-test and wrong settings open only at power-on, and flat cells need flat cells."""
    for menu_us, volts in ((0, 4.2), (4 * _SCREEN_US, 2.5)):
        with bench.board({"SPIT_ROUNDS": 2}, probes=probes, nvm=nvm, volts=volts) as board:
            board.tap("menu", menu_us, hold_us=500_000)
            board.tap("north.3", 2 * _SCREEN_US)
            run_until(board, 8 * _SCREEN_US)
        yield board


def _samples(board: Rig) -> list[_Sample]:
    return [_Sample(int(free), sorted(loaded)) for free, *loaded in readings(board, "heap")]
