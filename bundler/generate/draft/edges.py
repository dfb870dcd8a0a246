"""Finding the rows that are edges, and the rules that a graph brings."""

import re
from math import comb

from bundler.generate.draft.counts import ROW, Slot
from bundler.generate.draft.fields import Field
from bundler.generate.draft.graphs import Graph, find_graph
from bundler.generate.draft.plan import Plan, Rows
from bundler.generate.draft.rules import Rule, ends
from bundler.generate.statement.expressions import Expr
from bundler.generate.statement.reader import Statement

_SOME_SIZE = 1009
_OF_A_TREE = re.compile(r"^(?!.*(?:\bwhether\b|\bif\b|\?)).*\btree\b")
_OF_EVERY_WAY = re.compile(
    r"^(?=.*\b(?:reach\w*|travel|get|go|path|route|way|sequence|network)\b)"
    r".*\b(?:(?:any|every|each|all)(?: the)? other|any (?:two|pair)|connects? all)\b"
)
_NO_REPEATS = "no edge is repeated, though no sentence seems to forbid that (see repeats=True)"
_OF_BOTH_WAYS = re.compile(
    r"\bone\b.*\bbetween|\bbetween\b.*\bone\b|unordered|either direction|"
    r"two-way|bidirect|undirected"
)


def find_edges(plan: Plan, statement: Statement) -> None:
    is_stated = statement.says("connected", "acyclic", "forest", "loops", "repeats")
    is_stated |= statement.says("simple", "different pairs", "distinct", with_story=False)
    for rows in plan.loops:
        record = rows.only_record
        if rows is plan.cases or not record or not rows.times or record.unexplained:
            continue
        match record.fields:
            case [Field(slot=Slot() as own) as u, Field(length=None) as v, *_]:
                earlier = [s for s in u.sightings[0].scope if s.line != own.line and s != ROW]
                vertices = [s for s in earlier if s != plan.case_count and _counts(plan, s, u, v)]
                is_likely = (is_stated or _must_differ(plan, u, v)) and not plan.graphs
                graph = find_graph(u, v, rows.times, vertices, is_likely)
                if graph and not _is_rather_queries(graph, plan) and not {own, v.slot} & plan.sizes:
                    _add(plan, rows, _as_stated(graph, plan, statement, u, v))


def note_unsaid_shapes(plan: Plan, statement: Statement) -> None:
    """Judges often try what nothing rules out. A story may have, though, in other words."""
    if not plan.has_statement:
        return
    is_of_trees = statement.says("tree", "connected", "acyclic") or statement.has_words(_OF_A_TREE)
    if not is_of_trees and any(not graph.edges for graph in plan.graphs):
        plan.unsure.append("only the samples show that the edges form a tree")
    if statement.says("simple", "different pairs", "distinct"):
        return
    for graph in plan.graphs:
        if graph.edges and not (graph.has_repeats or graph.is_forest):
            edges, vertices = plan.by_slot[graph.edges], plan.by_slot[graph.vertices]
            if edges is not vertices and not any(end.names for end in plan.high_ends(edges)):
                plan.unsure.append(_NO_REPEATS)


def graph_rules(plan: Plan, graph: Graph, is_connected: bool) -> list[Rule]:
    if not graph.edges:
        return []
    n, m = plan.by_slot[graph.vertices].key, plan.by_slot[graph.edges].expr
    if graph.edges == graph.vertices:
        return [Rule(Expr("3"), "<=", m)]
    if graph.is_forest:
        return [Rule(m, "<=", Expr(f"{n} - 1"))]
    pairs = Expr(f"{n} * ({n} - 1){'' if graph.directed else ' // 2'}")
    fewest = Expr(n if graph.has_chain and graph.directed else f"{n} - 1")
    least = [Rule(fewest, "<=", m)] * is_connected
    if graph.has_repeats:
        return least + [Rule(Expr("2"), "<=", Expr(n))] * (not graph.has_loops)
    return [Rule(m, "<=", Expr(f"{pairs.code} + {n}") if graph.has_loops else pairs), *least]


def _add(plan: Plan, rows: Rows, graph: Graph | None) -> None:
    if graph:
        rows.graph = graph
        plan.graphs.append(graph)
        plan.note_size(graph.vertices)


def _must_differ(plan: Plan, u: Field, v: Field) -> bool:
    return any(rule.sign == "!=" and rule.names == {u.key, v.key} for rule in plan.rules)


