"""Columns of rows that are made whole: edges, different pairs, and distinct or sorted values."""

from typing import NamedTuple

from bundler.generate.draft.counts import ROW
from bundler.generate.draft.distinct import differs_between_rows
from bundler.generate.draft.evidence import runs
from bundler.generate.draft.fields import Field
from bundler.generate.draft.graphs import Graph
from bundler.generate.draft.makers import Maker, literal
from bundler.generate.draft.plan import Plan, Rows
from bundler.generate.draft.ranges import Ranges
from bundler.generate.draft.sizes import Sizes
from bundler.generate.draft.values import Values

_PAIR_TRAITS = {
    "pairs": "in different pairs",
    "polygon": "in pairs, the corners of a convex polygon",
    "intervals": "in pairs, the ends of intervals that lie apart",
    "matching": "in pairs that share no value",
}
_OF_ONE_RANGE = ("intervals", "matching")  # their first value is also the smaller


class Whole(NamedTuple):
    """What the heading of a loop draws some fields of its rows from."""

    parts: list[Field]
    maker: Maker
    before: str = ""  # a line that the heading needs


def whole_columns(
    plan: Plan, ranges: Ranges, values: Values, sizes: Sizes, rows: Rows
) -> list[Whole]:
    own, times = rows.own_fields, ranges.count(rows.times)
    if rows.symmetry and not (own[0].length and ranges.varies(own[0])):
        return [Whole(own, _symmetric(ranges, values, own[0], times, rows.symmetry.diagonal))]
    if own and differs_between_rows(plan, own[0]) and not ranges.varies(own[0]):
        return [_distinct_matrix(plan, ranges, values, rows, own[0])]
    found = []
    if rows.graph:
        _keep_edge_rules(ranges, rows.graph, plan, own[0], own[1])
        code, values.traits[own[1]] = _edges(plan, rows.graph, rows.graph in ranges.connected)
        values.traits[own[0]] = values.traits[own[1]]
        found.append(Whole(own[:2], Maker(code)))
    for part in own:
        if part.length or _is_tied_to(plan, part, found):
            continue
        grows = part.letters and ROW in part.letters.slots
        if part.kind == "string" and part.distinct and not grows:
            if part.is_free_string:
                sizes.of_one(part)  # which keeps its length within a total
            found.append(Whole([part], values.strings.words(part, times)))
        elif part.slot in plan.sizes and (shared := sizes.of_rows(part, rows)):
            found.append(Whole([part], shared))
        elif part.kind == "integer" and (column := _column(ranges, values, rows, part)):
            found.append(Whole([part], column))
    if not any(_is_tied_to(plan, part, found) for part in rows.different_pairs or ()):
        found += filter(None, [_pairs(plan, ranges, values, rows)])
    return found


def _is_tied_to(plan: Plan, part: Field, wholes: list[Whole]) -> bool:
    """Columns that are made apart cannot keep a rule between them."""
    made = (each for whole in wholes for each in whole.parts)
    return any(part is each or plan.relates(part, each) for each in made)


def _symmetric(ranges: Ranges, values: Values, part: Field, n: str, diagonal: str | None) -> Maker:
    values.traits[part] = "symmetric"
    if not part.length:
        letters = part.alphabet()
        option = "" if diagonal is None else f", diagonal={letters.index(diagonal)}"
        rows = f"random_symmetric({n}, 0, {len(letters) - 1}{option})"
        return Maker(f'["".join({literal(letters)}[item] for item in row) for row in {rows}]')
    known = ranges.decide(part)
    option = "" if diagonal is None else f", diagonal={diagonal}"
    code = f"random_symmetric({n}, {ranges.text(known)}{option})"
    return Maker(code, (part.name,) * known.guessed)


def _distinct_matrix(plan: Plan, ranges: Ranges, values: Values, rows: Rows, part: Field) -> Whole:
    assert part.length
    cells = ranges.spelt(plan.cells(rows, part.length))
    width, name = ranges.count(part.length), f"all_{part.name}"
    drawn = values.column(part, cells)
    cut = f"[{name}[item : item + {width}] for item in range(0, {cells}, {width})]"
    return Whole([part], drawn._replace(code=cut), f"{name} = {drawn.code}")


