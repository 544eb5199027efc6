"""Holds a program back until the terminal is open. CircuitPython drops what is printed before."""

_OPEN = "The terminal is open, so code.py starts."
# CircuitPython runs this file in place of code.py. A reload gives code.py a fresh interpreter.
WAITING_ROOM = {
    "code.txt": f"""\
import supervisor, time
for _ in range(100):
    if supervisor.runtime.serial_connected:
        break
    time.sleep(0.002)
print("{_OPEN}")
supervisor.set_next_code_file("code.py")
supervisor.reload()
""".encode()
}


class Terminal:
    """Tells the waiting room's lines, and those of the reload, from the program's."""

    def __init__(self) -> None:
        self._is_waiting = False

    def shows(self, line: str) -> bool:
        was_waiting = self._is_waiting or line == _OPEN
        self._is_waiting = was_waiting and not line.endswith("code.py output:")
        return not was_waiting
