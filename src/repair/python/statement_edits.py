"""These edits remove, move and add statements, and change the shape of an `if`."""
from __future__ import annotations

import ast
import functools
import itertools
import re
from typing import Iterator

from condition_edits import JUMPS, MOST_CELLS, jumps_from
from declaration_edits import declaration
from layout import Gap, Layout
from proposals import COMMON, OCCASIONAL, RARE, TYPICAL, Proposals
from scopes import CHANGING, FLAG, ITEMS, NUMBER, TEXT, UNKNOWN, is_term, key_of
from source import FUNCTIONS, LOOPS, called, is_read, literal, targets_of, words_in

DEFINITIONS = (*FUNCTIONS, ast.ClassDef, ast.Import, ast.ImportFrom, ast.Pass)
FURTHEST_MOVE = 12  # in lines, unless it is to either end of a loop
LONGEST_COPY = 4
MOST_COPIES = 40
FOR_NEW_CODE = 5  # unless it changes what its branch has just tested
TAKING = ("pop", "popleft", "next", "heappop")


def is_start(value: ast.expr) -> bool:
    """Says whether a value is of the kind that a variable starts from."""
    if isinstance(value, ast.BinOp):
        return is_start(value.left)
    if isinstance(value, ast.Call):
        return getattr(value.func, "id", "") in (
            "set", "dict", "list", "deque", "defaultdict", "Counter", "float")
    return isinstance(value, (ast.Constant, ast.List, ast.Dict, ast.ListComp)) \
        or literal(value) is not None


