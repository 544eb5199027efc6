"""The buttons' numbers and names, and a press of one."""

from __future__ import annotations

# A seat's buttons, in the order in which its same-sample presses apply.
LEFT = 0
RIGHT = 1
FIRST_PILE = 2
PER_SEAT = 7
MENU = 2 * PER_SEAT
# Not a switch: it is pressed when menu has been down for a second.
MENU_HELD = MENU + 1
# A bit for each.
BIG_BUTTONS = (1 << LEFT | 1 << RIGHT) * (1 + (1 << PER_SEAT))

NAMES = tuple(
    f"{seat}.{key}"
    for seat in ("south", "north")
    for key in ("left", "right", "1", "2", "3", "4", "5")
) + ("menu",)


class Press:
    """One press, at the time of its first contact.

    `buttons_down` has bit `n` set if button `n` was down then.
    """

    def __init__(self, time_us: int, button: int, buttons_down: int = 0) -> None:
        self.time_us = time_us
        self.button = button
        self.buttons_down = buttons_down
        self.seat = button // PER_SEAT
        self.key = button % PER_SEAT
        self.pile = self.key - FIRST_PILE  # Negative for a big button and for menu.

    def holding(self, key: int) -> bool:
        """Whether this seat had its LEFT or RIGHT button down."""
        return bool(self.buttons_down >> (self.seat * PER_SEAT + key) & 1)

    def __repr__(self) -> str:
        return f"<{NAMES[self.button]} at {self.time_us}>"
