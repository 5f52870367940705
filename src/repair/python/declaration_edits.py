"""These edits change where a variable lives, or what it is kept in."""
from __future__ import annotations

import ast

from layout import Gap, Layout
from proposals import TYPICAL, Proposals, Splice
from source import FUNCTIONS, called, literal, targets_of

# A fault that needs a large input gets only the few cheapest edits, so these must be among them.
FOR_LARGE_INPUT = 5


def start_of(body_of: ast.Module | ast.FunctionDef | ast.AsyncFunctionDef) -> Gap:
    return Gap(body_of, body_of.body, int(ast.get_docstring(body_of) is not None))


def declaration(to: Proposals, layout: Layout, name: str, place: ast.AST) -> list[Splice]:
    """Returns the `global` or `nonlocal` that a function needs to set a name from outside."""
    function = to.source.function_of(place)
    if not isinstance(function, FUNCTIONS) \
            or name in to.scopes.declared(function, ast.Global, ast.Nonlocal):
        return []
    for outer in list(to.source.around(function))[1:]:
        if name in to.scopes.bound.get(outer, ()):
            word = "global " if outer is to.source.tree else "nonlocal "
            return [layout.insertion(start_of(function), word + name)]
    return []


def use_deque(to: Proposals, layout: Layout, queue: str, pops: list[ast.Call]) -> None:
    """`pop(0)` moves the whole list."""
    source = to.source
    splices = [to.splice(pop, queue + ".popleft()") for pop in pops]
    for statement in source.all(ast.Assign):
        splices += [to.splice(value, f"deque({source.written(value)})")
                    for target, value in targets_of(statement) if source.written(target) == queue]
    if "deque" not in to.scopes.bound.get(source.tree, ()):
        splices.append(layout.insertion(start_of(source.tree), "from collections import deque"))
    to.add("declaration", FOR_LARGE_INPUT, splices, *pops)


def propose(to: Proposals, layout: Layout) -> None:
    source = to.source
    for function in source.all(ast.FunctionDef):
        first = function.body[0]
        names = [name for name, start in to.scopes.bound.get(function, {}).items()
                 if start >= 0 and declaration(to, layout, name, first)]
        each = [declaration(to, layout, name, first)[0] for name in names]
        for splices in [[splice] for splice in each] + [each]:
            to.add("declaration", TYPICAL + len(splices), splices, first)
        if "setrecursionlimit" not in source.text \
                and any(called(node) == function.name for node in ast.walk(function)):
            lines = ["import sys"] * ("sys" not in to.scopes.bound[source.tree])
            lines.append(source.styled("sys.setrecursionlimit(10 ** 6)"))
            outermost = source.statement_of(list(source.around(function))[-2])
            to.add("declaration", FOR_LARGE_INPUT + 1,
                   [layout.insertion(layout.gap_before[outermost], source.newline.join(lines))],
                   first)
    queues: dict[str, list[ast.Call]] = {}
    for call in source.all(ast.Call):
        if called(call) == "pop" and isinstance(call.func, ast.Attribute) \
                and [literal(argument) for argument in call.args] == [0]:
            queues.setdefault(source.written(call.func.value), []).append(call)
    for queue, pops in queues.items():
        use_deque(to, layout, queue, pops)
