"""From a layout to a plan: which loop is the test cases, which rows are edges or queries."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from bundler.generate.draft.blocks import Block, Line, Loop, Seen
from bundler.generate.draft.counts import Count, Slot
from bundler.generate.draft.fields import Field, Sighting
from bundler.generate.draft.plan import Item, Plan, Queries, Record, Rows
from bundler.generate.statement.reader import Statement

_TAG_NAMES = {"t", "ty", "tp", "typ", "type", "op", "kind", "cmd", "command", "query", "q"}
_ROW_COUNT_NAMES = {"n", "m", "k"}
_UNCOUNTED = Slot(-2, 0)  # the number of rows or test cases that run to the end of the input


def add_layout(
    plan: Plan, layout: Block, statement: Statement, answer_a_row: bool, to_the_end: bool
) -> None:
    plan.items = _convert(layout, plan, statement, may_be_queries=False)
    plan.cases = _test_cases(plan.items, answer_a_row)
    plan.has_unexplained_end = not to_the_end and any(
        rows.times == Count("{}", (_UNCOUNTED,)) and not rows.mark for rows in plan.loops
    )
    plan.items = [_merged(item, plan) for item in plan.items]
    for number, part in enumerate(plan.fields):
        part.key = f"f{number}"


def _test_cases(items: Sequence[Item], answer_a_row: bool) -> Rows | None:
    match items:
        case [Record([first]), Rows(Count("{}"), body) as rows] if not isinstance(body[0], Queries):
            name = (first.stated_name or first.own_name).lower()
            is_table = len(body) == 1 and not isinstance(body[0], Rows)
            if not is_table or (name not in _ROW_COUNT_NAMES if name else answer_a_row):
                return rows
    return None


def _convert(block: Block, plan: Plan, statement: Statement, may_be_queries: bool) -> list[Item]:
    items: list[Item] = []
    for node in filter(None, block):
        if isinstance(node, Loop):
            if not node.times:
                items.append(_uncounted(node, plan))
            times = node.times or Count("{}", (_UNCOUNTED,))
            plan.note_count(times)
            is_one_line, has_company = len(node.body) == 2, len(block) > 3  # each ends in a None
            is_queries = is_one_line and (has_company or _counts_queries(node, plan))
            body = _convert(node.body, plan, statement, is_queries)
            items.append(Rows(times, body, mark=node.mark))
        elif node.form.kind == "tagged" or _starts_with_tag(node, statement, may_be_queries):
            items.append(_queries(node.seen))
        elif node.form.kind == "unknown":
            example = " ".join(node.seen[0].line.tokens)[:40] or "(empty)"
            items.append(Record([_field(node.seen, slice(None))], unexplained=example))
        else:
            items.append(_record(node, plan, statement))
    return items


def _uncounted(loop: Loop, plan: Plan) -> Record:
    sightings = [Sighting([str(turns)], {}, 0) for turns in loop.turns]
    name = "lines" if len(loop.body) == 2 else "cases"
    plan.by_slot[_UNCOUNTED] = Field(name, sightings, _UNCOUNTED)
    return Record([plan.by_slot[_UNCOUNTED]], is_hidden=True)


def _counts_queries(loop: Loop, plan: Plan) -> bool:
    slots = loop.times.slots if loop.times else ()
    return any(slot.column or plan.by_slot[slot].own_name.lower() == "q" for slot in slots)


def _record(line: Line, plan: Plan, statement: Statement) -> Record:
    width, array, _, told, stride, tail = line.form
    fields = []
    for column in range(width):
        slot = Slot(line.number, column)
        plan.by_slot[slot] = _field(line.seen, slice(column, column + 1), slot)
        fields.append(plan.by_slot[slot])
    if array:
        turns = (slice(width + turn, -tail or None, stride) for turn in range(stride))
        fields += [_field(line.seen, columns, length=array) for columns in turns]
        fields += [_field(line.seen, slice(at, at + 1 or None)) for at in range(-tail, 0)]
        plan.note_count(array)
    pieces = statement.outline[told.start : told.stop]
    values = [(piece, name) for piece in pieces for name in piece.values]
    values = values or [(piece, "") for piece in pieces[:1]] * len(fields)
    for part, value in zip(fields, values, strict=False):
        part.told, part.stated_name = value
        part.is_number |= part.told.is_numbers
    return Record(fields)


def _field(
    seen: Sequence[Seen], columns: slice, slot: Slot | None = None, length: Count | None = None
) -> Field:
    spelt = (name.lstrip("*") for row in seen for name in row.line.names[columns][:1])
    names = Counter(name for name in spelt if name.strip("_"))
    sightings = [
        Sighting(row.line.tokens[columns], row.scope, row.group, row.order) for row in seen
    ]
    name = max(names, key=names.__getitem__, default="")
    return Field(name, sightings, slot, length, any(row.line.is_numbers for row in seen))


def _starts_with_tag(line: Line, statement: Statement, may_be_queries: bool) -> bool:
    """Kinds of query may all have the same width, and still differ in what they hold."""
    first = _field(line.seen, slice(1))
    if line.form.width == 1 and line.form.array and not line.form.told:  # "1 x" and "2 l r"
        is_unnamed = not first.own_name or first.own_name.lower() in _TAG_NAMES
        return may_be_queries and is_unnamed and set(first.tokens) == {"1", "2"}
    if line.form.width < 2 or line.form.array:
        return False
    tags, told = set(first.tokens), line.form.told
    forms = [statement.query_forms.get(tag) for tag in tags]
    is_told = all(form and len(form.names) == line.form.width - 1 for form in forms)
    if any(any(statement.outline[at].names) for at in told):
        return False
    if is_told and (may_be_queries or told):
        return True
    if not may_be_queries:
        return False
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


def _merged(item: Item, plan: Plan) -> Item:
    """Find the rows that are one array written downwards."""
    if not isinstance(item, Rows):
        return item
    item.body = [_merged(inner, plan) for inner in item.body]
    record = item.only_record
    if item is plan.cases or not record or record.unexplained or item.mark:
        return item
    match record.fields:
        case [Field(kind="integer", length=None) as only] if not (only.told and only.told.is_text):
            groups: dict[int, list[Sighting]] = defaultdict(list)
            for sighting in only.sightings:
                groups[sighting.group].append(sighting)
            merged = [g[0]._replace(tokens=[s.tokens[0] for s in g]) for g in groups.values()]
            array = Field(only.own_name, merged, length=item.times, told=only.told)
            array.stated_name = only.stated_name
            return Record([array], one_a_line=True)
    return item
