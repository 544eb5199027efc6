"""Drops the modules, functions, classes, methods and plain values that nothing uses."""

import ast
import builtins
from collections import defaultdict
from collections.abc import Iterable, Mapping

from sim.build import scopes
from sim.build.modules import Module, Program, module_of
from sim.build.scopes import MEMBER

# An expression that is made of only these does nothing but give a value.
_HARMLESS = (ast.Constant, ast.Name, ast.Tuple, ast.List, ast.Dict, ast.BinOp, ast.UnaryOp)
_HARMLESS_PARTS = (*_HARMLESS, ast.expr_context, ast.operator, ast.unaryop)
_PLAIN_DECORATORS = {"property", "staticmethod", "classmethod"}
# Every class is given these, and on a board they take as much room as two methods.
_CLASS_LABELS = ("__module__", "__qualname__")


def export(module: Module, program: Program) -> None:
    """For code that holds the module as an object: give it an attribute for each of its names.

    Those that nothing reads are pruned like any others.
    """
    defined = {name for node in module.tree.body for name in scopes.defined_by(node)}
    deleted = (n for n in ast.walk(module.tree) if isinstance(getattr(n, "ctx", None), ast.Del))
    unsure = module.rebound | set(map(scopes.name_of, deleted))
    for symbol in sorted(s for s in defined | module.aliases.keys() if s and s not in unsure):
        word, target = symbol.partition(":")[2], program.follow(symbol, module, 0)
        # The modules that share its file need the built-in names as they are.
        if not target.endswith(":") and not hasattr(builtins, word):
            attribute = ast.Name(MEMBER + word, ast.Store())
            node = ast.Assign([attribute], ast.Name(target, ast.Load()), lineno=0)
            module.tree.body.append(node)


def pruned(
    modules: Mapping[str, Module], roots: Iterable[str], used_outside: Iterable[str]
) -> dict[str, Module]:
    """`used_outside` are the attributes that may be used with no sign of it in the code."""
    search = _Search(modules)
    search.use([MEMBER + word for word in used_outside] + [f"{root}:" for root in roots])
    unused = {node for nodes in search.waiting.values() for node in nodes}
    kept = {name: module for name, module in modules.items() if f"{name}:" in search.used}
    for module in kept.values():
        for node in (module.tree, *module.tree.body):
            if isinstance(node, ast.Module | ast.ClassDef):
                node.body = [part for part in node.body if part not in unused]
    _drop_class_labels([node for module in kept.values() for node in ast.walk(module.tree)])
    return kept


def _drop_class_labels(nodes: list[ast.AST]) -> None:
    """Unless the code reads one."""
    if not any(isinstance(node, ast.Attribute) and node.attr in _CLASS_LABELS for node in nodes):
        for node in nodes:
            if isinstance(node, ast.ClassDef):
                node.body[:0] = ast.parse("del " + ", ".join(_CLASS_LABELS)).body


class _Search:
    def __init__(self, modules: Mapping[str, Module]) -> None:
        self._modules = modules
        self.used: set[str] = set()
        self.waiting: dict[str, list[ast.stmt]] = defaultdict(list)

    def use(self, names: list[str]) -> None:
        while names:
            name = names.pop()
            if name in self.used:
                continue
            self.used.add(name)
            nodes = self.waiting.pop(name, [])
            if module := self._modules.get(module_of(name)):
                names.append(f"{module.name}:")
                if name.endswith(":"):
                    names += [f"{module_of(symbol)}:" for symbol in module.imports]
                    nodes = self._needed_now(module.tree.body)
            for node in nodes:
                names += self._names_in(node)

    def _needed_now(self, body: list[ast.stmt]) -> list[ast.stmt]:
        """The rest wait until what they define is used."""
        needed = []
        for node in body:
            name = _only_defines(node)
            if name and name not in self.used and not name.endswith("__"):
                self.waiting[name].append(node)
            else:
                needed.append(node)
        return needed

    def _names_in(self, node: ast.stmt) -> list[str]:
        parts: list[ast.AST] = [node]
        if isinstance(node, ast.ClassDef):
            parts = [*node.decorator_list, *node.bases, *self._needed_now(node.body)]
        return [name for top in parts for part in ast.walk(top) if (name := _name_used(part))]


def _name_used(node: ast.AST) -> str | None:
    if isinstance(node, ast.Attribute):
        return MEMBER + node.attr
    if isinstance(node, ast.alias):
        return node.name
    return node.id if isinstance(node, ast.Name) else None


def _only_defines(node: ast.stmt) -> str | None:
    """The name that a statement defines, if it does nothing else."""
    if isinstance(node, scopes.Definition):
        return (
            node.name
            if set(map(scopes.name_of, node.decorator_list)) <= _PLAIN_DECORATORS
            else None
        )
    if isinstance(node, ast.Assign) and len(node.targets) == 1:
        is_harmless = all(isinstance(part, _HARMLESS_PARTS) for part in ast.walk(node.value))
        return scopes.name_of(node.targets[0]) if is_harmless else None
    return None
