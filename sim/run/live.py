"""A game being played in real time, with the tools that act on it and the files it keeps."""

import time
from dataclasses import replace
from pathlib import Path
from random import Random
from types import MappingProxyType
from typing import Any

from sim.build import games
from sim.errors import InputError
from sim.formats.log import LogWriter
from sim.formats.nvm import BLANK, NvmFile
from sim.formats.replay import save
from sim.formats.saving import clear_drafts
from sim.formats.screenshot import save_screenshot
from sim.rig.edges import Edge
from sim.rig.switches import SWITCHES
from sim.run.base import Run
from sim.run.folder import data_folder
from sim.run.launch import Launch
from sim.run.recorder import Recorder, record
from spit.play.buttons import NAMES

_LOOPS_US = (0, 50_000, 200_000, 500_000)
# A key's press and release can arrive together. They are kept a little more than the debouncer's
# 15 ms apart, so that it accepts both.
_SETTLE_US = 16_000
_OPENING = ("SPIT_POSITION", "SPIT_SOUTH", "SPIT_NORTH")


class LiveRun(Run):
    watching = False
    tools = MappingProxyType(
        {
            "window.reload": ("Reload", "Reload the program from disk, at this position"),
            "window.bounce": ("Bounce", "Switches: clean, typical or worn"),
            "window.slow_loop": ("Slow loop", "Slow the main loop to 50, 200 or 500 ms a pass"),
            "window.save": ("Save replay", "Save the replay so far"),
            "window.restart": ("Restart", "Switch off and on; hold menu for the self-test"),
        }
    )

    def __init__(self, launch: Launch, record_path: Path | None) -> None:
        super().__init__()
        self.crashed = False
        self._launch = launch
        self._record_path = self._recording_path = record_path
        self._switch = "clean"
        self._chance = Random(launch.seed)
        self._menu_held = self._crash_reported = False
        self._nvm_file: NvmFile | None = None
        self._nvm = BLANK
        try:
            self._nvm_file = NvmFile(launch.nvm_path or data_folder() / "nvm.bin", self._tell)
            self._nvm = self._nvm_file.contents
        except InputError as error:
            if launch.nvm_path:
                raise
            self._give_up_nvm(error)
        clear_drafts(_new_replay_path(), any_stem=True)
        self._log = LogWriter(launch.log_path)
        self._switch_on(launch)

    @property
    def recorder(self) -> Recorder:
        return self._recorder

    @property
    def over(self) -> bool:
        return self._launch.until_us is not None and self._recorder.now_us >= self._launch.until_us

    @property
    def status(self) -> str:
        parts = [f"{self._switch} switches"] if self._switch != "clean" else []
        if self._recorder.loop_us:
            parts.append(f"loop {self._recorder.loop_us // 1000} ms")
        return ", ".join(parts)

    def advance(self, elapsed_us: int) -> None:
        simulator = self._recorder.simulator
        time_us = self._recorder.now_us + elapsed_us
        if self._launch.until_us is not None:
            time_us = min(time_us, self._launch.until_us)
        self._recorder.run_until(time_us)
        if any(entry["event"] == "end" for entry in self._keep_up()):
            self._save_recording()  # In case the process is killed.
        if simulator.crash is not None and not self._crash_reported:
            self.crashed = self._crash_reported = True
            if not self._record_path and simulator.log:
                self._save_replay(_new_replay_path())
        if simulator.was_reset:
            self._power_cycle(self._launch)

    def act(self, action: str, down: bool) -> None:
        if action in NAMES:
            self._move_contact(action, down)
        elif not down:
            return
        elif action == "window.reload":
            self._reload()
        elif action == "window.restart":
            self._power_cycle(self._launch)
        elif action == "window.save":
            self._save_replay(_new_replay_path())
        elif action == "window.bounce":
            models = list(SWITCHES)
            self._switch = models[(models.index(self._switch) + 1) % len(models)]
        elif action == "window.slow_loop":
            slower = (us for us in _LOOPS_US if us > self._recorder.loop_us)
            self._recorder.slow_loop(next(slower, 0))

    def close(self) -> None:
        with self._log:
            picture = self._recorder.simulator.screen()
            self._switch_off()
        save_screenshot(picture, self._launch.screenshot_path)

    def _move_contact(self, button: str, down: bool) -> None:
        if button == "menu":
            self._menu_held = down
        times_us, now_us = self._recorder.contacts[button], self._recorder.now_us
        if now_us < self._scripted_until_us.get(button, 0) or down == len(times_us) % 2:
            return
        # The device has already sampled `now_us`, so an edge then would count only in the replay.
        time_us = max(now_us + 1, times_us[-1] + _SETTLE_US if times_us else 0)
        self._recorder.add_edges(SWITCHES[self._switch].edges(self._chance, time_us, button, down))

    def _reload(self) -> None:
        launch = self._current
        if table := _last_table(self._recorder.simulator.log):
            game, position = table
            south, north = self._recorder.players.values()
            launch = replace(launch, game=game, position=position, south=south, north=north)
        self._power_cycle(launch)
        self.notices.append("Reloaded the program from disk")

    def _power_cycle(self, launch: Launch) -> None:
        loop_ms = self._recorder.loop_us // 1000
        self._switch_off()
        launch = replace(launch, edges=[], loop_ms=loop_ms)
        if self._menu_held:
            # The self-test opens from the title screen, which a position or a player skips.
            settings = {key: value for key, value in launch.lines().items() if key not in _OPENING}
            launch = Launch(settings=settings, loop_ms=loop_ms, edges=[Edge(0, "menu", True)])
        self._switch_on(launch)

    def _switch_on(self, launch: Launch) -> None:
        start = record(launch.seeded(), nvm=self._nvm)
        self._current = launch
        self._recorder = Recorder(start)
        self._scripted_until_us = {
            button: times[-1] for button, times in start.contacts.items() if times
        }
        self._entries_written = 0
        self._crash_reported = False

    def _switch_off(self) -> None:
        self._save_recording()
        self._recording_path = None
        self._recorder.finish()
        self._keep_up()

    def _keep_up(self) -> list[dict[str, Any]]:
        """Bring the saved memory and the log file up to date. Returns the new entries."""
        simulator = self._recorder.simulator
        self._nvm = simulator.nvm
        try:
            if self._nvm_file:
                self._nvm_file.save(self._nvm)
        except InputError as error:
            self._give_up_nvm(error)
        if entries := simulator.log[self._entries_written :]:
            self._entries_written += len(entries)
            self._log.write(self._recorder.asked_for(entries))
        return entries

    def _give_up_nvm(self, error: InputError) -> None:
        self._nvm_file = None
        self._tell(f"Options and records will not be kept: {str(error).removeprefix('--nvm ')}")

    def _save_recording(self) -> None:
        """For `--record`. Each power-on after the first gets a new file beside the first."""
        if self._recording_path:
            try:
                save(self._recorder.replay(), self._recording_path)
            except InputError as error:
                self._tell(str(error))
                self._recording_path = self._save_replay(_new_replay_path())
        elif self._record_path:
            self._recording_path = self._save_replay(self._record_path)

    def _save_replay(self, wanted: Path) -> Path | None:
        try:
            path = save(self._recorder.replay(), wanted, overwrite=False)
        except InputError as error:
            self._tell(str(error))
            return None
        self._tell(f"Saved the replay as {path}")
        return path


def _new_replay_path() -> Path:
    return data_folder() / "replays" / time.strftime("spit-%Y%m%d-%H%M%S.json")


def _last_table(log: list[dict[str, Any]]) -> tuple[str, str] | None:
    """The game and the position of the last entry that a run can start from."""
    game, tables = games.names()[0], []
    for entry in log:
        if entry["event"] == "deal":
            game = entry.get("game", games.names()[0])
        if "position" in entry and game in games.names():
            tables.append((game, entry["position"]))
    for game, position in reversed(tables):
        try:
            games.load(game).parse(position)
        except ValueError:
            continue  # Such as the table between the last card and the next deal.
        return game, position
    return None
