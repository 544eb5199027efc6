"""The game on real firmware, against the same game on the host."""

from contextlib import contextmanager
from pathlib import Path
from random import Random

import numpy as np
import pytest
from PIL import Image

from sim.bench.firmware.menus import TOUR
from sim.bench.firmware.running import use_code
from sim.cli.command import main
from sim.firmware import Emulator
from sim.rig.edges import Edge
from sim.rig.simulator import Simulator
from sim.rig.switches import CLEAN, TYPICAL, WORN
from spit.play.timings import RESULT_US
from tests.game.player import snap, storage, stored

# South goes out with the 7h, and there is a slap.
LAST_CARD = "7h,-,-,-,- 5c6c 8c | 5d,Kd/2c,-,-,- Js Qh"
# South is short of cards, and wins with the 7h.
WINNING_CARD = "7h,-,-,-,- - - | 5d,Kd/2c,-,-,- Js 8c"
PILE_BUTTONS = [f"{seat}.{pile}" for seat in ("south", "north") for pile in range(1, 5)]
# The firmware has caught up with the host's picture once that has stood for this long.
STILL_US = 500_000
LOOK_US = 50_000
EPOCH_US = 1024
MORE_THAN_THE_RING_HOLDS = 20_000
FRAGMENTING_PROGRAM = """
import time
from spit.shell.program import passes
for count, seconds in enumerate(passes()):
    time.sleep(seconds)
    if count == {passes}:
        blocks = [None] * 80
        try:
            for place in range(80):
                blocks[place] = bytearray({size})
        except MemoryError:
            print("no such block")
"""


@contextmanager
def host_and_board(firmware, edges=(), **arguments):
    with Simulator(**arguments) as host, Emulator(firmware, **arguments) as board:
        host.add_edges(edges)
        board.add_edges(edges)
        yield host, board


def run(time_us, *rigs):
    for rig in rigs:
        rig.run_until(time_us)
        assert rig.crash is None, rig.crash


def assert_same_screen(host, board):
    different = (np.asarray(host.screen()) != np.asarray(board.screen())).any(axis=2)
    assert not different.any(), f"at {host.now_us} us, first at y, x = {np.argwhere(different)[0]}"


def still_moments_us(is_over, **arguments):
    """The last moment of each time that the host's picture stands still."""
    moments_us, since_us, received = [], 0, 0
    with Simulator(**arguments) as host:
        while not is_over(host):
            run(host.now_us + LOOK_US, host)
            if host.panel.bytes_received != received:
                # Two looks back, since the firmware may be a pass of the loop ahead.
                if host.now_us - 2 * LOOK_US - since_us >= STILL_US:
                    moments_us.append(host.now_us - 2 * LOOK_US)
                since_us, received = host.now_us, host.panel.bytes_received
    return moments_us + [host.now_us] * (host.now_us - since_us >= STILL_US)


def shows_the_result(host):
    return any(host.now_us > end["t"] + 2 * RESULT_US for end in host.events("end"))


def compare_bot_game(firmware, is_over, **arguments):
    """Returns the firmware's log, and how many pictures were compared."""
    arguments |= {"south": "hard", "north": "hard"}
    moments_us = still_moments_us(is_over, **arguments)
    with host_and_board(firmware, **arguments) as (host, board):
        for moment_us in moments_us:
            run(moment_us, host, board)
            assert board.log == host.log
            assert_same_screen(host, board)
    return board.log, len(moments_us)


@pytest.mark.firmware
@pytest.mark.every_firmware
def test_a_round_between_bots_has_the_hosts_log_and_pixels(firmware):
    log, pictures = compare_bot_game(firmware, lambda host: len(host.events("deal")) == 2, seed=2)
    assert {"deal", "flip", "play", "cue", "slap"} <= {entry["event"] for entry in log}
    assert pictures >= 5


@pytest.mark.firmware
@pytest.mark.every_firmware
def test_a_whole_game_of_speed_has_the_hosts_log_and_pixels(firmware):
    log, pictures = compare_bot_game(firmware, shows_the_result, game="speed", seed=1)
    assert (log[0]["game"], log[-1]["event"]) == ("speed", "end")
    assert pictures >= 5


