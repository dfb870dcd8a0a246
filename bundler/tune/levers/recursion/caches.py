"""A recursive function's cache as a dict that its own body looks in.

A cache's wrapper takes room on the machine's stack at every level; a plain function needs none on
CPython 3.11+, and can be rewritten for the others.
"""

import ast
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from bundler.program.facts import Facts
from bundler.program.proofs import fixed_names
from bundler.program.proofs.callees.tables import CACHES
from bundler.program.proofs.types.model import INT
from bundler.program.text.edits import statement_span
from bundler.program.text.nodes import Function, field_of, has_star, subtrees
from bundler.program.text.source import Edit, Source
from bundler.tune.lever import Rewrite
from bundler.tune.levers.recursion import editing, proofs
from bundler.tune.levers.recursion.signatures import bind, named, positional
from bundler.tune.levers.recursion.spelling import Words
from bundler.tune.levers.recursion.unsupported import Unsupported

_USUAL_SIZE = 128
# What gives the same value, and does no more, when it is evaluated twice.
_ARITHMETIC = (
    ast.Name, ast.Constant, ast.BinOp, ast.UnaryOp, ast.Subscript, ast.Compare, ast.BoolOp,
    ast.operator, ast.unaryop, ast.cmpop, ast.boolop, ast.Load,
)  # fmt: skip
_OWN_DICT = "keep the results in a dict of your own"


class _Cache(NamedTuple):
    size: int | None = None
    is_typed: bool = False
    has_bare_keys: bool = True  # a lone int or str is its own key, so f(1) is not f(1.0)


class _Form(NamedTuple):
    """How a call passes its arguments. A cache tells `f(1)`, `f(n=1)` and `f(1, 0)` apart."""

    by_position: int
    keywords: tuple[str | None, ...] = ()


def is_cached(facts: Facts, function: Function) -> bool:
    for decorator in getattr(function, "decorator_list", [])[-1:]:
        path = facts.names.means(getattr(decorator, "func", decorator))
        return path in CACHES
    return False


def inlined_cache(rewrite: Rewrite, cached: Function, words: Words) -> list[Edit]:
    facts, source = rewrite.facts, rewrite.facts.source
    function = proofs.plain_function(facts, cached)
    *outer, decorator = function.decorator_list
    if outer:
        raise Unsupported(outer[0], "wraps a cached function", _OWN_DICT)
    use = facts.scopes.use_of[function]
    if use.scope is not use.owner or not fixed_names.keeps_its_name(facts, function):
        raise Unsupported(function, "is a cached function whose name may change", _OWN_DICT)
    cache, name = _settings(facts, decorator), words.beside(function, "cache")
    if rewrite.target.runtime.level == (3, 6):
        cache = cache._replace(has_bare_keys=False)
    home = _lone_class(facts, function) if facts.calls.is_method(function) else function

    edits = [editing.remove_decorator(source, decorator)]
    calls: dict[ast.expr, _Form] = {}
    for read in facts.calls.reads_of(function):
        match facts.parents[read]:
            case ast.Attribute(attr="cache_clear") as node if _is_simple(facts, read):
                edits.append(source.replace(node, f"{name}.clear"))
            case _:
                calls[read] = _form(facts, read, function)
    forms = [form for form, _ in Counter(calls.values()).most_common()]
    if len(forms) > 1:
        edits += _numbered_forms(facts, function, calls, forms, words)

    key, result = words.fresh("key"), words.fresh("known")
    lines = [f"{key} = {_key(function, cache, forms, words)}"]
    lines += [f"{result} = {name}.get({key}, {name})", f"if {result} is not {name}:"]
    if cache.size:
        lines.append(f"    {name}.move_to_end({key})")
        store = f"return {words.helper('remember')}({name}, {cache.size}, {key}, (", "))"
    else:
        store = f"{name}[{key}] = {result} = ", f"; return {result}"
    is_int = all(_passes_one_int(facts, read) for read in calls)
    has_plain_keys = len(forms) == 1 and (is_int or forms[0].by_position > 1)
    has_walrus = (rewrite.target.runtime.level or (3, 7)) >= (3, 8)
    if has_plain_keys and has_walrus and not (rewrite.for_pypy or cache.size or cache.is_typed):
        edits += _lookups(rewrite, function, name, result)
    edits += editing.add_prologue(source, function, [*lines, f"    return {result}"])
    edits += _storing(facts, function, *store)
    start = statement_span(source, home)[0]
    empty = f"{words.helper('OrderedDict')}()" if cache.size else "{}"
    indent = editing.own_indent(source, home)
    return [Edit(start, start, f"{name} = {empty}\n{indent}"), *edits]


