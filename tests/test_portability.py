"""Catches, with no firmware at hand, code that CPython accepts and CircuitPython does not.

tests/firmware/test_dialect.py shows that the real firmware refuses every sample in UNPORTABLE.
"""

import ast
import io
import re
import tokenize
from itertools import pairwise
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
# Only the build runs these.
GAMES_ART = set(ROOT.glob("spit/games/*/art.py"))
FILES = {*ROOT.glob("spit/**/*.py"), *ROOT.glob("lib/fair_buttons/*.py")} - GAMES_ART
PROGRAM = sorted(path.relative_to(ROOT).as_posix() for path in FILES)
PROGRAM.append("code.py")


def words(text):
    return set(text.split())


# What the firmware has of each standard module.
STANDARD_MODULES = {
    "__future__": words("annotations"),
    "array": words("array"),
    "binascii": words("a2b_base64 b2a_base64 crc32 hexlify unhexlify"),
    "collections": words("OrderedDict deque namedtuple"),
    "gc": words("collect disable enable isenabled mem_alloc mem_free"),
    "io": words("BytesIO StringIO open"),
    "json": words("dump dumps load loads"),
    "math": words("atan2 ceil cos exp fabs floor log pi pow sin sqrt tan trunc"),
    "micropython": words("const"),
    "os": words("getenv listdir stat statvfs uname urandom"),
    "re": words("compile match search sub"),
    "struct": words("calcsize pack pack_into unpack unpack_from"),
    "sys": words("exit implementation maxsize modules path platform stderr stdout version"),
    "time": words("monotonic monotonic_ns sleep"),
    "traceback": words("format_exception print_exception"),
}
DRAWING_MODULES = words("adafruit_display_text bitmaptools displayio fontio terminalio vectorio")
DRAWING_MODULES |= {"busdisplay"}
BOARD_MODULES = words("""
    alarm analogio board busio digitalio fourwire
    keypad memorymap microcontroller nvm pwmio rp2pio storage supervisor watchdog
""")
OTHER_MODULES = words("adafruit_debouncer adafruit_ticks fair_buttons spit")

MISSING_BUILTINS = words("""
    ascii breakpoint format vars NotImplemented ExceptionGroup FileExistsError FileNotFoundError
    IOError ModuleNotFoundError PermissionError RecursionError UnicodeDecodeError
""")
MISSING_METHODS = words("""
    as_integer_ratio bit_count capitalize casefold expandtabs format_map is_integer isalnum isascii
    isdecimal isidentifier isnumeric isprintable istitle ljust maketrans removeprefix removesuffix
    rjust swapcase title tobytes tolist translate zfill
""")
NO_KEYWORDS = words("rsplit split sum zip")


def running_nodes(node):
    """Every node that the board runs. It skips annotations and `if TYPE_CHECKING:` blocks."""
    yield node
    for field, value in ast.iter_fields(node):
        guarded = isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"
        if field in ("annotation", "returns") or (guarded and field == "body"):
            continue
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, ast.AST):
                yield from running_nodes(child)


def imports(nodes):
    """The dotted name of everything imported."""
    for node in nodes:
        match node:
            case ast.Import(names=names):
                yield from (alias.name for alias in names)
            case ast.ImportFrom(module=module, names=names, level=level):
                yield from ("." * level + f"{module}.{alias.name}" for alias in names)


def missing_construct(node):
    match node:
        case ast.Match():
            return "match"
        case ast.TryStar():
            return "except*"
        case ast.arguments(posonlyargs=[_, *_]):
            return "positional-only arguments"
        case ast.ClassDef(keywords=[_, *_]):
            return "class keywords"
        case ast.List(ctx=ast.Load()) | ast.Tuple(ctx=ast.Load()) | ast.Set():
            return any(isinstance(item, ast.Starred) for item in node.elts) and "* in a display"
        case ast.Dict(keys=keys) if None in keys:
            return "** in a display"
        case ast.Slice(step=ast.expr()):
            # A list allows it, but which values are lists cannot be told from here.
            return "a slice with a step"
        case ast.Name(id=name, ctx=ast.Load()) if name in MISSING_BUILTINS:
            return name
        case ast.Subscript(value=ast.Name(id="list" | "dict" | "set" | "tuple" | "type")):
            return "a generic type outside an annotation"
        case ast.Attribute(value=ast.Name(id=module), attr=name) if module in STANDARD_MODULES:
            return name not in STANDARD_MODULES[module] and f"{module}.{name}"
        case ast.Call(func=ast.Attribute(attr=name) | ast.Name(id=name)):
            return missing_call(name, node)
    return None


