"""One game with no window, on the host simulator or the emulator."""

import sys
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from sim.cli.progress import Progress
from sim.firmware import Emulator
from sim.formats import replay
from sim.formats.log import LogWriter
from sim.formats.nvm import NvmFile
from sim.formats.screenshot import save_screenshot
from sim.rig import settings
from sim.rig.base import Rig
from sim.run.lag import log_lag_us
from sim.run.launch import Launch
from sim.run.playback import Playback
from sim.run.recorder import record
from spit.play import HUMAN

_STEP_US = 250_000
AFTER_LAST_EDGE_US = 5_000_000
# Drawing takes no time on the host. Real firmware needs this long for its first table, and after
# the title it spends a second loading the game, during which a press may wait.
_FIRMWARE_PICTURE_US = 400_000
_FIRMWARE_LOADED_US = 2_000_000
_RESULT_SCREEN_US = 3_400_000
_PICTURE_LAG_PASSES = 2
# Bots never think for this long, so a script has paused their game or left it.
_SILENCE_US = 60_000_000


def run(launch: Launch, make_rig: Callable[..., Rig], record_path: Path | None = None) -> int:
    """Play until the first game ends or time is up, and return the exit status."""
    launch = _with_log(launch.seeded() if record_path else launch)
    with Progress() as progress:
        nvm_file = NvmFile(launch.nvm_path, progress.say) if launch.nvm_path else None
        nvm = nvm_file.contents if nvm_file else None
        rig = make_rig(settings=launch.lines(), nvm=nvm, loop_ms=launch.loop_ms)
        rig.echo = progress.say
        with rig, LogWriter(launch.log_path) as log:
            rig.add_edges(launch.edges)
            end_us = _Game(launch, rig, log, nvm_file, progress).play()
    if isinstance(rig, Emulator) and rig.crash and rig.crash.splitlines()[0] not in rig.console:
        print(rig.crash, file=sys.stderr)  # A reset or a fault, which the board cannot print.
    if record_path is not None:
        played = [entry for entry in rig.log if entry["t"] <= end_us]
        recorded = record(launch, nvm=nvm, end_us=end_us, log=played)
        replay.save(_for_the_host(recorded) if isinstance(rig, Emulator) else recorded, record_path)
    return 0 if rig.crash is None else 1


def _for_the_host(recorded: replay.Replay) -> replay.Replay:
    """Replays play on the host, where `keypad`'s scans fall at other times than on firmware."""
    playback = Playback(recorded)
    playback.recorder.simulator.echo = None
    playback.run_until(recorded.end_us)
    playback.finish()
    if playback.difference is None:
        return recorded
    print(
        f"spit-sim: the replay has no events, as the host differs: {playback.difference}",
        file=sys.stderr,
    )
    return replace(recorded, events=None)


def _with_log(launch: Launch) -> Launch:
    """The run follows the game by its log, so that cannot be switched off."""
    level = launch.settings.get("SPIT_LOG")
    if level is None or settings.log_level(launch.settings):
        return launch
    print(f"settings.toml: SPIT_LOG = {level}: a headless run needs 1 or 2", file=sys.stderr)
    return replace(launch, settings=launch.settings | {"SPIT_LOG": "1"})


class _Game:
    """The log ends at `_stop_us`; the screen and the memory are saved at `_save_us`.

    The clock runs on past the stop, because the device prints an entry some time after its `t`.
    """

    def __init__(
        self, launch: Launch, rig: Rig, log: LogWriter, nvm_file: NvmFile | None, progress: Progress
    ) -> None:
        self._launch = launch
        self._rig = rig
        self._on_firmware = isinstance(rig, Emulator)
        self._log = log
        self._nvm_file = nvm_file
        self._progress = progress
        lines = launch.lines()
        self._pass_us = max(launch.loop_ms * 1000, settings.least_pass_us(lines))
        self._last_edge_us = max((edge.time_us for edge in launch.edges), default=0)
        self._entries_read = 0
        self._result_us: int | None = None
        self._saved_us = 0
        self._stop_us = launch.until_us
        if self._stop_us is None and HUMAN in settings.players(lines).values():
            self._stop_us = self._last_edge_us + AFTER_LAST_EDGE_US
        self._save_us = self._stop_us

    @property
    def _ended(self) -> bool:
        return self._result_us is not None

    def play(self) -> int:
        """Returns the time of the last picture."""
        self._run_to(self._save_time_us, keep_nvm=True)
        self._save()
        self._run_to(self._finish_us, keep_nvm=False)
        if self._ended and self._launch.until_us is None and self._saved_us < (self._save_us or 0):
            # The game ended just before the stop, so its result is still to be drawn.
            self._run_to(self._save_time_us, keep_nvm=True)
            self._save()
        return self._saved_us

    def _save_time_us(self) -> int | None:
        if self._save_us is None:
            return None
        # Even a run to time 0 takes a step, to power on.
        return max(self._save_us, _FIRMWARE_PICTURE_US if self._on_firmware else 1)

    def _finish_us(self) -> int:
        """By when the log is complete, and the memory has the game's result."""
        if self._result_us is not None:
            return self._result_us if self._nvm_file else 0
        if self._stop_us is None:
            return 0
        loading = self._on_firmware and self._launch.edges
        read_us = max(self._stop_us, _FIRMWARE_LOADED_US if loading else 0)
        return read_us + log_lag_us(self._pass_us)

    def _run_to(self, goal: Callable[[], int | None], *, keep_nvm: bool) -> None:
        """The goal is asked for at every step, since the end of the game moves it."""
        rig = self._rig
        while rig.crash is None and ((goal_us := goal()) is None or rig.now_us < goal_us):
            step_us = rig.now_us + _STEP_US
            rig.run_until(step_us if goal_us is None else min(step_us, goal_us))
            entries = self._read_log()
            # A game that the log has ended is in the records, however soon the run stops.
            if self._nvm_file and (keep_nvm or self._ended):
                self._nvm_file.save(rig.nvm)
            if entries:
                self._progress.erase()
                self._log.write(entries)
            if self._stop_us is None:
                self._stop_if_silent()
            self._progress.show(rig.now_us // 10**6, self._stop_us and self._stop_us // 10**6, "s")

    def _read_log(self) -> list[dict[str, Any]]:
        entries = []
        for entry in self._rig.log[self._entries_read :]:
            if self._ended or (self._stop_us is not None and entry["t"] > self._stop_us):
                break
            entries.append(entry)
            if entry["event"] == "end":
                self._end(entry["t"])
        self._entries_read = len(self._rig.log)
        return entries

    def _end(self, time_us: int) -> None:
        self._stop_us = time_us
        self._result_us = time_us + _RESULT_SCREEN_US + _PICTURE_LAG_PASSES * self._pass_us
        self._save_us = self._result_us
        if self._launch.until_us is not None:
            self._save_us = min(self._save_us, self._launch.until_us)

    def _stop_if_silent(self) -> None:
        last_entry_us = self._rig.log[-1]["t"] if self._rig.log else 0
        if self._rig.now_us > max(last_entry_us, self._last_edge_us) + _SILENCE_US:
            self._progress.say(
                f"spit-sim: stopped, since nothing has happened for {_SILENCE_US // 10**6} s"
            )
            self._stop_us = self._save_us = self._rig.now_us

    def _save(self) -> None:
        self._saved_us = self._rig.now_us
        if self._nvm_file:
            self._nvm_file.create()
        save_screenshot(self._rig.screen(), self._launch.screenshot_path)
