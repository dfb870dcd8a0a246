"""Random statements that pass values through every rule of `Facts.types`. Most of them raise."""

NAMES = ["a", "b", "c", "d", "e", "g"]
LEAVES = [*NAMES * 6, "1", "0", "-2", "True", "1.5", "None", "'s t'", "Odd()", "int", "own", "list"]
# Each `_` is another expression.
EXPRESSIONS = """
    [_]; [_, _]; (_, _); (*_, _); {_}; {_: _}; {**_}; [x for x in _]; (x for x in _)
    _[0]; _[1]; _[-1]; _[_]; _[1:]; _[slice(1)]; (_ + _); (_ - _); (_ * _); (_ / _)
    (_ // _); (_ % _); {x: _ for x in _}
    (_ & _); (_ | _); (_ ** 2); (2 ** (_ % 3 - 1)); (-_); (~_); (not _); (_ < _); (_ == _); (_ in _)
    (_ or _); (_ if _ else _); _(_); _(); own(_); own(_, y=_); own(*_); spread(_, _); cached(_)
    next(pairs(_)); list(pairs(_)); (lambda x=_: x)(); wrapped(_); holder.item; holder.swap(_)
    abs(_); int(_); len(_); str(_); repr(_); f"{a}"; float(_); bool(_); min(_); max(_, _); sum(_)
    max(_, default=_); sorted(_); sorted(_, key=own); divmod(_, _); pow(_, 2); pow(_, 2, _); list(_)
    tuple(_); set(_); deque(_); dict(); dict(_); Counter(_); defaultdict(_); range(_); next(iter(_))
    list(reversed(_)); list(enumerate(_)); list(zip(_, _)); list(map(_, _)); list(accumulate(_))
    list(product(_, _)); list(combinations(_, 1)); math.gcd(_, _); math.floor(_); bisect(_, _)
    heappop(_); heappush(_, _); heappushpop(_, _); insort(_, _); _.append(_); _.append; _.extend(_)
    _.insert(0, _); _.pop(); _.pop(_, _); _.copy(); _.add(_); _.update(_); _.get(_); _.get(_, _)
    _.setdefault(_, _); list(_.items()); list(_.values()); _.split(); _.join(_); _.count(_)
    _.bit_length(); _.sort(key=own); _.popleft(); _.format(_); _.strip()
"""
FORMS = [form.strip() for line in EXPRESSIONS.splitlines() for form in line.split(";") if line]
STATEMENTS = [
    *["@ = _"] * 6, "_", "_", "@, @ = _", "@, *@ = _", "@ += _", "@ *= _", "@ |= _", "@[0] = _",
    "@[_] = _", "@[:1] = _", "@[0] += _", "@[0][0] = _", "for @ in list(_): pass",
    "holder.item = _", "with holder as @: pass",
]  # fmt: skip
HEADER = """\
import math
from bisect import bisect, insort
from collections import Counter, defaultdict, deque
from functools import lru_cache
from heapq import heappop, heappush, heappushpop
from itertools import accumulate, combinations, product
class Odd(int):
    def __add__(self, other): return [other]
    def __radd__(self, other): return other
    def __abs__(self): return "abs"
    def __floor__(self): return 0.5
    def __contains__(self, other): other.append("in")
    def __enter__(self): return 2.5
    def __exit__(self, *error): pass
    def swap(self, x):
        old, self.item = self.item, x
        old[0] = "swapped"
holder = Odd()
holder.item = [1]
def own(x, y=1.5):
    if x: return x
    if y: return y
def spread(*x): return x[0]
@lru_cache(None)
def cached(x): return x
def pairs(x): yield x, 1
def wrap(x): return lambda y: [x(y)]
@wrap
def wrapped(x): return x
a, b, c, d, e, g = 3, [1, 2], [[4], [5]], {0: 1}, (1, "x"), "ab"
"""


def expression(random, depth):
    if depth == 0 or random.random() < 0.25:
        return random.choice(LEAVES)
    return filled(random, random.choice(FORMS), depth - 1)


def filled(random, form, depth):
    form = form.replace("bit_length", "bit~length")
    text = "".join(f"({expression(random, depth)})" if c == "_" else c for c in form)
    return text.replace("bit~length", "bit_length")


def program(random):
    """Each statement is tried twice, and the variables are read after each."""
    lines = []
    for _ in range(random.randint(2, 8)):
        form = "".join(random.choice(NAMES) if c == "@" else c for c in random.choice(STATEMENTS))
        lines += ["try:", f"    {filled(random, form, 2)}", "except Exception: pass"]
    for name in NAMES:
        lines += ["try:", f"    {name}; [[y for y in x] for x in {name}]", "except Exception: pass"]
        lines += ["try:", f"    [x for x in {name}]; {name}[0]", "except Exception: pass"]
    return HEADER + "for turn in range(2):\n" + "".join(f"    {line}\n" for line in lines)
