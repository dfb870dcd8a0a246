"""Which field each of a statement's names stands for."""

from bundler.generate.draft.fields import Field
from bundler.generate.draft.plan import Plan, records
from bundler.generate.statement.reader import Statement
from bundler.generate.statement.relations import LINES, TEXT
from bundler.generate.statement.text import Sentence

INDICES = ("i", "j")


def match_names(plan: Plan, statement: Statement) -> None:
    """The layout has named the lines that fit the outline. Name the rest by name, then by order."""
    for record in records(plan.items):
        form = statement.query_forms.get(record.tag)
        if form and len(form.names) == len(record.fields):
            for part, name in zip(record.fields, form.names, strict=True):
                part.stated_name, part.told = name, form
    bounded = dict.fromkeys(
        name.lstrip("_")
        for relation in statement.relations
        for side in (relation.left, relation.right)
        for name in sorted(side.names)
    )
    described = [name for line in statement.outline for name in (*line.names, line.array)]
    names = [name for name in dict.fromkeys([*described, *bounded]) if name and name in bounded]
    names = [name for name in names if name not in (*INDICES, LINES, TEXT)]
    unnamed = [
        part
        for record in records(plan.items)
        for part in record.fields
        if not (part.stated_name or record.is_hidden)
    ]
    taken = {part.stated_name for part in plan.fields}
    for part in unnamed:
        alike = [name for name in names if name.lower() == part.own_name.lower()]
        alike = [name for name in alike if name not in taken or plan.is_in_rows(part)]
        part.stated_name = part.own_name if part.own_name in alike else "".join(alike[:1])
    unnamed = [part for part in unnamed if not part.stated_name and part.kind != "word"]
    spare = [name for name in names if not _spelt(plan, name) and not _is_item(plan, name)]
    spare = [name for name in spare if not factors(plan, name)]
    if len(spare) != len(unnamed):  # strings are the likeliest to have no bound of their own
        unnamed = [part for part in unnamed if part.kind in ("integer", "decimal")]
    for part, name in zip(unnamed, spare, strict=False):
        part.stated_name = name
    if spare and unnamed and len(spare) != len(unnamed):
        matched = ", ".join(spare[: len(unnamed)])
        plan.unsure.append(f"only their order tells which values the statement calls {matched}")


def meant(plan: Plan, name: str, sentence: Sentence) -> list[Field]:
    """A name that several lines use means that of the line described last."""
    if name == LINES:
        hidden = [record.fields[0] for record in records(plan.items) if record.is_hidden]
        return hidden or plan.counters(plan.cases.times if plan.cases else None)
    if name == TEXT:
        found = [part for part in plan.fields if part.kind in ("string", "word")]
    else:
        found = _spelt(plan, name)
    if sentence.section != "input":
        return found
    latest = max((p.told.at for p in found if p.told and p.told.at <= sentence.at), default=None)
    return [part for part in found if latest is None or not part.told or part.told.at == latest]


def factors(plan: Plan, name: str) -> list[str]:
    """NM is a product if N and M are names, and it is none."""
    is_product = len(name) > 1 and not _spelt(plan, name) and all(_spelt(plan, c) for c in name)
    return list(name) if is_product else []


def _spelt(plan: Plan, name: str) -> list[Field]:
    """x is also each of x_1 and x_2. And w_e is the column w, unless e is a size."""
    fields = plan.fields
    base, _, index = name.partition("_")
    sizes = {part.stated_name for part in fields if part.slot in plan.sizes}
    many = (part for part in fields if part.length or plan.is_in_rows(part))
    is_any_item = len(index) == 1 and index.isalpha() and index not in sizes
    return (
        [part for part in fields if part.stated_name == name]
        or [part for part in fields if part.stated_name.partition("_")[0] == name]
        or [part for part in many if is_any_item and part.stated_name == base]
    )


def _is_item(plan: Plan, name: str) -> bool:
    return "_" in name and bool(_spelt(plan, name.partition("_")[0]))
