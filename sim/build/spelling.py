"""Gives the program's names spellings that take no RAM.

CircuitPython keeps every name that it has met in RAM for good, unless the firmware has that name
in flash already. So `deal` may become `GP4` or `tanh`.
"""

import ast
import builtins
import keyword
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, count, product
from pathlib import Path
from string import ascii_letters, digits

from sim.build import scopes
from sim.build.scopes import LOCAL, MEMBER

FIRMWARE_NAMES = Path(__file__).with_name("firmware_names.txt")
_IN_EVERY_FIRMWARE, _IN_SOME = map(str.split, FIRMWARE_NAMES.read_text("ascii").split("\n\n"))
# The compiler or the firmware gives these a meaning, on any object that has them.
_MEANINGFUL = {"const", "micropython", "close", "send", "throw", "pend_throw", "keys", "args"}
_MEANINGFUL |= {"read", "readinto", "write", "flush", "ioctl", "errno", "value", "deinit"}
_RESERVED = {*_MEANINGFUL, *keyword.kwlist, *dir(builtins), "exit", "help"}
# A longer one would take more of the drive than it saves of RAM.
_LONGEST_BORROWED = 12
_BY_STRING = ("getattr", "setattr", "hasattr", "delattr")
_WORD = re.compile(r"[^\W\d]\w*")
_FORMAT_FIELD = re.compile(r"\{[^{}]*\}")


class Fixed:
    """The spellings that something relies on, other than the linked code's plain use of them."""

    def __init__(self, trees: Iterable[ast.AST], outside: Iterable[ast.AST]) -> None:
        nodes = [node for tree in trees for node in ast.walk(tree)]
        foreign = [node for tree in outside for node in ast.walk(tree)]
        self.parameters = {word for node in nodes + foreign for word in _spelt_out(node)}
        self.words = self.parameters | {word for node in foreign for word in _words_of(node)}
        self.attributes = {*self.words, *_IN_EVERY_FIRMWARE, *_IN_SOME}
        for heir in _heirs_of_foreign_classes(nodes):
            self.attributes.update(n[1:] for n in map(_own_attribute, ast.walk(heir)) if n)
        words = {word for node in nodes for word in _words_of(node)}
        for pattern in filter(None, map(_computed_name, nodes)):
            self.attributes.update(filter(re.compile(pattern).fullmatch, words))


def _heirs_of_foreign_classes(nodes: list[ast.AST]) -> list[ast.ClassDef]:
    """A new spelling for one of their attributes could be a property that they inherit."""
    classes = [node for node in nodes if isinstance(node, ast.ClassDef)]
    own: set[str | None] = set()
    while more := {c.name for c in classes if own >= set(map(scopes.name_of, c.bases))} - own:
        own |= more
    return [node for node in classes if node.name not in own]


def _words_of(node: ast.AST) -> list[str]:
    if isinstance(node, ast.Attribute):
        return [node.attr]
    name = node.name if isinstance(node, ast.alias) else scopes.name_of(node)
    return _WORD.findall(name or "")[-1:]


def _spelt_out(node: ast.AST) -> list[str]:
    """The names that a node gives as a keyword or in a string."""
    match node:
        case ast.keyword(arg=str(name)):
            return [name]
        case ast.Constant(value=str(text)):
            fields = " ".join(_FORMAT_FIELD.findall(text))
            return [text] if text.isidentifier() else _WORD.findall(fields)
        case ast.Call(args=[_, ast.Constant(value=str(fields))]):
            return _WORD.findall(fields) if _words_of(node.func) == ["namedtuple"] else []
    return []


def _computed_name(node: ast.AST) -> str | None:
    """A pattern for what a call such as `getattr(self, "on_" + event)` may ask for."""
    match node:
        case ast.Call(func=ast.Name(id=called), args=[_, name, *_]) if called in _BY_STRING:
            return _pattern(name) if isinstance(name, ast.BinOp | ast.Call) else None
    return None


def _pattern(node: ast.expr) -> str:
    match node:
        case ast.Constant(value=str(text)):
            return re.escape(text)
        case ast.BinOp(op=ast.Add()):
            return _pattern(node.left) + _pattern(node.right)
        case ast.Call(func=ast.Attribute(value=ast.Constant(value=str(text)), attr="format")):
            return ".*".join(map(re.escape, _FORMAT_FIELD.split(text)))
    return ".*"


