"""A faster `input()`.

The block reader takes bytes ahead of the program, so it must be the only reader. Failing that,
`input()` becomes a thin wrapper of `sys.stdin.readline`, which shares the stream with anything.
"""

import ast
from collections.abc import Iterator, Sequence

from bundler.program.facts import Facts
from bundler.program.proofs.errors import may_continue_after
from bundler.program.proofs.names import is_under
from bundler.program.proofs.streams import Switch, other_readers, switches
from bundler.program.text.nodes import is_read
from bundler.program.tree import Obstacle
from bundler.tune.lever import Lever, Rewrite
from bundler.tune.levers.stdio import BLOCKED_BY, FAST_IO
from bundler.tune.levers.stdio.aliases import calls_through, is_bound
from bundler.tune.levers.stdio.dialogue import may_converse
from bundler.tune.levers.stdio.rows import fuse_rows

_READLINE = "sys.stdin.readline"


def apply(rewrite: Rewrite) -> None:
    facts, names = rewrite.facts, rewrite.facts.names
    inputs = names.possible_uses("builtins.input")
    readlines = [n for n in names.uses(_READLINE) if names.means(n) and is_bound(facts, n)]
    by_input = [call for node in inputs for call in calls_through(facts, node) or ()]
    by_readline = [call for node in readlines for call in calls_through(facts, node) or ()]
    if any(map(facts.calls.repeats, by_input)):
        _replace_input(rewrite, inputs, by_input)
    elif any(map(facts.calls.repeats, by_readline)):
        rewrite.notes.append("sys.stdin.readline is fast as it is")
    elif obstacle := next(_repeated_readers(rewrite), None):
        rewrite.withhold(f"reading is left as it is: {obstacle}")
    is_plain = "input" not in facts.scopes.module.bound
    fuse_rows(rewrite, {*by_readline, *(by_input if is_plain else ())})
    if rewrite.helpers:
        rewrite.values["reopened"] = bool(_stdin_switches(facts))


LEVER = Lever("reading", apply, BLOCKED_BY, template=FAST_IO)


def _replace_input(rewrite: Rewrite, inputs: Sequence[ast.AST], calls: Sequence[ast.Call]) -> None:
    facts = rewrite.facts
    rebound = [use.node for use in facts.scopes.uses_of("input") if use.writes]
    rebound += [star for star, module in facts.names.stars.items() if module == "builtins"]
    blockers = [*(facts.obstacle(n, "rebinds input") for n in rebound), *_as_values(facts, inputs)]
    rivals = list(_rivals(rewrite, inputs, calls))
    if _stdin_switches(facts):  # another name for `input` would go on reading the old stream
        rivals += [
            facts.obstacle(n, "gives input another name") for n in inputs if not facts.call_of(n)
        ]
    if blockers:
        rewrite.withhold(f"input() is left as it is: {blockers[0]}")
    elif rivals:
        rewrite.helper("shared_input")
        rewrite.values["prompts"] = any(call.args or call.keywords for call in calls)
        rewrite.withhold(f"input() reads one line at a time from sys.stdin: {rivals[0]}")
    else:
        rewrite.helper("block_input")
        rewrite.values["may_converse"] = bool(rewrite.libraries) or may_converse(rewrite.original)
        rewrite.notes.append(
            "input() takes its lines from blocks, and flushes only before it waits"
        )
        _serve_from_blocks(rewrite, calls)


def _serve_from_blocks(rewrite: Rewrite, calls: Sequence[ast.Call]) -> None:
    """Follow each switch to a file, and fuse `int(input())`."""
    facts, fused = rewrite.facts, 0
    for switch in _stdin_switches(facts):
        rewrite.append(switch.statement, rewrite.helper("follow_stdin") + "()")
    for call in calls:
        # An alias fails if it is not assigned yet.
        if facts.names.means(call.func) or is_bound(facts, call.func):
            match facts.parents[call]:
                case ast.Call(function, [_], []) as whole if facts.calls.repeats(whole):
                    if facts.names.is_builtin(function, "int") and rewrite.can_edit(whole):
                        rewrite.replace(whole, rewrite.helper("read_int") + "()")
                        fused += 1
    rewrite.report("int(input()) is one call", fused)


def _stdin_switches(facts: Facts) -> list[Switch]:
    return [switch for switch in switches(facts) if switch.stream == "sys.stdin"]


def _as_values(facts: Facts, readers: Sequence[ast.AST]) -> Iterator[Obstacle]:
    for node in readers:
        if calls_through(facts, node) is None:
            yield facts.obstacle(node, "uses it as a value")


def _stdin_uses(facts: Facts) -> Iterator[tuple[ast.expr, str]]:
    """Yield each use of the built-in `input` and of `sys.stdin`, with a name for it."""
    yield from ((node, "input") for node in facts.names.possible_uses("builtins.input"))
    for node, path in facts.names.imported:
        if is_under(path, "sys.stdin") and is_read(node) and path != "sys.stdin.isatty":
            yield node, path


def _repeated_readers(rewrite: Rewrite) -> Iterator[Obstacle]:
    """Find a reader of lines that this lever does not know, and that may run many times."""
    for module in rewrite.modules:
        for node, what in _stdin_uses(module):
            calls = calls_through(module, node)
            is_hidden = calls is None or module is not rewrite.facts
            may_repeat = is_hidden or any(map(module.calls.repeats, calls or ()))
            if may_repeat and not what.endswith((".read", ".readlines", ".fileno")):
                yield module.obstacle(node, f"uses {what}")


def _rivals(
    rewrite: Rewrite, ours: Sequence[ast.AST], calls: Sequence[ast.Call]
) -> Iterator[Obstacle]:
    """Find whatever stops `ours` from being served by the block reader."""
    for call in calls:
        if call.args or call.keywords:
            yield rewrite.facts.obstacle(call, "passes a prompt")
    served = set(ours)
    for module in rewrite.modules:
        for node, what in _stdin_uses(module):
            if node not in served:
                yield module.obstacle(node, f"uses {what}")
        yield from other_readers(module)
    for module in rewrite.modules:
        for node in module.names.possible_uses("builtins.exit", "builtins.quit"):
            if any(may_continue_after(each, "SystemExit") for each in rewrite.modules):
                yield module.obstacle(node, f"closes stdin by {ast.unparse(node)}(), and may go on")
            break
