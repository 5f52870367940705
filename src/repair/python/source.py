"""A source is her text and its syntax tree, with the place of each node in the text."""
from __future__ import annotations

import ast
import functools
import io
import itertools
import re
import tokenize
from typing import Iterator, TypeVar

Node = TypeVar("Node", bound=ast.AST)

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
LOOPS = (ast.For, ast.While)
COMMON_WORDS = set("if elif else for while in is not and or True False None self _ range len int "
                   "append min max".split())

# These say how tightly each kind of expression binds.
TUPLE, LAMBDA, CHOICE, OR, AND, NOT, COMPARISON, BITS = range(8)
SIGN, POWER, ATOM = 13, 14, 15
BINDING: dict[type, int] = {
    ast.NamedExpr: TUPLE, ast.Yield: TUPLE, ast.Lambda: LAMBDA, ast.IfExp: CHOICE, ast.Or: OR,
    ast.And: AND, ast.Not: NOT, ast.Compare: COMPARISON, ast.BitOr: BITS, ast.BitXor: 8,
    ast.BitAnd: 9, ast.LShift: 10, ast.RShift: 10, ast.Add: 11, ast.Sub: 11, ast.Mult: 12,
    ast.Div: 12, ast.FloorDiv: 12, ast.Mod: 12, ast.MatMult: 12, ast.USub: SIGN, ast.UAdd: SIGN,
    ast.Invert: SIGN, ast.Pow: POWER}


def parse(text: str) -> ast.Module:
    """Returns the same tree in Python 3.8, which wraps each index in a node, as in later ones."""
    tree = ast.parse(text)
    for node in ast.walk(tree):
        if isinstance(node, ast.Subscript) and type(node.slice).__name__ == "Index":
            node.slice = getattr(node.slice, "value")
    return tree


def binding(node: ast.AST, text: str) -> int:
    if isinstance(node, ast.Tuple):
        return ATOM if text.startswith("(") and text.endswith(")") else TUPLE
    return BINDING.get(type(getattr(node, "op", node)), ATOM)


def binding_needed(parent: ast.AST, child: ast.AST) -> int:
    """An expression that binds less than this needs parentheses in the place of `child`."""
    own = binding(parent, "")
    if isinstance(parent, ast.BinOp):
        return own + ((child is parent.left) == (own == POWER))
    if isinstance(parent, (ast.UnaryOp, ast.BoolOp)):
        return own
    if isinstance(parent, (ast.Compare, ast.Starred)):
        return BITS
    if isinstance(parent, (ast.IfExp, ast.comprehension, ast.FormattedValue)):
        return OR
    if isinstance(parent, (ast.Attribute, ast.Subscript)):
        return ATOM if child is parent.value else TUPLE
    if isinstance(parent, ast.Call) and child is parent.func:
        return ATOM
    return TUPLE if isinstance(parent, ast.stmt) else LAMBDA


def literal(node: ast.AST) -> object:
    """Returns the value of a constant, which may have a sign, and None for any other node."""
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        value = literal(node.operand)
        return -value if isinstance(value, (int, float)) else None
    return node.value if isinstance(node, ast.Constant) else None


def called(node: ast.AST) -> str:
    """Returns the last name of the function or method that a call calls."""
    if not isinstance(node, ast.Call):
        return ""
    return str(getattr(node.func, "id", getattr(node.func, "attr", "")))


def targets_of(statement: ast.stmt) -> list[tuple[ast.expr, ast.expr]]:
    """Returns what an assignment sets, each with its value."""
    if not isinstance(statement, ast.Assign):
        return []
    pairs = []
    for target in statement.targets:
        both = isinstance(target, ast.Tuple) and isinstance(statement.value, ast.Tuple)
        pairs += list(zip(getattr(target, "elts"), getattr(statement.value, "elts"))) if both \
            else [(target, statement.value)]
    return pairs


@functools.lru_cache(maxsize=None)
def words_in(code: str) -> set[str]:
    """Returns the variables, fields and functions that code names, roughly."""
    return set(re.findall(r"[^\W\d]\w*", code)) - COMMON_WORDS


