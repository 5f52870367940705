"""These edits change a number, a word, or the order of a table."""
from __future__ import annotations

import ast
import itertools
import re

from proposals import COMMON, OCCASIONAL, RARE, TYPICAL, Proposals
from scopes import NUMBER, UNKNOWN
from source import called, literal

LONG_TABLE = 8
FURTHEST_SWAP = 5
MOST_WORDS = 16


def is_constant(node: ast.AST) -> bool:
    """`-10 ** 9` and `float('inf')` are constants too."""
    if isinstance(node, (ast.BinOp, ast.UnaryOp)):
        return all(is_constant(part) for part in ast.iter_child_nodes(node)
                   if isinstance(part, ast.expr))
    if isinstance(node, ast.Call):
        return called(node) == "float" and all(literal(part) for part in node.args)
    return type(literal(node)) in (int, float)


def change_number(to: Proposals, node: ast.expr) -> None:
    source = to.source
    parent = source.parent[node]
    value = literal(node)
    extra = 6 * (len(getattr(parent, "elts", getattr(parent, "keys", []))) > LONG_TABLE)

    def offer(cost: int, code: object, kind: str = "constant") -> None:
        to.replace(kind, cost + extra, node, str(code))

    if isinstance(value, int):
        for rank, other in enumerate([value + 1, value - 1, -value, 0, 1, -1, value + 2, value - 2,
                                      2 * value, 10 * value, value // 10]):
            offer(TYPICAL + 2 if rank < 2 else COMMON - 4 + 2 * rank, other)
        if value > 1000:
            for modulus in ("1000000007", "998244353"):
                offer(OCCASIONAL, modulus)
        for rank, number in enumerate(to.numbers):
            offer(OCCASIONAL - 4 + rank // 4 if abs(value) > 2 else RARE + rank // 4, number)
    elif isinstance(value, float):
        for other_value in (int(value) if abs(value) < 1e30 else 0, value * 10, value / 10):
            offer(COMMON + 4, other_value)
    if is_constant(parent):
        return
    if isinstance(parent, (ast.Assign, ast.Tuple, ast.List, ast.Return, ast.keyword)):
        for code in ("-10 ** 18", "10 ** 18"):
            offer(COMMON - 4 * isinstance(parent, ast.Assign), source.styled(code), "start-value")
        if value is None:
            offer(COMMON, "0", "start-value")
            offer(COMMON + 2, "-1", "start-value")
    for rank, term in enumerate(to.scopes.near(node, NUMBER, UNKNOWN)[:10]):
        offer(OCCASIONAL + 2 * rank, term.text, "name")
    if isinstance(parent, ast.Assign):
        for rank, term in enumerate(to.scopes.near(node, "items")[:3]):
            offer(OCCASIONAL + rank, term.text + "[0]", "start-value")


def change_word(to: Proposals, node: ast.Constant, words: list[str]) -> None:
    """The wording of the output is mended by wording.h, so this is for what the program tests."""
    text = node.value
    others = [word for word in words if (len(word) == 1) == (len(text) == 1)
              and word.isupper() == text.isupper()] if text in words or text.isupper() else []
    others.sort(key=lambda word: -len(set(word) & set(text)))
    for rank, word in enumerate(others[:MOST_WORDS]):
        to.replace("text", COMMON + 2 + rank, node, to.quoted(word))
    if text in ("", " ", "\n"):
        for blank in ("", " ", "\\n"):
            to.replace("text", COMMON + 2, node, to.quoted(blank))
    if 2 < len(text) <= LONG_TABLE and text.isalpha() and text.isupper() \
            and text not in to.vocabulary.words:
        for i, j in itertools.combinations(range(len(text)), 2):
            swapped = text[:i] + text[j] + text[i + 1:j] + text[i] + text[j + 1:]
            to.replace("order", OCCASIONAL + j - i, node, to.quoted(swapped))
    for order in orders_of(to):
        if sorted(text) == sorted(order):
            to.replace("order", COMMON, node, to.quoted(order))


def change_formats(to: Proposals, node: ast.expr) -> None:
    """`%.2f` and `{x:.2f}` may have another number of digits, and `{x}` may lack one."""
    start = to.source.span[node][0]
    code = to.source.written(node)
    for found in re.finditer(r"(?<=\.)\d+(?=f)|(?<=[%:]0)\d(?=d)", code):
        for digits in range(10):
            to.change("format", COMMON + abs(digits - int(found.group())), node,
                      (start + found.start(), start + found.end(), str(digits)))
    for found in re.finditer(r"(?<=%)d|\{[^{}:]*(?=\})", code):
        for decimals in to.vocabulary.decimals:
            new = f".{decimals}f" if found.group() == "d" else f"{found.group()}:.{decimals}f"
            to.change("format", TYPICAL, node,
                      (start + found.start(), start + found.end(), new))


def orders_of(to: Proposals) -> list[str]:
    return [order[::step] for order in to.vocabulary.orders for step in (1, -1)]


def reorder(to: Proposals, constants: list[ast.Constant]) -> None:
    """The constants are those of one function or one table."""
    words = [node for node in constants if isinstance(node.value, str) and node.value.isalnum()]
    for i, one in enumerate(words):
        for apart, other in enumerate(words[i + 1:i + 1 + FURTHEST_SWAP]):
            if (len(one.value) == 1) == (len(other.value) == 1):
                to.swap("order", OCCASIONAL + apart, one, other)
    for order in orders_of(to) + [to.vocabulary.keywords, to.vocabulary.keywords[::-1]]:
        listed = [node for node in words if node.value in list(order)]
        # The last of a chain is often left to an else.
        for size, first in itertools.product((len(order), len(order) - 1), range(len(listed))):
            row = listed[first:first + size]
            if size > 1 and len({node.value for node in row}) == size:
                to.replace_all("order", OCCASIONAL, row, map(to.quoted, order))


def rerank(to: Proposals, table: ast.Dict) -> None:
    """A table may give each letter or keyword its rank."""
    keys = [literal(key) for key in table.keys if key]
    ranks = sorted(map(to.source.written, table.values), key=lambda code: (len(code), code))
    for order in orders_of(to) + [to.vocabulary.keywords, to.vocabulary.keywords[::-1]]:
        if len(keys) == len(order) and set(keys) == set(order):
            to.replace_all("order", COMMON + 2, table.values,
                           [ranks[order.index(str(key))] for key in keys])


def propose(to: Proposals) -> None:
    source = to.source
    constants = [node for node in source.all(ast.Constant)
                 if not isinstance(source.parent[node], ast.Expr)]
    own = [node.value for node in constants
           if isinstance(node.value, str) and re.fullmatch(r"[!#-&(-\[\]-~]{1,12}", node.value)]
    words = list(dict.fromkeys(own + to.vocabulary.keywords + to.vocabulary.words + to.marks))
    groups: dict[ast.AST, list[ast.Constant]] = {}
    for constant in constants:
        groups.setdefault(list(source.around(constant))[-2], []).append(constant)
        if isinstance(constant.value, bool):
            to.replace("constant", TYPICAL + 4, constant, str(not constant.value))
            for rank, term in enumerate(to.scopes.near(constant, "flag")[:4]):
                to.replace("name", COMMON + 4 + 2 * rank, constant, "not " + term.text)
                to.replace("name", OCCASIONAL + 2 * rank, constant, term.text)
        elif isinstance(constant.value, str):
            change_word(to, constant, words)
            change_formats(to, constant)
    for group in groups.values():
        reorder(to, group)
    for node in source.all(ast.expr):
        if is_constant(node) and literal(source.parent[node]) is None:
            change_number(to, node)
            # `d = -1` may have been meant to turn `d` round.
            for target in getattr(source.parent[node], "targets", [])[:1]:
                for code in ("-", "1 - "):
                    to.replace("operator", COMMON + 4, node,
                               source.styled(code) + source.written(target))
        elif isinstance(node, ast.JoinedStr):
            change_formats(to, node)
        elif isinstance(node, ast.Dict):
            rerank(to, node)
