"""What a person does with a handheld, for the tests that run the real code.py."""

from PIL import ImageChops

from sim.rig.virtual.flash import Nvm
from spit.device.recovery import open_storage
from spit.stored import kept

MS = 1000
SECOND = 1000 * MS

MID_GAME = (
    "7h,Kd/2c,3s4s/9d9h,AcAdAhAs/Tc,- 5c6c2h3h4h5h 7c6d7d8c | "
    "5d,JcJd/6s,Th/Qc,KcKh8d/4d,9c9s/Ks 2d3d2s3c4cJs 7s8h8sTdTsJhQdQsQh"
)
LAST_CARD = "7h,-,-,-,- 2c3c4c5c6c 9h8c | 9d,Qs/Kd,-,-,- Js 2d3d4d5d6d7d8d7s6s5s4s3s2s"
WINNING_CARD = "7h,-,-,-,- - - | 9d,Kd,-,-,- Js 8s"
ONE_PILE = "Kd,2c/4h,Js,-,- - - | 7h,-,-,-,- 5s6s 2d3d4d5d6d7d8d"
PAIR_NEXT = "2c5h - 2 | 3c5s - 3"
# Longer than a page ignores presses for.
PAGE_US = 400 * MS


class Copy:
    """Stands in for the drive's copy of the records."""

    held = None

    def write(self, number, slots, sector):
        self.held = (number, slots)


def storage(nvm, copy=None):
    nvm, copy = nvm if isinstance(nvm, Nvm) else Nvm(nvm), copy or Copy()
    return open_storage(nvm, copy, memoryview(bytearray(4096)), copy.held)


def kept_in(nvm):
    data = storage(nvm).records.kept
    return data and kept.from_bytes(data)


def stored(game=0, **scores):
    """A memory that holds these of a game's scores."""
    nvm = Nvm(b"\xff" * 4096)
    memory = storage(nvm)
    vars(memory.records.scores(game)).update(scores)
    memory.records.unsaved = True
    memory.save()
    return bytes(nvm.contents)


def go(game, *buttons):
    """Go through the pages. A bare key is south's."""
    names = [name if "." in name or name == "menu" else f"south.{name}" for name in buttons]
    return push(game, *names, gap_us=PAGE_US)


def quit_game(game):
    hold(game, "menu", 1200 * MS).advance(PAGE_US)
    return go(game, "4")


def push(game, *buttons, gap_us=200 * MS):
    """Tap each button in turn, and wait for the screen."""
    for button in buttons:
        game.tap(button)
        game.advance(gap_us)
    return game


def hold(game, button, hold_us):
    game.tap(button, hold_us=hold_us)
    game.advance(hold_us + 200 * MS)
    return game


def wait_for(game, event, count=1, limit_us=30 * SECOND):
    """Run until the log has `count` such entries, and return the last."""
    end_us = game.now_us + limit_us
    while len(game.events(event)) < count:
        assert game.now_us < end_us, f"no {event} in {game.log}"
        game.advance(10 * MS)
    return game.events(event)[-1]


def race(game, south_us=231 * MS, north_us=243 * MS):
    """From LAST_CARD: go out, and have both slap south's pile."""
    cue_us = wait_for(push(game, "south.1"), "cue")["t"]
    game.tap("south.right", cue_us + south_us)
    game.tap("north.left", cue_us + north_us)
    game.run_until(cue_us + 600 * MS)
    return game


def snap(game, south_us=250_012, north_us=250_052):
    """From PAIR_NEXT: call, and have both snap. Returns the time of the first touch."""
    pair_us = wait_for(push(game, "south.left", "north.left"), "turn", 2)["t"]
    game.tap("south.left", pair_us + south_us)
    game.tap("north.left", pair_us + north_us)
    return pair_us + min(south_us, north_us)


def difference(one, other):
    """The box in which two pictures differ, or None."""
    return ImageChops.difference(one.convert("RGB"), other.convert("RGB")).getbbox()
