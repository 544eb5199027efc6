"""How soon a card of Snap is on the panel, through a game between two people."""

from random import Random

from sim.bench.figure import Figure, MeasurementError
from sim.bench.firmware.pictures import Picture, WatchedPanel, area
from sim.bench.firmware.play import watch_canary
from sim.bench.firmware.running import Bench, run_until
from sim.cli.progress import Progress
from sim.rig.edges import Edge
from sim.rig.settings import settings_lines
from sim.rig.simulator import Simulator
from sim.rig.switches import TYPICAL
from spit.games.snap.view import CARD_SPOT
from spit.play import SEAT_NAMES

_SEED = 1
_HOLD_US = 60_000
_DRAWN_US = 50_000


def measure(bench: Bench) -> list[Figure]:
    edges, cards, awaited_us = _play_on_the_host()
    with bench.board(
        settings_lines(game="snap", south="human", seed=_SEED), probes="canary"
    ) as board:
        board.panel = WatchedPanel(cards)
        board.add_edges(edges)
        watch_canary(board)
        with Progress() as progress:
            run_until(board, edges[-1].time_us, progress)
    slowest_ms = max(card.delay_us for card in cards) / 1000
    collected = any(start <= t <= end for t in board.watched_reads_us for start, end in awaited_us)
    return [
        Figure(
            f"A card of Snap, both halves, slowest of {len(cards)}", slowest_ms, "ms", at_most=16.7
        ),
        Figure("  garbage collections while the cards were turning", int(collected), at_most=0),
    ]


def _play_on_the_host() -> tuple[list[Edge], list[Picture], list[tuple[int, int]]]:
    """Each seat wins every other pair. Returns the contacts, the cards, and each run of cards."""
    chance, edges, cards = Random(_SEED), [], []
    awaited_us: list[tuple[int, int]] = []
    with Simulator(game="snap", south="human", seed=_SEED) as host:

        def race(first: int, time_us: int) -> None:
            for seat, name in enumerate(SEAT_NAMES):
                late_us = 0 if seat == first else chance.randrange(1, 5000)
                tap = TYPICAL.tap(chance, time_us + late_us, f"{name}.right", _HOLD_US)
                edges.extend(tap)
                host.add_edges(tap)

        race(0, 1_000_000)
        first_us = None
        while len(awaited_us) < 9:
            turn = host.wait_for("turn")
            first_us = first_us or turn["t"]
            run_until(host, turn["t"] + _DRAWN_US)
            mask = area(turn["seat"], *CARD_SPOT[0])
            cards.append(Picture.on(host, turn["seat"] + "'s card", turn["t"], mask))
            south, north = (side.split()[1] for side in turn["position"].split("|"))
            if south[-2:-1] == north[-2:-1]:
                race(len(awaited_us) % 2, turn["t"] + 400_000)
                awaited_us.append((first_us, turn["t"] + 400_000))
                first_us = None
        if host.wait_for("end")["winner"] != "south":
            raise MeasurementError("the host's game of Snap did not go as planned")
    return sorted(edges), cards, awaited_us
