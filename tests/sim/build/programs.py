"""Small programs for the linker, each as its modules. They print, and so show what they did."""

from textwrap import dedent

from sim.build.linker import Linker
from sim.rig.virtual.interpreter import Interpreter

CODE = "import spit.shell.program\n"


def drive(modules):
    """`main` is the resident module, and a path with no folder is one in `spit/`."""
    named = {"main": "spit/shell/program.py", "code.py": "code.py"}
    files = {
        named.get(name, name if name.endswith(".py") else f"spit/{name}.py"): text
        for name, text in ({"code.py": CODE} | modules).items()
    }
    return {path: dedent(text).removeprefix("\n").encode() for path, text in files.items()}


def linked_text(files):
    """As the linker leaves it, but not compiled, so that the host can run it."""
    sources = {path: data for path, data in files.items() if path.endswith(".py")}
    build = Linker(sources, lambda name, text, place=None: text.encode()).build()
    return {path.replace(".mpy", ".py"): data for path, data in build.files.items()}


def with_packages(files):
    """A board takes any folder for a package, and the simulator does not."""
    packages = {
        f"{path[:end]}/__init__.py": b""
        for path in files
        for end, letter in enumerate(path)
        if letter == "/"
    }
    return packages | files


def printed(files):
    output = []
    Interpreter(with_packages(files), {}, output.append).run("code.py")
    return "".join(output).splitlines()


