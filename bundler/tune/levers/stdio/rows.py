"""Faster forms of `a, b = map(int, input().split())` and `list(map(int, input().split()))`."""

import ast

from bundler.program.facts import Facts
from bundler.program.proofs.errors import may_continue_after
from bundler.program.text.nodes import field_of, has_star
from bundler.tune.lever import Rewrite
from bundler.tune.levers.stdio.aliases import calls_of_variable


def fuse_rows(rewrite: Rewrite, reads: set[ast.Call]) -> None:
    """Rewrite the idioms around `reads`, the calls that are sure to return a line of text."""
    facts, source = rewrite.facts, rewrite.facts.source
    lines = _with_wrappers(facts, reads)
    # Unpacking first leaves strings in the variables if int() then fails.
    may_unroll = not any(
        may_continue_after(module, "Exception", "ValueError") for module in rewrite.modules
    )
    has_stars = any(has_star(call.args) for call in facts.names.calls("builtins.print"))
    may_be_long = len(lines) > 1 or has_stars  # else the program is too small to need helpers
    unrolled = chunked = 0
    for split in facts.nodes(ast.Call):
        match split:
            case ast.Call(ast.Attribute(line, "split"), [], []) if _unstripped(line) in lines:
                ints = _ints_of(facts, split)
            case _:
                continue
        if not ints or not rewrite.can_edit(ints) or "#" in source.segment(ints):
            continue
        if not rewrite.facts.calls.repeats(ints):
            if may_be_long and (whole := _list_of(facts, ints)):
                rewrite.wrap(whole, line, rewrite.helper("parse_ints") + "(", ")")
                chunked += 1
        elif may_unroll and not rewrite.for_pypy and (statement := _unpacking(facts, ints)):
            names = [source.segment(name) for name in field_of(statement.targets[0], "elts")]
            converted = ", ".join(f"int({name})" for name in names)
            rewrite.wrap(ints, split, "", "")
            rewrite.append(statement, f"{', '.join(names)} = {converted}")
            unrolled += 1
    rewrite.report("a, b = map(int, ...) converts without map", unrolled)
    rewrite.report("a long line of integers is parsed in pieces", chunked)


def _with_wrappers(facts: Facts, lines: set[ast.Call]) -> set[ast.Call]:
    """Add the calls of functions like `lambda: sys.stdin.readline().rstrip()`."""
    wrapped: list[ast.Call] = []
    for function in facts.nodes(ast.Lambda, ast.FunctionDef):
        match function, facts.parents[function]:
            case ast.Lambda(body=result), ast.Assign([ast.Name() as alias]):
                binding: ast.AST = alias
            case ast.FunctionDef(body=[ast.Return(ast.Call() as result)], decorator_list=[]), _:
                binding = function
            case _:
                continue
        if _unstripped(result) in lines:
            wrapped += calls_of_variable(facts, binding) or ()
    return lines.union(wrapped)


def _unstripped(node: ast.AST) -> ast.AST:
    match node:
        case ast.Call(ast.Attribute(line, "strip" | "rstrip")):
            return line
    return node


def _ints_of(facts: Facts, words: ast.Call) -> ast.expr | None:
    """Return the `map(int, words)` or `[int(x) for x in words]` around a node."""
    is_builtin = facts.names.is_builtin
    match facts.parents[words]:
        case ast.Call(function, [convert, _], []) as whole:
            return whole if is_builtin(function, "map") and is_builtin(convert, "int") else None
        case ast.comprehension(ast.Name(word), _, [], 0) as clause:
            match facts.parents[clause]:
                case ast.ListComp(ast.Call(convert, [ast.Name(name)], []), [_]) as listed:
                    return listed if name == word and is_builtin(convert, "int") else None
    return None


def _list_of(facts: Facts, ints: ast.expr) -> ast.expr | None:
    if isinstance(ints, ast.ListComp):
        return ints
    match facts.parents[ints]:
        case ast.Call(function, [_], []) as whole if facts.names.is_builtin(function, "list"):
            return whole
    return None


def _unpacking(facts: Facts, ints: ast.expr) -> ast.Assign | None:
    match facts.parents[ints]:
        case ast.Assign([ast.Tuple(targets)]) as statement if ints.lineno == ints.end_lineno:
            names = {target.id for target in targets if isinstance(target, ast.Name)}
            in_class = facts.scopes.scope_of[statement].kind == "class"
            return statement if 1 < len(names) == len(targets) and not in_class else None
    return None
