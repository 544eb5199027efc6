"""Turns raw contact edges into presses, stamped at first contact and in that order.

An ordinary debouncer reports a press when it stops bouncing, so the cleaner switch wins a
close race. This one works on time stamps, and gives the same answer however late it runs.
"""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Listener = Callable[[int, int, bool], None]

# A press is CONFIRM_US closed, in total, within WINDOW_US of first contact. Less is noise.
CONFIRM_US = 250
WINDOW_US = 16_000
# The button then stays down until it has been open this long without a break.
RELEASE_US = 15_000
# Closing again this soon after first contact counts towards the measured bounce.
_BOUNCE_US = 25_000
# Added to a key's number, so that a sample's releases sort before its presses.
_PRESS = 32


class Contact:
    """One switch. Its state follows from three fields:

    State      pressed  owed_us  closed  Ends
    up         False    0        False   When it closes, which is a first contact
    unsettled  True     above 0  either  Down once it has been closed for long enough, or up once
                                         too little of the window is left for that
    down       True     0        True    When it opens
    releasing  True     0        False   Down if it closes within release_us, and otherwise up
    """

    def __init__(self, key: int) -> None:
        self.key = key
        self.closed = False
        self.pressed = False
        self.edge_us = 0
        self.first_us = 0
        self.bounce_us = 0
        self.owed_us = 0  # How much longer it must be closed; 0 once it is settled.


class Debouncer:
    """`waiting_us` has the times of the events that cannot be reported yet, in order."""

    def __init__(self, count: int, confirm_us: int = CONFIRM_US) -> None:
        self.contacts = [Contact(key) for key in range(count)]
        self.waiting_us: list[int] = []
        self._waiting: list[int] = []  # Those events' keys, plus _PRESS for a press.
        self.confirm_us = confirm_us
        self._release_us = RELEASE_US
        self._window_us = self._noise_gap_us = WINDOW_US
        self._not_up: list[Contact] = []
        self._reported = 0  # A bit for each key whose press was reported, and not yet its release.

    def tune(self, confirm_us: int, release_us: int) -> None:
        """Before the first edge: use these in place of CONFIRM_US and RELEASE_US."""
        self.confirm_us, self._release_us = confirm_us, release_us
        self._window_us = max(WINDOW_US, 4 * confirm_us)
        # A beam does not bounce for long, so a spike must not lend its time to a later break.
        self._noise_gap_us = release_us if release_us < RELEASE_US else self._window_us

    def edge(self, time_us: int, key: int, closed: bool) -> bool:
        """Take one edge, and return whether it confirmed a press.

        Times never go back, and a key's edges alternate.
        """
        contact, confirmed = self.contacts[key], False
        if closed:
            if contact.pressed and (
                contact.owed_us or time_us - contact.edge_us >= self._release_us
            ):
                self._stay_open(contact, time_us)
            if not contact.pressed:
                contact.pressed = True
                contact.first_us = time_us
                contact.owed_us = self.confirm_us
                self._not_up.append(contact)
                self._wait(time_us, key + _PRESS)
            if time_us - contact.first_us < _BOUNCE_US:
                contact.bounce_us = time_us - contact.first_us
        elif contact.owed_us:
            contact.owed_us -= time_us - contact.edge_us
            if contact.owed_us <= 0:
                contact.owed_us = 0
                confirmed = True
        contact.closed = closed
        contact.edge_us = time_us
        return confirmed

    def settle(self, now_us: int, listener: Listener) -> int:
        """Given every edge before `now_us`, report the events that are certain.

        Returns the horizon: no event from before that time can still turn up.
        """
        # A bouncing switch confirms later than a clean one, so every event waits until
        # all the contacts that began no later than it are settled.
        horizon_us, not_up = now_us, self._not_up
        # Backwards and in place: a copy on every pass would soon set off a collection.
        for place in range(len(not_up) - 1, -1, -1):
            contact = not_up[place]
            if not contact.closed:
                self._stay_open(contact, now_us)
            elif now_us - contact.edge_us >= contact.owed_us:
                contact.owed_us = 0
            if contact.owed_us and contact.first_us < horizon_us:
                horizon_us = contact.first_us

        waiting_us = self.waiting_us
        while waiting_us and waiting_us[0] < horizon_us:
            time_us, event = waiting_us.pop(0), self._waiting.pop(0)
            key, pressed = event % _PRESS, event >= _PRESS
            if pressed or self._reported >> key & 1:
                self._reported = self._reported & ~(1 << key) | pressed << key
                listener(time_us, key, pressed)
        return horizon_us

    def restart(self, time_us: int) -> None:
        """Edges were lost. Drop what was in doubt, and count nothing found down as a press."""
        self.waiting_us.clear()
        self._waiting.clear()
        self._not_up = self.contacts[:]
        for contact in self.contacts:
            contact.closed = False
            contact.pressed = True
            contact.edge_us = time_us
            contact.owed_us = 0

    def press_again(self, time_us: int) -> None:
        """Count each key that is closed or unsettled as first touched now, and the rest as up."""
        for contact in self._not_up[:]:
            if contact.owed_us:
                self._withdraw(contact)
            if contact.closed or contact.owed_us:
                contact.first_us = time_us
                self._wait(time_us, contact.key + _PRESS)
            else:
                contact.pressed = False
                self._not_up.remove(contact)

    def rewind(self, by_us: int) -> None:
        for place in range(len(self.waiting_us)):
            self.waiting_us[place] -= by_us
        for contact in self.contacts:
            # Long ago is long enough, and keeps them small ints.
            contact.edge_us = max(contact.edge_us - by_us, -by_us)
            contact.first_us = max(contact.first_us - by_us, -by_us)

    def _stay_open(self, contact: Contact, until_us: int) -> None:
        """The contact has been open until then, which may show it to be noise or released."""
        if contact.owed_us:
            if (
                until_us + contact.owed_us <= contact.first_us + self._window_us
                and until_us - contact.edge_us < self._noise_gap_us
            ):
                return
            contact.owed_us = 0
            self._withdraw(contact)
        elif until_us - contact.edge_us >= self._release_us:
            self._wait(contact.edge_us + self._release_us, contact.key)
        else:
            return
        contact.pressed = False
        self._not_up.remove(contact)

    def _withdraw(self, contact: Contact) -> None:
        place = self._place(contact.first_us, contact.key + _PRESS) - 1
        del self.waiting_us[place], self._waiting[place]

    def _wait(self, time_us: int, event: int) -> None:
        place = self._place(time_us, event)
        self.waiting_us.insert(place, time_us)
        self._waiting.insert(place, event)

    def _place(self, time_us: int, event: int) -> int:
        """How many waiting events come no later. Within one sample, they go by key number."""
        place, waiting_us = len(self._waiting), self.waiting_us
        while place and waiting_us[place - 1] > time_us:
            place -= 1
        while place and waiting_us[place - 1] == time_us and self._waiting[place - 1] > event:
            place -= 1
        return place