PROGRAMS = {
    "the same names in several modules": {
        "a": "_N = [1]\nclass Card:\n    n = 1\ndef get():\n    return _N[0] + Card.n",
        "b": "_N = [20]\nclass Card:\n    n = 20\ndef get():\n    return _N[0] + Card.n\nmax = 3",
        "main": """
            from spit import b
            from spit.a import get, Card as Other
            class Card(Other):
                n = 300
            print(get(), b.get(), Card.n, Other.n, b.max, max(1, 2), Other.__name__[:4])
            """,
    },
    "constants": {
        "sizes": """
            WIDTH, HEIGHT = 4, 3
            UP, DOWN = range(2)
            BACK = -WIDTH
            NAMES = ("a", "b" * 20)
            LONG = tuple(range(12))
            COUNT = len(LONG)
            NOBODY = ("nobody",)
            TWICE = 1
            TWICE += 1
            def nobody():
                return NOBODY
            """,
        "late": "from spit.sizes import NOBODY\ndef is_nobody(who):\n    return who is NOBODY",
        "main": """
            from spit import sizes
            from spit.sizes import BACK, DOWN, NAMES
            EDGE = sizes.WIDTH - DOWN
            def shadow(EDGE):
                from spit.late import is_nobody
                from spit.sizes import HEIGHT
                return EDGE, HEIGHT, is_nobody(sizes.nobody())
            print(EDGE, BACK**2, 2 - BACK, NAMES[1], sizes.LONG[11], sizes.COUNT, sizes.TWICE)
            print(shadow(9), f"{EDGE}")
            """,
    },
    "scopes": {
        "main": """
            size, count = 5, 0
            def double(n):
                return 2 * n
            class Deck:
                size = size + 1
                double = double(size)
                sizes = [size for _ in range(size)]
                def both(self, extra=size):
                    return size, self.size, extra, double(1)
            def tally(step):
                global count
                count += step
                total = 0
                def add(size):
                    nonlocal total
                    total += size + step
                add(1)
                try:
                    1 // 0
                except ZeroDivisionError as size:
                    total += isinstance(size, Exception)
                return total, [(last := step + n) for step, n in ((1, 2),)], last, step
            print(Deck().both(), Deck.double, Deck.sizes, tally(3), count)
            print((lambda size, more=size: (size, more))(1), {size: count for size in (7,)})
            """,
    },
    "names in strings and keywords": {
        "pins": "CLOCK = 18\nlatch_pin = 3",
        "main": """
            from collections import namedtuple
            from spit import pins
            Skill = namedtuple("Skill", "card_ms spread_ms")
            class Bot:
                def __init__(self, pace_ms, nerve=0):
                    self.pace_ms, self.nerve, self._due_us, self.card_ms = pace_ms, nerve, 7, 8
                    self.mood = "_due_us is not a name here"
                    self.shown = 2
                def on_slap(self):
                    return "slapped"
                def _draw_pile(self):
                    return "drawn"
            bot = Bot(nerve=1, **{"pace_ms": 5})
            for name in ("_due_us", "pace_ms"):
                print(getattr(bot, name), bot.nerve, bot.mood, Skill(1, 2).card_ms, bot.card_ms)
            event, part = "slap", "pile"
            print(getattr(bot, "on_" + event)(), getattr(bot, f"_draw_{part}")())
            print([getattr(pins, name) for name in ("CLOCK", "latch_pin")], __name__)
            """,
    },
    "names that a library or the firmware calls": {
        "lib/adafruit_shape.py": """
            class Shape:
                def describe(self):
                    return self._outline(corners=3), self.shade
            """,
        "main": """
            from adafruit_shape import Shape
            class Tile(Shape):
                def __init__(self):
                    self.shade = []
                def _outline(self, corners):
                    return corners
                def append(self, colour):
                    self.shade.append(colour)
                def __len__(self):
                    return 4
                @property
                def tint(self):
                    return self.shade[0]
                @tint.setter
                def tint(self, colour):
                    self.shade[0] = colour
            tile = Tile()
            tile.append(1)
            tile.tint += 1
            print(tile.describe(), len(tile))
            """,
    },
    "f-strings": {
        "main": """
            gap, width, said = 3.14159, 8, {"a": "it's"}
            print(f"{gap:{width}.2f}|{{{width}}}|{said['a']!r}|{width:03d}" " {}", f'"{width + 1}"')
            """,
    },
    "strings in code that stays and in code that runs once": {
        "shell/opening": """
            SEEN = {"seat": ("south", "north"), "mixed": ("a", len("bc"), f"{'d'}e")}
            """,
        "main": """
            SUITS = [("club", "heart", "a longer one than most")]
            def start():
                from spit.shell.opening import SEEN
                return sorted(SEEN.items())
            print(SUITS, start())
            """,
    },
    "built-in names, beside a module's and a class's own of the same spelling": {
        "sizes": "def len(cards):\n    return 'own'\nclass Limit:\n    max = max(1, 2)",
        "main": """
            from spit import sizes
            print(len("abc"), sizes.len("abc"), sizes.Limit.max, max(3, 4), min(3, 4), any([0]))
            """,
    },
    "a class's module, where the code reads it": {
        "main": """
            class Card:
                pass
            print(bool(Card.__module__))
            """,
    },
    "what is only for types": {
        "main": '''
            """A module."""
            from __future__ import annotations
            TYPE_CHECKING = False
            if TYPE_CHECKING:
                from spit.nowhere import Card
            class Empty:
                """Nothing else."""
                top: Card
            def deal(card: Card, *more: Card) -> None:
                """Nothing else."""
            hand: list[Card] = []
            if hand: ...
            else: print(deal(1), hand, isinstance(Empty(), Empty))
            ''',
    },
    "every kind of statement": {
        "main": """
            def walk(steps):
                for step in steps:
                    if step == 0: continue
                    elif step == 1: yield "one"; yield "uno"
                    else:
                        if step == 2:
                            yield "two"
                        step -= 1
                else:
                    yield "done"
            class Guard:
                def __enter__(self): return 1
                def __exit__(self, *error): print("left")
            try:
                with Guard() as n:
                    while n < 3:
                        n += 1
                    else:
                        a, b = n, list(walk(range(4)))
            except (KeyError, ValueError):
                raise
            else:
                a, b = b, a
            finally:
                del n
            print(a, b)
            """,
    },
    "imports of every form": {
        "piles/__init__": "from spit.piles.top import top\nSIZE = 5",
        "piles/top": "from . import rules\ndef top():\n    return rules.best()",
        "piles/rules": "from array import array\ndef best():\n    return array('B', [9])[0]",
        "table": "SEEN = []",
        "effect": "from spit.table import SEEN\nSEEN.append('once')",
        "late": "from spit.table import SEEN\ndef seen():\n    return SEEN",
        "main": """
            import struct as packing
            import spit.table as table
            from spit import effect
            from spit.piles import SIZE, top
            try:
                from spit.piles.rules import best
                import missing
            except ImportError:
                missing = None
            def later(array):
                import json
                from spit import late
                return late.seen() is table.SEEN, json.dumps(array)
            print(top(), best(), SIZE, table.SEEN, missing, packing.calcsize("H"), later(1))
            """,
    },
}
