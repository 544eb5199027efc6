"""A board's serial console, through which `deploy --watch` stops and restarts its program.

The game switches CircuitPython's auto-reload off, since a computer that only touches the drive
would restart it. So this does what a person would: Ctrl-C before an update, and Ctrl-D after it.
"""

import time
from contextlib import suppress

import serial
from serial.tools import list_ports

_INTERRUPT, _RESTART = b"\x03", b"\x04"
_PROMPT = b">>> "
_ANSWER_S = 0.25
_TRIES = 20


class ConsoleError(Exception):
    """Says why the board's console cannot be used."""


class Console:
    """`uid` is from `boot_out.txt`. CircuitPython gives it as its USB serial number too."""

    def __init__(self, uid: str | None) -> None:
        ports = [p for p in list_ports.comports() if uid and (p.serial_number or "").upper() == uid]
        if not ports:
            raise ConsoleError(f"no serial port has its UID ({uid or 'not in boot_out.txt'})")
        # If boot.py adds a port for data, the console is still the first.
        device = min(ports, key=lambda port: (port.location or "", port.device)).device
        try:
            self._port = serial.Serial(device, 115_200, timeout=0, write_timeout=1)
        except OSError as error:
            raise ConsoleError(error.strerror or str(error)) from None

    def stop_program(self) -> None:
        """Returns at Python's prompt, where no write to the drive can set off an auto-reload."""
        self.read()
        heard = b""
        for _ in range(_TRIES):
            # The first ends the program, and the next is the "any key" that leads to the prompt.
            self._write(_INTERRUPT)
            time.sleep(_ANSWER_S)
            heard += self.read()
            if _PROMPT in heard:
                return
        raise ConsoleError(
            f"{self._port.port} gives no prompt; close any terminal that has it open"
        )

    def restart_program(self) -> None:
        self._write(_RESTART)

    def read(self) -> bytes:
        """What the board has printed since the last call."""
        try:
            return self._port.read(65_536)
        except OSError as error:
            raise ConsoleError(str(error)) from None

    def close(self) -> None:
        with suppress(OSError):
            self._port.close()

    def _write(self, key: bytes) -> None:
        try:
            self._port.write(key)
        except OSError as error:
            raise ConsoleError(str(error)) from None
