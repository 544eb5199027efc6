"""Reads the program's modules, and follows each imported name to the symbol that it stands for."""

import ast
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from importlib.util import resolve_name

from sim.build import scopes
from sim.build.parsing import parsed
from sim.errors import InputError

# These look names up as the source spells them.
_UNLINKABLE = ("globals", "eval", "exec")


def module_name(path: str) -> str:
    stem = path.removeprefix("lib/").removesuffix(".py").removesuffix("/__init__")
    return stem.replace("/", ".")


def module_of(symbol: str) -> str:
    return symbol.partition(":")[0]


def symbols_read(node: ast.AST) -> Iterator[str]:
    """Those in a statement, with any that it imports on the spot."""
    for part in ast.walk(node):
        if isinstance(part, ast.Name) and ":" in part.id and scopes.is_read(part):
            yield part.id
        elif isinstance(part, ast.alias) and ":" in part.name:
            yield part.name


def imported(node: scopes.Import, path: str) -> Iterator[tuple[ast.alias, str]]:
    """Each name that an import in this file asks for, as a symbol."""
    for alias in node.names:
        if isinstance(node, ast.Import):
            yield alias, f"{alias.name}:"
        else:
            package = module_name(path.rpartition("/")[0])
            source = resolve_name("." * node.level + (node.module or ""), package)
            yield alias, f"{source}:{alias.name}"


class Module:
    """Its tree has its names marked, and no plain import at the top: those are in `aliases`."""

    def __init__(self, path: str, source: bytes) -> None:
        self.path, self.name, self.source = path, module_name(path), source
        self.tree = parsed(path, source)
        for node in ast.walk(self.tree):
            if isinstance(node, scopes.Import):
                self._name_what_it_binds(node)
        scopes.mark(self.name, self.tree)
        nodes = list(ast.walk(self.tree))
        named = (scopes.name_of(node) for node in nodes if not scopes.is_read(node))
        self.times_bound = Counter(name for name in named if name and ":" in name)
        self.rebound = {name for n in nodes if isinstance(n, ast.Global) for name in n.names}
        self.aliases: dict[str, str] = {}
        self.import_lines: dict[str, int] = {}
        # What it imports at the top, once that has been followed.
        self.imports: list[str] = []
        self.tree.body = [node for node in self.tree.body if not self._take_aliases(node)]

    def error(self, line: int, cause: str) -> InputError:
        return InputError(f"{self.path}, line {line}: {cause}")

    def _name_what_it_binds(self, node: scopes.Import) -> None:
        for alias in node.names:
            alias.asname = alias.asname or alias.name
            if not alias.asname.isidentifier():
                raise self.error(node.lineno, "write this import as `from MODULE import NAME`")

    def _take_aliases(self, node: ast.stmt) -> bool:
        if not isinstance(node, scopes.Import):
            return False
        found = {str(alias.asname): target for alias, target in imported(node, self.path)}
        if any(self.times_bound[name] > 1 for name in found):
            return False
        self.aliases |= found
        self.import_lines |= dict.fromkeys(found, node.lineno)
        return True


