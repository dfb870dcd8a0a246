"""Faster `input()` and `sys.stdin.readline()`.

The block reader takes bytes ahead of the program, so it must be the only reader. Failing that,
`input()` becomes a thin wrapper of `sys.stdin.readline`, which shares the stream with anything.
"""

import ast
from collections.abc import Iterator, Sequence

from bundler.pack.facts.hazards import other_readers
from bundler.pack.tune.aliases import calls_through
from bundler.pack.tune.levers.stdio.rows import fuse_rows
from bundler.pack.tune.plan import Plan
from bundler.pack.tune.survey import Obstacle, Reference

_READLINE = "sys.stdin.readline"


def tune_reading(plan: Plan) -> None:
    survey = plan.survey
    inputs = [use.node for use in survey.builtin_reads("input")]
    readlines = [r for r in survey.references if r.path == _READLINE and r.certain]
    by_input = [call for node in inputs for call in calls_through(survey, node) or ()]
    by_readline = [call for r in readlines for call in calls_through(survey, r.node) or ()]
    if any(map(plan.calls.repeats, by_input)):
        _replace_input(plan, inputs, by_input)
    elif any(map(plan.calls.repeats, by_readline)):
        _replace_readline(plan, readlines, by_readline)
    certain = by_readline + [c for c in by_input if "input" not in survey.scopes.module.bound]
    fuse_rows(plan, set(certain))


def _replace_input(plan: Plan, inputs: Sequence[ast.AST], calls: Sequence[ast.Call]) -> None:
    survey = plan.survey
    rebound = (use.node for use in survey.scopes.uses_of("input") if use.writes)
    blockers = [
        *(survey.obstacle(node, "rebinds input") for node in rebound),
        *_untraceable(plan, inputs),
    ]
    if blockers:
        plan.withhold(f"input() is left as it is: {blockers[0]}")
    elif rival := next(_rivals(plan, inputs, calls, "passes a prompt"), None):
        plan.layer.use("shared_input")
        plan.withhold(f"input() reads one line at a time from sys.stdin: {rival}")
    else:
        plan.layer.use("block_input")
        plan.levers.append("input() takes its lines from blocks, and flushes only before it waits")
        _fuse_ints(plan, calls)


def _replace_readline(
    plan: Plan, readlines: Sequence[Reference], calls: Sequence[ast.Call]
) -> None:
    nodes = [reference.node for reference in readlines]
    obstacles = [*_untraceable(plan, nodes), *_rivals(plan, nodes, calls, "passes a size")]
    obstacles += [
        plan.survey.obstacle(n, "reads in an f-string") for n in nodes if not plan.can_edit(n)
    ]
    if obstacles:
        plan.withhold(f"sys.stdin.readline is left as it is: {obstacles[0]}")
        return
    for node in nodes:
        plan.replace(node, plan.layer.use("read_line"))
    plan.levers.append("sys.stdin.readline takes its lines from blocks")
    _fuse_ints(plan, calls)


def _untraceable(plan: Plan, readers: Sequence[ast.AST]) -> Iterator[Obstacle]:
    for node in readers:
        if vars(node)["lineno"] < plan.first_line:
            yield plan.survey.obstacle(node, "may read before the streams are replaced")
        elif calls_through(plan.survey, node) is None:
            yield plan.survey.obstacle(node, "uses it as a value")


def _rivals(
    plan: Plan, ours: Sequence[ast.AST], calls: Sequence[ast.Call], with_argument: str
) -> Iterator[Obstacle]:
    """Find whatever stops `ours` from being served by the block reader."""
    for call in calls:
        if call.args or call.keywords:
            yield plan.survey.obstacle(call, with_argument)
    served = set(ours)
    for module in plan.modules:
        for use in module.builtin_reads("input"):
            if use.node not in served:
                yield module.obstacle(use.node, "uses the built-in input()")
        for reference in module.references:
            is_read = isinstance(vars(reference.node)["ctx"], ast.Load)
            if is_read and reference.is_under("sys.stdin") and reference.node not in served:
                yield module.obstacle(reference.node, f"uses {reference.path}")
        yield from other_readers(module)
    if any(module.catches("SystemExit") for module in plan.modules):
        for module in plan.modules:
            for use in (*module.builtin_reads("exit"), *module.builtin_reads("quit")):
                yield module.obstacle(use.node, f"closes stdin by {use.name}(), and may go on")


def _fuse_ints(plan: Plan, calls: Sequence[ast.Call]) -> None:
    survey, scopes = plan.survey, plan.survey.scopes
    readers = {(use.name, use.owner) for call in calls if (use := scopes.use_of.get(call.func))}
    # Calling an alias before it is assigned must still fail.
    doubtful = {
        use.node
        for uses in (scopes.uses_of(*reader) for reader in readers)
        if any(use.writes for use in uses) and not survey.is_always_bound(uses)
        for use in uses
    }
    count = 0
    for call in calls:
        match survey.parents[call]:
            case ast.Call(function, [_], []) as whole if scopes.is_builtin(function, "int"):
                if call.func not in doubtful and plan.calls.repeats(whole) and plan.can_edit(whole):
                    plan.replace(whole, plan.layer.use("read_int") + "()")
                    count += 1
    plan.report("int(input()) is one call", count)