def is_read(node: ast.AST) -> bool:
    return isinstance(getattr(node, "ctx", ast.Load()), ast.Load)


class Source:
    def __init__(self, data: bytes) -> None:
        encoding = tokenize.detect_encoding(io.BytesIO(data).readline)[0]
        self.text = data.decode(encoding)
        self.encoding = encoding.replace("-sig", "")
        sizes = (len(character.encode(self.encoding)) for character in self.text)
        self.byte_at = list(itertools.accumulate(sizes, initial=3 * (encoding != self.encoding)))
        ends = list(re.finditer(r"\r\n?|\n", self.text))
        self.newline = ends[0].group() if ends else "\n"
        self.line_starts = [0] + [end.end() for end in ends] + [len(self.text)]
        self.tree = parse(self.text)
        self.parent: dict[ast.AST, ast.AST] = {}
        self.span: dict[ast.AST, tuple[int, int]] = {}
        self._visit(self.tree)
        self.nodes = sorted(self.span, key=lambda node: self.span[node][0])
        # She writes either `a + b` or `a+b`.
        self.is_tight = (len(re.findall(r"[\w\])][-+*%<>=]=?[\w(]", self.text))
                         > len(re.findall(r" [-+*%<>=]=? ", self.text)))

    def _offset(self, line: int, column: int) -> int:
        start, end = self.line_starts[line - 1:line + 1]
        return start + len(self.text[start:end].encode()[:column].decode(errors="ignore"))

    def _span_of(self, node: ast.expr | ast.stmt) -> tuple[int, int]:
        return (self._offset(node.lineno, node.col_offset),
                self._offset(node.end_lineno or node.lineno, node.end_col_offset or 0))

    def _is_placed_right(self, node: ast.expr) -> bool:
        try:
            found = parse("(" + self.text[slice(*self._span_of(node))] + ")").body[0]
        except (SyntaxError, ValueError):
            return False
        return ast.dump(found) == ast.dump(ast.Expr(node))

    def _visit(self, node: ast.AST) -> None:
        # Before Python 3.12, the places of the parts of an f-string are not to be trusted.
        if isinstance(node, ast.FormattedValue) and not self._is_placed_right(node.value):
            return
        is_part = isinstance(self.parent.get(node), ast.JoinedStr)
        if isinstance(node, (ast.expr, ast.stmt)) and not (is_part or isinstance(node, ast.Slice)):
            self.span[node] = self._span_of(node)
        for name, value in ast.iter_fields(node):
            if name not in ("format_spec", "annotation", "returns"):
                for child in value if isinstance(value, list) else [value]:
                    if isinstance(child, ast.AST):
                        self.parent[child] = node
                        self._visit(child)

    def all(self, kind: type[Node]) -> list[Node]:
        return [node for node in self.nodes if isinstance(node, kind)]

    def inside(self, node: ast.AST) -> list[ast.AST]:
        return [part for part in ast.walk(node) if part in self.span]

    def written(self, node: ast.AST) -> str:
        return self.text[slice(*self.span[node])]

    def around(self, node: ast.AST) -> Iterator[ast.AST]:
        """Yields the node and then all that hold it, the innermost first."""
        yield node
        while node in self.parent:
            node = self.parent[node]
            yield node

    def statement_of(self, node: ast.AST) -> ast.stmt:
        while not isinstance(node, ast.stmt):
            node = self.parent[node]
        return node

    def function_of(self, node: ast.AST) -> ast.AST:
        """Returns the module for a node that is in no function."""
        node = self.parent[node]
        while not isinstance(node, (*FUNCTIONS, ast.Module)):
            node = self.parent[node]
        return node

    def before(self, node: ast.stmt) -> str:
        """Returns what stands before the node on its line."""
        return self.text[self.line_starts[node.lineno - 1]:self.span[node][0]]

    def has_parentheses(self, node: ast.AST) -> bool:
        start, end = self.span[node]
        return self.text[start - 1:start] + self.text[end:end + 1] == "()"

    def styled(self, code: str) -> str:
        """Spaces new code as she does."""
        return re.sub(r" ([-+*/%<>=!&|^]+) |(,) ", r"\1\2", code) if self.is_tight else code