def _counts(plan: Plan, slot: Slot, u: Field, v: Field) -> bool:
    """Tell whether the given bounds let u and v be any two of that many vertices."""
    n = plan.by_slot[slot].key
    highs = [_tightest(plan, end, True, n) for end in (u, v)]
    lows = [_tightest(plan, end, False, n) for end in (u, v)]
    is_ordered = any(rule.names == {u.key, v.key} and rule.sign == "<=" for rule in plan.rules)
    if is_ordered and (u.expr.plus(1) not in ends(plan.rules, v.key, False, [u.key])):
        return False  # an interval, or a child and its parent
    is_near = all(high is None or _SOME_SIZE - 2 <= high <= _SOME_SIZE for high in highs)
    return is_near and all(low is None or 0 <= low <= 1 + is_ordered for low in lows)


def _tightest(plan: Plan, part: Field, upper: bool, n: str) -> int | None:
    found = ends(plan.rules, part.key, upper, [n])
    relative = [end for end in found if end.names] if upper else found
    values = [end.value({n: _SOME_SIZE}) for end in relative] or [-1] * bool(found)
    return (min if upper else max)(values, default=None)


def _as_stated(graph: Graph, plan: Plan, statement: Statement, u: Field, v: Field) -> Graph | None:
    """What the statement says beats what the samples suggest."""
    n = plan.by_slot[graph.vertices].key
    graph = graph._replace(is_one_way=statement.says("directed"))
    if (last := _tightest(plan, v, True, n)) is not None:
        first = _tightest(plan, u, False, n)
        graph = graph._replace(first=last - _SOME_SIZE + 1)
        if graph.first not in (0, 1) or (first is not None and first > graph.first):
            return None
    is_ordered = u.expr.plus(1) in ends(plan.rules, v.key, False, [u.key])
    if graph.edges == graph.vertices:
        is_meant = statement.says("connected") and not graph.is_one_way
        return graph._replace(ascending=is_ordered, is_surely_connected=True) if is_meant else None
    if statement.says("forest") and graph.edges:
        return graph._replace(ascending=is_ordered, is_forest=True, connected=False)
    if is_ordered:
        graph = graph._replace(ascending=True, directed=False)
    elif statement.says("acyclic") and graph.edges:
        graph = graph._replace(is_acyclic=True, ascending=False, directed=False)
    elif plan.has_statement:
        graph = graph._replace(ascending=False)
    if graph.edges and plan.has_statement and not (is_ordered or graph.is_acyclic):
        graph = _as_wide_as_allowed(graph, plan, statement, u, v)
    if statement.says("connected") and graph.connected:
        return graph._replace(is_surely_connected=True)
    if graph.edges and graph.connected and statement.has_words(_OF_EVERY_WAY):
        plan.unsure.append("the graph is taken to be connected, as the samples are")
        graph = graph._replace(is_surely_connected=True)
    if graph.edges and plan.has_statement:
        tops = [
            min((end.value() for end in ends(plan.rules, key, True, [])), default=0)
            for key in (n, plan.by_slot[graph.edges].key)
        ]
        if tops[0] and tops[1] > tops[0] ** 2 and not graph.has_repeats:  # so edges repeat
            return None
    return graph


def _as_wide_as_allowed(
    graph: Graph, plan: Plan, statement: Statement, u: Field, v: Field
) -> Graph:
    """Samples seldom have loops, repeats or edges both ways, and solutions often forget them."""
    n, m = (plan.by_slot[slot] for slot in (graph.vertices, graph.edges or graph.vertices))
    highs = ends(plan.rules, m.key, True, [n.key])
    is_halved = any(end.value({n.key: _SOME_SIZE}) == comb(_SOME_SIZE, 2) for end in highs)
    is_one_a_pair = statement.has_words(_OF_BOTH_WAYS)
    return graph._replace(
        directed=graph.directed or (graph.is_one_way and not (is_halved or is_one_a_pair)),
        has_loops=statement.says("loops") and not _must_differ(plan, u, v),
        has_repeats=statement.says("repeats"),
    )


def _is_rather_queries(graph: Graph, plan: Plan) -> bool:
    """Pairs of vertices after the edges of a graph are questions about it."""
    if not graph.edges:
        return False
    if any((other.vertices, other.edges) == graph[:2] for other in plan.graphs):
        return False  # a second graph of the same size
    taken = {slot for other in plan.graphs for slot in (other.vertices, other.edges)}
    counter = plan.by_slot[graph.edges]
    return (
        "q" in (counter.own_name.lower(), counter.stated_name.lower())
        or graph.vertices.line > graph.edges.line
        or bool(taken & {graph.vertices, graph.edges})
    )
