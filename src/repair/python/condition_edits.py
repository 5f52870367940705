"""These edits turn a condition round, join it with a new one, or put a new one before code."""
from __future__ import annotations

import ast
import functools
import itertools
import re

from layout import Gap, Layout
from proposals import COMMON, OCCASIONAL, RARE, Proposals, bound
from scopes import FLAG, ITEMS, NUMBER, TEXT, UNKNOWN
from source import AND, FUNCTIONS, LOOPS, NOT, OR, called, literal, targets_of, words_in

OPPOSITES = {"==": "!=", "<": ">=", ">": "<=", "in": "not in", "is": "is not"}
OPPOSITES.update({opposite: sign for sign, opposite in OPPOSITES.items()})
ORDERINGS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE)
JUMPS = (ast.Return, ast.Break, ast.Continue)
# The longer the source, the fewer new conditions each place gets.
CONDITIONS_IN_ALL = 4000
FEWEST_CONDITIONS = 20
MOST_CELLS = 8
FOR_OTHER_NAMES = 4


def opposite_of(to: Proposals, test: ast.expr) -> str:
    source = to.source
    code = source.written(test)
    if isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not):
        return source.written(test.operand)
    if isinstance(test, ast.Compare) and len(test.ops) == 1:
        start = source.span[test][0]
        left, right = source.span[test.left][1] - start, source.span[test.comparators[0]][0] - start
        sign = code[left:right].strip("() ")
        if sign in OPPOSITES:
            return code[:left] + code[left:right].replace(sign, OPPOSITES[sign]) + code[right:]
    return "not " + bound(code, NOT)


def jumps_from(to: Proposals, gap: Gap) -> list[str]:
    """Returns the statements that would leave the gap's loop or function."""
    outer = list(itertools.takewhile(lambda node: not isinstance(node, FUNCTIONS),
                                     to.source.around(gap.owner)))
    jumps = ["continue", "break"] * any(isinstance(node, LOOPS) for node in outer)
    function = to.source.function_of(gap.neighbour)
    if function is not to.source.tree:
        returns = [node for node in to.source.inside(function) if isinstance(node, ast.Return)]
        jumps += [to.source.written(node) for node in returns
                  if to.scopes.fits(node, gap.neighbour)][:3] if returns else ["return"]
    return list(dict.fromkeys(jumps))


