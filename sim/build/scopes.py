"""Marks each name in a module with where it belongs, so that later steps need know no scope.

    spit.play.cards:rank    A symbol: a name at the top level of that module
    gc:                     That module itself
    .draw                   A member: a name in a class's body
    @seat                   A function's parameter or variable

A name with no mark is built in, or is that of a function or class inside a function.
"""

import ast
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

MEMBER, LOCAL = ".", "@"
Function = ast.FunctionDef | ast.AsyncFunctionDef
Definition = Function | ast.ClassDef
Import = ast.Import | ast.ImportFrom
_Comprehension = ast.ListComp | ast.SetComp | ast.DictComp | ast.GeneratorExp
_NAME_FIELDS = {ast.Name: "id", ast.arg: "arg", ast.alias: "asname", ast.ExceptHandler: "name"}
_NAME_FIELDS |= dict.fromkeys((ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef), "name")


def name_of(node: ast.AST) -> str | None:
    """The variable that a node reads or binds, if any."""
    return getattr(node, _NAME_FIELDS.get(type(node), ""), None)


def set_name(node: ast.AST, name: str) -> None:
    setattr(node, _NAME_FIELDS[type(node)], name)


def is_read(node: ast.AST) -> bool:
    return isinstance(getattr(node, "ctx", None), ast.Load)


def defined_by(node: ast.stmt) -> list[str]:
    """The names that a `def`, a `class` or a plain assignment binds. Any other target is ""."""
    if isinstance(node, ast.Assign) and len(node.targets) == 1:
        return [name_of(part) or "" for part in getattr(node.targets[0], "elts", node.targets)]
    return [node.name] if isinstance(node, Definition) else []


def mark(module: str, tree: ast.Module) -> None:
    """Every import must already name what it binds with `as`."""
    nodes = list(ast.walk(tree))
    declared = [name for node in nodes if isinstance(node, ast.Global) for name in node.names]
    bound = [*declared, *(name for name, _ in _bindings(tree.body))]
    _Marker(module, {name: f"{module}:{name}" for name in bound}).visit(tree)


def _bindings(nodes: Iterable[ast.AST]) -> Iterator[tuple[str, ast.AST]]:
    """The names that these nodes bind in their own scope."""
    for node in nodes:
        if (name := name_of(node)) and not is_read(node):
            yield name, node
        if isinstance(node, _Comprehension):
            inside = (part for part in ast.walk(node) if isinstance(part, ast.NamedExpr))
            yield from ((part.target.id, part) for part in inside)
        elif not isinstance(node, Definition | ast.Lambda):
            yield from _bindings(ast.iter_child_nodes(node))


@dataclass
class _Marker(ast.NodeVisitor):
    module: str
    visible: dict[str, str]
    # In a class's body, the names that it has bound so far. Its methods do not see them.
    members: set[str] | None = None

    def generic_visit(self, node: ast.AST) -> None:
        super().generic_visit(node)
        self._mark(node)

    def _mark(self, node: ast.AST) -> None:
        if not (name := name_of(node)):
            return
        if self.members is not None and (name in self.members or not is_read(node)):
            self.members.add(name)
            set_name(node, MEMBER + name)
        else:
            set_name(node, self.visible.get(name, name))

    def _visit_all(self, *nodes: ast.AST | None) -> None:
        for node in filter(None, nodes):
            self.visit(node)

    def _inside(self, nodes: list[ast.AST]) -> "_Marker":
        bound = sorted(_bindings(nodes), key=lambda pair: isinstance(pair[1], Definition))
        own = {name: name if isinstance(by, Definition) else LOCAL + name for name, by in bound}
        for node in _declarations(nodes):
            for name in node.names:
                is_global = isinstance(node, ast.Global)
                own[name] = f"{self.module}:{name}" if is_global else self.visible[name]
            node.names = [own[name] for name in node.names]
        return _Marker(self.module, self.visible | own)

    def visit_Assign(self, node: ast.Assign) -> None:
        self._visit_all(node.value, *node.targets)

    def visit_ClassDef(self, node: ast.ClassDef) -> None:
        self._visit_all(*node.decorator_list, *node.bases, *node.keywords)
        _Marker(self.module, self.visible, set())._visit_all(*node.body)
        self._mark(node)

    def _visit_function(self, node: Function | ast.Lambda) -> None:
        given = node.args
        self._visit_all(*getattr(node, "decorator_list", ()), *given.defaults, *given.kw_defaults)
        inside: list[ast.AST] = [p for p in ast.iter_child_nodes(given) if isinstance(p, ast.arg)]
        inside += node.body if isinstance(node.body, list) else [node.body]
        self._inside(inside)._visit_all(*inside)
        self._mark(node)

    def _visit_comprehension(self, node: _Comprehension) -> None:
        first, *later = node.generators
        self.visit(first.iter)
        results = (node.key, node.value) if isinstance(node, ast.DictComp) else (node.elt,)
        inner = self._inside([loop.target for loop in node.generators])
        inner._visit_all(first.target, *first.ifs, *later, *results)

    def visit(self, node: ast.AST) -> None:
        if isinstance(node, Function | ast.Lambda):
            self._visit_function(node)
        elif isinstance(node, _Comprehension):
            self._visit_comprehension(node)
        else:
            super().visit(node)


def _declarations(nodes: Iterable[ast.AST]) -> Iterator[ast.Global | ast.Nonlocal]:
    for node in nodes:
        if isinstance(node, ast.Global | ast.Nonlocal):
            yield node
        elif not isinstance(node, Definition | ast.expr):
            yield from _declarations(ast.iter_child_nodes(node))
