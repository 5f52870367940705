"""Lists the edits of a source as patches of its bytes, for python_workshop.cpp to read."""
from __future__ import annotations

import ast
import os
import re
import sys
from typing import Iterator

import condition_edits
import constant_edits
import declaration_edits
import name_edits
import operator_edits
import pattern_edits
import statement_edits
from layout import Layout
from proposals import Edit, Proposals, Splice, Vocabulary
from source import Source, literal

MOST_NODES = 10_000
STRING = re.compile(r"""(['"])((?:\\.|[^\\\r\n])*?)\1""")


def proposals_for(source: Source, vocabulary: Vocabulary) -> Proposals:
    to = Proposals(source, vocabulary)
    if not source.tree.body:
        return to
    layout = Layout(source)
    for module in (operator_edits, constant_edits, name_edits, pattern_edits):
        module.propose(to)
    declaration_edits.propose(to, layout)
    statement_edits.propose(to, layout)
    condition_edits.propose(to, layout)
    to.add_for_like_places()
    return to


def trimmed(source: Source, splice: Splice) -> Splice:
    """Leaves out the whole lines that stay, so that the patch starts on the line that changes."""
    start, end, code = splice
    same = os.path.commonprefix([source.text[start:end], code]).rfind("\n") + 1
    return start + same, end, code[same:]


def lines_of(source: Source, statement: ast.stmt) -> range:
    """Returns lines of which one is traced if the statement runs."""
    outer = source.parent[statement]
    is_silent = isinstance(statement, (ast.Global, ast.Nonlocal, ast.Pass)) \
        or isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
    if is_silent:
        return lines_of(source, outer) if isinstance(outer, ast.stmt) \
            else range(1, len(source.line_starts))
    last = statement.body[0].lineno if hasattr(statement, "body") else statement.end_lineno
    return range(statement.lineno, (last or 0) + 1)


def strings_of(source: Source) -> Iterator[Edit]:
    """Yields the text of each string in the form of an edit, for wording.h to reword."""
    for node in source.nodes:
        if isinstance(node, ast.JoinedStr) or isinstance(literal(node), str):
            for found in STRING.finditer(source.text, *source.span[node]):
                yield Edit("string", 0, ((*found.span(2), found.group(2)),),
                           (source.statement_of(node),))


def encoded(source: Source, edit: Edit) -> bytes:
    lines = dict.fromkeys(line for site in edit.sites for line in lines_of(source, site))
    words = [edit.kind, edit.cost, len(lines), *lines, len(edit.splices), ""]
    parts = [" ".join(map(str, words)).encode()]
    for splice in edit.splices:
        start, end, code = trimmed(source, splice) if "\n" in splice[2] else splice
        offset, text = source.byte_at[start], code.encode(source.encoding, "backslashreplace")
        parts.append(b"%d %d %d\n%b" % (offset, source.byte_at[end] - offset, len(text), text))
    return b"".join(parts)


def main() -> None:
    with open(sys.argv[1], "rb") as file:
        source = Source(file.read())
    if len(source.nodes) > MOST_NODES:
        sys.exit("too-long")
    lines = sys.stdin.buffer.read().decode(errors="replace").split("\n")[:-1]
    to = proposals_for(source, Vocabulary(*(line.split("\t")[:-1] for line in lines)))
    edits = [*strings_of(source), *to.edits.values()]
    sys.stdout.buffer.write(b"".join(encoded(source, edit) for edit in edits))