def is_bounded(facts: Facts, function: Function) -> bool:
    try:
        return bool(_settings(facts, field_of(function, "decorator_list")[-1]).size)
    except Unsupported:
        return True


def _passes_one_int(facts: Facts, read: ast.expr) -> bool:
    match facts.call_of(read):
        case ast.Call(ast.Name(), [only], []):
            return facts.types.of(only) == {INT}
    return False


def _lookups(rewrite: Rewrite, function: ast.FunctionDef, cache: str, known: str) -> Iterator[Edit]:
    """Look in the dict before a call: on CPython, a call costs more than all of a cache's hit."""
    facts, source = rewrite.facts, rewrite.facts.source
    calls = [*filter(None, map(facts.call_of, facts.calls.reads_of(function)))]
    inner = [call for call in calls if facts.calls.runner[call] is function]
    # A miss then looks twice, which pays only where most calls hit.
    rare = set(inner) - facts.calls.looped if len(inner) <= 2 else set()
    for call in (each for each in calls if each not in rare):
        passed = [*filter(None, [getattr(call.func, "value", None)]), *call.args]
        is_plain = all(isinstance(node, _ARITHMETIC) for node in subtrees(passed))
        is_plain &= not (call.keywords or facts.calls.made_in(passed))
        if is_plain and facts.calls.repeats(call) and _may_assign(rewrite, call):
            key = ast.unparse(ast.Tuple(passed) if len(passed) > 1 else passed[0])
            (start, end), middle = source.span(call), source.span(call.func)[1]
            lookup = f"({known} if ({known} := {cache}.get({key})) is not None else "
            yield Edit(start, middle, lookup + source.text[start:middle])
            yield Edit(end - 1, end, "))")


def _may_assign(rewrite: Rewrite, call: ast.Call) -> bool:
    """Python refuses `:=` in what a comprehension reads, and in a class's comprehensions."""
    scopes = rewrite.facts.scopes
    read = subtrees(n.iter for n in scopes.ancestors(call) if isinstance(n, ast.comprehension))
    home = next(scope for scope in scopes.scope_of[call].chain() if scope.kind != "comprehension")
    return call not in read and home.kind != "class" and rewrite.can_edit(call)


def _settings(facts: Facts, decorator: ast.expr) -> _Cache:
    if not isinstance(decorator, ast.Call):
        path = facts.names.means(decorator)
        size = _USUAL_SIZE if path == "functools.lru_cache" else None
        return _Cache(size)
    given = dict(zip(("maxsize", "typed"), decorator.args, strict=False))
    given |= {keyword.arg or "**": keyword.value for keyword in decorator.keywords}
    limit = given.pop("maxsize", ast.Constant(_USUAL_SIZE))
    typed = given.pop("typed", ast.Constant(False))
    is_lru = facts.names.means(decorator.func) == "functools.lru_cache"
    if is_lru and isinstance(typed, ast.Constant) and not given:
        if isinstance(limit, ast.Constant) and limit.value is None:
            return _Cache(None, bool(typed.value))
        is_literal = not any(isinstance(node, ast.Name) for node in ast.walk(limit))
        if is_literal and (most := facts.numbers.int_of(limit) or 0) > 0:
            return _Cache(most, bool(typed.value))
    raise Unsupported(decorator, "computes its cache's settings", "write @lru_cache(None)")


def _lone_class(facts: Facts, method: ast.FunctionDef) -> ast.stmt:
    """Return the method's class, if its dict can be a global and every `.name` is this method."""
    owner = facts.parents[method]
    namesakes = (each for each in facts.nodes(ast.FunctionDef) if each.name == method.name)
    is_alone = [*filter(facts.calls.is_method, namesakes)] == [method]
    if not (is_alone and isinstance(owner, ast.ClassDef) and owner in facts.body):
        raise Unsupported(method, "is a cached method that may not be the only one", _OWN_DICT)
    return owner


