"""The text of gen.py, and a table of what it makes."""

import ast
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import groupby
from typing import NamedTuple

from bundler.generate.draft.changes import blanked, changed_items
from bundler.generate.draft.columns import whole_columns
from bundler.generate.draft.counts import INTEGER
from bundler.generate.draft.doubts import GAP, GUESS, NARROW, TIES, UNSURE
from bundler.generate.draft.fields import Field
from bundler.generate.draft.grids import Maze
from bundler.generate.draft.guesses import Caution
from bundler.generate.draft.makers import Maker, literal
from bundler.generate.draft.naming import MAKERS
from bundler.generate.draft.plan import Item, Plan, Queries, Record, Rows
from bundler.generate.draft.ranges import Ranges
from bundler.generate.draft.sizes import Sizes
from bundler.generate.draft.summary import Entry, entries, unsure
from bundler.generate.draft.values import Values


class Script(NamedTuple):
    text: str
    entries: tuple[Entry, ...]


def write_script(plan: Plan, caution: Caution) -> Script:
    return _Writer(plan, caution).script()


class _Writer:
    def __init__(self, plan: Plan, caution: Caution) -> None:
        self._plan, self._ranges = plan, Ranges(plan, caution)
        self._values, self._sizes = Values(plan, self._ranges, caution), Sizes(plan, self._ranges)
        self._lines: list[str] = []
        self._depth = 0
        self._times: list[str] = []  # of the loops around this line
        self._made: set[Field] = set()  # by the heading of a loop

    def script(self) -> Script:
        if self._plan.has_unexplained_end:
            self._write(f"# {GAP}: nothing in the input says how many lines it has")
        if self._plan.avoids_ties:
            self._write("avoid_ties()", TIES)
        if self._plan.cases:
            self._cases(self._plan.cases)
        else:
            self._items(self._plan.items)
        body = "\n".join(self._lines)
        names = _names_in(body)
        used = sorted(n for n in names if n in MAKERS or n.startswith("random_"))
        doubts = unsure(self._plan, self._ranges, self._values)
        parts = ["\n".join(f"# {UNSURE}: {doubt}" for doubt in doubts)]
        parts.append(
            "\n".join(f"import {module}" for module in ("random", "re") if module in names)
        )
        imports = [f"from cplib.generate import {', '.join(used)}"] * bool(used)
        imports += ["from cplib.primes import last_prime"] * ("last_prime" in names)
        parts.append("\n".join(imports))
        table = entries(self._plan, self._ranges, self._values, self._sizes)
        return Script("\n\n".join(filter(None, [*parts, body])) + "\n", tuple(table))

    def _write(self, code: str, remark: str = "") -> None:
        self._lines.append("    " * self._depth + code + (f"  # {remark}" if remark else ""))

    def _write_all(self, lines: Iterable[str]) -> None:
        for line in lines:
            self._write(line)

    def _assign(self, names: str, maker: Maker) -> None:
        guesses = ", ".join(maker.guesses)
        is_narrow = maker.is_narrow or any(p.name in maker.guesses for p in self._ranges.narrow)
        remark = GUESS + f", {NARROW}" * is_narrow + f": {guesses}" * (guesses != names)
        self._write(f"{names} = {maker.code}", remark if guesses else "")

    @contextmanager
    def _under(self, heading: str) -> Iterator[None]:
        self._write(heading)
        self._depth += 1
        yield
        self._depth -= 1

    @contextmanager
    def _looping(self, times: str, names: str = "", values: str = "") -> Iterator[None]:
        """Loop over some values, or else `times` times. Number the turns if the body uses i."""
        start = len(self._lines)
        self._times.append(times)
        with self._under(f"for {names or '_'} in {values or f'range({times})'}:"):
            yield
        self._times.pop()
        if "i" in _free_names(textwrap.dedent("\n".join(self._lines[start + 1 :]))):
            names = f"({names})" if "," in names else names
            turns = (
                f"i, {names} in enumerate({values}, 1)" if names else f"i in range(1, {times} + 1)"
            )
            self._lines[start] = f"{'    ' * self._depth}for {turns}:"

    def _cases(self, rows: Rows) -> None:
        counter = self._plan.fields[0]
        first = self._in_order([part for part in rows.own_fields if self._is_size(part)])[:1]
        if together := self._sizes.of_cases(counter, first[0]) if first else None:
            variable, maker = together
            self._assign("sizes", maker)
            self._write(f"{counter.name} = len(sizes)")
            self._made.update(first if variable != "cells" else ())
        else:
            self._assign(counter.name, self._sizes.of_case_count(counter))
        if not self._plan.record_of(counter).is_hidden:
            self._write(f"print({counter.name})")
        with self._looping(counter.name, *([together[0], "sizes"] if together else [])):
            self._items(rows.body)
        self._end(rows)

    def _end(self, rows: Rows) -> None:
        if rows.mark:
            self._write(f"print({literal(rows.mark)})")

    def _items(self, items: Sequence[Item]) -> None:
        for item in items:
            match item:
                case Record():
                    self._record(item)
                case Queries(kinds):
                    self._queries(kinds)
                case Rows():
                    self._rows(item)
                    self._end(item)

    def _rows(self, rows: Rows) -> None:
        times, record = self._ranges.count(rows.times), rows.only_record
        if record and (maze := rows.maze) and not record.fields[0].distinct:
            self._maze(record.fields[0], times, maze)
            return
        wholes = whole_columns(self._plan, self._ranges, self._values, self._sizes, rows)
        if guesses := [name for whole in wholes for name in whole.maker.guesses]:
            self._write(f"# {GUESS}: {', '.join(guesses)}")
        names, codes = [], []
        for parts, (code, _, _), before in wholes:
            if before:
                self._write(before)
            self._made.update(parts)
            if any(
                other.source in parts or other.apart_from in parts for other in self._plan.fields
            ):
                self._write(f"{parts[0].list_name} = {code}")
                code = parts[0].list_name
            listed = ", ".join(part.name for part in parts)
            names.append(f"({listed})" if parts[1:] and wholes[1:] else listed)
            codes.append(code)
        values = f"zip({', '.join(codes)})" if codes[1:] else "".join(codes)
        with self._looping(times, ", ".join(names), values):
            self._items(rows.body)

    def _maze(self, part: Field, height: str, maze: Maze) -> None:
        assert part.letters
        others = literal("".join(letter for letter in part.alphabet() if letter not in maze.once))
        options = {"marks": maze.marks, "wall": maze.wall, "floor": maze.floor}
        given = "".join(f", {key}={literal(value)}" for key, value in options.items() if value)
        self._values.traits[part] = f"a grid of {others}{given}"
        grid = f"random_grid({height}, {self._ranges.count(part.letters)}, {others}{given})"
        with self._under(f"for row in {grid}:"):
            self._write("print(row)")

    def _queries(self, kinds: Sequence[Record]) -> None:
        tags = [kind.tag if INTEGER.fullmatch(kind.tag) else literal(kind.tag) for kind in kinds]
        drawn = [tag for tag, kind in zip(tags, kinds, strict=True) if not kind.is_left_out]
        guesses = ("kind",) * (drawn != tags or self._plan.lacks_queries)
        code = f"random.choice([{', '.join(drawn)}])"
        for tag in [tag for tag, kind in zip(tags, kinds, strict=True) if kind.is_needed][:1]:
            code = f"{tag} if i == {self._times[-1]} else {code}"
        self._assign("kind", Maker(code, guesses, is_narrow=True))
        for number, (tag, record) in enumerate(zip(tags, kinds, strict=True)):
            with self._under(f"{'elif' if number else 'if'} kind == {tag}:"):
                self._record(record)

    def _record(self, record: Record) -> None:
        if record.unexplained:
            example = literal(record.unexplained)
            self._write(f"# {GAP}: nothing in the input gives the length of a line like {example}")
            part = record.fields[0]
            self._assign(part.name, self._values.array(part, "size(1, 100)"))
            self._write(f"print(*{part.name})")
            return
        sizes = [part for part in record.fields if self._is_size(part)]
        for part in self._in_order(sizes):
            self._size(part)
            self._round(part)
        rest = [part for part in record.fields if part not in sizes and part not in self._made]
        rest.sort(key=lambda part: not part.rounding)  # so that the others can keep below it
        while rest:
            part, *rest = rest
            is_beside = rest and record.fields.index(rest[0]) == record.fields.index(part) + 1
            if is_beside and (pair := self._values.interval(part, rest[0])):
                self._assign(f"{part.name}, {rest.pop(0).name}", pair)
            else:
                self._value(part)
                self._round(part)
        self._write_all(blanked(part) for part in record.fields if part.blank)
        self._print(record)

    def _is_size(self, part: Field) -> bool:
        is_drawn = not (part.original or self._values.strings.is_from_samples(part))
        return is_drawn and self._sizes.is_size(part)

    def _round(self, part: Field) -> None:
        if not part.rounding or (part.length and part.distinct):
            return
        code = part.rounding.code.format("item" if part.length else part.name)
        self._assign(part.name, Maker(f"[{code} for item in {part.name}]" if part.length else code))
        if not self._ranges.decided[part].low.names:
            self._values.traits[part] = part.rounding.words

    def _value(self, part: Field) -> None:
        if part.original:
            self._assign(part.name, self._values.rearranged(part, part.original))
            return
        if not part.length:
            self._assign(part.name, self._values.one(part))
            return
        if shares := self._values.shares(part):
            self._assign("cuts", shares[0])
            self._assign(part.name, shares[1])
        else:
            self._assign(part.name, self._values.array(part, self._ranges.count(part.length)))
        self._write_all(changed_items(part, self._ranges))

    def _print(self, record: Record) -> None:
        if record.is_hidden:
            return
        if record.one_a_line:
            with self._under(f"for item in {record.fields[0].name}:"):
                self._write("print(item)")
            return
        printed = ["kind"] * bool(record.tag)
        for is_array, parts in groupby(record.fields, key=lambda part: bool(part.length)):
            names = [*map(_printed, parts)]
            if is_array and names[1:]:
                printed.append(f"*(item for row in zip({', '.join(names)}) for item in row)")
            else:
                printed += [f"{'*' * is_array}{name}" for name in names]
        self._write(f"print({', '.join(printed)})")

    def _in_order(self, parts: Sequence[Field]) -> list[Field]:
        """Put n before k <= n, whichever is written first. But n - 1 <= m leaves n first."""

        def waits(part: Field) -> bool:
            others = {other.key for other in parts} - {part.key}
            return any(
                rule.left == part.expr and rule.right.names & others for rule in self._ranges.rules
            )

        edge_counts = {graph.edges for graph in self._plan.graphs if graph.edges}
        return sorted(parts, key=lambda part: (part.slot in edge_counts, waits(part)))

    def _size(self, part: Field) -> None:
        if part.kind == "string" and not (part in self._made and part.distinct):
            length = Maker("length") if part in self._made else self._sizes.of_one(part)
            self._assign(part.name, self._values.strings.of_length(part, length))
        elif part not in self._made:
            self._assign(part.name, self._sizes.of_one(part))


def _printed(part: Field) -> str:
    if not part.source:
        return part.name
    if part.length:
        return f"[{part.source.list_name}[item - 1] for item in {part.name}]"
    return f"{part.source.list_name}[{part.name} - 1]"


def _names_in(code: str) -> set[str]:
    return {node.id for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Name)}


def _free_names(code: str) -> set[str]:
    """Leave out the loop variables of the code's own loops."""
    names = [node for node in ast.walk(ast.parse(code)) if isinstance(node, ast.Name)]
    return _names_in(code) - {name.id for name in names if isinstance(name.ctx, ast.Store)}
