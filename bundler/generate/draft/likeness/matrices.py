"""Square matrices that are symmetric, as those of distances are: as stated, or in every sample."""

from collections.abc import Iterator, Sequence

from bundler.generate.draft.fields import Field
from bundler.generate.draft.plan import Plan, Rows, Symmetry
from bundler.generate.draft.rules import Rule
from bundler.generate.statement.expressions import Expr
from bundler.generate.statement.kinds import Guarantee
from bundler.generate.statement.reader import Statement

_TELLING_PAIRS = 3
_TELLING_LETTER_PAIRS = 10  # a small picture is often symmetric


def find_symmetry(plan: Plan, statement: Statement) -> None:
    is_stated = statement.says("symmetric")
    for rows, part in _squares(plan):
        matrices = _matrices(part)
        pairs = [(m[i][j], m[j][i]) for m in matrices for i in range(len(m)) for j in range(i)]
        needed = _TELLING_PAIRS if part.length else _TELLING_LETTER_PAIRS
        is_telling = len(pairs) >= needed and len(set(pairs)) > 1
        diagonal = {row[i] for matrix in matrices for i, row in enumerate(matrix)}
        is_adjacency = len(diagonal) == 1 and diagonal <= {"0", "N", "-"}
        is_telling &= bool(part.length) or is_adjacency
        if any(a != b for a, b in pairs) or not (is_stated or is_telling):
            continue
        rows.symmetry = Symmetry(min(diagonal) if len(diagonal) == 1 else None)
        if not is_stated:
            plan.unsure.append(
                f"only the samples show that {part.stated_name or 'it'} is symmetric"
            )
        # The diagonal may have broken the stated low end.
        if part.length and plan.bottom(part) is None and all(int(a) > 0 for a, _ in pairs):
            plan.rules.append(Rule(Expr("1"), "<=", part.expr))


def is_symmetry_kept(plan: Plan, said: Guarantee) -> bool:
    """The guarantee may also be one of the diagonal."""
    found = [rows.symmetry for rows in plan.loops if rows.symmetry]
    return any(said.kind == "symmetric" or each.diagonal == said.value.strip("'") for each in found)


def _squares(plan: Plan) -> Iterator[tuple[Rows, Field]]:
    for rows in plan.loops:
        match rows.only_record and rows.times.slots and rows.own_fields:
            case [Field(kind="integer") as part] if part.length == rows.times:
                yield rows, part
            case [Field(kind="string", length=None) as part] if part.letters == rows.times:
                yield rows, part


def _matrices(part: Field) -> list[list[Sequence[str]]]:
    """The cells of a grid are the letters of each row's one token."""
    if part.length:
        return part.matrices()
    return [[tokens[0] for tokens in rows] for rows in part.matrices()]
