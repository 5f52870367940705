"""These edits change an operator, or the operands and arguments of an expression."""
from __future__ import annotations

import ast
import itertools
import re

from proposals import COMMON, OCCASIONAL, TYPICAL, Proposals, bound
from scopes import COMPREHENSIONS, TEXT, is_term
from source import BINDING, called, is_read, literal

# The twins of each operator, the likeliest first. Those after the comma are much less likely.
TWINS = {
    "<": "<=, > >= != ==", "<=": "<, >= > ==", ">": ">=, < <= != ==", ">=": ">, <= < ==",
    "==": ", != >= <= > <", "!=": ", == < > <= >=", "in": ", not_in ==", "not in": ", in !=",
    "is": ", is_not", "is not": ", is !=", "and": "or,", "or": "and,",
    "+": "-, *", "-": "+, // %", "*": ", + ** // -", "/": "//, * %", "//": ", / % * -",
    "%": ", //", "**": ", *", "<<": ", >>", ">>": ", <<", "&": ", | ^", "|": ", & ^",
    "^": ", ** | &",
    "+=": "= -=, *=", "-=": "+=, =", "*=": ", += =", "/=": "//=, *=", "//=": ", /= %=",
    "%=": ", //=", "|=": ", &= ^= =", "&=": ", |=", "^=": ", |=", ">>=": ", <<=", "<<=": ", >>="}
OPERATOR = re.compile(r"[-+*/%<>=!&|^]+|not +in|is +not|\w+")
KEYWORDS = {
    "print": ["end=''", "end=' '", "sep=''", "sep='\\n'"],
    "sort": ["reverse=True"], "sorted": ["reverse=True"]}
FURTHEST_SWAP = 5


def operands_of(node: ast.AST) -> list[ast.expr]:
    if isinstance(node, ast.BinOp):
        return [node.left, node.right]
    if isinstance(node, ast.Compare):
        return [node.left, *node.comparators]
    if isinstance(node, ast.AugAssign):
        return [node.target, node.value]
    return node.values if isinstance(node, ast.BoolOp) else []


def change_operators(to: Proposals, node: ast.AST) -> None:
    operands = operands_of(node)
    for left, right in zip(operands, operands[1:]):
        found = OPERATOR.search(to.source.text, to.source.span[left][1], to.source.span[right][0])
        if not found:
            continue
        for cost, twins in zip((TYPICAL, COMMON - 4), TWINS.get(found.group(), "").split(",")):
            for rank, twin in enumerate(twins.split()):
                to.change("halving" if found.group() + twin in ("///", "/=//=") else "operator",
                          cost + 2 * rank, node, (*found.span(), twin.replace("_", " ")))


def drop_each(to: Proposals, kind: str, cost: int, node: ast.AST, items: list[ast.expr]) -> None:
    spans = [to.source.span[item] for item in items]
    spans = [(start - 1, end + 1) if to.source.has_parentheses(item) else (start, end)
             for item, (start, end) in zip(items, spans)]
    for (start, end), (next_start, next_end) in zip(spans, spans[1:]):
        to.change(kind, cost, node, (end, next_end, ""))
        if start == spans[0][0]:
            to.change(kind, cost, node, (start, next_start, ""))


def swap_pairs(to: Proposals, cost: int, items: list[ast.expr]) -> None:
    for i, j in itertools.combinations(range(min(len(items), 40)), 2):
        if j - i <= FURTHEST_SWAP:
            to.swap("order", cost + j - i, items[i], items[j])


def add_item(to: Proposals, items: list[ast.expr]) -> None:
    """A table of directions or of keywords may lack one."""
    new = [to.quoted(word) for word in to.vocabulary.keywords
           if literal(items[0]) in to.vocabulary.keywords]
    if isinstance(items[0], (ast.Tuple, ast.List)) and len(items[0].elts) == 2:
        new += [to.source.styled(str(step)) for step in itertools.product((0, 1, -1), repeat=2)]
    start, end = to.source.span[items[0]][0], to.source.span[items[-1]][1]
    comma = to.source.styled(", ")
    for code in new:
        to.add("constant", COMMON + 6, [(end, end, comma + code)], items[0])
        to.add("constant", COMMON + 7, [(start, start, code + comma)], items[0])