def missing_call(name, call):
    if name in NO_KEYWORDS and call.keywords:
        return f"keywords to {name}"
    match name, call.args:
        case "next", [_, _]:
            return "next with a default"
        case "isinstance", [_, ast.BinOp()]:
            return "a union of types"
        case "startswith" | "endswith", [ast.Tuple(), *_]:
            return f"{name} with a tuple"
    return isinstance(call.func, ast.Attribute) and name in MISSING_METHODS and name


def string_tokens(source):
    """Each string's text, with None for whatever else lies between them."""
    depth = 0
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        # From Python 3.12 an f-string comes in pieces.
        kind = tokenize.tok_name[token.type]
        if not depth and kind not in ("NL", "COMMENT"):
            yield token.string if kind in ("STRING", "FSTRING_START") else None
        depth += (kind == "FSTRING_START") - (kind == "FSTRING_END")


def missing_spellings(source):
    """What the syntax tree does not keep."""
    strings = list(string_tokens(source))
    for first, second in pairwise(strings):
        if first and second and first[0] in "fF" and (second[0] in "fF" or "{" in second):
            yield "adjacent f-strings"
    for text in filter(None, strings):
        if text[:2].lower() in ("rf", "fr"):
            yield "raw f-strings"
        elif text[0] in "'\"" and "\\N{" in text:
            yield "named escapes"
    if re.search(r"^\s*with \([^:]*\sas\s[^:]*\):", source, re.MULTILINE):
        yield "brackets round the items of a with"


def unportable(source):
    """What this source needs that CircuitPython lacks."""
    tree = ast.parse(source)
    found = list(missing_spellings(source))
    for node in running_nodes(tree):
        if construct := missing_construct(node):
            found.append(
                f"line {node.lineno}: {construct}" if hasattr(node, "lineno") else construct
            )
    for name in imports(running_nodes(tree)):
        module, _, member = name.partition(".")
        if module in STANDARD_MODULES:
            if member and member not in STANDARD_MODULES[module]:
                found.append(name)
        elif module not in DRAWING_MODULES | BOARD_MODULES | OTHER_MODULES:
            found.append(name)
    return found


@pytest.mark.parametrize("path", PROGRAM)
def test_circuitpython_has_all_that_the_file_uses(path):
    assert unportable((ROOT / path).read_text(encoding="utf-8")) == []


def test_the_whole_program_is_checked():
    assert {"code.py", "spit/shell/loop.py", "spit/games/snap/view.py", "spit/panel/art.py"} <= set(
        PROGRAM
    )


UNPORTABLE = [
    *(f"import {name}" for name in ("enum", "dataclasses", "abc", "functools", "itertools")),
    "import copy",
    "from typing import Any",
    "from collections import Counter",
    "from collections.abc import Callable",
    "def late():\n    import contextlib\nlate()",
    "TYPE_CHECKING = False\nif TYPE_CHECKING:\n    pass\nelse:\n    import enum",
    "import time\ntime.perf_counter()",
    "from random import shuffle",
    "match 1:\n    case _: pass",
    "try: pass\nexcept* OSError: pass",
    "def f(a, /): pass",
    "class A(metaclass=type): pass",
    "[*'ab']",
    "(*'ab', 'c')",
    "{**{}}",
    "'ab'[::-1]",
    "(1, 2)[::-1]",
    "next(iter([]), 0)",
    "zip([], [], strict=True)",
    "'a b'.split(maxsplit=1)",
    "'a'.startswith(('a', 'b'))",
    "isinstance(1, int | str)",
    "Piles = list[int]",
    "'a'.ljust(2)",
    "'1'.zfill(2)",
    "'ab'.removeprefix('a')",
    "format(1, 'd')",
    "FileNotFoundError",
    "f'{1}' f'{2}'",
    "(f'{1}'  # One\n f'{2}')",
    "f'{1}' '{a}'",
    "rf'{1}'",
    "'\\N{DEGREE SIGN}'",
    "import io\nwith (io.BytesIO() as a, io.BytesIO() as b): pass",
]

PORTABLE = [
    "from __future__ import annotations\ndef f(a: list[int]) -> int | None: pass",
    "piles: dict[int, list[int]] = {}",
    "TYPE_CHECKING = False\nif TYPE_CHECKING:\n    from collections.abc import Callable",
    "from collections import namedtuple",
    "first, *rest = 1, 2",
    "max(*[1, 2])",
    "[f'{1}', f'{2}']",
    "'{}'.format('ab'[1:])",
    "import time\ntime.sleep(0)",
]


@pytest.mark.parametrize("source", UNPORTABLE)
def test_what_circuitpython_lacks_is_caught(source):
    exec(source, {})
    assert unportable(source)


@pytest.mark.parametrize("source", PORTABLE)
def test_what_circuitpython_has_is_let_through(source):
    assert unportable(source) == []
