"""Parts of the standard library that came after Python 3.6, or have been removed."""

import ast
from collections.abc import Collection, Iterator

from bundler.base.judges import Version
from bundler.gate.annotations import annotations
from bundler.gate.syntax import Feature
from bundler.program.facts import Facts
from bundler.program.stdlib import OLDEST, lifetimes
from bundler.program.text.nodes import has_star

_SEARCHES = ("bisect", "bisect_left", "bisect_right", "insort", "insort_left", "insort_right")
_KEYWORDS: dict[tuple[str, str], Version] = {
    **{(f"bisect.{name}", "key"): (3, 10) for name in _SEARCHES},
    **{("builtins.pow", name): (3, 8) for name in ("base", "exp", "mod")},
    ("builtins.sum", "start"): (3, 8),
    ("builtins.zip", "strict"): (3, 10),
    ("collections.namedtuple", "defaults"): (3, 7),
    **{("dataclasses.dataclass", name): (3, 10) for name in ("kw_only", "match_args", "slots")},
    ("dataclasses.field", "kw_only"): (3, 10),
    ("itertools.accumulate", "initial"): (3, 8),
    ("itertools.batched", "strict"): (3, 13),
    ("random.sample", "counts"): (3, 9),
}
_METHODS: dict[str, Version] = {
    "bit_count": (3, 10),
    "isascii": (3, 7),
    "removeprefix": (3, 9),
    "removesuffix": (3, 9),
}
_REPLACEMENTS = {
    "bit_count": 'use bin(x).count("1")',
    "fractions.gcd": "use math.gcd",
    "functools.cache": "use functools.lru_cache(maxsize=None)",
    "itertools.batched": "use (a[i : i + n] for i in range(0, len(a), n))",
    "itertools.pairwise": "use zip(a, a[1:])",
    "math.cbrt": "use x ** (1 / 3)",
    "math.lcm": "use a * b // math.gcd(a, b)",
    "math.prod": "use functools.reduce(operator.mul, a, 1)",
    "math.sumprod": "use sum(x * y for x, y in zip(a, b))",
    "time.clock": "use time.perf_counter",
    "total": "use sum(counter.values())",
}


def stdlib_features(facts: Facts, inlined: Collection[str]) -> Iterator[Feature]:
    _, unevaluated = annotations(facts)
    found = [*_names(facts, inlined), *_arguments(facts), *_methods(facts)]
    return (
        each
        for each in found
        if not (each.node in unevaluated or facts.estimated.control.is_guarded(each.node))
    )


def _names(facts: Facts, inlined: Collection[str]) -> Iterator[Feature]:
    found: list[tuple[ast.AST, str]] = [*facts.names.modules(), *facts.names.lookups(lifetimes())]
    for node, name in found:
        since, removed, *_ = lifetimes().get(name, (OLDEST, None))
        if (since > OLDEST or removed) and name.partition(".")[0] not in inlined:
            fix = _REPLACEMENTS.get(name, "")
            if name.startswith("collections.") and removed:
                fix = "import it from collections.abc"
            yield Feature(node, name.removeprefix("builtins."), since, fix, removed)


def _arguments(facts: Facts) -> Iterator[Feature]:
    for (name, keyword), since in _KEYWORDS.items():
        for call in facts.names.calls(name):
            if any(given.arg == keyword for given in call.keywords):
                what = f"{name.partition('.')[2]}({keyword}=...)"
                yield Feature(call, what, since, f"do without {keyword}=")
    for name, since in (("math.gcd", (3, 9)), ("math.hypot", (3, 8))):
        for call in facts.names.calls(name):
            if len(call.args) != 2 or has_star(call.args):
                fix = "take two at a time, with functools.reduce"
                yield Feature(call, f"{name} of other than two numbers", since, fix)
    for call in facts.names.calls("builtins.pow"):
        match call.args:
            case [_, ast.UnaryOp(ast.USub(), ast.Constant()), _]:
                fix = "for a prime modulus use pow(x, m - 2, m)"
                yield Feature(call, "pow(x, -1, m)", (3, 8), fix)
    for node in facts.names.uses("functools.lru_cache"):
        if node in getattr(facts.parents[node], "decorator_list", ()):
            yield Feature(node, "@lru_cache without arguments", (3, 8), "write @lru_cache(None)")
    for _, call in facts.method_calls("to_bytes", "from_bytes"):
        is_own = facts.bindings.key(call.func) in facts.bindings.functions
        names_order = len(call.args) > 1 or any(k.arg == "byteorder" for k in call.keywords)
        if not (is_own or names_order or has_star(call.args)):
            yield Feature(call, "a default byte order", (3, 11), 'pass "big"')


def _methods(facts: Facts) -> Iterator[Feature]:
    for union in facts.nodes_named("BinOp", "AugAssign"):
        sides = [union.left, union.right] if isinstance(union, ast.BinOp) else [union.target]
        if isinstance(union.op, ast.BitOr) and any(
            facts.estimated.kinds.of(s) == "dict" for s in sides
        ):
            yield Feature(union, "`|` between dicts", (3, 9), "use {**a, **b} or a.update(b)")
    for method in facts.nodes(ast.Attribute):
        is_total = method.attr == "total" and facts.estimated.kinds.of(method.value) == "Counter"
        added = (3, 10) if is_total else _METHODS.get(method.attr)
        own = None, method.attr
        if added and own not in facts.bindings.functions and not facts.bindings.values[own]:
            yield Feature(method, f".{method.attr}()", added, _REPLACEMENTS.get(method.attr, ""))