def change_call(to: Proposals, call: ast.Call) -> None:
    source = to.source
    end = source.span[call][1] - 1
    given = [keyword.arg for keyword in call.keywords]
    for option in KEYWORDS.get(called(call), []):
        if option.partition("=")[0] not in given:
            comma = source.styled(", ") if call.args or call.keywords else ""
            to.change("text" if called(call) == "print" else "order", COMMON - 2, call,
                      (end, end, comma + option))
    # The comma between two things to print puts a blank there.
    for one, other in zip(call.args, call.args[1:]) if called(call) == "print" else ():
        texts = [bound(source.written(part), BINDING[ast.Add]) if to.scopes.sort_of(part) == TEXT
                 else f"str({source.written(part)})" for part in (one, other)]
        to.change("text", COMMON, call,
                  (source.span[one][0], source.span[other][1], source.styled(" + ").join(texts)))
    for keyword in call.keywords:
        start, value_end = source.span[keyword.value]
        lead = re.search(r"(,\s*)?\w+\s*=\s*$", source.text[source.span[call][0]:start])
        if lead:
            to.change("removal", COMMON, call, (start - len(lead.group()), value_end, ""))
    # `int(x)`, `max(x, y)` and `x.strip()` may each have been meant as plain `x`.
    if not isinstance(source.parent[call], ast.Expr):
        for part in call.args[:2] + [getattr(call.func, "value", call)]:
            to.replace("removal", COMMON + 4, call, source.written(part))


def turn_search_round(to: Proposals, node: ast.AST) -> None:
    """`for x in a: if x in b` finds the first in the order of `a`, and she may need that of `b`."""
    loop = node if isinstance(node, ast.For) else getattr(node, "generators")[0]
    for test in to.source.inside(node):
        if isinstance(test, ast.Compare) and isinstance(test.ops[0], (ast.In, ast.NotIn)) \
                and to.source.written(test.left) == to.source.written(loop.target):
            to.swap("order", COMMON + 2, loop.iter, test.comparators[0])


def propose(to: Proposals) -> None:
    source = to.source
    for node in source.nodes:
        change_operators(to, node)
        operands = operands_of(node)
        if isinstance(node, ast.BinOp):
            for kept, dropped in (operands, operands[::-1]):
                to.replace("operator", COMMON - 6 * isinstance(dropped, ast.Constant), node,
                           source.written(kept))
            swap_pairs(to, COMMON + 8 * isinstance(node.op, (ast.Add, ast.Mult)), operands)
        elif isinstance(node, (ast.BoolOp, ast.Compare)):
            swap_pairs(to, COMMON + 4, operands)
            if isinstance(node, ast.BoolOp) or len(operands) > 2:
                drop_each(to, "condition", COMMON, node, operands)
        elif isinstance(node, ast.UnaryOp):
            to.replace("operator", COMMON - 4, node, source.written(node.operand))
        elif isinstance(node, (ast.Tuple, ast.List, ast.Set, ast.Call)):
            items = node.args if isinstance(node, ast.Call) else node.elts
            swap_pairs(to, COMMON, items)
            drop_each(to, "removal", OCCASIONAL, node, items[:FURTHEST_SWAP * 2])
            if isinstance(node, ast.Call):
                change_call(to, node)
            elif items and is_read(node):
                add_item(to, items)
        elif isinstance(node, (ast.For, *COMPREHENSIONS)):
            turn_search_round(to, node)
        elif isinstance(node, ast.Dict):
            swap_pairs(to, COMMON + 4, node.values)
        elif isinstance(node, ast.Expr) and not isinstance(node.value, ast.Constant):
            use_result(to, node)


def use_result(to: Proposals, statement: ast.Expr) -> None:
    """She may have computed a value and dropped it, or named a function and not called it."""
    code = to.source.written(statement)
    if is_term(statement.value):
        to.replace("addition", TYPICAL, statement, code + "()")
    if called(statement.value) in ("print", "append", "add", "sort", "write", "remove"):
        return
    if to.source.function_of(statement) is not to.source.tree:
        to.replace("return", COMMON, statement, "return " + code)
    for rank, term in enumerate(to.scopes.near(statement)[:6]):
        for sign in (" = ", " += "):
            to.replace("addition", COMMON + 4 + rank, statement,
                       term.text + to.source.styled(sign) + code)