class Program:
    """The `modules` that `roots` lead to, in which each symbol is spelt as where it is defined.

    `passed_whole` has those that some code holds as an object, as it does to call `getattr`.
    """

    def __init__(self, sources: Mapping[str, bytes], roots: Iterable[str]) -> None:
        self._sources = sources
        self._paths = {module_name(path): path for path in sources}
        self._read: dict[str, Module] = {}
        self.modules: dict[str, Module] = {}
        self.passed_whole: set[str] = set()
        for name in roots:
            self._include(name)

    def is_own(self, module: str) -> bool:
        """A folder counts, though it has no `__init__.py`."""
        return module in self._paths or any(name.startswith(module + ".") for name in self._paths)

    def follow(self, symbol: str, user: Module, line: int, *passed: str) -> str:
        """The symbol that this one stands for, which `user` names at that line."""
        name, _, word = symbol.partition(":")
        if not word or not self.is_own(name):
            return symbol
        module = self._module(name)
        if module.aliases.get(symbol, symbol) != symbol:
            if symbol in passed:
                raise user.error(line, f"imports go round in a circle, and none defines {word}")
            line = module.import_lines[symbol]
            return self.follow(module.aliases[symbol], module, line, *passed, symbol)
        if symbol in module.rebound and module is not user:
            raise user.error(line, f"{name} rebinds {word}, so only that module may use the name")
        if symbol in module.times_bound and symbol not in module.aliases:
            return symbol
        if self.is_own(f"{name}.{word}"):
            return f"{name}.{word}:"
        raise user.error(line, f"{name} has no {word}")

    def _module(self, name: str) -> Module:
        if name not in self._read:
            path = self._paths.get(name, name.replace(".", "/") + "/__init__.py")
            self._read[name] = Module(path, self._sources.get(path, b""))
        return self._read[name]

    def _include(self, name: str) -> None:
        if name in self.modules or not self.is_own(name):
            return
        module = self.modules[name] = self._module(name)
        read = set(symbols_read(module.tree))
        for alias, line in module.import_lines.items():
            self.check_exists(module.aliases[alias], module, line)
            target = self.follow(alias, module, line)
            # A module is needed for the names that are taken from it, or else for its own sake.
            if not (target.endswith(":") and alias in read):
                module.imports.append(target)
        _Follower(self, module).visit(module.tree)
        for symbol in (*module.imports, *symbols_read(module.tree)):
            self._include(module_of(symbol))

    def check_exists(self, symbol: str, user: Module, line: int) -> None:
        name = module_of(symbol)
        if self.is_own(name.partition(".")[0]) and not self.is_own(name):
            raise user.error(line, f"there is no module named {name}")


class _Follower(ast.NodeTransformer):
    def __init__(self, program: Program, module: Module) -> None:
        self._program, self._module = program, module

    def _is_module(self, symbol: str) -> bool:
        return symbol.endswith(":") and self._program.is_own(module_of(symbol))

    def _symbol(self, node: ast.expr) -> str | None:
        """What a name stands for, or a name in one of the program's modules."""
        if isinstance(node, ast.Name) and ":" in node.id:
            return self._program.follow(node.id, self._module, node.lineno)
        if isinstance(node, ast.Attribute) and self._is_module(
            of := self._symbol(node.value) or ""
        ):
            if not scopes.is_read(node):
                cause = f"only {module_of(of)} itself may rebind its {node.attr}"
                raise self._module.error(node.lineno, cause)
            return self._program.follow(of + node.attr, self._module, node.lineno)
        return None

    def _note(self, symbol: str) -> str:
        if self._is_module(symbol):
            self._program.passed_whole.add(module_of(symbol))
        return symbol

    def visit_Name(self, node: ast.Name) -> ast.AST:
        if node.id in _UNLINKABLE:
            raise self._module.error(node.lineno, f"{node.id}() cannot find names on a board")
        if node.id == "__name__":
            return ast.copy_location(ast.Constant(self._module.name), node)
        node.id = self._note(self._symbol(node) or node.id)
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        if symbol := self._symbol(node):
            return ast.copy_location(ast.Name(self._note(symbol), node.ctx), node)
        return self.generic_visit(node)

    def _visit_import(self, node: scopes.Import) -> list[ast.stmt]:
        """One that stays where it is, as in a function, becomes `import SYMBOL as NAME`."""
        imports: list[ast.stmt] = []
        for alias, target in imported(node, self._module.path):
            self._program.check_exists(target, self._module, node.lineno)
            alias.name = self._note(self._program.follow(target, self._module, node.lineno))
            imports.append(ast.copy_location(ast.Import([alias]), node))
        return imports

    def visit(self, node: ast.AST) -> ast.AST | list[ast.stmt]:
        return self._visit_import(node) if isinstance(node, scopes.Import) else super().visit(node)
