"""CircuitPython runs this in place of the game when it starts in safe mode.

On a Pico that follows a fault in the firmware, and lasts until someone presses a reset button,
which the handheld does not have. So this restarts the board, up to three times. A fault that
keeps coming back then leaves it in safe mode, where a computer can reach the drive.
A chip that has nowhere to count its restarts stays in safe mode from the first fault.
"""

import sys

import microcontroller
import supervisor

MOST_RESTARTS = 3

try:
    from alarm import sleep_memory
except ImportError:
    can_count = False
else:
    # On an RP2040 this keeps its contents through a reset, and is all zeros after power-on.
    # An ESP32-S3's may be wiped by the reset, and then the restarts would never end.
    can_count = sys.platform == "RP2040"

if can_count:
    asked_for = supervisor.runtime.safe_mode_reason == supervisor.SafeModeReason.PROGRAMMATIC
    if not asked_for and sleep_memory[0] < MOST_RESTARTS:
        sleep_memory[0] += 1
        microcontroller.reset()
    sleep_memory[0] = 0
