"""Slim the library: drop docstrings, annotations and `Generic` bases that nothing can observe."""

import ast
import builtins
import io
import re
import tokenize
from collections.abc import Iterator
from typing import NamedTuple

from bundler.pack.scan.namespaces import namespace_access
from bundler.pack.scan.program import Module, Program
from bundler.pack.scan.resolver import Resolver
from bundler.program.proofs import reflection
from bundler.program.text.edits import remove_statements
from bundler.program.text.nodes import Definition, future_annotations, is_docstring, parameters
from bundler.program.text.source import Edit, Source

_CLOSING = re.compile(r"(?:\s|#[^\n]*|\\\n)*\)")
_LINT_COMMENT = re.compile(r"# *(?:type:|mypy:|pylint:|pyright:|ruff:|noqa\b|pragma:)[^#\n]*")
_PARAMETER_NAME = re.compile(r"[^\s:]+")
_RETURN_ARROW = re.compile(r"\s*->[\s(]*\Z")


class Observed(NamedTuple):
    """What some code in the program could notice."""

    namespaces: bool
    docstrings: bool
    annotations: bool
    ancestry: bool


def observed(program: Program) -> Observed:
    modules, names = program.modules.values(), Resolver(program.modules)
    reflects = any(True for module in modules for _ in namespace_access(module, names))
    seen = reflection.mentions(node for module in modules for node in module.scopes.scope_of)
    if any(_applies_dataclass_by_hand(module, names) for module in modules):
        seen.add(".__annotations__")
    watchers = (reflection.DOCSTRINGS, reflection.ANNOTATIONS, reflection.ANCESTRY)
    return Observed(reflects, *(reflects or not seen.isdisjoint(each) for each in watchers))


def _applies_dataclass_by_hand(module: Module, names: Resolver) -> bool:
    for call in module.nodes(ast.Call):
        function = call.func.func if isinstance(call.func, ast.Call) else call.func
        if call.args and names.dotted(module, function) == "dataclasses.dataclass":
            return True
    return False


def slim(program: Program, seen: Observed) -> Program:
    names = Resolver(program.modules)

    def edits(module: Module) -> Iterator[Edit]:
        removed: list[ast.stmt] = []
        if not seen.docstrings and not module.is_main:
            removed += filter(is_docstring, module.nodes(ast.Expr))
        # The solution stays as written, but its `__future__` import cannot cover the library.
        as_written = module.is_main and not future_annotations(module.source.tree)
        if not seen.annotations and not as_written:
            yield from _annotations(module, names, removed, bool(program.external))
        yield from remove_statements(module.source, removed)

    program = program.with_modules(
        _without_lint_comments(m.edited(edits(m))) for m in program.modules.values()
    )
    return program if seen.ancestry else _without_generic_bases(program)


def _without_lint_comments(module: Module) -> Module:
    source = module.source
    if module.is_main or not _LINT_COMMENT.search(source.text):
        return module
    edits = []
    for token in tokenize.generate_tokens(io.StringIO(source.text).readline):
        if token.type == tokenize.COMMENT and _LINT_COMMENT.fullmatch(token.string):
            line, column = token.start
            before = source.lines[line - 1][:column].rstrip()
            end = source.offset(line) + token.end[1] if before else source.offset(line + 1)
            edits.append(Edit(source.offset(line) + len(before), end))
    return module.edited(edits)


def quote_annotations(module: Module) -> Module:
    """Turn `x: T` into `x: "T"`: a flat bundle has no `from __future__ import annotations`."""
    if not future_annotations(module.source.tree):
        return module
    holders = module.nodes(ast.arg, ast.AnnAssign, ast.FunctionDef, ast.AsyncFunctionDef)
    found = (
        getattr(node, "annotation", None) or getattr(node, "returns", None) for node in holders
    )
    names = Resolver({})

    def quoted(node: ast.expr) -> Iterator[Edit]:
        # `dataclass` would look a quoted marker up by its name, which may change.
        head = node.value if isinstance(node, ast.Subscript) else node
        if names.dotted(module, head) not in reflection.FIELD_MARKERS:
            yield module.source.replace(node, repr(ast.unparse(node)))
        elif isinstance(node, ast.Subscript):
            yield from quoted(node.slice)

    return module.edited(edit for node in found if node for edit in quoted(node))