@pytest.mark.firmware_long
def test_a_whole_game_between_bots_has_the_hosts_log_and_pixels(firmware):
    # Long enough for the program to wind its clock back, which it does at 2**28 us.
    log, pictures = compare_bot_game(firmware, shows_the_result, seed=7)
    assert log[-1]["event"] == "end"
    assert log[-1]["t"] > 2**28
    assert pictures >= 20


def slap_with_a_lead(firmware, winner, loser, lead_us, **settings):
    """The winner has by far the worse switch. Returns both rigs and the time of the slap."""
    chance = Random(1)
    edges = TYPICAL.tap(chance, 1_000_000, "south.1", 50_000)
    with host_and_board(firmware, edges, position=LAST_CARD, seed=1, **settings) as (host, board):
        while not board.events("cue"):
            assert board.now_us < 6_000_000
            run(board.now_us + LOOK_US, host, board)
        slap_us = board.events("cue")[0]["t"] + 300_003
        slaps = WORN.tap(chance, slap_us, f"{winner}.left", 50_000)
        assert len(slaps) > 10
        slaps += CLEAN.tap(chance, slap_us + lead_us, f"{loser}.left", 50_000)
        host.add_edges(slaps)
        board.add_edges(slaps)
        run(slap_us + 500_000, host, board)
    return host, board, slap_us


@pytest.mark.firmware
@pytest.mark.parametrize(("winner", "loser"), [("south", "north"), ("north", "south")])
def test_a_bouncing_slap_beats_a_clean_one_by_5_us(firmware, winner, loser):
    host, board, slap_us = slap_with_a_lead(firmware, winner, loser, 5)
    assert board.events("slap") == [{"t": slap_us, "event": "slap", "seat": winner, "pile": loser}]
    assert board.events("race")[0]["margin_us"] == 5
    assert board.log == host.log


@pytest.mark.firmware
def test_keypad_capture_gives_the_slap_to_the_later_pin_when_it_leads_by_scans(firmware):
    # Scans see a worn contact late, so the lead must outlast its bounce.
    keypad = {"SPIT_CAPTURE": "keypad"}
    host, board, slap_us = slap_with_a_lead(firmware, "north", "south", 16_000, settings=keypad)
    assert [entry["event"] for entry in board.log] == [entry["event"] for entry in host.log]
    [play], [slap] = board.events("play"), board.events("slap")
    assert play["t"] == pytest.approx(1_000_000, abs=TYPICAL.worst_us)
    assert slap["seat"] == "north"
    assert slap["t"] == pytest.approx(slap_us, abs=WORN.worst_us)


@pytest.mark.firmware
def test_eight_buttons_drummed_through_a_500_ms_stall_lose_no_press(firmware):
    stalling = {"south": "human", "seed": 1, "loop_ms": 500, "settings": {"SPIT_LOG": 2}}
    first_tap = [Edge(5_000_000, "south.5", True), Edge(5_040_000, "south.5", False)]
    with host_and_board(firmware, first_tap, **stalling) as (host, board):
        # A pass ends by printing the log, so that is when a stall begins.
        run(5_000_000, board)
        while not board.events("press"):
            assert board.now_us < 7_000_000
            run(board.now_us + 1000, board)
        taps = [
            (board.now_us + 60_000 * beat + 1_001 * number, button)
            for beat in range(9)
            for number, button in enumerate(PILE_BUTTONS)
        ]
        chance = Random(2)
        edges = [edge for t, button in taps for edge in TYPICAL.tap(chance, t, button, 30_000)]
        assert len(edges) > 2000
        host.add_edges(edges)
        board.add_edges(edges)
        run(board.now_us + 4_000_000, host, board)
    assert [(press["t"], press["button"]) for press in board.events("press")[1:]] == taps
    assert board.log == host.log


@pytest.mark.firmware
def test_an_overrun_is_logged_and_then_intervals_are_exact_again(firmware):
    chatter = [
        Edge(1_000_000 + 10 * n, "north.5", n % 2 == 0) for n in range(MORE_THAN_THE_RING_HOLDS)
    ]
    stalling = {"south": "human", "seed": 1, "loop_ms": 500, "settings": {"SPIT_LOG": 2}}
    with Emulator(firmware, **stalling) as board:
        board.add_edges(chatter)
        board.tap("north.1", 5_000_123)
        board.tap("south.1", 5_000_128)
        run(7_000_000, board)
    assert board.events("overrun")
    first, second = board.events("press")[-2:]
    assert (first["button"], second["t"] - first["t"]) == ("north.1", 5)
    # Lost epochs are counted by the millisecond clock. Its grain, the unknown phase of the
    # epoch, and a word that arrives while the ring is emptied can each put the count one out.
    epochs_out, remainder_us = divmod(first["t"] - 5_000_123, EPOCH_US)
    assert remainder_us == 0
    assert abs(epochs_out) <= 3 * len(board.events("overrun"))


