"""Scopes say which values an edit can use at a place, and roughly what sort of value each is."""
from __future__ import annotations

import ast
import builtins
import functools
import re
from collections import Counter
from typing import Iterator, NamedTuple

from source import FUNCTIONS, Source, called, is_read, literal

NUMBER, FLAG, TEXT, ITEMS = "number", "flag", "text", "items"
OBJECT, FUNCTION, UNKNOWN = "object", "function", ""
CHANGING = ("append", "appendleft", "extend", "insert", "add", "pop", "popleft", "remove", "sort")
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
SCOPES = (*FUNCTIONS, *COMPREHENSIONS, ast.Lambda, ast.Module)
RESULTS = {
    NUMBER: "int float len abs sum ord round pow index find count sqrt isqrt floor ceil gcd "
            "bisect bisect_left bisect_right",
    FLAG: "bool any all isdigit isalpha startswith endswith",
    TEXT: "str input readline read strip rstrip join format lower upper chr replace",
    ITEMS: "list set dict tuple sorted split deque defaultdict Counter range map zip enumerate "
           "reversed items keys values copy"}
SORT_OF_RESULT = {name: sort for sort, names in RESULTS.items() for name in names.split()}
SORT_OF_NODE: dict[type, str] = {
    ast.Compare: FLAG, ast.JoinedStr: TEXT, ast.Lambda: FUNCTION,
    **dict.fromkeys((*COMPREHENSIONS, ast.List, ast.Tuple, ast.Set, ast.Dict), ITEMS)}
MOST_INDEXES = 3
MOST_OWNERS = 8
MOST_TERMS = 64
LONGEST_TERM = 24


class Term(NamedTuple):
    """A term is a value that she has written somewhere: `n`, `self.p`, `a[i]` or `len(a)`."""
    text: str
    sort: str
    node: ast.expr


def key_of(node: ast.AST) -> str:
    """Expressions with one key are taken to have one sort, in whatever function."""
    if isinstance(node, ast.Attribute):
        return "." + node.attr
    if isinstance(node, ast.Subscript):
        field = literal(node.slice)
        return key_of(node.value) + ("" if isinstance(node.slice, ast.Slice) else
                                     f"[{field}]" if isinstance(field, str) else "[]")
    return called(node) + "()" if isinstance(node, ast.Call) else getattr(node, "id", "")


def is_term(node: ast.AST) -> bool:
    """A term has no effect, so it can be repeated."""
    return (isinstance(node, (ast.Name, ast.Attribute, ast.Subscript, ast.Call))
            and all(called(part) in ("", "len") for part in ast.walk(node)))


