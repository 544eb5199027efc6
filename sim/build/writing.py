"""Turns a syntax tree back into text, with each statement on the line that it says it is on."""

import ast
import copy
import tokenize
from collections.abc import Iterator
from io import StringIO

_COMPOUND = (ast.If, ast.For, ast.While, ast.With, ast.Try, ast.FunctionDef, ast.ClassDef)


def written(body: list[ast.stmt]) -> list[str]:
    writer = _Writer(keeps_lines=True)
    writer.block(body, 0)
    return writer.lines


def squeezed(body: list[ast.stmt]) -> str:
    """In the fewest bytes, on whatever lines."""
    writer = _Writer(keeps_lines=False)
    writer.block(body, 0)
    text, last = "", ""
    for token in tokenize.generate_tokens(StringIO("\n".join(writer.lines) + "\n").readline):
        if token.type in (tokenize.INDENT, tokenize.DEDENT):
            continue
        if last == "\n":
            text += " " * token.start[1]
        elif _may_run_together(last, token.string):
            text += " "
        text, last = text + token.string, token.string
    return text


def _may_run_together(left: str, right: str) -> bool:
    """Two tokens, as in `not ready` and `1 .real`."""
    ends_word, starts_word = (text.replace("_", "a").isalnum() for text in (left[-1:], right[:1]))
    return (ends_word and (starts_word or right[:1] in ("'", '"'))) or (
        left.isdigit() and right == "."
    )


class _Writer:
    def __init__(self, *, keeps_lines: bool) -> None:
        self.lines: list[str] = []
        self._keeps_lines = keeps_lines

    def block(self, body: list[ast.stmt], depth: int) -> None:
        is_flat = not any(isinstance(node, _COMPOUND) for node in body)
        if depth and is_flat and not (body and self._is_ahead(body[0].lineno)):
            self.lines[-1] += ";".join(map(_simple, body)) or "pass"
            return
        may_join = False
        for node in body:
            if isinstance(node, _COMPOUND):
                for line, heading, inside in _clauses(node):
                    self._start_line(line, depth, heading)
                    if inside is not None:
                        self.block(inside, depth + 1)
            elif may_join and not self._is_ahead(node.lineno):
                self.lines[-1] += ";" + _simple(node)
            else:
                self._start_line(node.lineno, depth, _simple(node))
            may_join = not isinstance(node, _COMPOUND)

    def _is_ahead(self, line: int) -> bool:
        return self._keeps_lines and line > len(self.lines)

    def _start_line(self, line: int, depth: int, text: str) -> None:
        while self._is_ahead(line - 1):
            self.lines.append("")
        self.lines.append(" " * depth + text)


def _clauses(node: ast.stmt, prefix: str = "") -> Iterator[tuple[int, str, list[ast.stmt] | None]]:
    """The line, the heading and the body of each part of a compound statement."""
    for decorator in getattr(node, "decorator_list", ()):
        yield decorator.lineno, "@" + ast.unparse(decorator), None
    for part in (node, *getattr(node, "handlers", ())):
        bare = copy.copy(part)
        vars(bare).update(body=[], orelse=[], handlers=[], finalbody=[], decorator_list=[])
        yield part.lineno, prefix + ast.unparse(bare).strip(), vars(part)["body"]
    match getattr(node, "orelse", []):
        case [ast.If() as other] if isinstance(node, ast.If):
            yield from _clauses(other, "el")
        case [_, *_] as orelse:
            yield 0, "else:", orelse
    if isinstance(node, ast.Try) and (node.finalbody or not node.handlers):
        yield 0, "finally:", node.finalbody


def _simple(node: ast.stmt) -> str:
    match node:
        # With brackets, as `ast.unparse` has it, a board would allocate a tuple for `a, b = b, a`.
        case ast.Assign(targets=[ast.Tuple(elts=[_, _, *_]) as names], value=ast.Tuple() as values):
            return f"{ast.unparse(names)[1:-1]} = {ast.unparse(values)[1:-1]}"
    return ast.unparse(node).strip().partition("\n")[0]