@pytest.mark.firmware
@pytest.mark.every_firmware
def test_a_win_is_saved_and_is_still_counted_after_the_next_power_on(firmware):
    nvm = None
    for wins in (1, 2):
        with host_and_board(firmware, position=WINNING_CARD, seed=1, nvm=nvm) as (host, board):
            for rig in (host, board):
                rig.tap("south.1", 500_000)
            run(6_000_000, host, board)
        nvm = board.nvm
        assert storage(nvm).records.scores(0).games == [wins, 0, 0]
        assert nvm == host.nvm
        assert_same_screen(host, board)


@pytest.mark.firmware
def test_what_deploy_writes_boots_to_the_title(firmware, tmp_path):
    (tmp_path / "boot_out.txt").write_text(
        "Adafruit CircuitPython 9.2.8 on 2025-05-28; Raspberry Pi Pico with rp2040\n"
        "Board ID:raspberry_pi_pico\n"
    )
    assert main(["deploy", str(tmp_path)]) == 0
    with host_and_board(firmware) as (host, board):
        board.use_folder(tmp_path)
        run(2_000_000, host, board)
    assert_same_screen(host, board)


@pytest.mark.firmware
def test_the_command_line_gives_the_same_files_with_and_without_firmware(firmware, tmp_path):
    script = tmp_path / "script.csv"
    script.write_text("time_us,button,state\n500000,south.1,down\n550000,south.1,up\n")
    outputs = []
    for number, flags in enumerate((["--headless"], ["--firmware", str(firmware)])):
        log, png = tmp_path / f"{number}.jsonl", tmp_path / f"{number}.png"
        flags += ["--position", "7h,2s/Tc,-,-,- 5c 8c | 9d,Kd/2c,-,-,- Js Th", "--seed", "1"]
        flags += ["--script", str(script), "--until", "1.5"]
        assert main([*flags, "--log", str(log), "--screenshot", str(png)]) == 0
        outputs.append((log.read_text(), png.read_bytes()))
    assert '"play"' in outputs[1][0]
    assert outputs[0] == outputs[1]


@pytest.mark.firmware
def test_a_full_memory_is_saved_to_with_no_large_block_of_heap_free(firmware):
    full = stored(games=[7, 0, 0])[:64] * 64
    with Emulator(firmware, position=WINNING_CARD, nvm=full) as board:
        use_code(board, FRAGMENTING_PROGRAM.format(passes=100, size=4000).encode())
        board.tap("south.1", 2_000_000)
        run(2_500_000, board)
    assert "no such block" in board.console
    assert storage(board.nvm).records.scores(0).games == [8, 0, 0]
    # Two pages, and then the seal of the rewrite.
    assert board.nvm[192:] == b"\xff" * (4096 - 192)


@pytest.mark.firmware
def test_pictures_are_drawn_with_no_gap_of_a_kilobyte_in_the_heap(firmware):
    with host_and_board(firmware) as (host, board):
        use_code(board, FRAGMENTING_PROGRAM.format(passes=500, size=1000).encode())
        for rig in (host, board):
            rig.tap("south.5", 100_000)
            for second in (2, 3, 4):
                rig.tap("south.4", second * 1_000_000)
        run(1_900_000, board)
        assert "no such block" in board.console
        run(5_000_000, host, board)
    assert_same_screen(host, board)


@pytest.mark.firmware
@pytest.mark.every_firmware
@pytest.mark.parametrize("path", ["spit/art.bin", "lib/adafruit_ticks.mpy"])
def test_a_damaged_file_asks_for_a_deploy_on_a_lit_screen(firmware, path):
    with Emulator(firmware) as board:
        board.files[path] = board.files[path][:3]
        board.run_until(0)
    assert_asks_for_a_deploy(board)


