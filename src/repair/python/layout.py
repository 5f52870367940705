"""A layout takes statements out and puts them in, with her indentation and line ends."""
from __future__ import annotations

import ast
import functools
import re
from typing import NamedTuple

from proposals import Splice
from source import Source


class Gap(NamedTuple):
    """A gap is the place before `block[index]`, or the end of the block."""
    owner: ast.AST
    block: list[ast.stmt]
    position: int

    @property
    def neighbour(self) -> ast.stmt:
        return self.block[max(self.position - 1, 0)]

    @property
    def is_last(self) -> bool:
        return self.position == len(self.block)


class Layout:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.gaps: list[Gap] = []
        self.gap_before: dict[ast.stmt, Gap] = {}
        self.step = "    "
        for owner in [source.tree, *source.parent]:
            for field in ("body", "orelse", "finalbody"):
                block = getattr(owner, field, None)
                if not isinstance(block, list) or not block or self.is_elif(block[0]):
                    continue
                gaps = [Gap(owner, block, position) for position in range(len(block) + 1)]
                self.gap_before.update(zip(block, gaps))
                if not isinstance(owner, ast.ClassDef):
                    self.gaps += gaps
                if source.parent.get(owner) is source.tree and self.starts_line(block[0]):
                    self.step = source.before(block[0])

    def is_elif(self, node: ast.AST) -> bool:
        return isinstance(node, ast.If) and self.source.written(node).startswith("elif")

    def starts_line(self, node: ast.stmt) -> bool:
        return not self.source.before(node).strip()

    def rest_of_line(self, node: ast.stmt) -> str:
        return self.source.text[self.source.span[node][1]:self.lines(node)[1]]

    def has_own_lines(self, node: ast.stmt) -> bool:
        return self.starts_line(node) and not self.rest_of_line(node).lstrip().startswith(";")

    def lines(self, first: ast.stmt, last: ast.stmt | None = None) -> tuple[int, int]:
        starts = self.source.line_starts
        line = min(node.lineno for node in [first, *getattr(first, "decorator_list", [])])
        return starts[line - 1], starts[(last or first).end_lineno or line]

    def shifted(self, code: str, old: str, new: str) -> str:
        """Changes the indentation of each line of the code but its first."""
        return re.sub(r"(?<=[\r\n])" + old + r"(?=[ \t]*\S)", new, code)

    def code_of(self, first: ast.stmt, last: ast.stmt | None = None, comment: bool = False) -> str:
        """Returns statements without their indentation, and if asked with the comment after."""
        last = last or first
        code = self.source.text[self.source.span[first][0]:self.source.span[last][1]]
        if comment and self.has_own_lines(last):
            code += self.rest_of_line(last).rstrip()
        return self.shifted(code, self.source.before(first) * self.starts_line(first), "")

    def headed(self, header: str, code: str) -> str:
        newline = self.source.newline
        return header + newline + self.step + self.shifted(code, "", self.step)

    def replacement(self, first: ast.stmt, last: ast.stmt, code: str) -> Splice:
        return (self.source.span[first][0], self.source.span[last][1],
                self.shifted(code, "", self.source.before(first)))

    @functools.lru_cache(maxsize=None)
    def _frame(self, neighbour: ast.stmt, is_after: bool) -> tuple[int, int, str, str]:
        """Returns where a new statement goes, and what comes before it and after it."""
        source = self.source
        start, end = source.span[neighbour]
        if isinstance(neighbour, ast.Pass) and self.starts_line(neighbour):
            return start, end, "", ""
        if not self.has_own_lines(neighbour):
            return (end, end, "; ", "") if is_after else (start, start, "", "; ")
        at = self.lines(neighbour)[is_after]
        if at == len(source.text) and source.text[-1] not in "\r\n":
            return at, at, source.newline + source.before(neighbour), ""
        return at, at, source.before(neighbour), source.newline

    def insertion(self, gap: Gap, code: str) -> Splice:
        start, end, before, after = self._frame(gap.neighbour, gap.position > 0)
        if self.source.newline in code:
            code = self.shifted(code, "", self.source.before(gap.neighbour))
        return start, end, before + code + after

    def removal(self, first: ast.stmt, last: ast.stmt | None = None,
                comment: bool = False) -> Splice:
        """The comment after the statements stays, unless it is asked for."""
        last = last or first
        start, end = self.source.span[first][0], self.source.span[last][1]
        block = self.gap_before[first].block
        rest = self.rest_of_line(last)
        if first is block[0] and last is block[-1]:
            return start, end + comment * len(rest.rstrip()), "pass"
        if rest.lstrip().startswith(";"):
            return start, end + len(rest) - len(rest.lstrip("; ")), ""
        if not self.starts_line(first):
            return self.source.span[self.gap_before[first].neighbour][1], end, ""
        if rest.strip() and not comment:
            return start, end + len(rest) - len(rest.lstrip()), ""
        return (*self.lines(first, last), "")