def respell(files: Sequence[ast.AST], fixed: Fixed, *, borrow: bool) -> dict[str, str]:
    """Give every marked name its last spelling. Returns the source's word for each new one.

    Unless it may `borrow` the firmware's names, it makes up the shortest that it can.
    """
    nodes = [list(ast.walk(file)) for file in files]
    every = list(chain(*nodes))
    # Those that the most files use come first, and so are the shortest.
    uses = Counter(name for file in nodes for name in {*chain(*map(_names, file))})
    names = sorted(uses, key=lambda name: (-uses[name], name))
    renamed = {*filter(None, map(_own_attribute, every))} - {MEMBER + w for w in fixed.attributes}
    spellings = {n: n[1:] for n in names if n[0] == MEMBER and n not in renamed}

    variables = {name for name in names if name.isidentifier()}
    variables |= {n[1:] for n in names if n[0] == LOCAL and n[1:] in fixed.parameters}
    variables |= {spellings.get(name, "") for name in map(str, map(scopes.name_of, every))}
    as_written = {*filter(None, map(_named_as_written, every))}
    if any(isinstance(node, ast.Attribute) and node.attr == "__name__" for node in every):
        as_written |= {n.name for n in every if isinstance(n, ast.ClassDef) and ":" in n.name}
    for symbol in sorted(as_written):
        word = _WORD.findall(symbol)[-1]
        spellings[symbol] = next(w for n in count() if (w := word + "_" * n) not in variables)
        variables.add(spellings[symbol])

    taken = {*_RESERVED, *variables, *spellings.values(), *fixed.words, *ascii_letters}
    free = (word for word in _spellings(borrow) if word not in taken)
    new = {n: next(free) for n in names if n not in spellings and (":" in n or n in renamed)}
    spellings |= new
    for file in files:
        _Speller(spellings, fixed.parameters, variables).visit(file)
    return {spelling: _WORD.findall(name)[-1] for name, spelling in new.items()}


def _names(node: ast.AST) -> list[str]:
    if isinstance(node, ast.Attribute):
        return [MEMBER + node.attr]
    taken = [node.name] if isinstance(node, ast.alias) and ":" in node.name else []
    return [*taken, *filter(None, [scopes.name_of(node)])]


def _own_attribute(node: ast.AST) -> str | None:
    """One that the program defines. Any other belongs to the firmware or to a library."""
    if isinstance(node, ast.Attribute):
        is_own = not scopes.is_read(node) and scopes.name_of(node.value) == LOCAL + "self"
        name = MEMBER + node.attr if is_own else ""
    else:
        name = scopes.name_of(node) or ""
    return name if name.startswith(MEMBER) and not name.endswith("__") else None


def _named_as_written(node: ast.AST) -> str | None:
    """An exception, whose name is printed, or an import from outside, which has it anyway."""
    if isinstance(node, ast.ClassDef) and ":" in node.name and node.name.endswith("Error"):
        return node.name
    if isinstance(node, ast.alias) and ":" not in node.name and ":" in str(node.asname):
        return node.asname
    return None


def _spellings(borrow: bool) -> Iterator[str]:
    known = [
        name for name in _IN_EVERY_FIRMWARE if len(name) <= _LONGEST_BORROWED and name[0] != "_"
    ]
    if borrow:
        yield from sorted(known, key=len)
    for length in count(1):
        for letters in product(ascii_letters, *[ascii_letters + digits] * length):
            if (word := "".join(letters)) not in known:
                yield word


class _Speller(ast.NodeVisitor):
    def __init__(self, spellings: dict[str, str], keywords: set[str], taken: set[str]) -> None:
        self._spellings, self._keywords = spellings, keywords
        self._letters = [letter for letter in ascii_letters if letter not in taken]
        # Those of the outermost function, and of all that is inside it. Parameters come first,
        # since only their names are stored.
        self._locals: dict[str, str] = {}
        self._depth = 0

    def generic_visit(self, node: ast.AST) -> None:
        is_function = isinstance(node, scopes.Function)
        if is_function and not self._depth:
            self._locals = {}
        self._depth += is_function
        super().generic_visit(node)
        self._depth -= is_function
        if isinstance(node, ast.Attribute):
            node.attr = self._spelling(MEMBER + node.attr)
        elif isinstance(node, ast.Global | ast.Nonlocal):
            node.names = [self._spelling(name) for name in node.names]
        elif name := scopes.name_of(node):
            scopes.set_name(node, self._spelling(name))
        if isinstance(node, ast.alias):
            node.name = self._spelling(node.name)
            node.asname = None if node.asname == node.name else node.asname

    def _spelling(self, name: str) -> str:
        if not name.startswith(LOCAL):
            return self._spellings.get(name, name)
        if name[1:] in self._keywords:
            return name[1:]
        number = len(self._locals)
        spare = self._letters[number] if number < len(self._letters) else f"_{number}"
        return self._locals.setdefault(name, spare)
