"""Chooses how a board holds each short string.

CircuitPython keeps one for good, as it does a name, in a few bytes that all its uses share. But one
that it has met only inside a tuple takes 32 bytes for each use, and is dropped with its code.
"""

import ast

_LONGEST_KEPT = 10


def keep_for_good(tree: ast.Module) -> None:
    """For code that is never dropped: begin with a list of the strings that its tuples have."""
    tuples = (node for node in ast.walk(tree) if isinstance(node, ast.Tuple))
    values = {part.value for node in tuples for part in node.elts if isinstance(part, ast.Constant)}
    short = sorted(v for v in values if isinstance(v, str) and len(v) <= _LONGEST_KEPT)
    if short:
        tree.body.insert(0, ast.Expr(ast.List([*map(ast.Constant, short)], ast.Load()), lineno=0))


def make_droppable(tree: ast.Module) -> None:
    """For code that runs once: `"SEED"` becomes `("SEED",)[0]`."""
    _Wrapper().visit(tree)


class _Wrapper(ast.NodeTransformer):
    def visit_Constant(self, node: ast.Constant) -> ast.expr:
        if not isinstance(node.value, str):
            return node
        return ast.Subscript(ast.Tuple([node], ast.Load()), ast.Constant(0), ast.Load())

    def visit_Tuple(self, node: ast.Tuple) -> ast.AST:
        is_literal = all(isinstance(part, ast.Constant) for part in node.elts)
        return node if is_literal else self.generic_visit(node)
