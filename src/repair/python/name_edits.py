"""These edits put another variable, attribute or function in the place of one."""
from __future__ import annotations

import ast
import itertools

from proposals import COMMON, OCCASIONAL, RARE, TYPICAL, Proposals
from scopes import NUMBER, TEXT, UNKNOWN, is_term
from source import is_read

TWINS = [group.split() for group in (
    "min max", "any all", "int float round", "sum len max", "sorted reversed list", "list set",
    "floor ceil", "ord int", "chr str", "pop popleft", "append appendleft extend",
    "remove discard add", "find rfind index count", "strip rstrip lstrip", "lower upper",
    "sort reverse", "bisect_left bisect_right bisect", "keys values items", "ljust rjust",
    "startswith endswith", "isdigit isalpha isalnum", "islower isupper", "read readline",
    "permutations combinations", "nlargest nsmallest", "sqrt isqrt", "split splitlines")]
MOST_NAMES_TO_SWAP = 6


def twins_of(name: str) -> list[str]:
    return [twin for group in TWINS if name in group for twin in group if twin != name]


def change_term(to: Proposals, node: ast.expr) -> None:
    scopes = to.scopes
    sort = scopes.sort_of(node)
    is_name = isinstance(node, ast.Name)
    # Another name where a variable is first set would leave that variable without a value.
    if isinstance(node, ast.Name) and not is_read(node) and node.id not in scopes.unused and \
            scopes.bound.get(scopes.scope_of(node), {}).get(node.id) == to.source.span[node][0] \
            and not any(node.id in scopes.bound.get(outer, ())
                        for outer in list(to.source.around(scopes.scope_of(node)))[1:]):
        return
    terms = [term for term in scopes.near(node) if term.text != to.source.written(node)
             and (term.sort == sort or UNKNOWN in (term.sort, sort))]
    for rank, term in enumerate(terms):
        cost = COMMON + min(3 * rank // 2, 12 + rank // 2) + 4 * (term.sort != sort)
        to.replace("name", cost + 6 * (not is_name) + 4 * (type(term.node) is not type(node)),
                   node, term.text)
    # The sorts are a guess, and a key or a value that is kept may be of any.
    if isinstance(to.source.parent[node], (ast.Assign, ast.Subscript)) and is_read(node):
        for rank, term in enumerate(scopes.near(node, NUMBER, TEXT)[:4]):
            to.replace("name", OCCASIONAL + 2 + rank, node, term.text)
    if is_read(node) and sort in (NUMBER, UNKNOWN):
        for rank, number in enumerate(["0", "1", "-1", "2"] + to.vocabulary.limits):
            to.replace("constant", OCCASIONAL + 2 + 3 * rank + 6 * (sort == UNKNOWN), node, number)


def swap_names(to: Proposals, statement: ast.stmt) -> None:
    """`n` and `m`, or `i` and `j`, are often mixed up all through a statement."""
    head = getattr(statement, "test", ast.Pass()) if hasattr(statement, "body") else statement
    uses: dict[str, list[ast.Name]] = {}
    for node in to.source.inside(head):
        if isinstance(node, ast.Name) and node.id in to.scopes.visible(statement):
            uses.setdefault(node.id, []).append(node)
    for one, other in itertools.combinations(list(uses)[:MOST_NAMES_TO_SWAP], 2):
        if to.scopes.sort_of(uses[one][0]) == to.scopes.sort_of(uses[other][0]):
            to.replace_all("name", OCCASIONAL - 2, uses[one] + uses[other],
                           [other] * len(uses[one]) + [one] * len(uses[other]))


def propose(to: Proposals) -> None:
    source, scopes = to.source, to.scopes
    fields = list(dict.fromkeys(node.attr for node in source.all(ast.Attribute)
                                if not is_read(node)))
    for node in source.all(ast.expr):
        name = getattr(node, "id", getattr(node, "attr", ""))
        is_callee = node is getattr(source.parent[node], "func", None)
        others = [(TYPICAL + 4 + 2 * rank, twin) for rank, twin in enumerate(twins_of(name))]
        if name in scopes.functions:
            arity = len(scopes.functions[name].args.args)
            others += [(COMMON if len(other.args.args) == arity else RARE, other.name)
                       for other in scopes.functions.values()]
        elif isinstance(node, ast.Attribute) and name in fields:
            others += [(COMMON + 2 if scopes.sort_of_field(field) == scopes.sort_of(node) else RARE,
                        field) for field in fields]
        end = source.span[node][1]
        for cost, other in others:
            to.change("name", cost, node, (end - len(name), end, other))
        if is_term(node) and not is_callee and scopes.is_variable(node) \
                and name not in ("self", "_"):
            change_term(to, node)
    for statement in source.all(ast.stmt):
        swap_names(to, statement)
