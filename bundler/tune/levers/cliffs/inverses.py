"""`pow(x, p - 2, p)` for a prime `p` by Euclid's algorithm, which takes fewer and smaller steps."""

import ast
from functools import cache
from math import isqrt

from bundler.program.facts import Facts
from bundler.program.proofs.hazards import UNSEEN_WRITES
from bundler.program.proofs.types.model import INT
from bundler.program.text.nodes import has_star
from bundler.tune.lever import Lever, Rewrite
from bundler.tune.levers.cliffs.editing import CLIFFS, as_value

_MODULI = range(2**16, 2**32)  # a smaller power is quick, and a larger prime is slow to prove
_HAS_INVERSES = (3, 8)  # the first CPython with pow(x, -1, p)


def apply(rewrite: Rewrite) -> None:
    facts, source, count = rewrite.facts, rewrite.facts.source, 0
    if not rewrite.for_pypy and (rewrite.target.runtime.level or _HAS_INVERSES) < _HAS_INVERSES:
        return
    for call in facts.names.calls("builtins.pow"):
        if facts.calls.repeats(call) and rewrite.can_edit(call) and _is_fermat(facts, call):
            base, _, modulus = call.args
            ending = f", {as_value(source, modulus)})"
            rewrite.wrap(call, base, f"{rewrite.helper('inverse')}(", ending)
            if facts.types.of(base) != {INT}:
                rewrite.helpers.add("inverse_of_any")
            count += 1
    rewrite.report("pow(x, p - 2, p) is an inverse by Euclid's algorithm", count)


LEVER = Lever("inverses", apply, UNSEEN_WRITES, template=CLIFFS)


def _is_fermat(facts: Facts, call: ast.Call) -> bool:
    if not facts.names.is_builtin(call.func, "pow") or call.keywords or has_star(call.args):
        return False
    match call.args:
        case [ast.Yield() | ast.YieldFrom(), *_]:
            return False
        case [_, exponent, modulus] if (prime := facts.numbers.int_of(modulus) or 0) in _MODULI:
            # The exponent goes, so it must not be what would have raised a NameError.
            kept = {node.id for node in ast.walk(modulus) if isinstance(node, ast.Name)}
            names = [node for node in ast.walk(exponent) if isinstance(node, ast.Name)]
            can_go = all(name.id in kept or facts.bindings.is_bound(name) for name in names)
            return can_go and facts.numbers.int_of(exponent) == prime - 2 and _is_prime(prime)
    return False


@cache
def _is_prime(number: int) -> bool:
    return all(number % divisor for divisor in range(2, isqrt(number) + 1))