def _column(ranges: Ranges, values: Values, rows: Rows, part: Field) -> Maker | None:
    if rows.pairs_make != "pairs" and part in (rows.different_pairs or ()):
        return None
    is_special = part.distinct or part.order or part.fixed or part.has_each_value
    if parents := values.parents(part):
        return parents
    if is_special and not ranges.varies(part):
        return values.column(part, ranges.count(rows.times))
    return None


def _pairs(plan: Plan, ranges: Ranges, values: Values, rows: Rows) -> Whole | None:
    times = ranges.count(rows.times)
    pair, form = rows.different_pairs, rows.pairs_make
    if not pair or any(map(ranges.varies, pair)):
        return None
    if form not in _OF_ONE_RANGE and plan.relates(*pair):
        return None
    if pair[0].expr in plan.high_ends(pair[1]):  # the second is the smaller
        return None
    x, y = (ranges.decide(part) for part in pair)
    values.traits |= dict.fromkeys(pair, _PAIR_TRAITS[form])
    if form in _OF_ONE_RANGE:
        bounds = ranges.text(x._replace(high=y.high))
        own_rules = (rule for rule in ranges.rules if rule.names == {part.key for part in pair})
        ranges.kept.update(rule for rule in own_rules if rule.sign == "!=")
    else:
        bounds = f"({ranges.text(x)}), ({ranges.text(y)})"
    turned = "[::-1]" if form == "polygon" and _is_clockwise(*pair) else ""
    guesses = tuple(part.name for part in pair if ranges.decided[part].guessed)
    return Whole([*pair], Maker(f"random_{form}({times}, {bounds}){turned}", guesses))


def _is_clockwise(x: Field, y: Field) -> bool:
    xs, ys = ([*map(int, runs(part)[0])] for part in (x, y))
    return sum(xs[at - 1] * ys[at] - xs[at] * ys[at - 1] for at in range(len(xs))) < 0


def _edges(plan: Plan, graph: Graph, is_connected: bool) -> tuple[str, str]:
    """Return the call, and what it makes in words."""
    n = plan.by_slot[graph.vertices].name
    tree = f"random_tree({n}, first={graph.first})"
    if graph.edges is None:
        call, words = tree, "a tree"
    elif graph.is_forest:
        call, words = f"random.sample({tree}, {plan.by_slot[graph.edges].name})", "a forest"
    else:
        m = plan.by_slot[graph.edges].name
        options = ", connected=True" * is_connected + ", directed=True" * graph.directed
        options += f", {'chain' if graph.is_acyclic else 'ring'}=True" * graph.has_chain
        allowed = ["loops"] * graph.has_loops + ["repeats"] * graph.has_repeats
        options += "".join(f", {word}=True" for word in allowed)
        function = "random_dag" if graph.is_acyclic else "random_graph"
        call = f"{function}({n}, {m}, first={graph.first}{options})"
        sort = " acyclic" * graph.is_acyclic + " directed" * (graph.directed or graph.is_acyclic)
        words = f"a{' simple' * (not allowed)}{' connected' * is_connected}{sort} graph"
        words += f" with {' and '.join(allowed)}" * bool(allowed)
    return f"map(sorted, {call})" if graph.ascending else call, f"edges of {words}"


def _keep_edge_rules(ranges: Ranges, graph: Graph, plan: Plan, u: Field, v: Field) -> None:
    """The graph was chosen to fit the stated ends, but a typed one came later."""
    n = plan.by_slot[graph.vertices]
    size = ranges.decided[n].top
    first, last = graph.first, graph.first + size - 1
    edges = [(first, last), (first, first + 1), (last - 1, last)]
    edges += [(b, a) for a, b in edges] * (not graph.ascending)
    for rule in ranges.rules:
        if rule.names & {u.key, v.key} and rule.left.names | rule.right.names <= {
            u.key,
            v.key,
            n.key,
        }:
            sides = (
                (side.value({u.key: a, v.key: b, n.key: size}) for side in (rule.left, rule.right))
                for a, b in edges
            )
            if all(left <= right if rule.sign == "<=" else left != right for left, right in sides):
                ranges.kept.add(rule)
    ranges.decided[u], ranges.decided[v] = ranges.preview(u), ranges.preview(v)