@pytest.mark.firmware
@pytest.mark.every_firmware
def test_so_does_firmware_that_cannot_read_the_compiled_files_even_on_other_pins(firmware):
    with Emulator(firmware, settings={"SPIT_PIN_DC": 26, "SPIT_PIN_BACKLIGHT": 27}) as board:
        for path in [path for path in board.files if path.endswith(".mpy")]:
            board.files[path] = b"C\x07" + board.files[path][2:]
        board.run_until(0)
    assert "ncompatible .mpy" in board.crash
    assert_asks_for_a_deploy(board)


def assert_asks_for_a_deploy(board):
    assert "Traceback" in board.crash
    assert board.backlight > 0
    with Image.open(Path(__file__).parents[2] / "tests/game/screens/damaged.png") as expected:
        assert board.screen().getbbox() == pytest.approx(expected.getbbox(), abs=4)


@pytest.mark.firmware
def test_the_pages_have_the_hosts_pixels(firmware):
    with host_and_board(firmware, seed=1) as (host, board):
        run(1_000_000, host, board)
        for button, _ in TOUR:
            for rig in (host, board):
                rig.tap(button)
            run(host.now_us + 700_000, host, board)
            assert_same_screen(host, board)


@pytest.mark.firmware
@pytest.mark.every_firmware
def test_a_run_of_cards_by_both_players_leaves_no_stale_pixel(firmware):
    position = "Kc,7c6c5c/2c,4c/3c,-,- 9s Ac | Kh,7h6h5h/2h,4h/3h,-,- 9d Ah"
    arguments = {"seed": 1, "settings": {"SPIT_HINTS": "off"}}
    with Emulator(firmware, position=position, **arguments) as board:
        for beat, pile in enumerate((2, 3, 3, 2, 2, 2)):
            board.tap(f"south.{pile}", 300_000 + 90_000 * beat)
            board.tap(f"north.{pile}", 310_000 + 97_000 * beat)
        run(2_500_000, board)
    assert len(board.events("play")) == 12
    with Simulator(position=board.events("play")[-1]["position"], **arguments) as laid_afresh:
        run(1_000_000, laid_afresh)
    assert_same_screen(laid_afresh, board)


@pytest.mark.firmware
def test_a_flood_that_outruns_the_loop_does_not_fill_the_heap_with_its_log(firmware):
    chance = Random(2)
    edges = [
        edge
        for beat in range(37)
        for number, button in enumerate(PILE_BUTTONS)
        for edge in TYPICAL.tap(chance, 1_000_000 + 80_000 * beat + 1_001 * number, button, 30_000)
    ]
    with Emulator(firmware, south="human", seed=1, loop_ms=500, settings={"SPIT_LOG": 2}) as board:
        board.add_edges(edges)
        run(8_000_000, board)
    assert len(board.events("press")) > 100


@pytest.mark.firmware
@pytest.mark.every_firmware
def test_3400_edges_a_second_through_500_ms_stalls_lose_nothing(firmware):
    # Eight buttons, with 13 edges each way in every 60 ms.
    edges = [
        Edge(1_000_000 + 30_000 * half + 977 * number + 300 * n, button, (half + n) % 2 == 0)
        for half in range(100)
        for number, button in enumerate(PILE_BUTTONS[:8])
        for n in range(13)
    ]
    with Emulator(firmware, south="human", seed=1, loop_ms=500, settings={"SPIT_LOG": 2}) as board:
        board.add_edges(edges)
        run(9_000_000, board)
    assert (len(board.events("press")), board.events("overrun")) == (400, [])


@pytest.mark.firmware
@pytest.mark.every_firmware
def test_snap_has_the_hosts_log_and_pixels(firmware):
    arguments = {"game": "snap", "position": "2c5h - 3 | 3c5s - 3", "seed": 1}
    with Simulator(**arguments) as host, Emulator(firmware, **arguments) as board:
        touch_us = snap(host)
        assert snap(board) == touch_us
        for rig in (host, board):
            rig.tap("north.right", touch_us + 5_400_000)
        for after_us in (2_300_000, 3_200_000, 7_000_000, 10_000_000):
            run(touch_us + after_us, host, board)
            assert_same_screen(host, board)
    assert board.log == host.log
    assert host.log[-1]["winner"] == "south"
