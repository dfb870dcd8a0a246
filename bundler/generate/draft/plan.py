"""The input as named fields in lines and loops, with the part that each field plays."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from bundler.base.diagnostics import UsageError, did_you_mean
from bundler.generate.draft.counts import ROW, Count, Slot
from bundler.generate.draft.fields import Field
from bundler.generate.draft.graphs import Graph
from bundler.generate.draft.grids import Maze, maze_of
from bundler.generate.draft.rules import INDEX, Rule, ends
from bundler.generate.statement.expressions import Expr, Number
from bundler.generate.statement.text import Sentence


@dataclass(eq=False)
class Record:
    """One line."""

    fields: list[Field]
    tag: str = ""
    one_a_line: bool = False  # its only field is an array that is written downwards
    unexplained: str = ""  # an example of the line, if nothing gives its length
    is_hidden: bool = False  # it holds a number of lines that the input does not give
    is_needed: bool = False  # a kind of query that must come at least once
    is_left_out: bool = False  # a kind of query that is only valid after certain others


@dataclass(eq=False)
class Queries:
    """A line of one of several kinds."""

    kinds: list[Record]


class Symmetry(NamedTuple):
    diagonal: str | None  # its only value, if it has just one


@dataclass(eq=False)
class Rows:
    times: Count
    body: list["Record | Queries | Rows"]
    graph: Graph | None = None  # if the first two fields of each row are an edge
    mark: str = ""  # the line that ends them
    symmetry: Symmetry | None = None  # if they are a matrix that equals its transpose
    different_pairs: tuple[Field, Field] | None = None  # no two rows have both the same
    pairs_make: Literal["pairs", "polygon", "intervals", "matching"] = "pairs"  # as random_* does

    @property
    def own_fields(self) -> list[Field]:
        """Without those of inner loops."""
        return [part for item in self.body if isinstance(item, Record) for part in item.fields]

    @property
    def maze(self) -> Maze | None:
        match self.body:
            case [
                Record([Field(kind="string", length=None, letters=Count()) as row], unexplained="")
            ]:
                return None if row.letter_count or self.symmetry else maze_of(row)
        return None

    @property
    def only_record(self) -> Record | None:
        return self.body[0] if len(self.body) == 1 and isinstance(self.body[0], Record) else None


Item = Record | Queries | Rows


class Total(NamedTuple):
    """A bound on the sum, over the whole input, of one size or of the product of two."""

    parts: tuple[Field, ...]
    most: int
    guessed: bool = False


@dataclass
class Plan:
    items: list[Item] = field(default_factory=list)
    cases: Rows | None = None  # the loop over test cases
    by_slot: dict[Slot, Field] = field(default_factory=dict)
    sizes: set[Slot] = field(default_factory=set)  # these count rows, items, letters or vertices
    exponents: set[Slot] = field(default_factory=set)  # sizes as in 2 ** n
    products: list[Count] = field(default_factory=list)  # counts as in n * m
    graphs: list[Graph] = field(default_factory=list)
    rules: list[Rule] = field(default_factory=list)
    splitting: dict[Field, int] = field(default_factory=dict)  # counts of words, to their letters
    shares: dict[Field, tuple[int, Rule]] = field(default_factory=dict)  # a sum, split evenly
    totals: list[Total] = field(default_factory=list)
    aliases: dict[str, Expr] = field(default_factory=dict)  # for the statement's names
    has_statement: bool = False
    has_unexplained_end: bool = False  # its last rows run to the end, and nothing says that they do
    are_marks_stated: bool = False  # that a grid has some letters exactly once
    lacks_queries: bool = False  # of some kind that the statement has
    avoids_ties: bool = False  # something that was not understood seems to forbid them
    confused: set[Field] = field(default_factory=set)  # counts that the samples cannot tell apart
    doubted: list[Sentence] = field(default_factory=list)  # not read, or only in part
    unsure: list[str] = field(default_factory=list)  # what may make the draft's inputs invalid
    powers: list[str] = field(default_factory=list)  # such as "105 as 10^5"

    @property
    def fields(self) -> list[Field]:
        return [part for record in records(self.items) for part in record.fields]

    @property
    def case_count(self) -> Slot | None:
        return self.cases.times.slots[0] if self.cases and self.cases.times else None

    @property
    def by_key(self) -> dict[str, Field]:
        return {part.key: part for part in self.fields}

    @property
    def loops(self) -> list[Rows]:
        return list(dict.fromkeys(rows for _, around in _placed(self.items) for rows in around))

    @property
    def has_polygon(self) -> bool:
        return any(rows.pairs_make == "polygon" for rows in self.loops)

    @property
    def grids(self) -> list[tuple[Field, Field]]:
        """The pairs of sizes whose product counts cells."""
        found = [(self.by_slot[n], self.by_slot[m]) for _, (n, m) in self.products]
        for rows in self.loops:
            for part in rows.own_fields if rows is not self.cases else ():
                width = part.length or (part.letters if part.kind == "string" else None)
                heights = self.counters(rows.times)[:1]
                widths = heights if width and ROW in width.slots else self.counters(width)
                found += [(n, m) for n in heights for m in widths if m not in rows.own_fields]
        return found

    def around(self, part: Field) -> tuple[Rows, ...]:
        """The loops that a field is in, the outermost first."""
        return next(around for record, around in _placed(self.items) if part in record.fields)

    def record_of(self, part: Field) -> Record:
        return next(record for record in records(self.items) if part in record.fields)

    def is_in_rows(self, part: Field) -> bool:
        return any(rows is not self.cases for rows in self.around(part))

    def can_see(self, later: Field, earlier: Field) -> bool:
        """Tell whether each value of `later` goes with one value of `earlier`."""
        outer, record = self.around(earlier), self.record_of(earlier)
        if self.around(later)[: len(outer)] != outer or (record.tag and later not in record.fields):
            return False
        return not earlier.length or later.length == earlier.length

    def is_size(self, part: Field) -> bool:
        return part.slot in self.sizes or part.is_free_string

    def is_many(self, part: Field) -> bool:
        return bool(part.length) or self.is_in_rows(part)

    def relates(self, left: Field, right: Field) -> bool:
        return any({left.key, right.key} <= rule.names for rule in self.rules)

    def rules_of(self, part: Field) -> list[Rule]:
        return [rule for rule in self.rules if part.key in rule.names]

    def high_ends(self, part: Field) -> set[Expr]:
        """As the rules give them, with no name worked out."""
        return {end[1] for rule in self.rules if (end := rule.end(part.key)) and end[0]}

    def indexed(self, part: Field) -> Field | None:
        """Find the size that a field's values stay within, as indices stay within n."""
        tops = self.high_ends(part)
        sizes = (self.by_slot[slot] for slot in sorted(self.sizes))
        return next((size for size in sizes if {size.expr, size.expr.plus(-1)} & tops), None)

    def top(self, part: Field) -> Number | None:
        """The highest value that the rules allow, if they limit it."""
        return min((end.value() for end in ends(self.rules, part.key, True, [])), default=None)

    def bottom(self, part: Field) -> Number | None:
        return max((end.value() for end in ends(self.rules, part.key, False, [])), default=None)

    def count_of(self, part: Field) -> Count | None:
        """The length of an array or of a column."""
        return part.length or next((rows.times for rows in reversed(self.around(part))), None)

    @property
    def unbounded(self) -> list[Field]:
        numbers = (p for p in self.fields if p.kind in ("integer", "decimal") or p.is_free_string)
        return [p for p in numbers if not ends(self.rules, p.key, True, [INDEX])]

    def expr(self, count: Count) -> Expr:
        keys = (INDEX if slot == ROW else self.by_slot[slot].key for slot in count.slots)
        return Expr(count.form.format(*keys))

    def cells(self, rows: Rows, width: Count) -> Expr:
        return Expr.parse(f"({self.expr(rows.times).code}) * ({self.expr(width).code})")

    def counters(self, count: Count | None) -> list[Field]:
        return [self.by_slot[slot] for slot in (count.slots if count else ()) if slot != ROW]

    def note_size(self, slot: Slot) -> None:
        self.sizes.add(slot)
        self.by_slot[slot].kind = "integer"  # however much 1011 looks like a string

    def note_count(self, count: Count | None) -> None:
        if count:
            for slot in set(count.slots) - {ROW}:
                self.note_size(slot)
            self.products += [count] * (count.form == "{} * {}")
            self.exponents.update(count.slots if "**" in count.form else ())

    def named(self, name: str) -> list[Field]:
        """Find what the user means by a name: first the solution's, then a statement's."""
        fields = [part for part in self.fields if takes_a_bound(part)]
        for found in (
            [part for part in fields if name in (part.name, part.own_name)],
            [part for part in fields if name == part.stated_name],
            [part for part in fields if name.lower() in (part.name.lower(), part.own_name.lower())],
            [
                part
                for part in fields
                if name.lower() in (part.stated_name.lower(), part.usual_name)
            ],
        ):
            if found:  # `a` may be both an array and the end of an edge
                return [part for part in found if part.name == name and part.length] or found
        names = list(dict.fromkeys(part.name for part in fields))
        hint = f"the names are: {', '.join(names) or 'none'}"
        near = did_you_mean(name, names)
        message = f"nothing in the input is called '{name}' and takes a bound"
        raise UsageError.of("unknown-name", message, f"{near} {hint}".strip())


def takes_a_bound(part: Field) -> bool:
    """A string's bound is that of its length."""
    return part.kind != "pattern"


def records(items: Sequence[Item]) -> Iterator[Record]:
    return (record for record, _ in _placed(items))


def _placed(
    items: Sequence[Item], around: tuple[Rows, ...] = ()
) -> Iterator[tuple[Record, tuple[Rows, ...]]]:
    for item in items:
        match item:
            case Record():
                yield item, around
            case Queries(kinds):
                yield from _placed(kinds, around)
            case Rows(_, body):
                yield from _placed(body, (*around, item))
