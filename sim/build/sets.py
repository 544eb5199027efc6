"""Works out which modules are always loaded together, and so can share a file.

A root is a module that is loaded at a time of its own: by name, or by an import in a function.
Its set is all that it imports at the top. Modules that are in just the same sets make one unit.
So no module is in two files, and no set loads a module that it does not need.
"""

import ast
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from graphlib import CycleError, TopologicalSorter

from sim.build import scopes
from sim.build.modules import Module, module_of, symbols_read
from sim.errors import InputError


def imports_of(module: Module) -> tuple[set[str], set[str]]:
    """The modules that it needs in order to load, and those that its functions import."""
    late = {alias.name for alias in _in_functions(module.tree)}
    names = (node.id for node in ast.walk(module.tree) if isinstance(node, ast.Name))
    early = {*module.imports, *(name for name in names if ":" in name)}
    early |= set(symbols_read(module.tree)) - late
    return set(map(module_of, early)) - {module.name}, set(map(module_of, late))


def _in_functions(node: ast.AST) -> Iterator[ast.alias]:
    if isinstance(node, scopes.Function):
        yield from (part for part in ast.walk(node) if isinstance(part, ast.alias))
    else:
        for part in ast.iter_child_nodes(node):
            yield from _in_functions(part)


def reached(graph: Mapping[str, Collection[str]], *roots: str) -> set[str]:
    found, waiting = set(), list(roots)
    while waiting:
        if (name := waiting.pop()) not in found:
            found.add(name)
            waiting += graph.get(name, ())
    return found


def grouped(
    graph: Mapping[str, Collection[str]], late: set[str], exposed: set[str], resident: str
) -> list[list[str]]:
    """The modules of `graph`, grouped. Each module, and each unit, comes after what it imports.

    An `exposed` module is one that is held as an object. It is the last of a unit, even if it is
    in the `resident` root's set, which is never dropped and so need not be divided for others.
    """
    for_good = reached(graph, resident)
    sets = {root: reached(graph, root) for root in late - for_good | exposed | {resident}}
    groups = defaultdict(list)
    for name in in_order(graph):
        roots = {root for root in sets if name in sets[root]}
        groups[frozenset(roots & for_good or roots)].append(name)
    order = sorted(groups, key=lambda roots: (resident not in roots, -len(roots), sorted(roots)))
    return [groups[roots] for roots in order]


def in_order(graph: Mapping[str, Collection[str]]) -> list[str]:
    try:
        order = TopologicalSorter({name: sorted(graph[name]) for name in sorted(graph)})
        return [name for name in order.static_order() if name in graph]
    except CycleError as error:
        circle = " imports ".join(reversed(error.args[1]))
        raise InputError(f"imports go round in a circle: {circle}") from None
