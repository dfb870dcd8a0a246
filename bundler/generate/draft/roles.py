"""From a layout to a plan: which loop is the test cases, which rows are edges or queries."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from bundler.generate.draft import layout
from bundler.generate.draft.bounds import Bound
from bundler.generate.draft.counts import Count, Slot
from bundler.generate.draft.fields import Field, Sighting
from bundler.generate.draft.graphs import Graph, find_graph
from bundler.generate.draft.layout import Seen
from bundler.generate.draft.naming import name_fields
from bundler.generate.draft.plan import Item, Plan, Queries, Record, Rows, records

_TAG_NAMES = {"t", "ty", "tp", "typ", "type", "op", "kind", "cmd", "command", "query", "q"}
_ROW_COUNT_NAMES = {"n", "m", "k"}


def make_plan(block: layout.Block, answer_a_row: bool, bounds: Mapping[str, Bound]) -> Plan:
    """`answer_a_row`: each answer has as many lines as the first number of its input says."""
    plan = Plan()
    plan.items = _convert(block, plan, may_be_queries=False)
    match plan.items:
        case [Record([first]), Rows(Count("{}"), body) as rows]:
            name = first.own_name.lower()
            is_table = len(body) == 1 and not isinstance(body[0], Rows)
            if not is_table or (name not in _ROW_COUNT_NAMES if name else answer_a_row):
                plan.cases = None if isinstance(body[0], Queries) else rows
    plan.items = [_refine(item, plan) for item in plan.items]
    _note_index_limits(plan)
    name_fields(plan)
    for name, bound in bounds.items():
        for part in plan.named(name):
            part.given = bound
    return plan


def _convert(block: layout.Block, plan: Plan, may_be_queries: bool) -> list[Item]:
    items: list[Item] = []
    for node in filter(None, block):
        if isinstance(node, layout.Loop):
            plan.note_count(node.times)
            is_one_line, has_company = len(node.body) == 2, len(block) > 3  # each ends in a None
            is_queries = is_one_line and (has_company or _counts_queries(node, plan))
            items.append(Rows(node.times, _convert(node.body, plan, is_queries)))
        elif node.form.kind == "tagged" or (may_be_queries and _starts_with_tag(node)):
            items.append(_queries(node.seen))
        elif node.form.kind == "unknown":
            example = " ".join(node.seen[0].line.tokens)[:40] or "(empty)"
            items.append(Record([_field(node.seen, slice(None))], unexplained=example))
        else:
            items.append(_record(node, plan))
    return items


def _counts_queries(loop: layout.Loop, plan: Plan) -> bool:
    slots = loop.times.slots if loop.times else ()
    return any(slot.column or plan.by_slot[slot].own_name.lower() == "q" for slot in slots)


def _record(line: layout.Line, plan: Plan) -> Record:
    width, array, _ = line.form
    fields = []
    for column in range(width):
        slot = Slot(line.number, column)
        plan.by_slot[slot] = _field(line.seen, slice(column, column + 1), slot)
        fields.append(plan.by_slot[slot])
    if array:
        fields.append(_field(line.seen, slice(width, None), length=array))
        plan.note_count(array)
    for part in fields:
        plan.note_count(part.letters if part.kind == "string" else None)
    return Record(fields)


def _field(
    seen: Sequence[Seen], columns: slice, slot: Slot | None = None, length: Count | None = None
) -> Field:
    spelt = (name.lstrip("*") for row in seen for name in row.line.names[columns][:1])
    names = Counter(name for name in spelt if name.strip("_"))
    sightings = [Sighting(row.line.tokens[columns], row.scope, row.group) for row in seen]
    name = max(names, key=names.__getitem__, default="")
    return Field(name, sightings, slot, length, any(row.line.is_numbers for row in seen))


def _starts_with_tag(line: layout.Line) -> bool:
    """Kinds of query may all have the same width, and still differ in what they hold."""
    if line.form.width < 2 or line.form.array:
        return False
    first = _field(line.seen, slice(1))
    tags = set(first.tokens)
    if first.kind == "word":
        return 2 <= len(tags) <= 4
    is_named = first.own_name.lower() in _TAG_NAMES or (not first.own_name and line.form.width > 2)
    return is_named and tags in ({"0", "1"}, {"1", "2"}, {"1", "2", "3"})


def _queries(seen: Sequence[Seen]) -> Queries:
    by_tag = defaultdict(list)
    for row in seen:
        by_tag[row.line.tokens[0]].append(row)
    kinds = []
    for tag, rows in sorted(by_tag.items()):
        columns = range(1, len(rows[0].line.tokens))
        kinds.append(Record([_field(rows, slice(at, at + 1)) for at in columns], tag))
    return Queries(kinds)


def _refine(item: Item, plan: Plan) -> Item:
    """Find the rows that are edges, and those that are one array written downwards."""
    if not isinstance(item, Rows):
        return item
    item.body = [_refine(inner, plan) for inner in item.body]
    record = item.only_record
    if item is plan.cases or not record or not item.times or record.unexplained:
        return item
    match record.fields:
        case [Field(kind="integer", length=None) as only]:
            groups: dict[int, list[Sighting]] = defaultdict(list)
            for sighting in only.sightings:
                groups[sighting.group].append(sighting)
            merged = [g[0]._replace(tokens=[s.tokens[0] for s in g]) for g in groups.values()]
            return Record([Field(only.own_name, merged, length=item.times)], one_a_line=True)
        case [Field(slot=Slot() as own) as u, Field(length=None) as v, *_]:
            earlier = [slot for slot in u.sightings[0].scope if slot.line != own.line]
            graph = find_graph(u, v, item.times, [s for s in earlier if s != plan.case_count])
            if graph and not _is_rather_queries(graph, plan) and not {own, v.slot} & plan.sizes:
                item.graph = graph
                plan.graphs.append(graph)
                plan.note_size(graph.vertices)
    return item


def _is_rather_queries(graph: Graph, plan: Plan) -> bool:
    """Pairs of vertices after the edges of a graph are questions about it."""
    if not graph.edges:
        return False
    taken = {slot for other in plan.graphs for slot in (other.vertices, other.edges)}
    is_q = plan.by_slot[graph.edges].own_name.lower() == "q"
    return (
        is_q
        or graph.vertices.line > graph.edges.line
        or bool(taken & {graph.vertices, graph.edges})
    )


def _note_index_limits(plan: Plan) -> None:
    """In "n q", n may count nothing in the input, and still be the size that bounds the indices."""
    later = plan.fields
    for record in records(plan.items):
        later = later[len(record.fields) :]
        match record.fields:
            case [Field(slot=Slot() as first), second] if second.slot in plan.sizes:
                if any(part.limits([first]) for part in later):
                    plan.note_size(first)
