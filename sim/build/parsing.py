"""Parses a file, and takes out what never runs on a board: types, docstrings and assertions."""

import ast

from sim.errors import InputError

_ONLY_FOR_TYPES = ("TYPE_CHECKING", "__all__")


def parsed(path: str, source: bytes) -> ast.Module:
    try:
        tree = ast.parse(source)
    except SyntaxError as error:
        raise InputError(f"{path}, line {error.lineno}: {error.msg}") from None
    _Stripper().visit(tree)
    return tree


class _Stripper(ast.NodeTransformer):
    def visit_If(self, node: ast.If) -> ast.AST | list[ast.stmt]:
        self.generic_visit(node)
        return node.orelse if ast.unparse(node.test) == "TYPE_CHECKING" else node

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        return None if node.module == "__future__" else node

    def visit_Assert(self, node: ast.Assert) -> None:
        return None

    def visit_Expr(self, node: ast.Expr) -> ast.AST | None:
        return None if isinstance(node.value, ast.Constant) else self.generic_visit(node)

    def visit_Assign(self, node: ast.Assign) -> ast.AST | None:
        is_for_types = getattr(node.targets[0], "id", None) in _ONLY_FOR_TYPES
        return None if is_for_types else self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST | None:
        if node.value is None:
            return None
        return self.visit_Assign(ast.copy_location(ast.Assign([node.target], node.value), node))

    def visit_arg(self, node: ast.arg) -> ast.AST:
        node.annotation = None
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        node.returns = None
        return self.generic_visit(node)

    def visit_JoinedStr(self, node: ast.JoinedStr) -> ast.AST:
        """As a call of `format`, which is how a board reads it. It cannot parse every f-string."""
        values: list[ast.expr] = []
        template = ast.Constant(_template(node, values))
        call = ast.Call(ast.Attribute(template, "format", ast.Load()), values, [])
        return self.generic_visit(ast.fix_missing_locations(ast.copy_location(call, node)))


def _template(node: ast.expr, values: list[ast.expr]) -> str:
    """The format string for part of an f-string. What fills its fields is added to `values`."""
    if isinstance(node, ast.JoinedStr):
        return "".join(_template(part, values) for part in node.values)
    if isinstance(node, ast.FormattedValue):
        values.append(node.value)
        conversion = "" if node.conversion < 0 else "!" + chr(node.conversion)
        layout = ":" + _template(node.format_spec, values) if node.format_spec else ""
        return "{" + conversion + layout + "}"
    assert isinstance(node, ast.Constant)
    return str(node.value).replace("{", "{{").replace("}", "}}")
