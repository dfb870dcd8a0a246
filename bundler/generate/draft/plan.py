"""The input as named fields in lines and loops, with the part that each field plays."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from bundler.base.diagnostics import UsageError, did_you_mean
from bundler.generate.draft.counts import Count, Slot
from bundler.generate.draft.fields import Field
from bundler.generate.draft.graphs import Graph


@dataclass(eq=False)
class Record:
    """One line."""

    fields: list[Field]
    tag: str = ""
    one_a_line: bool = False  # its only field is an array that is written downwards
    unexplained: str = ""  # an example of the line, if nothing gives its length


@dataclass(eq=False)
class Queries:
    """A line of one of several kinds."""

    kinds: list[Record]


@dataclass(eq=False)
class Rows:
    times: Count | None
    body: list["Record | Queries | Rows"]
    graph: Graph | None = None  # if the first two fields of each row are an edge

    @property
    def own_fields(self) -> list[Field]:
        """Without those of inner loops."""
        return [part for item in self.body if isinstance(item, Record) for part in item.fields]

    @property
    def grid_marks(self) -> str:
        match self.body:
            case [
                Record([Field(kind="string", length=None, letters=Count()) as row], unexplained="")
            ]:
                return row.marks()
        return ""

    @property
    def only_record(self) -> Record | None:
        return self.body[0] if len(self.body) == 1 and isinstance(self.body[0], Record) else None


Item = Record | Queries | Rows


@dataclass
class Plan:
    items: list[Item] = field(default_factory=list)
    cases: Rows | None = None  # the loop over test cases
    by_slot: dict[Slot, Field] = field(default_factory=dict)
    sizes: set[Slot] = field(default_factory=set)  # these count rows, items, letters or vertices
    exponents: set[Slot] = field(default_factory=set)  # sizes as in 2 ** n
    products: list[Count] = field(default_factory=list)  # counts as in n * m
    graphs: list[Graph] = field(default_factory=list)

    @property
    def fields(self) -> list[Field]:
        return [part for record in records(self.items) for part in record.fields]

    @property
    def case_count(self) -> Slot | None:
        return self.cases.times.slots[0] if self.cases and self.cases.times else None

    def note_size(self, slot: Slot) -> None:
        self.sizes.add(slot)
        self.by_slot[slot].kind = "integer"  # however much 1011 looks like a string

    def note_count(self, count: Count | None) -> None:
        if count:
            for slot in count.slots:
                self.note_size(slot)
            self.products += [count] * (count.form == "{} * {}")
            self.exponents.update(count.slots if "**" in count.form else ())

    def named(self, name: str) -> list[Field]:
        """Find what the user means by a name: first the solution's, then a statement's."""
        fields = [part for part in self.fields if takes_a_bound(part)]
        for found in (
            [part for part in fields if name in (part.name, part.own_name)],
            [part for part in fields if name.lower() in (part.name.lower(), part.own_name.lower())],
            [part for part in fields if name.lower() == part.usual_name],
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
    return part.kind in ("integer", "decimal") or part.is_free_string


def records(items: Sequence[Item]) -> Iterator[Record]:
    for item in items:
        match item:
            case Record():
                yield item
            case Queries(inner) | Rows(_, inner):
                yield from records(inner)