class Conditions:
    def __init__(self, to: Proposals, layout: Layout) -> None:
        self.to = to
        self.layout = layout
        source = to.source
        self.tests: list[ast.expr] = [
            test for node in source.parent
            for test in getattr(node, "ifs", [getattr(node, "test", None)]) if test in source.span]
        self.parts = [part for test in self.tests for part in self._parts_of(test)]
        self.most = max(FEWEST_CONDITIONS, CONDITIONS_IN_ALL // len(layout.gaps))
        sayings = [saying if re.fullmatch(r"-?\d+", saying) else to.quoted(saying)
                   for saying in to.vocabulary.sayings]
        self.answers = list(dict.fromkeys(sayings[:2] + ["-1", "0", "1"]))
        # Her functions return these when they find nothing.
        self.failures = [value for value in ("-1", "None", "''", '""', "False")
                         if re.search(r"(return|=) ?" + value, source.text)]
        self.measures = [called(call) for call in source.all(ast.Call) if call.args
                         and called(call) in to.scopes.functions
                         and to.scopes.sort_of(call) in (NUMBER, UNKNOWN)]

    def _parts_of(self, test: ast.expr) -> list[ast.expr]:
        inner = test.values if isinstance(test, ast.BoolOp) else []
        return [test] + [part for value in inner for part in self._parts_of(value)]

    @functools.lru_cache(maxsize=None)
    def new_at(self, place: ast.AST) -> list[tuple[int, str]]:
        """Returns conditions that fit the place, each after its cost."""
        to, scopes = self.to, self.to.scopes
        costs: dict[str, int] = {}
        # A new condition is mostly about what has just been set or tested.
        focus = words_in(re.split(r" ?(?<![<>=!])=(?!=)|\n", to.source.written(place))[0])
        owner = to.source.parent[place]
        if isinstance(owner, (ast.For, *FUNCTIONS)) and owner.body[0] is place:
            focus = focus | words_in(to.source.written(owner).partition(":")[0])

        def offer(cost: int, forms: str, *terms: str) -> None:
            for rank, form in enumerate(forms.split(", ")):
                code = to.source.styled(form).format(*terms)
                extra = rank // 2 + FOR_OTHER_NAMES * words_in(code).isdisjoint(focus)
                costs[code] = min(costs.get(code, RARE), cost + extra)

        def nearest(count: int, *sorts: str) -> list[tuple[int, str]]:
            return list(enumerate(term.text for term in scopes.near(place, *sorts)[:count]))

        for rank, cell in enumerate(scopes.cells_near(place)[:MOST_CELLS]):
            offer(4 + rank, "not {0}, {0}, {0} == -1, {0} == 0, {0} != -1, {0} == 1", cell)
            for mark in to.marks:
                offer(6 + rank, "{0} != {1}, {0} == {1}", cell, to.quoted(mark))

        for part in self.parts:
            if scopes.fits(part, place) and literal(part) is None:
                offer(min(scopes.distance(part, place) // 3, 6), "{0}, {1}",
                      to.source.written(part), opposite_of(to, part))
        for rank, flag in nearest(4, FLAG):
            offer(rank, "{0}, not {0}", flag)
        numbers = nearest(6, NUMBER, UNKNOWN)
        for rank, number in numbers:
            offer(3 + 2 * rank, "{0} > 0, {0} == 0, {0} != 0, {0} < 0, {0} >= 0, {0} == 1, "
                  "{0} > 1, {0} != -1, {0} < 2, {0} == -1, {0} % 2 == 0, {0} % 2 == 1", number)
            for limit in to.vocabulary.limits:
                offer(2 * rank, "{0} <= {1}, {0} > {1}", number, limit)
        for limit in to.vocabulary.limits:
            for rank, call in enumerate(scopes.calls_near(place, *self.measures)[:2]):
                offer(2 + rank, "{0} <= {1}, {0} > {1}", call, limit)
        for (i, one), (j, other) in itertools.combinations(numbers, 2):
            offer(3 + i + j, "{0} != {1}, {0} == {1}, {0} < {1}, {0} > {1}, {0} <= {1}, {0} >= {1}",
                  one, other)
        for i, items in nearest(4, ITEMS):
            if not items.isupper():  # which is a constant
                offer(1 + 2 * i, "{0}, not {0}", items)
            for j, key in nearest(4, NUMBER, TEXT, UNKNOWN):
                offer(5 + 2 * i + 2 * j, "{1} not in {0}, {1} in {0}, {1} < len({0})", items, key)
        for rank, text in nearest(2, TEXT, UNKNOWN):
            offer(5 + 2 * rank, "{0}, not {0}", text)
            for word in to.vocabulary.keywords + to.marks:
                offer(5 + 2 * rank, "{0} == {1}, {0} != {1}", text, to.quoted(word))
        return sorted((cost, code) for code, cost in costs.items())[:self.most]

    def change(self, test: ast.expr) -> None:
        to = self.to
        code = to.source.written(test)
        own = [to.source.written(part) for part in self._parts_of(test)]
        for part in self._parts_of(test):
            to.replace("condition", COMMON - 2, part, opposite_of(to, part))
            if to.scopes.sort_of(part) != FLAG:
                for form in (" is not None", " > 0", " >= 0", " != -1"):
                    to.replace("condition", COMMON + 6, part,
                               bound(to.source.written(part), NOT + 2) + to.source.styled(form))
        for cost, new in self.new_at(test):
            if new in own:
                continue
            to.replace("condition", OCCASIONAL + 4 + cost, test, new)
            if literal(test) is not None:
                continue
            first, second = bound(code, AND), bound(new, AND)
            to.replace("condition", OCCASIONAL - 2 + cost, test, f"{first} and {second}")
            to.replace("condition", OCCASIONAL + cost, test, f"{bound(code, OR)} or {new}")
            # Only a guard that comes first keeps an index in its bounds.
            if "[" in code:
                to.replace("condition", OCCASIONAL + 1 + cost, test, f"{second} and {first}")
                to.replace("condition", OCCASIONAL + 3 + cost, test, f"{new} or {bound(code, OR)}")

    def break_ties(self, branch: ast.If) -> None:
        """A search for the best may have to choose between equals, by what it keeps of the best."""
        to, written = self.to, self.to.source.written
        kept = [(written(value), written(target)) for statement in branch.body
                for target, value in targets_of(statement)]
        ranks = ["{}"] + [to.quoted(order) + ".find({}[0])" for order in to.vocabulary.orders]
        ranks += [name + form for name in sorted(to.scopes.unused & to.scopes.visible(branch))
                  for form in ("[{}[0]]", ".index({}[0])", "({})")]
        holders = ["{}"] + [term.text + "[{}]" for term in to.scopes.near(branch, ITEMS)[:4]]
        for test in self._parts_of(branch.test):
            if not isinstance(test, ast.Compare) or not isinstance(test.ops[0], ORDERINGS):
                continue
            left, right = written(test.left), written(test.comparators[0])
            sign = "<" if isinstance(test.ops[0], (ast.Lt, ast.LtE)) else ">"
            for (new, old), rank, holder, way in itertools.product(kept, ranks, holders, "<>"):
                if new not in (left, right) and literal(test.comparators[0]) is None:
                    one, other = (rank.replace("{}", holder.replace("{}", x)) for x in (new, old))
                    form = "{0} %s {1} or ({0} == {1} and {2} %s {3})" % (sign, way)
                    to.replace("condition", OCCASIONAL + 2 + (way == ">") + (holder != "{}"), test,
                               to.source.styled(form).format(left, right, one, other))

    def guard(self, first: ast.stmt, last: ast.stmt, base: int) -> None:
        code = self.layout.code_of(first, last)
        for cost, new in self.new_at(first):
            if base + cost > self.to.dearest:
                return
            guarded = self.layout.headed(f"if {new}:", code)
            self.to.add("condition", base + cost,
                        [self.layout.replacement(first, last, guarded)], first)

    def leave_early(self, gap: Gap) -> None:
        """A missing check is most often at the start of a loop or a function, or after a value."""
        to, layout = self.to, self.layout
        starts = gap.position == 0 and isinstance(gap.owner, (*LOOPS, *FUNCTIONS))
        if not layout.has_own_lines(gap.neighbour) or isinstance(gap.neighbour, JUMPS) \
                and gap.position:
            return
        if not starts and not (gap.position and isinstance(gap.neighbour, (ast.Assign, ast.Expr))):
            return
        jumps = jumps_from(to, gap)
        if isinstance(gap.owner, FUNCTIONS) and jumps != ["return"]:
            values = self.failures + ["0", "1", "False", "True"] * starts
            jumps[:0] = ["return " + value for value in values]
        base = OCCASIONAL + 6 * isinstance(gap.neighbour, ast.Expr) * (not starts)
        unset = {to.source.written(target) for target, _ in targets_of(gap.neighbour) if starts}
        tests = [test for test in self.new_at(gap.neighbour) if unset.isdisjoint(words_in(test[1]))]
        for rank, jump in enumerate(dict.fromkeys(jumps)):
            self.add_guarded(gap, base + min(rank, 4), jump, tests)

    def add_guarded(self, gap: Gap, base: int, code: str, tests: list[tuple[int, str]]) -> None:
        for cost, new in tests:
            if base + cost <= self.to.dearest:
                guarded = self.layout.headed(f"if {new}:", code)
                self.to.add("condition", base + cost, [self.layout.insertion(gap, guarded)],
                            gap.neighbour)

    def fall_back(self, gap: Gap) -> None:
        """Where one search finds nothing, another may have to be made."""
        to = self.to
        for target, value in targets_of(gap.neighbour)[:gap.position]:
            if called(value) not in to.scopes.functions:
                continue
            name = to.source.written(target)
            tests = [(0, to.source.styled(f"{name} == {failure}").replace("== None", "is None"))
                     for failure in self.failures if failure != "False"] + [(1, "not " + name)]
            for rank, call in enumerate(to.scopes.calls_near(gap.neighbour, *to.scopes.functions)):
                self.add_guarded(gap, OCCASIONAL + rank, name + to.source.styled(" = ") + call,
                                 tests)

    def special_case(self, value: ast.expr) -> None:
        """What is printed or returned may need another value in one case, such as -1 for none."""
        code = bound(self.to.source.written(value), OR)
        large = re.findall(r"(?i)\binf\b(?= ?=)|float\(.inf.\)|10 ?\*\* ?\d+|1e\d+|\d{6,}",
                           self.to.source.text)
        tests = [(0, code + self.to.source.styled(" != ") + one) for one in large[:2]]
        for cost, new in tests + self.new_at(value):
            for rank, other in enumerate(self.answers):
                self.to.replace("special-case", RARE - 5 + cost + rank, value,
                                f"{code} if {bound(new, OR)} else {other}")


def propose(to: Proposals, layout: Layout) -> None:
    source = to.source
    conditions = Conditions(to, layout)
    for test in conditions.tests:
        conditions.change(test)
    for branch in source.all(ast.If):
        conditions.break_ties(branch)
    for call in source.all(ast.Call):
        if source.written(call.func) == "print" and len(call.args) == 1 \
                and to.scopes.sort_of(call.args[0]) in (NUMBER, UNKNOWN):
            conditions.special_case(call.args[0])
    for loop in source.parent:
        if isinstance(loop, ast.comprehension) and loop.iter in source.span and not loop.ifs:
            end = source.span[loop.iter][1]
            for cost, new in conditions.new_at(loop.iter):
                to.add("condition", OCCASIONAL + 4 + cost, [(end, end, " if " + new)], loop.iter)
    for gap in layout.gaps:
        conditions.leave_early(gap)
        conditions.fall_back(gap)
        if gap.is_last or not layout.has_own_lines(gap.block[gap.position]):
            continue
        statement = gap.block[gap.position]
        first_values = to.scopes.bound.get(source.function_of(statement), {}).values()
        if isinstance(statement, (ast.Assign, ast.AugAssign, ast.Expr, *JUMPS)) \
                and source.span[statement][0] not in first_values:
            conditions.guard(statement, statement, OCCASIONAL + 1 + 6 * (gap.owner is source.tree))
            if 2 <= len(gap.block) - gap.position <= 3:
                conditions.guard(statement, gap.block[-1], OCCASIONAL + 8)
