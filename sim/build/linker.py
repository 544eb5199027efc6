"""Takes the program's source through each step of linking."""

import ast
from collections.abc import Callable, Iterable, Mapping
from itertools import accumulate

from sim.build import scopes, sets
from sim.build.compiler import compiled
from sim.build.folding import fold
from sim.build.modules import Module, Program, imported, module_name, module_of
from sim.build.parsing import parsed
from sim.build.places import PLACES, Build
from sim.build.pruning import export, pruned
from sim.build.spelling import Fixed, respell
from sim.build.strings import keep_for_good, make_droppable
from sim.build.units import Unit
from sim.build.writing import squeezed
from spit.shell.loading import NEEDS_PATH

_LINKED = ("spit/", "lib/fair_buttons/")
_RESIDENT = "spit.shell.program"
_OPENING = "spit.shell.opening"
_RESCUE = "spit.device.rescue"
# A module in one of these packages is loaded by name if it defines one of the names beside it.
_BY_NAME = {"spit.screens": {"SCREEN"}, "spit.games": {"GAME", "STEPS"}}


class Linker:
    """`sources` are the drive's Python files. `compiler` makes each `.mpy` from its text."""

    def __init__(
        self, sources: Mapping[str, bytes], compiler: Callable[..., bytes] = compiled
    ) -> None:
        self._sources, self._compiler = sources, compiler
        self._paths = {module_name(path): path for path in sources}
        self._own = {path: data for path, data in sources.items() if path.startswith(_LINKED)}
        self._outside = {
            module_name(path): parsed(path, data)
            for path, data in sources.items()
            if path not in self._own
        }

    def build(self) -> Build:
        by_name = set(filter(self._is_loaded_by_name, self._paths))
        # What the board loads as it loads each file.
        loads = {name: self._imported_by(name) for name in self._outside}
        roots = [name for name in loads if not self._paths[name].startswith("lib/")]
        public = by_name | sets.reached(loads, *roots) - self._outside.keys() - {_RESCUE}
        modules, exposed, fixed = self._prepared(public)
        units = _joined(modules, public, exposed, by_name)
        for unit in units:
            loads[unit.name] = {other.name for other in unit.needed} | self._libraries(unit.taken)

        build = Build({}, {}, respell([unit.tree for unit in units], fixed, borrow=True))
        for unit in units:
            text, origin = unit.text()
            build.files |= self._compiled(unit.name, build.add(origin), text, origin.place)
        build.files |= {PLACES: build.places(), NEEDS_PATH: _needs(loads, by_name)}
        libraries = self._libraries(s for unit in units for s in (*unit.taken, *unit.taken_late))
        for name in _with_packages(sets.reached(loads, *roots, *libraries)) & self._outside.keys():
            path = self._paths[name]
            if "/" in path:
                build.files |= self._compiled(name, path, self._sources[path].decode())
            else:
                build.files[path] = self._sources[path]
        if _RESCUE in self._paths:
            build.files["rescue/" + self._paths[_RESCUE]] = self._rescue()
        return build

    def _rescue(self) -> bytes:
        """As source, in one file that needs no other, since any other may be unreadable."""
        modules, _, fixed = self._prepared({_RESCUE})
        graph = {name: sets.imports_of(module)[0] for name, module in modules.items()}
        unit = Unit(_RESCUE, [modules[name] for name in sets.in_order(graph)])
        unit.connect([unit])
        respell([unit.tree], fixed, borrow=False)
        return squeezed(unit.tree.body).encode()

    def _prepared(self, public: set[str]) -> tuple[dict[str, Module], set[str], Fixed]:
        """What these modules need, folded and pruned; those held as objects; and what is fixed."""
        program = Program(self._own, sorted(public))
        exposed = public | program.passed_whole
        for name in exposed:
            export(program.modules[name], program)
        fixed = Fixed((module.tree for module in program.modules.values()), self._outside.values())
        fold(program.modules)
        modules = pruned(program.modules, public, fixed.attributes)
        return modules, exposed & modules.keys(), fixed

    def _is_loaded_by_name(self, name: str) -> bool:
        path = self._paths[name]
        wanted = _BY_NAME.get(".".join(name.split(".")[:2]), ())
        if not any(word.encode() in self._sources[path] for word in wanted):
            return False
        bound = Module(path, self._sources[path]).times_bound
        return any(f"{name}:{word}" in bound for word in wanted)

    def _imported_by(self, name: str) -> set[str]:
        """The modules of the drive that a file outside the linked code imports, anywhere."""
        nodes = (node for node in ast.walk(self._outside[name]) if isinstance(node, scopes.Import))
        return self._on_drive(s for node in nodes for _, s in imported(node, self._paths[name]))

    def _libraries(self, symbols: Iterable[str]) -> set[str]:
        return self._on_drive(symbols) & self._outside.keys()

    def _on_drive(self, symbols: Iterable[str]) -> set[str]:
        """`from a import b` asks for the module `a.b` if there is one, and otherwise for `a`."""
        pairs = ((symbol.replace(":", "."), module_of(symbol)) for symbol in symbols)
        names = {inner if inner in self._paths else outer for inner, outer in pairs}
        return names & self._paths.keys()

    def _compiled(self, module: str, *arguments: object) -> dict[str, bytes]:
        path = self._paths.get(module, module.replace(".", "/") + ".py")
        return {path.removesuffix(".py") + ".mpy": self._compiler(*arguments)}


def _joined(
    modules: Mapping[str, Module], public: set[str], exposed: set[str], by_name: set[str]
) -> list[Unit]:
    """A unit that ends in a `public` module has that module's name, and any other a number."""
    imports = {name: sets.imports_of(module) for name, module in modules.items()}
    graph = {name: early & modules.keys() for name, (early, _) in imports.items()}
    late = {name for _, names in imports.values() for name in names if name in modules}
    # The opening makes objects that last, so a screen or a game must find the same copy of any
    # module that they both use.
    shared = sets.reached(graph, _OPENING) & sets.reached(graph, *by_name)
    if _RESIDENT in graph:
        modules[_RESIDENT].imports += [f"{name}:" for name in shared]
        graph[_RESIDENT] |= shared
        resident = sets.reached(graph, _RESIDENT)
        for name in resident:
            keep_for_good(modules[name].tree)
        for name in (sets.reached(graph, _OPENING) - resident) & modules.keys():
            make_droppable(modules[name].tree)
    units = [
        Unit(names[-1] if names[-1] in public else f"spit.u{n}", [modules[m] for m in names])
        for n, names in enumerate(sets.grouped(graph, late, exposed, _RESIDENT))
    ]
    for unit in units:
        unit.connect(units)
    return units


def _with_packages(names: Iterable[str]) -> set[str]:
    return {part for name in names for part in accumulate(name.split("."), "{}.{}".format)}


def _needs(loads: Mapping[str, set[str]], roots: set[str]) -> bytes:
    """A line for each root: its name, and what else must stay in `sys.modules` with it."""
    graph = {name: _with_packages([name, *others]) for name, others in loads.items()}
    resident = sets.reached(graph, _RESIDENT)
    lines = (
        [root, *sorted(sets.reached(graph, root) - resident - {root})] for root in sorted(roots)
    )
    return "".join(" ".join(line) + "\n" for line in lines).encode()