class Statements:
    def __init__(self, to: Proposals, layout: Layout) -> None:
        self.to = to
        self.layout = layout
        self.source = to.source
        self._open_words = {"break", "continue", "return", *to.scopes.functions}
        self._offered: dict[str, int] = {}  # in this block, since a statement that could tell
        self.all = [node for node in to.source.all(ast.stmt)
                    if node in layout.gap_before and not isinstance(node, DEFINITIONS)]
        assigned = [pair for node in self.all for pair in targets_of(node) if is_term(pair[0])]
        # A dictionary may hold the state: `g = {"p": 0}` is where `g["p"]` starts.
        entries = {f"{key_of(target)}[{literal(key)}]": value for target, table in assigned
                   if isinstance(table, ast.Dict) for key, value in zip(table.keys, table.values)
                   if key}
        assigned += [(target, entries[key_of(target)]) for target, _ in assigned
                     if key_of(target) in entries]
        changed = [self.source.written(node) for node in self.source.all(ast.expr)
                   if not is_read(node) or getattr(self.source.parent[node], "attr", "") in CHANGING
                   or not is_read(self.source.parent[node])]
        # What is set once and never changed needs no reset.
        self.starts = [(target, value) for target, value in assigned if is_start(value) and (
            changed.count(self.source.written(target)) > 1 or key_of(target) in entries)]

    @functools.lru_cache(maxsize=None)
    def effects_of(self, statement: ast.stmt) -> set[str] | None:
        """Returns the names that it uses, or None if it may jump or call a function of hers."""
        is_open = any(isinstance(part, JUMPS) or called(part) in self.to.scopes.functions
                      for part in ast.walk(statement))
        return None if is_open else words_in(self.source.written(statement))

    def commutes(self, code: str, statement: ast.stmt) -> bool:
        """Says whether the code seems to do the same before the statement as after it."""
        words, effects = words_in(code), self.effects_of(statement)
        return effects is not None and not words & effects and not words & self._open_words

    def can_hold(self, gap: Gap, code: str) -> bool:
        words = words_in(code)
        if "return" in words and self.source.function_of(gap.neighbour) is self.source.tree:
            return False
        return not words & {"break", "continue"} or bool(re.search(r"\b(for|while) ", code)) \
            or any(isinstance(outer, LOOPS) for outer in self.source.around(gap.owner))

    def remove(self, statement: ast.stmt) -> None:
        to, layout = self.to, self.layout
        to.add("removal", COMMON + 4 * hasattr(statement, "body"), [layout.removal(statement)],
               statement)
        if self.source.written(statement).startswith("print"):
            to.change("removal", TYPICAL + 2, statement, layout.removal(statement))
        if isinstance(statement, JUMPS):
            for jump in jumps_from(to, layout.gap_before[statement]):
                to.replace("condition", TYPICAL + 4 + 8 * ("return" in jump), statement, jump)

    def move(self, first: ast.stmt, last: ast.stmt) -> None:
        source, layout = self.source, self.layout
        code = layout.code_of(first, last, comment=True)
        start, end = layout.lines(first, last)
        home = layout.gap_before[first]
        for gap in layout.gaps:
            neighbour = gap.neighbour
            at = layout.lines(neighbour)[gap.position > 0]
            if start <= source.span[neighbour][0] < end \
                    or (gap.block is home.block and gap.position == home.position) \
                    or source.function_of(neighbour) is not source.function_of(first):
                continue
            low, high = sorted((gap.position, home.position))
            if not self.can_hold(gap, code) or gap.block is home.block and all(
                    other is first or self.commutes(code, other) for other in gap.block[low:high]):
                continue
            between = source.text[end:at] if at >= end else source.text[at:start]
            lines = len(re.findall(r"(?m)^\s*[^\s#]", between))
            is_edge = isinstance(gap.owner, LOOPS) and (gap.is_last or gap.position == 0)
            if lines == 0:  # only the indentation changes
                cost = TYPICAL + 4
            elif first is last and (lines <= FURTHEST_MOVE or is_edge):
                cost = COMMON + 2 + min(2 * lines, 4 if is_edge else 20)
            else:
                continue
            self.to.add("move", cost + 4 * (first is not last),
                        [layout.removal(first, last, comment=True), layout.insertion(gap, code)],
                        first, neighbour)

    def reshape(self, node: ast.If) -> None:
        to, layout, source = self.to, self.layout, self.source
        start = source.span[node][0]
        if layout.is_elif(node):
            to.add("condition", COMMON - 4, [(start, start + 4, "if")], node)
            if not node.orelse:
                to.add("condition", COMMON, [(start, source.span[node.test][1]
                                              + source.has_parentheses(node.test), "else")], node)
        elif not node.orelse:
            to.add("condition", COMMON, [(start, start + 2, "while")], node)
            to.add("condition", COMMON + 2, [layout.replacement(
                node, node, layout.code_of(node.body[0], node.body[-1]))], node)
        if not node.orelse:
            return
        other = node.orelse[0]
        if isinstance(other, ast.If) and layout.is_elif(other):
            # The first branch that fits is taken, so their order matters.
            spans = [(source.span[one.test][0], source.span[one.body[-1]][1])
                     for one in (node, other)]
            to.add("order", OCCASIONAL - 4, [(*place, source.text[slice(*code)])
                                             for place, code in zip(spans, spans[::-1])], node)
            return
        end = source.span[node.body[-1]][1]
        lead = source.text[end:layout.lines(node.body[-1])[1]].rstrip()
        code = layout.shifted(lead + source.newline + layout.code_of(other, node.orelse[-1]), "",
                              source.before(node))
        for new in (code, lead):
            to.add("condition", COMMON + 4, [(end, source.span[node][1], new)], node)

    def open_branch(self, statement: ast.stmt) -> ast.stmt | None:
        """Returns what an `else` after the statement would belong to."""
        while isinstance(statement, ast.If) and statement.orelse \
                and self.layout.is_elif(statement.orelse[0]):
            statement = statement.orelse[0]
        is_open = isinstance(statement, (ast.If, *LOOPS)) and not statement.orelse
        return statement if is_open else None

    def join(self, before: ast.stmt, after: ast.stmt, last: ast.stmt) -> None:
        """The statements from `after` to `last` may belong with the one before them."""
        to, layout, source = self.to, self.layout, self.source
        branch = self.open_branch(before)
        if branch:
            if isinstance(after, ast.If) and isinstance(branch, ast.If):
                start = source.span[after][0]
                to.add("condition", COMMON - 4, [(start, start + 2, "elif")], after)
            code = layout.headed("else:", layout.code_of(after, last))
            to.add("condition", COMMON + 4, [layout.replacement(after, last, code)], after)
        if isinstance(before, ast.Assign) and isinstance(after, ast.Assign) and after is last:
            parts = map(source.written, (before.targets[0], after.targets[0], before.value,
                                         after.value))
            code = source.styled("{}, {} = {}, {}").format(*parts)
            to.add("move", COMMON + 4, [layout.replacement(before, after, code)], before)

    def additions(self, gap: Gap) -> Iterator[tuple[str, int, str]]:
        """Yields statements that may be missing from a gap, each after its kind and cost."""
        source, scopes, place = self.source, self.to.scopes, gap.neighbour
        is_edge = gap.owner is not source.tree and (gap.position == 0 or gap.is_last)
        tested = words_in(source.written(gap.owner.test) if isinstance(gap.owner, ast.If) else "")
        restarts = gap.position == 0 and isinstance(gap.owner, (*LOOPS, *FUNCTIONS))
        for target, value in self.starts:
            if scopes.fits(target, place) and scopes.fits(value, place):
                yield ("reset", COMMON if restarts else COMMON + 6 if is_edge else OCCASIONAL + 2,
                       source.written(target) + source.styled(" = ") + source.written(value))
        for rank, jump in enumerate(jumps_from(self.to, gap) if gap.is_last else []):
            yield "return" if jump.startswith("return") else "addition", COMMON + rank, jump
        copies = [node for node in self.all if (node.end_lineno or 0) - node.lineno < LONGEST_COPY
                  and not isinstance(node, JUMPS) and scopes.fits(node, place)]
        copies.sort(key=lambda node: scopes.distance(node, place))
        for rank, node in enumerate(copies[:MOST_COPIES]):
            code = self.layout.code_of(node)
            is_apart = words_in(code).isdisjoint(words_in(source.written(place)))
            yield "addition", OCCASIONAL + rank // 3 + 2 * (not is_edge) + 4 * is_apart, code
            # What a loop does between two groups may have to be done after the last one too.
            if gap.position and isinstance(place, LOOPS) and place in source.around(node):
                yield "addition", OCCASIONAL, re.sub(r"\[\w+ ?- ?1\]", "[-1]", code)

        def nearest(count: int, *sorts: str) -> list[tuple[int, str]]:
            return list(enumerate(term.text for term in scopes.near(place, *sorts)
                                  if not isinstance(term.node, ast.Call)
                                  and not term.text.isupper()))[:count]

        def forms(cost: int, codes: str, *terms: str) -> Iterator[tuple[str, int, str]]:
            if not all(tested & words_in(term) for term in terms):
                cost += FOR_NEW_CODE
            for rank, code in enumerate(codes.split("; ")):
                code = source.styled(code).format(*terms)
                if ": " in code:
                    code = self.layout.headed(code.split(": ")[0] + ":", code.split(": ")[1])
                yield "addition", cost + rank + 2 * (not is_edge), code

        yield from forms(OCCASIONAL + 4, "print(); input()")
        for i, flag in nearest(4, FLAG):
            yield from forms(OCCASIONAL + i, "{0} = True; {0} = False; {0} = not {0}", flag)
        numbers = nearest(6, NUMBER, UNKNOWN)
        for i, number in numbers:
            yield from forms(OCCASIONAL + 2 * i, "{0} += 1; {0} -= 1; {0} = 0; {0} = 1; "
                             "{0} = -{0}; if {0} < 0: {0} = 0; {0} = int({0})", number)
        for (i, one), (j, other) in itertools.permutations(numbers, 2):
            yield from forms(OCCASIONAL + 4 + 2 * (i + j), "{0} = {1}; {0} += {1}; {0} -= {1}; "
                             "{0} = max({0}, {1}); {0} = min({0}, {1}); {0} %= {1}; "
                             "if {0} > {1}: {0}, {1} = {1}, {0}; if {0} < 0: {0} += {1}; "
                             "if {0} >= {1}: {0} -= {1}; {0}, {1} = {1}, {0}", one, other)
        for (i, one), (j, other) in itertools.permutations(nearest(3, TEXT), 2):
            yield from forms(OCCASIONAL + 4 + 2 * (i + j), "{0} = {1}", one, other)
        for i, items in nearest(4, ITEMS):
            yield from forms(OCCASIONAL - 4 + 3 * i, "{0}.sort(); {0}.reverse(); {0}.pop(); "
                             "{0}.clear(); {0}[0] = 1; {0}[0] = 0; {0}[1] = 0; {0}[1] = 1; "
                             "{0}.sort(reverse=True)", items)
            for j, key in nearest(4, NUMBER, TEXT, UNKNOWN):
                yield from forms(OCCASIONAL + 6 + 2 * (i + j),
                                 "{0}.append({1}); {0}.add({1}); {0}.remove({1})", items, key)
        for i, cell in enumerate(scopes.cells_near(place)[:MOST_CELLS]):
            yield from forms(OCCASIONAL + 4 + i, "{0} = True; {0} = False; {0} = 0; {0} = 1; "
                             "{0} += 1; {0} -= 1", cell)
        # What is taken from one place may have to be put in another.
        takers = [name for name, function in scopes.functions.items()
                  if re.search(r"return \S", source.written(function))
                  and all(one.arg == "self" for one in function.args.args)]
        holders = [text for _, text in nearest(3, ITEMS)] + scopes.cells_near(place)[:4]
        for j, take in enumerate(scopes.calls_near(place, *TAKING, *takers)[:2]):
            for i, holder in enumerate(holders):
                yield from forms(COMMON + 6 + i + 2 * j, "{0}.append({1}); {0} = {1}", holder, take)
                for count in self.to.counts:
                    yield from forms(COMMON + 6 + i + 2 * j, "{0} = [{1} for _ in range({2})]",
                                     holder, take, count)
        for name, function in scopes.functions.items():
            parameters = [one.arg for one in function.args.args]
            if scopes.visible(place).issuperset([name, *parameters]):
                yield from forms(RARE - 5, f"{name}({', '.join(parameters)})")

    def mirror(self, statement: ast.stmt) -> None:
        """`g[u].append(v)` may lack its twin, `g[v].append(u)`."""
        gap = self.layout.gap_before[statement]
        after = gap._replace(position=gap.position + 1)
        code = self.layout.code_of(statement)
        names = sorted(self.to.scopes.names_in(statement) & self.to.scopes.visible(statement))
        for one, other in itertools.combinations(names[:5], 2):
            twin = re.sub(rf"\b({one}|{other})\b",
                          lambda found: one if found.group() == other else other, code)
            self.to.add("addition", OCCASIONAL + 4, [self.layout.insertion(after, twin)], statement)

    def add_to(self, gap: Gap) -> None:
        self._offered = {code: cost for code, cost in self._offered.items()
                         if gap.position and self.commutes(code, gap.neighbour)}
        if gap.position and isinstance(gap.neighbour, JUMPS):
            return
        local = self.to.scopes.bound.get(self.source.function_of(gap.neighbour), {})
        branch = self.open_branch(gap.neighbour) if gap.position else None
        for kind, cost, code in self.additions(gap):
            if cost > self.to.dearest:
                continue
            if isinstance(branch, ast.If) and self.can_hold(gap, code):
                self.to.add(kind, max(cost, OCCASIONAL) + 3, [self.layout.insertion(
                    gap, self.layout.headed("else:", code))], gap.neighbour)
            if self._offered.get(code, cost + 1) <= cost or not self.can_hold(gap, code):
                continue
            self._offered[code] = cost
            splices = [self.layout.insertion(gap, code)]
            assigned = re.match(r"(\w+) ?[-+%]?=", code)
            if assigned and assigned.group(1) not in local:
                splices[:0] = declaration(self.to, self.layout, assigned.group(1), gap.neighbour)
            self.to.add(kind, cost + 2 * (len(splices) - 1), splices, gap.neighbour)


def propose(to: Proposals, layout: Layout) -> None:
    source = to.source
    statements = Statements(to, layout)
    for statement in statements.all:
        statements.remove(statement)
        _, block, position = layout.gap_before[statement]
        for last in dict.fromkeys([statement, *block[position + 1:position + 2], block[-1]]):
            statements.move(statement, last)
            if position > 0 and layout.has_own_lines(statement):
                statements.join(block[position - 1], statement, last)
        if isinstance(statement, (ast.Expr, ast.Assign, ast.AugAssign)):
            statements.mirror(statement)
        if isinstance(statement, ast.While):
            start = source.span[statement][0]
            to.add("condition", COMMON + 4, [(start, start + 5, "if")], statement)
        if isinstance(statement, ast.For) and isinstance(statement.body[0], ast.For):
            parts = [statement.target, statement.iter, statement.body[0].target,
                     statement.body[0].iter]
            to.replace_all("order", COMMON + 4, parts, map(source.written, parts[2:] + parts[:2]))
    for branch in source.all(ast.If):
        statements.reshape(branch)
    for gap in layout.gaps:
        statements.add_to(gap)
