"""Graphs and grids in which some way is promised. Everything is made reachable."""

import re
from graphlib import CycleError, TopologicalSorter
from itertools import pairwise

from bundler.generate.draft.evidence import counterexample, runs
from bundler.generate.draft.fields import Field
from bundler.generate.draft.plan import Plan, Rows
from bundler.generate.draft.rules import Rule

_OF_WAYS = re.compile(
    r"\b(?:path|route|reach|travel|connected|(?:way|get|go) (?:from|between|to))", re.IGNORECASE
)
_OF_EVERY_START = re.compile(r"strongly|\b(?:from|between) (?:any|every|each|all)\b")
_OF_CORNERS = re.compile(r"corner|(?:top|upper|bottom|lower)[- ](?:left|right)|\([01], ?[01]\)")


def keep_ways(plan: Plan, unread: str) -> None:
    is_of_ways, is_of_corners = _OF_WAYS.search(unread), _OF_CORNERS.search(unread)
    for rows in plan.loops:
        if is_of_ways or is_of_corners:
            _keep_floor(plan, rows)
        if is_of_ways:
            _keep_a_way(plan, rows, unread)


def _keep_floor(plan: Plan, rows: Rows) -> None:
    """A grid may be promised a way through, or free corners."""
    for part in rows.own_fields:
        part.has_joined_floor = part.kind == "string" and "." in "".join(part.tokens)
    if rows.maze and rows.maze.floor:
        plan.unsure.append("to leave a way, every other row of the grid is empty, as are its sides")


def _keep_a_way(plan: Plan, rows: Rows, unread: str) -> None:
    """A connected graph has whichever way was promised. Its two ends are seldom the same."""
    if (
        not (graph := rows.graph)
        or not graph.edges
        or graph.edges == graph.vertices
        or graph.is_forest
    ):
        return
    n, m = plan.by_slot[graph.vertices], plan.by_slot[graph.edges]
    lone = [p for p in plan.fields if p not in (n, m) and not plan.is_many(p)]
    vertices = [part for part in lone if part.kind == "integer" and plan.relates(part, n)]
    if m in plan.unbounded or (plan.top(m) or 0) >= (plan.top(n) or 0) - 1:
        joined = graph._replace(connected=True, is_surely_connected=True)
        if (graph.directed or graph.is_one_way) and not graph.ascending:
            # Otherwise it is enough that the first vertex reaches the rest.
            has_chain = bool(vertices or _OF_EVERY_START.search(unread))
            seems_acyclic = has_chain and not (
                vertices or graph.has_loops or graph.has_repeats or _has_cycle(*rows.own_fields[:2])
            )
            is_acyclic = graph.is_acyclic or seems_acyclic
            joined = joined._replace(
                has_chain=has_chain, is_acyclic=is_acyclic, directed=not is_acyclic
            )
            plan.unsure += ["to leave a way, one path passes through every vertex"] * has_chain
        rows.graph = plan.graphs[plan.graphs.index(graph)] = joined
    for start, end in pairwise(vertices):
        rule = Rule(start.expr, "!=", end.expr)
        if not (plan.relates(start, end) or counterexample(plan, rule)):
            plan.rules.append(rule)


def _has_cycle(u: Field, v: Field) -> bool:
    for starts, targets in zip(runs(u), runs(v), strict=True):
        order = TopologicalSorter[str]()
        for start, target in zip(starts, targets, strict=True):
            order.add(target, start)
        try:
            order.prepare()
        except CycleError:
            return True
    return False
