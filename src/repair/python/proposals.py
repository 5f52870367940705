"""Proposals collect the edits of one source. Kinds and costs are those of edit.h."""
from __future__ import annotations

import ast
import functools
import re
from typing import Iterable, NamedTuple, Sequence, Tuple

from scopes import Scopes
from source import ATOM, Source, binding, binding_needed, literal

TYPICAL, COMMON, OCCASIONAL, RARE, FAR_FETCHED = 10, 20, 30, 45, 60
FOR_EVERY_PLACE = 3
FOR_UNUSED_NAME = 8
MOST_MARKS = 6
# Past this many, the dearest third is dropped. No search gets so far.
MOST_EDITS = 45_000

Splice = Tuple[int, int, str]  # where it starts and ends in her text, and what goes there


class Vocabulary(NamedTuple):
    """This is the part of vocabulary.h that these edits use."""
    numbers: list[str]
    limits: list[str]
    words: list[str]
    keywords: list[str]
    orders: list[str]
    sayings: list[str]
    decimals: list[str]
    characters: list[str]


class Edit(NamedTuple):
    kind: str
    cost: int
    splices: tuple[Splice, ...]
    sites: tuple[ast.stmt, ...]  # it changes nothing unless one of these runs


@functools.lru_cache(maxsize=None)
def binding_of(code: str) -> int:
    if re.fullmatch(r"[\w.]+", code):
        return ATOM
    try:
        return binding(ast.parse(code, mode="eval").body, code)
    except SyntaxError:
        return 0


def bound(code: str, needed: int) -> str:
    return code if binding_of(code) >= needed else f"({code})"


class Proposals:
    def __init__(self, source: Source, vocabulary: Vocabulary) -> None:
        self.source = source
        self.scopes = Scopes(source)
        self.vocabulary = vocabulary
        self.edits: dict[tuple[Splice, ...], Edit] = {}
        self.dearest = FAR_FETCHED
        self._alike: dict[tuple[object, ...], list[Edit]] = {}
        values = [literal(node) for node in source.all(ast.Constant)]
        own = [str(value) for value in values if type(value) is int and value > 2]
        self.numbers = list(dict.fromkeys(vocabulary.limits + vocabulary.numbers + own))[:24]
        self.counts = [number for number in self.numbers if number in ("3", "4")][:1]
        # An input with few different characters is likely to be a drawing, such as a maze.
        self.marks = [mark for mark in vocabulary.characters if not mark.isdigit() and mark != '"']
        self.marks *= len(self.marks) <= MOST_MARKS
        self._quote = "'" if source.text.count("'") > source.text.count('"') else '"'
        self._unused = re.compile(r"\b(%s)\b" % "|".join(sorted(self.scopes.unused) or ["$^"]))

    def quoted(self, text: str) -> str:
        return self._quote + text + self._quote

    def add(self, kind: str, cost: int, splices: Iterable[Splice], *places: ast.AST) -> Edit | None:
        if len(self.edits) >= MOST_EDITS:
            kept = sorted(self.edits.values(), key=lambda edit: edit.cost)[:2 * MOST_EDITS // 3]
            self.edits = {edit.splices: edit for edit in kept}
            self.dearest = kept[-1].cost
        if cost > self.dearest:
            return None
        text = self.source.text
        joined: list[Splice] = []
        for start, end, code in sorted(splices, key=lambda splice: splice[:2]):
            if joined and start < joined[-1][1]:
                return None
            if joined and start == joined[-1][1]:
                start, _, earlier = joined.pop()
                code = earlier + code
            joined.append((start, end, code))
        changes = tuple(one for one in joined if text[one[0]:one[1]] != one[2])
        old = " ".join([text[start:end] for start, end, _ in changes])
        new = " ".join([code for _, _, code in changes])
        if not changes or new.count("#") < old.count("#"):  # her comments stay
            return None
        # What she defined and never used was meant for something.
        if self._unused.search(new) and not self._unused.search(old):
            cost -= FOR_UNUSED_NAME
        edit = Edit(kind, cost, changes, tuple(map(self.source.statement_of, places)))
        if changes not in self.edits or cost < self.edits[changes].cost:
            self.edits[changes] = edit
        return edit

    def splice(self, node: ast.AST, code: str) -> Splice:
        """Puts code in the place of a node, with just the parentheses that it needs there."""
        source = self.source
        start, end = source.span[node]
        parent = source.parent[node]
        if isinstance(node, ast.expr):
            if not source.has_parentheses(node):
                code = bound(code, binding_needed(parent, node))
            elif isinstance(parent, ast.BinOp) and binding_of(code) == ATOM:
                start, end = start - 1, end + 1
        if "'" in code or '"' in code:
            # Before Python 3.12, an f-string cannot hold its own kind of quote.
            for outer in source.around(parent):
                if isinstance(outer, ast.JoinedStr):
                    quote = source.written(outer)[-1]
                    code = code.replace(quote, "'\"".replace(quote, ""))
        # `if(a)else` and `return-1` have no blank to part their words.
        left = " " * (source.text[start - 1:start] + code[:1]).isalnum() if start else ""
        right = " " * (code[-1:] + (source.text[end:end + 1] or " ")).isalnum()
        return start, end, left + code + right

    def change(self, kind: str, cost: int, node: ast.AST, splice: Splice,
               family: object = None) -> None:
        """Adds an edit within a node. Edits of one family are also made all through a statement."""
        edit = self.add(kind, cost, [splice], node)
        if edit and cost <= OCCASIONAL + 5:
            source = self.source
            change = (source.text[splice[0]:splice[1]], splice[2])
            whole = source.written(node)
            contexts = [whole, (whole, source.function_of(node))]
            for context in contexts + [None] * (cost <= TYPICAL + 2):
                self._alike.setdefault((change, context), []).append(edit)
            self._alike.setdefault((family or change, edit.sites[0]), []).append(edit)

    def replace(self, kind: str, cost: int, node: ast.AST, code: str) -> None:
        if cost <= self.dearest:
            self.change(kind, cost, node, self.splice(node, code))

    def replace_all(self, kind: str, cost: int, nodes: Sequence[ast.AST],
                    codes: Iterable[str]) -> None:
        self.add(kind, cost, map(self.splice, nodes, codes), *nodes)

    def swap(self, kind: str, cost: int, one: ast.AST, other: ast.AST) -> None:
        self.replace_all(kind, cost, [one, other], map(self.source.written, [other, one]))

    def add_for_like_places(self) -> None:
        """A slip that she made once, she may have made or pasted everywhere."""
        for edits in self._alike.values():
            splices = {edit.splices[0] for edit in edits}
            if len(splices) > 1:
                self.add(edits[0].kind, max(edit.cost for edit in edits) + FOR_EVERY_PLACE, splices,
                         *(edit.sites[0] for edit in edits))
