"""Lay out a flat bundle: the imports, then each module under a heading, the solution last."""

import builtins
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby

from bundler.pack.flat.respell import Speller, import_item
from bundler.pack.link.graph import External, Graph, Part
from bundler.pack.link.merge import may_be_read_unbound
from bundler.pack.scan.program import Module
from bundler.program.text.edits import statement_span, trailing_comment
from bundler.program.text.nodes import Import
from bundler.program.text.source import Source

_CREDIT = re.compile(r"copyright|licen[cs]e|author|https?://", re.IGNORECASE)
_FOR_THE_FILE_ONLY = re.compile(r"#!|#.*?coding[:=][ \t]*[-\w.]+")


def lay_out(graph: Graph, speller: Speller) -> Source:
    # Inert modules can go first, which keeps the others, and the solution, in one piece.
    parts = sorted(graph.parts, key=lambda part: part.module not in graph.inert)
    shown = {m: dict(_statements(m, graph.parts_of[m], speller)) for m in speller.kept.modules}
    pieces = [*_imports(graph, speller), *_builtins_until_rebound(speller)]
    headed: set[Module] = set()
    visible = (part for part in parts if part in shown.get(part.module, ()))
    for module, run in groupby(visible, key=lambda part: part.module):
        # A line break in a file's name would end the comment.
        label = "".join(letter if letter.isprintable() else "?" for letter in module.label)
        heading = f"# {label} (continued)" if module in headed else f"# {label}"
        headed.add(module)
        body = Source.join(shown[module][part] for part in run)
        blank_lead = len(body.text) - len(body.text.lstrip("\n"))
        pieces += [
            Source.generated(f"\n{heading}" if pieces else heading),
            body.slice(blank_lead, len(body.text)),
        ]
    return Source.join(pieces)


def _imports(graph: Graph, speller: Speller) -> Iterator[Source]:
    """Yield the standard imports, sorted, each with the origin of its first use."""
    found: dict[str | None, dict[str, Source]] = defaultdict(dict)
    for part in graph.parts:
        for ref in graph.bound_by[part.node] if isinstance(part.node, Import) else ():
            if (
                ref in speller.kept.imported_names
                and ref.variable.hoisted
                and isinstance(ref.source, External)
            ):
                text = import_item(ref.source, speller.name(ref.variable), ref)
                group = ref.source.module if ref.source.name else None
                found[group].setdefault(text, Source(text, [part.place]))
    yield from (line for _, line in sorted(found.pop(None, {}).items()))
    for group in sorted(filter(None, found)):
        origins = next(iter(found[group].values())).origins
        yield Source(f"from {group} import {', '.join(sorted(found[group]))}", origins)


def _builtins_until_rebound(speller: Speller) -> Iterator[Source]:
    """In `sum = sum(a)` the second `sum` is the builtin, also when the variable is renamed."""
    for variable, name in speller.names.items():
        if (
            name != variable.name
            and hasattr(builtins, variable.name)
            and may_be_read_unbound(variable)
        ):
            yield Source.generated(f"{name} = {variable.name}")


def _statements(
    module: Module, parts: Sequence[Part], speller: Speller
) -> Iterator[tuple[Part, Source]]:
    """Yield each part that shows in the bundle, with the comments that belong above it."""
    source, last_line = module.source, 0
    waiting: list[str] = []
    shown: list[tuple[Part, Source]] = []
    for part in parts:
        start, end = statement_span(source, part.node)
        above = _comments(source, last_line, source.line_at(start) - 1)
        last_line = source.line_at(end)
        is_gone = part not in speller.kept.parts or (
            isinstance(part.node, Import) and speller.import_statements(part, part.node) == []
        )
        if is_gone:
            waiting += _comments_to_keep(above, part)
            continue
        edits = (edit.moved(-start) for edit in speller.edits(part))
        stop = source.offset(last_line + 1) if trailing_comment(source, part.node) else end
        lead = Source.generated("".join(f"{line}\n" for line in _tidy([*waiting, *above])))
        shown.append((part, Source.join([lead, source.slice(start, stop).edited(edits)])))
        waiting = []
    below = [*waiting, *_comments(source, last_line, len(source.lines))]
    if shown and module.is_main and any(below):
        part, last = shown.pop()
        shown.append((part, Source.join([last, Source.generated("\n".join(_tidy(below)))])))
    yield from shown


def _comments(source: Source, after_line: int, last_line: int) -> list[str]:
    """Return the lines between two statements: comments, and "" for the others."""
    lines = enumerate((line.strip() for line in source.lines[after_line:last_line]), after_line + 1)
    kept = (line for number, line in lines if number > 2 or not _FOR_THE_FILE_ONLY.match(line))
    return [line if line.startswith("#") else "" for line in kept]


def _comments_to_keep(comments: list[str], part: Part) -> list[str]:
    """Pick the comments above a dropped statement that are not just about that statement."""
    if not part.module.is_main:
        is_header = part.node is part.module.source.tree.body[0]
        return comments if is_header and any(map(_CREDIT.search, comments)) else []
    if part.is_import:
        return comments
    while comments and comments[-1]:
        comments = comments[:-1]
    return comments


def _tidy(lines: list[str]) -> list[str]:
    """Leave at most one blank line in a row; black adds those that definitions need."""
    return [line for index, line in enumerate(lines) if line or not index or lines[index - 1]]
