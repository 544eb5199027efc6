"""Buttons beside another task. However long that task keeps them waiting, their times are exact.

Wire a button from each of GP2 and GP3 to ground, and put Adafruit's `asyncio` in `lib/`.
"""

import asyncio

import board
import digitalio

import fair_buttons


async def watch_buttons() -> None:
    with fair_buttons.Keys((board.GP2, board.GP3)) as keys:
        while True:
            while event := keys.events.get():
                if event.pressed:
                    print(f"Button {event.key_number + 1} at {event.timestamp_us} us")
            await asyncio.sleep(0.01)


async def blink() -> None:
    led = digitalio.DigitalInOut(board.LED)
    led.switch_to_output()
    while True:
        led.value = not led.value
        await asyncio.sleep(0.5)


async def main() -> None:
    await asyncio.gather(watch_buttons(), blink())


asyncio.run(main())
