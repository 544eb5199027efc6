"""Writes constants into the code that uses them.

On a board a name is looked up in a dict each time, and takes RAM. A literal costs neither, and a
module that holds only constants is then never loaded.
"""

import ast
from collections.abc import Iterator, Mapping
from contextlib import suppress

from sim.build import scopes
from sim.build.modules import Module

_LONGEST_TUPLE = 8
_PURE = {function.__name__: function for function in (range, len, min, max, ord, tuple)}


def fold(modules: Mapping[str, Module]) -> None:
    """A constant is a name in capitals, given once a whole number, a string or a tuple of those."""
    values = _values(modules)
    # Each file has its own copy of a literal, so a long one stays a name. So does any but a
    # number, if `is` must know it again.
    compared = set(_compared_by_identity(modules))
    small = {
        symbol: value
        for symbol, value in values.items()
        if isinstance(value, int) or (_is_short(value) and symbol not in compared)
    }
    for module in modules.values():
        _Inliner(small).visit(module.tree)
        module.imports = [symbol for symbol in module.imports if symbol not in small]
        module.tree.body = [
            part for node in module.tree.body for part in _one_by_one(node, values) or [node]
        ]


def _values(modules: Mapping[str, Module]) -> dict[str, object]:
    waiting = [
        node
        for module in modules.values()
        for node in module.tree.body
        if isinstance(node, ast.Assign)
        and (names := scopes.defined_by(node))
        and all(name.partition(":")[2].isupper() for name in names)
        and all(module.times_bound[name] == 1 and name not in module.rebound for name in names)
    ]
    values: dict[str, object] = {}
    while done := {node for node in waiting if _evaluate(node, values)}:
        waiting = [node for node in waiting if node not in done]
    return values


def _evaluate(node: ast.Assign, values: dict[str, object]) -> bool:
    """Add what it defines to `values`, if that can be known yet."""
    # Whatever else goes wrong here will go wrong again when the program runs, with a traceback.
    with suppress(Exception):
        formula = compile(ast.Expression(node.value), "", "eval")
        value = eval(formula, values | {"__builtins__": _PURE})
        found = tuple(value) if hasattr(node.targets[0], "elts") else (value,)
        if _is_literal(found):
            values |= dict(zip(scopes.defined_by(node), found, strict=True))
            return True
    return False


def _is_literal(value: object) -> bool:
    if isinstance(value, tuple):
        return all(map(_is_literal, value))
    return isinstance(value, int | str | bytes)


def _is_short(value: object) -> bool:
    if not isinstance(value, tuple):
        return True
    return len(value) <= _LONGEST_TUPLE and all(isinstance(part, int) for part in value)


def _compared_by_identity(modules: Mapping[str, Module]) -> Iterator[str | None]:
    for node in (node for module in modules.values() for node in ast.walk(module.tree)):
        if isinstance(node, ast.Compare) and isinstance(node.ops[0], ast.Is | ast.IsNot):
            yield from map(scopes.name_of, (node.left, *node.comparators))


def _one_by_one(node: ast.stmt, values: Mapping[str, object]) -> list[ast.stmt]:
    """A definition of constants as one statement for each, so that the unused can be dropped."""
    return [
        ast.copy_location(ast.Assign([ast.Name(name, ast.Store())], _literal(values[name])), node)
        for name in scopes.defined_by(node)
        if name in values
    ]


def _literal(value: object) -> ast.expr:
    return ast.parse(repr(value), mode="eval").body


class _Inliner(ast.NodeTransformer):
    def __init__(self, values: Mapping[str, object]) -> None:
        self._values = values

    def visit_Name(self, node: ast.Name) -> ast.AST:
        is_constant = node.id in self._values and scopes.is_read(node)
        return _literal(self._values[node.id]) if is_constant else node