def _annotations(
    module: Module, names: Resolver, removed: list[ast.stmt], foreign_decorators: bool
) -> Iterator[Edit]:
    source, postponed = module.source, bool(future_annotations(module.source.tree))

    def harmless(annotation: ast.expr | None) -> bool:
        return annotation is not None and (postponed or _evaluates_quietly(annotation, module))

    for function in module.nodes(ast.FunctionDef, ast.AsyncFunctionDef):
        assert isinstance(function, Definition)
        if foreign_decorators and function.decorator_list:
            continue
        for parameter in parameters(function):
            if harmless(parameter.annotation):
                name = _PARAMETER_NAME.match(source.segment(parameter))
                assert name
                yield source.replace(parameter, name[0])
        if function.returns and harmless(function.returns):
            start, end = source.span(function.returns)
            if arrow := _RETURN_ARROW.search(source.text, source.span(function)[0], start):
                yield Edit(arrow.start(), _past_brackets(source, end, arrow[0].count("(")))

    for node in module.nodes(ast.AnnAssign):
        scope = module.scopes.scope_of[node]
        if isinstance(scope.node, ast.ClassDef) and _reads_its_fields(scope.node, module, names):
            continue
        if scope.kind != "function" and not harmless(node.annotation):
            continue
        if node.value:
            target_end, (start, end) = source.span(node.target)[1], source.span(node.annotation)
            colon = source.text.index(":", target_end)
            yield Edit(colon, _past_brackets(source, end, source.text.count("(", colon, start)))
        elif isinstance(node.target, ast.Name) and not _alone_makes_a_local(node.target, module):
            removed.append(node)


def _past_brackets(source: Source, offset: int, count: int) -> int:
    for _ in range(count):
        if closing := _CLOSING.match(source.text, offset):
            offset = closing.end()
    return offset


def _evaluates_quietly(annotation: ast.expr, module: Module) -> bool:
    """Rule out an annotation that calls something, or that fails on a name not yet defined."""
    scopes = module.scopes
    for node in ast.walk(annotation):
        if isinstance(node, ast.Call | ast.NamedExpr | ast.Await | ast.Yield):
            return False
        if isinstance(node, ast.Name) and not (hasattr(builtins, node.id) or module.stars):
            use = scopes.use_of[node]
            first = next((u for u in scopes.uses_of(use.name, use.owner) if u.writes), None)
            if not first:
                return False
            is_late = use.is_global and first.statement.lineno >= use.statement.lineno
            if is_late and not use.scope.deferred:
                return False
    return True


def _reads_its_fields(node: ast.ClassDef, module: Module, names: Resolver) -> bool:
    """A decorator, base or metaclass may turn annotations into fields, as `dataclass` does."""
    bases = [base for base in node.bases if not _is_generic(base, module, names)]
    return bool(node.decorator_list or node.keywords or bases)


def _alone_makes_a_local(target: ast.Name, module: Module) -> bool:
    use = module.scopes.use_of[target]
    uses = module.scopes.uses_of(use.name, use.owner)
    return use.scope.kind == "function" and not any(u.writes and u.scope is use.scope for u in uses)


def _is_generic(base: ast.expr, module: Module, names: Resolver) -> bool:
    return isinstance(base, ast.Subscript) and names.dotted(module, base.value) == "typing.Generic"


def _without_generic_bases(program: Program) -> Program:
    """`Generic[T]` only lets a class be subscripted, and costs the import of `typing`."""
    names = Resolver(program.modules)
    generic = {
        module: [
            node
            for node in module.nodes(ast.ClassDef)
            if len(node.bases) == 1 and not node.keywords
            if _is_generic(node.bases[0], module, names)
        ]
        for module in program.libraries
    }
    if not any(generic.values()) or any(map(_subscripts_own_class, program.modules.values())):
        return program
    escaping = {name for module in program.modules.values() for name in _used_as_values(module)}

    def edits(module: Module) -> Iterator[Edit]:
        for node in generic.get(module, ()):
            if node.name not in escaping:
                start, end = module.source.span(node.bases[0])
                opening = module.source.text.rindex("(", 0, start)
                if not module.source.text[opening + 1 : start].strip() and (
                    closing := _CLOSING.match(module.source.text, end)
                ):
                    yield Edit(opening, closing.end())

    return program.with_modules(module.edited(edits(module)) for module in program.modules.values())


def _subscripts_own_class(module: Module) -> bool:
    for node in module.nodes(ast.Subscript):
        match node.value:
            case ast.Name("cls") | ast.Attribute(_, "__class__") | ast.Call(ast.Name("type")):
                return True
    return False


def _used_as_values(module: Module) -> Iterator[str]:
    """Yield each name that is used for more than a call, an attribute or `isinstance`."""
    for alias in module.nodes(ast.alias):
        if alias.asname:
            yield alias.name
    for node in module.nodes(ast.Name, ast.Attribute):
        match module.scopes.parents[node]:
            case ast.Attribute() | ast.Call(ast.Name("isinstance")):
                pass
            case ast.Call(function) if function is node:
                pass
            case _:
                yield node.id if isinstance(node, ast.Name) else getattr(node, "attr", "")
