"""Faster forms of `a, b = map(int, input().split())` and `list(map(int, input().split()))`."""

import ast

from bundler.pack.tune.aliases import calls_of_variable
from bundler.pack.tune.plan import Plan
from bundler.pack.tune.survey import Survey


def fuse_rows(plan: Plan, reads: set[ast.Call]) -> None:
    """Rewrite the idioms around `reads`, the calls that are sure to return a line of text."""
    survey, source = plan.survey, plan.survey.source
    lines = _with_wrappers(survey, reads)
    # Unpacking first leaves strings in the variables if int() then fails.
    may_unroll = not any(module.catches("Exception", "ValueError") for module in plan.modules)
    has_stars = any(
        isinstance(argument, ast.Starred) and survey.scopes.is_builtin(call.func, "print")
        for call in survey.nodes(ast.Call)
        for argument in call.args
    )
    may_be_long = len(lines) > 1 or has_stars  # else the program is too small to need a layer
    unrolled = chunked = 0
    for split in survey.nodes(ast.Call):
        match split:
            case ast.Call(ast.Attribute(line, "split"), [], []) if _unstripped(line) in lines:
                ints = _ints_of(survey, split)
            case _:
                continue
        if not ints or not plan.can_edit(ints) or "#" in source.segment(ints):
            continue
        if not plan.calls.repeats(ints):
            if may_be_long and (whole := _list_of(survey, ints)):
                plan.wrap(whole, line, plan.layer.use("parse_ints") + "(", ")")
                chunked += 1
        elif may_unroll and not plan.for_pypy and (statement := _unpacking(survey, ints)):
            names = [source.segment(name) for name in vars(statement.targets[0])["elts"]]
            converted = ", ".join(f"int({name})" for name in names)
            plan.wrap(ints, split, "", "")
            plan.append(statement, f"{', '.join(names)} = {converted}")
            unrolled += 1
    plan.report("a, b = map(int, ...) converts without map", unrolled)
    plan.report("a long line of integers is parsed in pieces", chunked)


def _with_wrappers(survey: Survey, lines: set[ast.Call]) -> set[ast.Call]:
    """Add the calls of functions like `lambda: sys.stdin.readline().rstrip()`."""
    wrapped: list[ast.Call] = []
    for function in survey.nodes(ast.Lambda, ast.FunctionDef):
        match function, survey.parents[function]:
            case ast.Lambda(body=result), ast.Assign([ast.Name() as alias]):
                binding: ast.AST = alias
            case ast.FunctionDef(body=[ast.Return(ast.Call() as result)], decorator_list=[]), _:
                binding = function
            case _:
                continue
        if _unstripped(result) in lines:
            wrapped += calls_of_variable(survey, binding) or ()
    return lines.union(wrapped)


def _unstripped(node: ast.AST) -> ast.AST:
    match node:
        case ast.Call(ast.Attribute(line, "strip" | "rstrip")):
            return line
    return node


def _ints_of(survey: Survey, words: ast.Call) -> ast.expr | None:
    """Return the `map(int, words)` or `[int(x) for x in words]` around a node."""
    is_builtin = survey.scopes.is_builtin
    match survey.parents[words]:
        case ast.Call(function, [convert, _], []) as whole:
            return whole if is_builtin(function, "map") and is_builtin(convert, "int") else None
        case ast.comprehension(ast.Name(word), _, [], 0) as clause:
            match survey.parents[clause]:
                case ast.ListComp(ast.Call(convert, [ast.Name(name)], []), [_]) as listed:
                    return listed if name == word and is_builtin(convert, "int") else None
    return None


def _list_of(survey: Survey, ints: ast.expr) -> ast.expr | None:
    if isinstance(ints, ast.ListComp):
        return ints
    match survey.parents[ints]:
        case ast.Call(function, [_], []) as whole if survey.scopes.is_builtin(function, "list"):
            return whole
    return None


def _unpacking(survey: Survey, ints: ast.expr) -> ast.Assign | None:
    match survey.parents[ints]:
        case ast.Assign([ast.Tuple(targets)]) as statement if ints.lineno == ints.end_lineno:
            names = {target.id for target in targets if isinstance(target, ast.Name)}
            in_class = survey.scopes.scope_of[statement].kind == "class"
            return statement if 1 < len(names) == len(targets) and not in_class else None
    return None