def _is_simple(facts: Facts, read: ast.expr) -> bool:
    """Tell whether `f` or `x.f` can be edited, and be left unevaluated."""
    return isinstance(getattr(read, "value", read), ast.Name) and read not in facts.in_fstrings


def _form(facts: Facts, read: ast.expr, function: ast.FunctionDef) -> _Form:
    is_bound = isinstance(read, ast.Attribute)
    parent, count = facts.parents[read], len(positional(function))
    classes = {each.name for each in facts.nodes(ast.ClassDef)}
    if isinstance(read, ast.Attribute) and ast.unparse(read.value) in classes:
        raise Unsupported(read, "takes a cached method from its class", _OWN_DICT)
    call = facts.call_of(read)
    if call and bind(call, function) is not None:
        return _Form(is_bound + len(call.args), tuple(each.arg for each in call.keywords))
    # Whatever succeeds must then pass every parameter, by position.
    is_rigid = not function.args.defaults and named(function) == positional(function)
    if is_rigid and not (function.args.vararg or function.args.kwarg):
        match parent:
            case ast.Call(keywords=[]) if call and has_star(call.args):
                return _Form(count)
            case ast.Call(mapper, [first, *_]) if first is read:
                if facts.names.is_builtin(mapper, "map"):
                    return _Form(count)
            case ast.keyword("key"):
                taker = getattr(facts.parents[parent], "func", parent)
                if facts.names.is_builtin(taker, "max", "min", "sorted"):
                    return _Form(count)
    raise Unsupported(read, "uses a cached function in a way that cannot be followed", _OWN_DICT)


def _numbered_forms(
    facts: Facts,
    function: ast.FunctionDef,
    calls: dict[ast.expr, _Form],
    forms: list[_Form],
    words: Words,
) -> Iterator[Edit]:
    """Have each call say its form, except those of the most common one."""
    name = words.fresh("form")
    yield editing.add_parameter(facts.source, function, f"{name}=0", by_name=False)
    for read, form in calls.items():
        call = facts.call_of(read)
        is_sure = isinstance(read, ast.Name) or fixed_names.is_on_self(facts, read, function)
        if call is None or has_star(call.args) or (form != forms[0] and not is_sure):
            raise Unsupported(read, "passes a cached function its arguments otherwise", _OWN_DICT)
        if form != forms[0]:
            proofs.editable(facts, call)
            yield from editing.add_argument(facts.source, call, f"{name}={forms.index(form)}")


def _key(function: ast.FunctionDef, cache: _Cache, forms: list[_Form], words: Words) -> str:
    passed = {
        name
        for form in forms
        for name in (*positional(function)[: form.by_position], *form.keywords)
    }
    parts = [name for name in named(function) if name in passed]
    if cache.is_typed:
        parts += [f"{words.builtin('type')}({name})" for name in parts]
    if cache.has_bare_keys and not cache.is_typed and _Form(1) in forms:
        kind = f"{words.builtin('type')}({parts[0]})"
        is_bare = f"{kind} is {words.builtin('int')} or {kind} is {words.builtin('str')}"
        if len(forms) == 1:
            return f"{parts[0]} if {is_bare} else ({parts[0]},)"
        parts.append(f"{words.fresh('form')} == {forms.index(_Form(1))} and ({is_bare})")
    if len(forms) > 1:
        parts.append(words.fresh("form"))
    return f"({parts[0]},)" if len(parts) == 1 else ", ".join(parts) or "()"


def _storing(facts: Facts, function: ast.FunctionDef, before: str, after: str) -> Iterator[Edit]:
    """Wrap each value that the function returns, the None at its end included."""
    source = facts.source
    for statement in facts.nodes(ast.Return):
        if facts.calls.runner[statement] is not function:
            continue
        for outer in facts.scopes.ancestors(statement):
            if outer is function:
                break
            if isinstance(outer, ast.With) or getattr(outer, "finalbody", None):
                reason = "returns from a cached function before it cleans up"
                raise Unsupported(statement, reason, "return after the with or try statement")
        start, end = source.span(statement)
        if statement.value:
            yield from (Edit(start, start + len("return"), before), Edit(end, end, after))
        else:
            yield Edit(start, end, f"{before}None{after}")
    if not editing.never_ends(function.body):
        ending = Source(f"{before}None{after}", [source.place(function)])
        yield editing.add_after(source, function, ending, editing.body_indent(source, function))
