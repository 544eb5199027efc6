"""Joins modules into one file, with imports for what it takes from other files."""

import ast
from collections import defaultdict
from collections.abc import Mapping, Sequence

from sim.build.cache import digest
from sim.build.modules import Module, module_of
from sim.build.places import Origin
from sim.build.sets import imports_of
from sim.build.writing import written

# A board looks for a built-in name only after it has searched all of the file's own, which takes
# up to 50 us. So a file that uses one of these, the commonest, has it as its own too.
_COPIED_BUILTINS = {"any", "bool", "len", "max", "min"}


class Unit:
    """`name` is what a board imports it as. The last of its `modules` imports the others."""

    def __init__(self, name: str, modules: Sequence[Module]) -> None:
        self.name, self._modules = name, modules
        nodes = [node for module in modules for node in ast.walk(module.tree)]
        names = {node.id for node in nodes if isinstance(node, ast.Name)}
        self._builtins = sorted(names & _COPIED_BUILTINS)
        # The symbols that it names, and those that it imports on the spot.
        self.taken = {name for name in names if ":" in name}
        self.taken_late = {node.name for node in nodes if isinstance(node, ast.alias)}
        self.needed: list[Unit] = []
        self._imports: list[ast.stmt] = []
        self.tree = ast.Module([], [])

    def connect(self, units: Sequence["Unit"]) -> None:
        """Find the `needed` ones, which it loads in this order, and make the whole `tree`."""
        homes = {module.name: unit for unit in units for module in unit._modules}
        wanted = {homes.get(name) for module in self._modules for name in imports_of(module)[0]}
        self.needed = [unit for unit in units if unit in wanted and unit is not self]
        by_home = defaultdict(list)
        for symbol in sorted(self.taken):
            home = homes.get(module_of(symbol))
            if home is not self:
                by_home[home].append(_import(symbol, symbol, homes))
            elif symbol.endswith(":"):
                # One of its own modules, held as an object.
                itself = ast.parse("__import__('sys').modules[__name__]", mode="eval").body
                by_home[self].append(ast.Assign([ast.Name(symbol, ast.Store())], itself))
        imports = by_home[None] + by_home[self]
        imports += [ast.parse(f"{name} = {name}").body[0] for name in self._builtins]
        for unit in self.needed:
            imports += by_home[unit] or [ast.Import([ast.alias(unit.name)])]
        self._imports = _gathered(imports)
        self.tree.body += self._imports
        for module in self._modules:
            self.tree.body += _ImportsInPlace(homes).visit(module.tree).body

    def text(self) -> tuple[str, Origin]:
        lines = written(self._imports)
        starts = [(0, self._modules[-1].path)] if lines else []
        for module in self._modules:
            if module.tree.body:
                starts.append((len(lines), module.path))
                lines += written(module.tree.body)
        digests = {module.path: digest(module.source) for module in self._modules}
        return "\n".join(lines) + "\n", Origin(starts, digests)


def _import(symbol: str, name: str, homes: Mapping[str, Unit]) -> ast.stmt:
    """Binds `name` to the symbol."""
    module, _, word = symbol.partition(":")
    if module in homes:
        module, word = homes[module].name, word and symbol
    if word:
        return ast.ImportFrom(module, [ast.alias(word, name)], 0)
    return ast.Import([ast.alias(module, name)])


def _gathered(imports: list[ast.stmt]) -> list[ast.stmt]:
    """With one statement for each module, and all on the first line."""
    statements: list[ast.stmt] = []
    first: dict[str | None, ast.ImportFrom] = {}
    for node in imports:
        node.lineno = 1
        if isinstance(node, ast.ImportFrom) and first.setdefault(node.module, node) is not node:
            first[node.module].names += node.names
        else:
            statements.append(node)
    return statements


class _ImportsInPlace(ast.NodeTransformer):
    def __init__(self, homes: Mapping[str, Unit]) -> None:
        self._homes = homes

    def visit_Import(self, node: ast.Import) -> ast.AST:
        [alias] = node.names
        return ast.copy_location(_import(alias.name, str(alias.asname), self._homes), node)
