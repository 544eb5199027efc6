"""A smoke test of the game on the Pico 2's firmware. Each power-on takes about half a minute."""

import pytest

from sim.firmware import Emulator, FirmwareError
from sim.firmware.models import PICO_2
from sim.firmware.setup import require_firmware
from tests.firmware.test_game import assert_same_screen, host_and_board, run, slap_with_a_lead
from tests.game.player import storage

pytestmark = pytest.mark.firmware

# South is short of cards, and wins with the 7h, the 6s and the 5c.
THREE_CARDS_TO_WIN = "7h,6s,5c,-,- - - | Qd,Kd/2c,-,-,- Js 8c"
# A processor that sleeps between passes is emulated several times faster.
LOOP_MS = 20
READS_TWO_PINS_BUT_CLAIMS_ONE = """
import array, board, digitalio, rp2pio
unclaimed = digitalio.DigitalInOut(board.GP3)
unclaimed.switch_to_input(digitalio.Pull.UP)
mov_isr_pins, push = 0xA0C0, 0x8020
machine = rp2pio.StateMachine(
    array.array("H", [mov_isr_pins, push]), frequency=10_000, first_in_pin=board.GP2,
    pull_in_pin_up=1,
)
sample = array.array("I", [0])
machine.readinto(sample)
print("sample", sample[0], "pin", unclaimed.value)
"""


@pytest.fixture
def pico_2():
    try:
        return require_firmware(PICO_2)
    except FirmwareError as error:
        pytest.skip(str(error))


def test_a_short_game_has_the_hosts_log_and_pixels_and_its_win_is_saved(pico_2):
    game = {"position": THREE_CARDS_TO_WIN, "seed": 1, "loop_ms": LOOP_MS}
    with host_and_board(pico_2, **game) as (host, board):
        for rig in (host, board):
            for pile in (1, 2, 3):
                rig.tap(f"south.{pile}", 1_000_000 + 200_001 * pile)
        run(1_000_000, host, board)
        assert_same_screen(host, board)
        run(8_500_000, host, board)  # The confetti has stopped.
        assert_same_screen(host, board)
    assert [entry["event"] for entry in board.log] == ["deal", "play", "play", "play", "end"]
    assert board.log == host.log
    assert storage(board.nvm).records.scores(0).games == [1, 0, 0]
    assert board.nvm == host.nvm


@pytest.mark.parametrize(("winner", "loser"), [("south", "north"), ("north", "south")])
def test_a_bouncing_slap_beats_a_clean_one_by_5_us(pico_2, winner, loser):
    host, board, slap_us = slap_with_a_lead(pico_2, winner, loser, 5, loop_ms=LOOP_MS)
    assert board.events("slap") == [{"t": slap_us, "event": "slap", "seat": winner, "pile": loser}]
    assert board.events("race")[0]["margin_us"] == 5
    assert board.log == host.log


def test_the_self_race_passes(pico_2):
    with Emulator(pico_2) as board:
        board.tap("menu", 0)
        result = board.wait_for("self_race", timeout_us=4_000_000)
    assert (result["races"], result["wrong"], result["least_lead_us"]) == (32, 0, 2)


def test_the_emulated_chip_hides_the_pins_that_a_machine_has_not_claimed(pico_2):
    """Or the tests above would pass even if `fair_buttons` did not turn that off."""
    with Emulator(pico_2) as board:
        board.files["code.py"] = READS_TWO_PINS_BUT_CLAIMS_ONE.encode()
        board.run_until(500_000)
    assert "sample 1 pin True" in board.console