class Scopes:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.functions = {node.name: node for node in source.all(ast.FunctionDef)}
        self.bound: dict[ast.AST, dict[str, int]] = {}  # where each name is first given a value
        self._sorts = dict.fromkeys(self.functions, FUNCTION)
        self._near: dict[ast.AST, list[Term]] = {}
        self._fields = [list(dict.fromkeys(re.findall(r"self\.(\w+) *=", source.written(node))))
                        for node in source.all(ast.ClassDef)]
        self._bind_names()
        self._variables = {name for names in self.bound.values() for name in names} - {
            (node.asname or node.name) for node in source.parent if isinstance(node, ast.alias)}
        for _ in range(3):
            for node in source.parent:
                for key, sort in self._evidence(node):
                    if sort and key[:1] not in ("", "["):
                        self._sorts.setdefault(key, sort)
        self._terms = [
            Term(source.written(node), self.sort_of(node), node) for node in source.all(ast.expr)
            if is_term(node) and node is not getattr(source.parent[node], "func", None)
            and len(source.written(node)) <= LONGEST_TERM and self.is_variable(node)]
        depths: dict[str, int] = {}
        for node in source.all(ast.Subscript):
            name = source.written(node).partition("[")[0]
            if re.fullmatch(r"[\w.]+", name) and key_of(node).endswith("[]"):
                depths[name] = max(depths.get(name, 0), key_of(node).count("["))
        self._tables = list(depths.items())
        self._calls = [call for call in source.all(ast.Call) if "\n" not in source.written(call)]
        reads = Counter(node.id for node in source.all(ast.Name) if is_read(node))
        reads.update(node.attr for node in source.all(ast.Attribute))
        self.unused = {name for names in self.bound.values() for name in names
                       if not reads[name] and name.isidentifier() and name != "_"}

    def is_variable(self, term: ast.AST) -> bool:
        """Says whether it holds a value of hers, unlike `int` or `sys.stdin`."""
        return bool(self.names_in(term) & self._variables) and self.sort_of(term) != FUNCTION

    def sort_of_field(self, name: str) -> str:
        return self._sorts.get("." + name, UNKNOWN)

    def scope_of(self, node: ast.AST) -> ast.AST:
        return next(outer for outer in self.source.around(self.source.parent[node])
                    if isinstance(outer, SCOPES))

    def _bind_names(self) -> None:
        for node in self.source.parent:
            if isinstance(node, ast.arg):
                name = node.arg
            elif isinstance(node, ast.alias):
                name = node.asname or node.name
            elif isinstance(node, (*FUNCTIONS, ast.ClassDef)):
                name = node.name
            elif isinstance(node, ast.Name) and not is_read(node):
                name = node.id
            else:
                continue
            scope = self.scope_of(node)
            if name in self.declared(scope, ast.Global):
                scope = self.source.tree
            if name not in self.declared(scope, ast.Nonlocal):
                self.bound.setdefault(scope, {}).setdefault(
                    name, self.source.span.get(node, (-1, -1))[0])

    def declared(self, scope: ast.AST, *kinds: type[ast.Global | ast.Nonlocal]) -> list[str]:
        return [name for node in ast.iter_child_nodes(scope) if isinstance(node, kinds)
                for name in getattr(node, "names")]

    def _evidence(self, node: ast.AST) -> Iterator[tuple[str, str]]:
        """Yields the sorts that a node suggests, each after its key."""
        alike: list[tuple[ast.AST, ast.AST]] = []
        if isinstance(node, ast.Assign):
            for target in node.targets:
                alike += zip(getattr(target, "elts", []), getattr(node.value, "elts", []))
                alike.append((target, node.value))
                for part in getattr(target, "elts", []):
                    yield key_of(part), self._sort_of_item(node.value)
                yield key_of(target) + "[]", self._sort_of_item(node.value)
        elif isinstance(node, (ast.For, ast.comprehension)):
            yield key_of(node.target), self._sort_of_item(node.iter)
            yield key_of(node.iter), ITEMS
        elif isinstance(node, ast.Return) and node.value:
            function = getattr(self.source.function_of(node), "name", "")
            yield function + "()", self.sort_of(node.value)
        elif isinstance(node, ast.Compare) and not isinstance(node.ops[0], (ast.In, ast.NotIn)):
            alike.append((node.left, node.comparators[0]))
        elif isinstance(node, ast.AugAssign):
            alike.append((node.target, node.value))
        elif isinstance(node, ast.BinOp) and not isinstance(node.op, (ast.Mult, ast.Mod)):
            alike.append((node.left, node.right))
        elif isinstance(node, ast.Call) and called(node) in self.functions:
            names = [one.arg for one in self.functions[called(node)].args.args if one.arg != "self"]
            yield from zip(names, map(self.sort_of, node.args))
        elif isinstance(node, ast.Call) and called(node) == "range":
            yield from ((key_of(argument), NUMBER) for argument in node.args)
        elif isinstance(node, ast.Subscript) or isinstance(node, ast.Attribute) \
                and node.attr in CHANGING:
            yield key_of(node.value), ITEMS
        elif isinstance(node, ast.Attribute) and (
                node.attr in self.functions or any(node.attr in one for one in self._fields)):
            yield key_of(node.value), OBJECT
        for one, other in alike:
            yield key_of(one), self.sort_of(other)
            yield key_of(other), self.sort_of(one)

    def _sort_of_item(self, node: ast.expr) -> str:
        if isinstance(node, ast.Call) and called(node) in ("list", "sorted", "map") and node.args:
            first = node.args[0]
            return SORT_OF_RESULT.get(key_of(first)) or self._sort_of_item(first)
        if isinstance(node, ast.BinOp):
            return self._sort_of_item(node.left)
        if isinstance(node, (ast.List, ast.ListComp, ast.GeneratorExp)):
            items = node.elts if isinstance(node, ast.List) else [node.elt]
            return self.sort_of(items[0]) if items else UNKNOWN
        return {"range": NUMBER, "split": TEXT}.get(
            called(node), self._sorts.get(key_of(node) + "[]", UNKNOWN))

    def sort_of(self, node: ast.AST) -> str:
        if isinstance(node, ast.Constant):
            return {int: NUMBER, float: NUMBER, bool: FLAG, str: TEXT}.get(type(node.value), "")
        if isinstance(node, ast.UnaryOp):
            return FLAG if isinstance(node.op, ast.Not) else NUMBER
        if isinstance(node, ast.BinOp):
            sorts = [self.sort_of(node.left), self.sort_of(node.right)]
            return ITEMS if ITEMS in sorts else TEXT if TEXT in sorts else NUMBER
        if isinstance(node, (ast.IfExp, ast.BoolOp)):
            return self.sort_of(node.body if isinstance(node, ast.IfExp) else node.values[-1])
        if isinstance(node, ast.Call) and called(node) in ("min", "max") and len(node.args) > 1:
            return self.sort_of(node.args[0])
        if type(node) in SORT_OF_NODE:
            return SORT_OF_NODE[type(node)]
        return self._sorts.get(key_of(node), SORT_OF_RESULT.get(called(node), UNKNOWN))

    @functools.lru_cache(maxsize=None)
    def names_in(self, node: ast.AST) -> frozenset[str]:
        """Returns the names that the node takes from outside itself."""
        parts = list(ast.walk(node))
        return frozenset({part.id for part in parts if isinstance(part, ast.Name)}
                         - {name for part in parts for name in self.bound.get(part, ())})

    @functools.lru_cache(maxsize=None)
    def visible(self, place: ast.AST) -> set[str]:
        """Returns the names that are likely to have a value once `place` has begun."""
        own = self.source.function_of(place)
        end = self.source.span[getattr(place, "target", None) or place][
            0 if hasattr(place, "body") and not hasattr(place, "target") else 1]
        return {name for scope in self.source.around(self.source.parent[place])
                for name, start in self.bound.get(scope, {}).items()
                if scope is not own or start < end}

    def fits(self, node: ast.AST, place: ast.AST) -> bool:
        return all(hasattr(builtins, name) for name in self.names_in(node) - self.visible(place))

    def distance(self, node: ast.AST, place: ast.AST) -> int:
        """Counts lines. What comes later, or in another function, is further away."""
        lines = int(getattr(place, "lineno") - getattr(node, "lineno"))
        is_apart = self.source.function_of(node) is not self.source.function_of(place)
        return 20 + abs(lines) // 8 if is_apart else max(lines, -2 * lines)

    def near(self, place: ast.AST, *sorts: str) -> list[Term]:
        """Returns the terms of those sorts, or of any, that fit the place; the nearest first."""
        if self.scope_of(place) is self.source.function_of(place):
            place = self.source.statement_of(place)
        if place not in self._near:
            terms: dict[str, Term] = {}
            for term in sorted(self._terms, key=lambda term: self.distance(term.node, place)):
                if len(terms) < MOST_TERMS and term.text not in terms \
                        and self.fits(term.node, place) and term.text not in ("_", "self"):
                    terms[term.text] = term
            self._near[place] = list(terms.values())
        return [term for term in self._near[place] if not sorts or term.sort in sorts]

    def cells_near(self, place: ast.AST) -> list[str]:
        """Returns items that she may not have written, as `seen[x][y]` beside `grid[x][y]`."""
        shapes = [found.groups() for term in self.near(place)
                  for found in [re.fullmatch(r"([\w.]+)((?:\[[^\[\]:]+\])+)", term.text)] if found]
        scalars = [term.text for term in self.near(place, NUMBER, UNKNOWN)
                   if isinstance(term.node, ast.Name)][:MOST_INDEXES]
        indexes = [index for _, index in shapes][:MOST_INDEXES] + [f"[{one}]" for one in scalars]
        indexes += [f"[{one}][{other}]" for one, other in zip(scalars, scalars[1:])]
        tables = [table for table in self._tables if table[0].split(".")[0] in self.visible(place)]
        cells = [name + index for index in indexes for name, depth in tables
                 if depth == index.count("[")]
        for term in self.near(place)[:MOST_OWNERS]:
            owner, _, field = term.text.rpartition(".")
            cells[:0] = [f"{owner}.{other}" for fields in self._fields
                         if field in fields and owner not in ("", "self") for other in fields]
        return list(dict.fromkeys(cells))

    def calls_near(self, place: ast.AST, *names: str) -> list[str]:
        """Returns the calls of those functions that she has written and that fit the place."""
        calls = [call for call in self._calls if called(call) in names and self.fits(call, place)]
        calls.sort(key=lambda call: abs(self.distance(call, place)))
        return list(dict.fromkeys(map(self.source.written, calls)))
