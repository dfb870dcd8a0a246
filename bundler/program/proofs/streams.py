"""The ways in which a program reaches standard input and output, besides `input` and `print`."""

import ast
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from bundler.program.facts import Facts
from bundler.program.proofs.constants.open_modes import open_mode
from bundler.program.tree import Obstacle

_PLAIN_OPTIONS = {"mode", "encoding", "errors"}
_MODES = {"sys.stdin": ("r", "rt"), "sys.stdout": ("w", "wt", "w+", "a")}


class Switch(NamedTuple):
    """`sys.stdin = open("in.txt")`, or the same for `sys.stdout` or `sys.stderr`."""

    stream: str
    target: ast.expr
    opening: ast.Call
    statement: ast.Assign


def switches(facts: Facts) -> list[Switch]:
    """Find where a standard stream is replaced by a text file, in a way that tuning can follow."""
    # After `from sys import stdin`, that name keeps the old stream.
    keeps_old = not {"sys.stdin", "sys.stdout", "sys.*"}.isdisjoint(facts.names.imports.values())
    found = []
    for statement in facts.nodes(ast.Assign):
        match statement:
            case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
                pairs = list(zip(targets, values, strict=False))
            case ast.Assign([ast.Attribute() as only], value):
                pairs = [(only, _assigned_just_before(facts, value, statement) or value)]
            case _:
                continue
        for target, value in pairs:
            stream = facts.names.means(target) or ""
            if isinstance(value, ast.Call) and _opens_text_file(facts, value, stream):
                found.append(Switch(stream, target, value, statement))
    return [switch for switch in found if switch.stream == "sys.stderr" or not keeps_old]


def _assigned_just_before(facts: Facts, name: ast.expr, statement: ast.stmt) -> ast.expr | None:
    """Return the call in `f = open("in.txt"); sys.stdin = f`, if nothing else reads `f`."""
    value = facts.bindings.only_value(name)
    if not value or facts.bindings.reads[facts.bindings.key(name)] != [name]:
        return None
    neighbours = pairwise(facts.scopes.block_of(statement))
    is_next = any(one is facts.parents[value] and other is statement for one, other in neighbours)
    return value if is_next else None


def other_readers(facts: Facts) -> Iterator[Obstacle]:
    """Find what may read standard input without naming `sys.stdin`."""
    for node in facts.names.possible_uses("os.read"):
        yield facts.obstacle(node, "uses os.read")
    switched = {switch.opening for switch in switches(facts)}
    for node in facts.names.possible_uses("builtins.open"):
        call = facts.call_of(node)
        if not (call and (call in switched or _opens_by_name(facts, call))):
            yield facts.obstacle(node, "may open standard input")
    for constant in facts.nodes(ast.Constant):
        if isinstance(constant.value, str) and constant.value.startswith(("/dev/", "/proc/")):
            yield facts.obstacle(constant, "may open standard input")


def stray_streams(facts: Facts) -> Iterator[Obstacle]:
    """Find `x.stdin` and `x.stdout` where `x` is not known to be `sys`."""
    for node in facts.nodes(ast.Attribute):
        if node.attr in ("stdin", "stdout") and "sys" not in facts.names.may_mean(node.value):
            yield facts.obstacle(node, f"may reach sys.{node.attr} by another name")


def written_files(facts: Facts) -> Iterator[Obstacle]:
    """Find files that may be standard output, or that only the order of shutdown flushes."""
    switched = {switch.opening for switch in switches(facts)}
    for node in facts.names.possible_uses("builtins.open"):
        call = facts.call_of(node)
        if call and (call in switched or open_mode(call) in ("r", "rt", "rb")):
            continue
        if not (
            call and _opens_by_name(facts, call) and isinstance(facts.parents[call], ast.withitem)
        ):
            yield facts.obstacle(node, "may open a file for writing")


def _opens_text_file(facts: Facts, call: ast.Call, stream: str) -> bool:
    if not facts.names.is_builtin(call.func, "open"):
        return False
    if stream == "sys.stderr":  # no lever touches it, so its mode and buffering do not matter
        return _opens_by_name(facts, call)
    return (
        open_mode(call) in _MODES.get(stream, ())
        and len(call.args) in (1, 2)
        and {keyword.arg for keyword in call.keywords} <= _PLAIN_OPTIONS
        # Two streams on standard output would show in which order they are flushed.
        and (stream == "sys.stdin" or _opens_by_name(facts, call))
    )


def _opens_by_name(facts: Facts, call: ast.Call) -> bool:
    """Tell `open("in.txt")` and `open(sys.argv[1])` from `open(0)` and `open("/dev/stdin")`."""
    match [facts.bindings.resolved(first) for first in call.args[:1]]:
        case [ast.Constant(str(name))]:
            return not name.lower().startswith(("/dev/", "/proc/", "con"))
        case [ast.Subscript(arguments)]:
            return facts.names.means(arguments) == "sys.argv"
        case [ast.Attribute() | ast.Name() as name]:
            return facts.names.means(name) == "os.devnull"
    return False
