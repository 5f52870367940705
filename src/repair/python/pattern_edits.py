"""These edits apply the table of rewrites."""
from __future__ import annotations

import ast
import itertools
import re
from typing import Iterator

from proposals import Proposals, bound
from rewrites import REWRITES
from scopes import FLAG, ITEMS, NUMBER, TEXT, UNKNOWN, is_term
from source import binding, binding_needed, called, is_read, literal, parse

HOLE = re.compile(r"\b[A-Z]\b|(?<=\.)D")
SORTS = {"N": NUMBER, "L": ITEMS, "T": ITEMS, "S": TEXT}
FOR_UNKNOWN_SORT = 6
FOR_NEXT_VALUE = 2
MOST_VALUES = 6


def tree_of(code: str) -> ast.AST:
    """An expression stands for a statement only if a semicolon follows it."""
    statement = parse(code).body[0]
    if isinstance(statement, ast.Expr) and not code.endswith(";"):
        return statement.value
    return statement


class Template:
    def __init__(self, code: str) -> None:
        # Parentheses that only spell out the usual order are left out.
        tree = tree_of(code)
        plain = re.sub(r"[()]", "", code)
        is_same = isinstance(tree, ast.BinOp) and re.fullmatch(r"[ABC()<>/%&*+ -]+", code) \
            and ast.dump(tree_of(plain)) == ast.dump(tree)
        self.code = plain if is_same else code
        names = {child.col_offset: binding_needed(parent, child)
                 for parent in ast.walk(parse(self.code)) for child in ast.iter_child_nodes(parent)
                 if isinstance(child, ast.Name)}
        self.holes = [(hole.group(), names.get(hole.start(), 0))
                      for hole in HOLE.finditer(self.code)]

    def filled(self, to: Proposals, values: dict[str, str]) -> str:
        holes = iter(self.holes)

        def value(_: object) -> str:
            name, needed = next(holes)
            return bound(values[name], needed)
        return HOLE.sub(value, to.source.styled(self.code))


class Match:
    """A match holds what the capitals of one pattern stand for."""

    def __init__(self, to: Proposals) -> None:
        self.to = to
        self.values: dict[str, str] = {}
        self.doubt = 0

    def take(self, letter: str, node: object) -> bool:
        if isinstance(node, str):
            return self.values.setdefault(letter, node) == node
        if not isinstance(node, ast.expr) or node not in self.to.source.span \
                or isinstance(node, ast.Starred):
            return False
        sort = self.to.scopes.sort_of(node)
        is_constant = isinstance(literal(node), (int, float))
        if letter in SORTS:
            if is_constant or sort not in (SORTS[letter], UNKNOWN):
                return False
            self.doubt += FOR_UNKNOWN_SORT * (sort == UNKNOWN)
        if not {"Z": is_constant, "V": isinstance(node, ast.Name), "T": is_term(node)}.get(
                letter, True):
            return False
        return self.take(letter, self.to.source.written(node))

    def holds(self, pattern: object, node: object) -> bool:
        name = pattern.id if isinstance(pattern, ast.Name) else pattern
        if isinstance(name, str) and HOLE.fullmatch(name):
            return self.take(name, node)
        if type(pattern) is not type(node):
            return False
        if isinstance(pattern, list) and isinstance(node, list):
            return len(pattern) == len(node) and all(map(self.holds, pattern, node))
        if isinstance(pattern, ast.AST):
            return all(self.holds(value, getattr(node, field, None))
                       for field, value in ast.iter_fields(pattern) if field != "ctx")
        return pattern == node


def rules() -> Iterator[tuple[str, int, ast.AST, list[str]]]:
    for kind, table in REWRITES.items():
        for cost, left, arrow, right in re.findall(r"(\d+) +(.+?) (<?->) (.+)", table):
            yield kind, int(cost), tree_of(left), right.split(" | ")
            if arrow == "<->":
                yield kind, int(cost), tree_of(right), [left]


def cost_of_wrapping(to: Proposals, node: ast.AST) -> int | None:
    """Says how unusual it is that something is missing around a whole expression."""
    parent = to.source.parent[node]
    if isinstance(node, (ast.Constant, ast.List, ast.Tuple)) or isinstance(parent, ast.Expr) \
            or node is getattr(parent, "func", None):
        return None
    if isinstance(parent, (ast.Attribute, ast.Subscript)) and node is parent.value:
        return None
    if called(parent) == "range" or isinstance(parent, (ast.Slice, ast.For, ast.comprehension)):
        return -4
    if called(parent) == "print" or isinstance(parent, ast.Subscript):
        return 0
    return 8 if isinstance(parent, (ast.BinOp, ast.BoolOp, ast.UnaryOp, ast.If)) else 4


def values_for(to: Proposals, letter: str, node: ast.AST, moduli: list[str]) -> list[str]:
    if letter in "XY":
        sorts = (NUMBER, UNKNOWN) if letter == "X" else (ITEMS,)
        return [term.text for term in to.scopes.near(node, *sorts)
                if term.text != to.source.written(node)]
    if letter == "O":
        return [to.quoted(order[::step]) for step in (1, -1) for order in to.vocabulary.orders]
    if letter == "F":
        return list(dict.fromkeys(
            to.source.written(call.func) for call in to.source.all(ast.Call)
            if called(call) in to.scopes.functions and len(call.args) == 1
            and to.scopes.fits(call.func, node)))
    if letter == "W":
        return [to.quoted(" ".join(to.vocabulary.keywords))] * bool(to.vocabulary.keywords)
    unused = sorted(to.scopes.unused & to.scopes.visible(node))
    return {"K": to.counts, "P": moduli, "U": unused, "D": to.vocabulary.decimals}[letter]


def propose(to: Proposals) -> None:
    source = to.source
    moduli = [source.written(node.right) for node in source.all(ast.BinOp)
              if isinstance(node.op, ast.Mod) and to.scopes.sort_of(node.left) != TEXT]
    moduli += [node.id for node in source.all(ast.Name) if node.id.lower() == "mod"]
    moduli = list(dict.fromkeys(moduli))
    nodes: dict[object, list[ast.AST]] = {ast.Name: []}
    for node in filter(is_read, source.nodes):
        if not isinstance(node, ast.Name):
            nodes.setdefault((type(node), binding(node, "")), []).append(node)
        if isinstance(node, ast.expr) and to.scopes.sort_of(node) != FLAG \
                and cost_of_wrapping(to, node) is not None:
            nodes[ast.Name].append(node)
    for kind, cost, pattern, codes in rules():
        wraps = isinstance(pattern, ast.Name)
        templates: list[Template] = []
        for node in nodes.get(ast.Name if wraps else (type(pattern), binding(pattern, "")), []):
            match = Match(to)
            if not match.holds(pattern, node):
                continue
            base = cost + match.doubt + (wraps and cost_of_wrapping(to, node) or 0)
            templates = templates or [Template(code) for code in codes]
            for place, template in enumerate(templates):
                free = sorted({name for name, _ in template.holes} - set(match.values))
                choices = [values_for(to, letter, node, moduli)[:MOST_VALUES] for letter in free]
                for rank, chosen in enumerate(itertools.product(*choices)):
                    code = template.filled(to, {**match.values, **dict(zip(free, chosen))})
                    to.change(kind, base + place + FOR_NEXT_VALUE * rank, node,
                              to.splice(node, code), (template, chosen))
