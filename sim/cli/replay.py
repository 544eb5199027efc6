"""`--replay` with no window: its log and last picture, or a GIF."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from sim.cli.progress import Progress
from sim.errors import InputError
from sim.formats import gif
from sim.formats.log import LogWriter
from sim.formats.replay import load
from sim.formats.saving import write_atomically
from sim.formats.screenshot import save_screenshot
from sim.run.playback import Playback

_STEP_US = 1_000_000
_FRAME_MS = 40
_CLOSING_MS = 1500


def run(
    replay_path: Path,
    *,
    until_us: int | None = None,
    log_path: Path | None = None,
    screenshot_path: Path | None = None,
) -> int:
    """Play a replay, and return the exit status.

    If it plays differently, the log and the screenshot are still written before `InputError`
    says so: they show what a change to the program did.
    """
    replay = load(replay_path)
    with LogWriter(log_path) as log, Progress() as progress:
        playback = Playback(replay)
        _play_to(playback, replay.end_us if until_us is None else until_us, progress)
        picture = playback.finish()
        progress.erase()
        log.write(playback.recorder.asked_for(playback.recorder.simulator.log))
    save_screenshot(picture, screenshot_path)
    return playback.verdict(replay_path)


def export_gif(
    replay_path: Path, gif_path: Path, *, from_us: int = 0, until_us: int | None = None
) -> int:
    """Save the replay, or a stretch of it, at its real speed. Returns the exit status."""
    replay = load(replay_path)
    end_us = replay.end_us if until_us is None else min(until_us, replay.end_us)
    if from_us > end_us:
        raise InputError(
            f"--gif {gif_path}: it would start at {from_us / 1e6:g} s, "
            f"after its end at {end_us / 1e6:g} s"
        )
    playback = Playback(replay)
    with Progress() as progress:
        _play_to(playback, from_us, progress)
        data = gif.encode(_pictures(playback, end_us, progress))
    playback.finish()
    try:
        write_atomically(gif_path, data)
    except OSError as error:
        raise InputError(f"--gif {gif_path}: {error.strerror}") from None
    return playback.verdict(replay_path)


def _play_to(playback: Playback, time_us: int, progress: Progress) -> None:
    recorder = playback.recorder
    while True:
        playback.run_until(min(time_us, recorder.now_us + _STEP_US))
        progress.show(recorder.now_us // 10**6, playback.end_us // 10**6, "s")
        if recorder.now_us >= min(time_us, playback.end_us):
            return


def _pictures(
    playback: Playback, end_us: int, progress: Progress
) -> Iterator[tuple[gif.Pixels, int]]:
    """Each different picture, and for how many milliseconds it stood."""
    recorder = playback.recorder
    panel = recorder.simulator.panel
    picture, bytes_seen, shown_ms = panel.rgb(), panel.bytes_received, 0
    while recorder.now_us < end_us:
        _play_to(playback, min(recorder.now_us + _FRAME_MS * 1000, end_us), progress)
        shown_ms += _FRAME_MS
        if panel.bytes_received != bytes_seen:
            newer, bytes_seen = panel.rgb(), panel.bytes_received
            if not np.array_equal(newer, picture):
                yield picture, shown_ms
                picture, shown_ms = newer, 0
    yield picture, shown_ms + _CLOSING_MS
