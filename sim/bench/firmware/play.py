"""How quickly the game answers while two people play: the cards and the cue."""

import statistics
from bisect import bisect_left
from itertools import islice, pairwise
from math import ceil
from random import Random
from typing import Any

from sim.bench.figure import Figure, MeasurementError
from sim.bench.firmware import script
from sim.bench.firmware.pictures import Picture, WatchedPanel, area
from sim.bench.firmware.running import Bench, readings, run_until
from sim.cli.progress import Progress
from sim.firmware import Emulator
from sim.rig.settings import settings_lines
from sim.rig.simulator import Simulator
from spit.panel.cards import END_HEIGHT
from spit.piles.layout import SPIT
from spit.scene.sound import CUE
from spit.scene.spots import over_button

_SEED = 1
_REMATCH_US = 4_000_000
_AFTER_LAST_EVENT_US = 2_000_000
_LONGEST_LOG_LAG_US = 500_000
_SLOWEST_LISTED = 3
_ONE_COLLECTION_US = 10_000
# The first item of a tuple follows its type and its length.
_TUPLE_ITEMS_OFFSET = 8
# On the host, so that a travelling card is no part of what the board is expected to show.
_WITHOUT_MOTION = b"Place.glide = lambda place, *_: place.hide()\n"

Log = list[dict[str, Any]]


def measure(bench: Bench, least_plays: int, game: str = "spit") -> list[Figure]:
    log = _bot_games(least_plays, game)
    edges = script.contacts(log, Random(_SEED))
    with Simulator(game=game, south="human", seed=_SEED) as host:
        host.add_edges(edges)
        cards = pictures_of(host, log)

    lines = settings_lines(game=game, south="human", seed=_SEED)
    with bench.board(lines, probes="canary") as board:
        board.panel = WatchedPanel([p for pair in cards for p in pair])
        board.add_edges(edges)
        watch_canary(board)
        with Progress() as progress:
            run_until(board, log[-1]["t"] + _AFTER_LAST_EVENT_US, progress)

    cue_ms = [_tone_delay_us(board, CUE, e["t"]) / 1000 for e in log if e["event"] == "cue"]
    figures = [
        *_card_figures(board, cards, game.capitalize()),
        *collection_figures(board.watched_reads_us, log),
    ]
    if cue_ms:
        figures.append(
            Figure(f"The cue's sound, latest of {len(cue_ms)}", max(cue_ms), "ms", at_most=5)
        )
    return figures


def watch_canary(board: Emulator) -> None:
    """Power on, and have the emulator note whenever the probe's canary is read."""
    run_until(board, 0)
    [[address]] = readings(board, "canary")
    board.watched_address = int(address) + _TUPLE_ITEMS_OFFSET


def _bot_games(least_plays: int, game: str) -> Log:
    """The log of a game and its rematches, up to the deal after that many plays."""
    with Simulator(game=game, south="hard", north="hard", seed=_SEED) as host:
        while not (len(host.events("play")) >= least_plays and host.log[-1]["event"] == "deal"):
            run_until(host, host.now_us + 250_000)
            if (
                host.log[-1]["event"] in ("end", "race")
                and host.now_us > host.log[-1]["t"] + _REMATCH_US
            ):
                host.tap("south.1")
        return host.log


def pictures_of(host: Simulator, log: Log) -> list[list[Picture]]:
    """The two cards of each play. The host must not have been switched on."""
    host.files["spit/scene/scene.py"] += _WITHOUT_MOTION
    cards = []
    for entry in [entry for entry in log if entry["event"] == "play"]:
        time_us = entry["t"]
        run_until(host, time_us)
        while entry not in host.log:
            if host.now_us > time_us + _LONGEST_LOG_LAG_US:
                raise MeasurementError(f"the script does not repeat the bots' game at {time_us} us")
            run_until(host, host.now_us + 1000)

        seat, pile, to = entry["seat"], entry["pile"], entry["to"]
        x, y, width, height = over_button(pile - 1)[0]
        # A mark may follow on the card that was turned up, and colour on the spit pile's ends.
        places = {
            f"{seat}'s pile {pile}": area(seat, x, y, width, height)
            & ~area(seat, x, y + 42, 19, 20)
        }
        x, y, width, height = SPIT[0]
        places[f"{to}'s spit pile"] = area(to, x, y + END_HEIGHT, width, height - 2 * END_HEIGHT)
        cards.append([Picture.on(host, part, time_us, mask) for part, mask in places.items()])
    return cards


def _card_figures(board: Emulator, cards: list[list[Picture]], game: str) -> list[Figure]:
    plays = sorted((max(p.delay_us for p in pair) / 1000, pair[0].since_us) for pair in cards)
    median_ms = statistics.median(delay_ms for delay_ms, _ in plays)
    p99_ms, _ = plays[ceil(0.99 * len(plays)) - 1]
    sound_us = statistics.median(_tone_delay_us(board, None, time_us) for _, time_us in plays)
    first_card_us = statistics.median(min(p.delay_us for p in pair) for pair in cards)
    return [
        Figure(
            f"{game}: contact to both cards, median of {len(plays)}", median_ms, "ms", at_most=14
        ),
        Figure("  to the play's sound", sound_us / 1000, "ms"),
        Figure("  to the first of the two cards", first_card_us / 1000, "ms"),
        Figure(f"{game}: contact to both cards, 99th percentile", p99_ms, "ms", at_most=16.7),
        *(
            Figure(f"  among the slowest: the play at {time_us} us", delay_ms, "ms")
            for delay_ms, time_us in plays[-_SLOWEST_LISTED:]
        ),
    ]


def _tone_delay_us(board: Emulator, tune: tuple[int, ...] | None, time_us: int) -> int:
    """Until the next note begins: this tune's first, or with no tune any."""
    for start_us, hz in islice(board.tones, bisect_left(board.tones, (time_us, 0)), None):
        # CircuitPython sets a PWM slice only to within a few per cent of the pitch asked for.
        if hz and (tune is None or abs(hz - tune[0]) < 0.04 * hz):
            return start_us - time_us
    raise MeasurementError(f"no sound followed the event at {time_us} us")


def collection_figures(reads_us: list[int], log: Log) -> list[Figure]:
    if not reads_us:
        raise MeasurementError(
            "no garbage collection was seen at all, so the canary is not working"
        )
    # A collection looks at everything again whenever its mark stack overflows.
    collections_us = reads_us[:1] + [
        read_us for last_us, read_us in pairwise(reads_us) if read_us - last_us > _ONE_COLLECTION_US
    ]
    in_play = before_slap = 0
    for entry, following in pairwise(log):
        count = bisect_left(collections_us, following["t"]) - bisect_left(
            collections_us, entry["t"]
        )
        # Bots call only in a jam, so a card can be played whenever the next event is a move.
        if entry["event"] == "end":
            continue
        if following["event"] in ("play", "tidy", "beaten", "miss"):
            in_play += count
        elif following["event"] == "slap":
            before_slap += count
    return [
        Figure("Garbage collections", len(collections_us)),
        Figure("  while a move was awaited", in_play, at_most=0),
        Figure("  between a cue and its slap", before_slap, at_most=0),
    ]
