"""The text of gen.py."""

import ast
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from math import prod
from typing import NamedTuple

from bundler.base.diagnostics import UsageError
from bundler.generate.draft.bounds import spell
from bundler.generate.draft.counts import INTEGER, Slot
from bundler.generate.draft.doubts import GAP, GUESS
from bundler.generate.draft.fields import Field
from bundler.generate.draft.graphs import Graph
from bundler.generate.draft.naming import SIZE_MAKERS
from bundler.generate.draft.plan import Item, Plan, Queries, Record, Rows
from bundler.generate.draft.ranges import Caution, Range, Ranges
from bundler.generate.draft.values import Maker, Values, literal

_SUMMED_FROM = 1000  # a size that may be this large has, in most statements, a bound on its sum
_MOST_ITEMS = 2 * 10**6  # in an input whose sizes have no such bound
_MOST_ITEMS_SEEN = 10**7  # in any problem; past it, a sum must be bounded
_MOST_CELLS = 25 * 10**6


class _Around(NamedTuple):
    """A loop that the line being written is in."""

    times: str
    top: int
    is_cases: bool = False


class Writer:
    def __init__(self, plan: Plan, caution: Caution, total: int | None = None) -> None:
        """`total` bounds the sum of a size over the test cases, or of a grid's cells."""
        self._plan, self._total = plan, total
        self._ranges = Ranges(plan, caution)
        self._values = Values(plan, self._ranges, caution)
        self._lines: list[str] = []
        self._loops: list[_Around] = []
        self._depth = 0
        self._case_size: Field | None = None  # it comes from case_sizes, in the loop's heading

    def text(self) -> str:
        if self._plan.cases:
            self._cases(self._plan.cases)
        else:
            self._items(self._plan.items)
        if self._total and not (self._case_size or self._ranges.grids):
            message = "sum= bounds a size over the test cases, or a grid's cells: there are neither"
            raise UsageError.of("bad-bound", message)
        body = "\n".join(self._lines)
        names = {node.id for node in ast.walk(ast.parse(body)) if isinstance(node, ast.Name)}
        used = sorted(n for n in names if n in SIZE_MAKERS or n.startswith("random_"))
        imports = ["import random\n\n"] * ("random" in names)
        imports += [f"from cplib.generate import {', '.join(used)}\n\n"] * bool(used)
        return f"{''.join(imports)}{body}\n"

    def _write(self, code: str, remark: str = "") -> None:
        self._lines.append("    " * self._depth + code + (f"  # {remark}" if remark else ""))

    def _assign(self, names: str, maker: Maker) -> None:
        self._write(f"{names} = {maker.code}", GUESS if maker.guessed else "")

    @contextmanager
    def _under(self, heading: str, loop: _Around | None = None) -> Iterator[None]:
        self._write(heading)
        before = self._depth, self._loops
        self._depth, self._loops = self._depth + 1, self._loops + ([loop] if loop else [])
        yield
        self._depth, self._loops = before

    def _cases(self, rows: Rows) -> None:
        counter = self._plan.fields[0]
        cases = self._ranges.of_size(counter)
        sizes = [part for part in rows.own_fields if self._is_size(part) or self._is_summed(part)]
        first = next(iter(self._in_order(sizes)), None)
        heading = f"for _ in range({counter.name}):"
        if first and not (first.given and first.given.is_relative) and cases.bottom <= 1:
            self._case_size = first
            heading = f"for {'length' if first.kind == 'string' else first.name} in sizes:"
            self._case_sizes(counter, cases, first)
        else:
            self._assign(counter.name, Maker(f"size({cases})", cases.guessed))
        self._write(f"print({counter.name})")
        with self._under(heading, _Around(counter.name, cases.top, is_cases=True)):
            self._items(rows.body)

    def _case_sizes(self, counter: Field, cases: Range, part: Field) -> None:
        known = self._ranges.of_size(part)
        is_grid = any(part.slot in grid[:2] for grid in self._ranges.grids)
        weight = cases.top * known.top ** (1 + is_grid)
        guesses = [field.name for field, r in ((counter, cases), (part, known)) if r.guessed]
        total = ""
        if self._total and not is_grid:
            total = f", total={spell(self._total)}"
        elif weight > _MOST_ITEMS or part.slot in self._plan.exponents:
            total = f", total={known.high}"
            what = f"the length of {part.name}" if part.kind == "string" else part.name
            self._write(f"# total bounds the sum of {what} over all test cases.")
            guesses.append("total")
        small = ", small=4" * (part.slot in self._plan.exponents)
        remark = f"{GUESS}: {', '.join(guesses)}" if guesses else ""
        self._write(f"sizes = case_sizes({cases.high}, {known}{total}{small})", remark)
        self._write(f"{counter.name} = len(sizes)")

    def _items(self, items: Sequence[Item]) -> None:
        for item in items:
            match item:
                case Record():
                    self._record(item)
                case Queries(kinds):
                    self._queries(kinds)
                case Rows():
                    self._rows(item)

    def _rows(self, rows: Rows) -> None:
        if rows.times is None:
            self._write(f"# {GAP}: nothing in the input says how many lines follow here")
            self._write("lines = size(1, 100)")
            times, top = "lines", 100
        else:
            times = self._values.count(rows.times)
            tops = {slot: self._range_of(slot).top for slot in rows.times.slots}
            top = rows.times.value(tops) or 1
        loop, record = _Around(times if times.isalnum() else f"({times})", top), rows.only_record
        if rows.graph and record:
            ends = ", ".join(part.name for part in record.fields[:2])
            with self._under(f"for {ends} in {self._edges(rows.graph)}:", loop):
                self._record(record, made=record.fields[:2])
        elif record and rows.grid_marks:
            self._marked_grid(record.fields[0], times, rows.grid_marks)
        else:
            with self._under(f"for _ in range({times}):", loop):
                self._items(rows.body)

    def _edges(self, graph: Graph) -> str:
        n = self._plan.by_slot[graph.vertices].name
        if graph.edges is None:
            return f"random_tree({n}, first={graph.first})"
        options = (
            ", connected=True" * self._is_connected(graph) + ", directed=True" * graph.directed
        )
        m = self._plan.by_slot[graph.edges].name
        call = f"random_graph({n}, {m}, first={graph.first}{options})"
        return f"map(sorted, {call})" if graph.ascending else call

    def _is_connected(self, graph: Graph) -> bool:
        assert graph.edges
        return graph.connected and self._range_of(graph.edges).top >= (
            self._range_of(graph.vertices).top - 1
        )

    def _marked_grid(self, part: Field, height: str, marks: str) -> None:
        assert part.letters
        width = self._values.count(part.letters)
        width, height = (text if text.isalnum() else f"({text})" for text in (width, height))
        others = "".join(letter for letter in part.alphabet() if letter not in marks)
        self._write(f"cells = list(random_string({height} * {width}, {literal(others)}))")
        self._write("spots = random.sample(range(len(cells)), len(cells))")
        with self._under(f"for spot, mark in zip(spots, {literal(marks)}):"):
            self._write("cells[spot] = mark")
        with self._under(f"for row in range({height}):"):
            self._write(f'print("".join(cells[row * {width} : (row + 1) * {width}]))')

    def _queries(self, kinds: Sequence[Record]) -> None:
        tags = [kind.tag if INTEGER.fullmatch(kind.tag) else literal(kind.tag) for kind in kinds]
        self._write(f"kind = random.choice([{', '.join(tags)}])")
        for number, (tag, record) in enumerate(zip(tags, kinds, strict=True)):
            with self._under(f"{'elif' if number else 'if'} kind == {tag}:"):
                self._record(record)

    def _record(self, record: Record, made: Sequence[Field] = ()) -> None:
        if record.unexplained:
            example = literal(record.unexplained)
            self._write(f"# {GAP}: nothing in the input gives the length of a line like {example}")
            part = record.fields[0]
            self._assign(part.name, self._values.array(part, "size(1, 100)"))
            self._write(f"print(*{part.name})")
            return
        for part in self._in_order([part for part in record.fields if self._is_size(part)]):
            self._size(part)
        in_row = any(not loop.is_cases for loop in self._loops)
        rest = [part for part in record.fields if not self._is_size(part) and part not in made]
        while rest:
            part, *rest = rest
            if part is self._case_size:
                continue
            if part.length:
                self._assign(part.name, self._values.array(part, self._values.count(part.length)))
            elif (
                rest
                and record.fields.index(rest[0]) == record.fields.index(part) + 1
                and (pair := self._values.interval(part, rest[0], in_row))
            ):
                self._assign(f"{part.name}, {rest.pop(0).name}", pair)
            else:
                self._assign(part.name, self._values.one(part, in_row))
        printed = ["kind"] * bool(record.tag)
        printed += [f"*{part.name}" if part.length else part.name for part in record.fields]
        printed += ['sep="\\n"'] * record.one_a_line
        self._write(f"print({', '.join(printed)})")

    def _is_size(self, part: Field) -> bool:
        return part.slot in self._plan.sizes or part.is_free_string

    def _is_summed(self, part: Field) -> bool:
        """An n of 2e5 in each of many cases has a bounded sum, though no array follows it."""
        high = part.given.high if part.given else 0
        is_large = isinstance(high, int) and 10**4 <= high <= 10**6
        return (
            part.name.lower() == "n" and part.kind == "integer" and (is_large or bool(self._total))
        )

    def _in_order(self, sizes: Sequence[Field]) -> list[Field]:
        """The number of edges depends on the number of vertices, whichever is written first."""
        edge_counts = {graph.edges for graph in self._plan.graphs if graph.edges}
        return sorted(sizes, key=lambda part: part.slot in edge_counts)

    def _size(self, part: Field) -> None:
        if part is self._case_size:
            if part.kind == "string":
                self._assign(part.name, self._values.string(part, "length"))
            return
        known = self._ranges.of_size(part)
        low, high = known.low, self._share(part, known)
        for graph in self._plan.graphs:
            if graph.edges and graph.edges == part.slot:
                n = self._plan.by_slot[graph.vertices].name
                if self._is_connected(graph):
                    low = f"{n} - 1"
                    high = known.high if high == known.high else f"max({low}, {high})"
                elif self._range_of(graph.vertices).bottom < 2:
                    low = f"min({low}, {n} - 1)"
                high = f"min({high}, {n} * ({n} - 1){'' if graph.directed else ' // 2'})"
        code = f"size({low}, {high}{', small=4' * (part.slot in self._plan.exponents)})"
        code = self._values.string(part, code).code if part.kind == "string" else code
        self._assign(part.name, Maker(code, known.guessed))

    def _share(self, part: Field, known: Range) -> str:
        """Lower a size's top where it is one of many, or one side of a grid."""
        if known.limit:
            return known.high
        times = [loop.times for loop in self._loops]
        repeats, budget = prod(loop.top for loop in self._loops), known.top
        sides = [grid[:2] for grid in self._ranges.grids if part.slot in grid[:2]]
        others = [self._plan.by_slot[slot] for pair in sides for slot in pair if slot != part.slot]
        if others and others[0] in self._ranges.decided:
            other = self._ranges.decided[others[0]]
            if not self._total and other.top * known.top <= _MOST_CELLS:
                return known.high
            times, budget = [*times, others[0].name], self._total or max(other.top, known.top)
            repeats *= other.top
        elif not times or (known.top < _SUMMED_FROM and repeats * known.top <= _MOST_ITEMS):
            return known.high
        elif self._total and self._loops[0].is_cases:
            budget = self._total
        share = " // ".join([spell(budget), *times])
        share = f"min({known.high}, {share})" if budget > known.top else share
        return share if budget // max(1, repeats) >= known.bottom else f"max({known.low}, {share})"

    def _range_of(self, slot: Slot) -> Range:
        return self._ranges.decided[self._plan.by_slot[slot]]
