"""What the recursion lever leaves as it is, what the warning says, and the program's limits."""

import sys

import pytest

from bundler import gate
from bundler.tune import tune
from tests.tune.recursion.support import MOST_MEMORY, peak_memory, request_for, traces, tuned_for
from tests.tune.support import save, source

COUNT = "def f(n):\n    return n and 1 + f(n - 1)\n"
CACHED = f"from functools import lru_cache\n@lru_cache(None)\n{COUNT}"
OWN_DICT = (
    "known = {}\ndef f(n):\n    if n not in known:\n        known[n] = n and 1 + f(n - 1)\n"
    "    return known[n]\n"
)
CHAIN = "class A:\n    def f(self, n): return n and 1 + self.f(n - 1)\n"
LISTED = "def f(n): return n and 1 + sum([f(m) for m in [n - 1]])\n"
FIRST = "def f(n):\n    if not n: return 0\n    below = f(n - 1)\n    return below + 1\n"
ON_OBJECT = "class A: pass\ndef g(a, n): return n and 1 + g(a, n - 1)\nf = lambda n: g(A(), n)\n"
CAUGHT = f"{COUNT}try:\n    f(3)\nexcept {{}}:\n    pass\n"

# A program; words of the reason; words of the advice; the program once that is followed.
OBSTACLES = [
    (CAUGHT.format("RecursionError"), "may catch", "EOFError", CAUGHT.format("EOFError")),
    (CAUGHT.format("Exception"), "may catch", "EOFError", CAUGHT.format("EOFError")),
    (CAUGHT.format(""), "may catch", "EOFError", CAUGHT.format("EOFError")),
    (f"{COUNT}eval('f')", "uses eval", "do without", COUNT),
    (f"{COUNT}f.__defaults__", "uses f.__defaults__", "do without", COUNT),
    (f"{COUNT}class A:\n    def __del__(self): pass", "uses __del__", "do without", COUNT),
    (f"{COUNT}g = f\nf = abs", "may give the name", "name of its own", COUNT),
    (f"def memoize(g): return g\n@memoize\n{COUNT}", "a decorator", "lru_cache(None)", CACHED),
    (f"{CACHED}f.cache_info()", "cannot be followed", "dict of your own", OWN_DICT),
    (CACHED.replace("None", "len('a')"), "computes its cache's", "lru_cache(None)", CACHED),
    ("def f(n): return f(n - 1)" + " + 1" * 600, "too long a chain", "split it", COUNT),
    ("def f(n): return n and 1 + sum(map(f, [next(n)]))", "hands the", "comprehension", LISTED),
    ("f = lambda n: n and 1 + f(n - 1)", "in a lambda", "with def", COUNT),
    (
        "def f(n): return n and 1 + sum(map(f, [n - 1] if n else []))",
        "hands the",
        "comprehension",
        LISTED,
    ),
    ("def f(n): return n and 1 + next(f(m) for m in [n - 1])", "read later", "list comp", LISTED),
    (
        f"{LISTED.replace('([', '((').replace('])', '))')}StopIteration",
        "StopIt",
        "list comp",
        LISTED,
    ),
    ("def f(n): return f'{f(n - 1)=}'", "f-string", "variable first", FIRST),
    ("def f(n):\n    with f(n - 1): pass", "heading of a block", "variable first", FIRST),
    (f"{CHAIN}class B(A):\n    def f(self, n): return 0", "may replace", "plain func", ON_OBJECT),
    (f"{CHAIN}a = A()\na.f = abs", "may replace", "plain function", ON_OBJECT),
    (CHAIN.replace("self.f", "self.child.f"), "not sure to be its own", "plain func", ON_OBJECT),
    (
        "class A:\n    def __init__(self): self.up = self\n"
        "    def find(self): return self if self.up is self else self.up.find()",
        "not sure to be its own",
        "plain func",
        ON_OBJECT,
    ),
    (
        "class A:\n    def size(self):\n        self.left = A()\n        return self.left.size()\n"
        "class B:\n    def size(self): return 0",
        "not sure to be its own",
        "plain func",
        ON_OBJECT,
    ),
    (
        "def f(n):\n    yield n\n    if n: yield from f(n - 1)",
        "is a generator",
        "append the values",
        "def g(n, values):\n    values.append(n)\n    if n > 1: g(n - 1, values)\n"
        "    return values\nf = lambda n: len(g(n, []))\n",
    ),
    (
        "def f(n):\n    def g(): return f(n - 1)\n    return n and 1 + g()",
        "defines a recursive function",
        "move that one out",
        "def g(n): return f(n - 1)\ndef f(n): return n and 1 + g(n)\n",
    ),
]


def warnings(text, request):
    result = tune(source(text), [], request)
    return gate.check([result.source], request, (), result.outcomes)


@pytest.mark.parametrize(("text", "reason", "advice", "mended"), OBSTACLES)
def test_the_warning_says_why_and_what_to_do(text, reason, advice, mended):
    request = request_for("pypy")
    assert "_deep" not in tuned_for(text, "pypy").source.text
    [warning] = warnings(text, request)
    assert reason in warning.message and advice in warning.hint
    assert warnings(mended, request) == []


@pytest.mark.slow
@pytest.mark.parametrize(("runtime", "python"), [("pypy", "pypy"), ("cpython", "3.13")])
@pytest.mark.parametrize("mended", sorted({mended for *_, mended in OBSTACLES}))
def test_the_advice_works_within_256_mb(tmp_path, interpreter, runtime, python, mended):
    text = tuned_for(f"{mended}assert f(200_000) == 200_000", runtime).source.text
    assert peak_memory(interpreter(python), save(tmp_path, text)) < MOST_MEMORY


def test_the_lever_can_be_withheld():
    request = request_for("pypy")._replace(without=("recursion", "caches"))
    assert tune(source(CACHED), [], request).source.text == CACHED
    [warning] = warnings(CACHED, request)
    assert "without the recursion lever" in warning.message


@pytest.mark.parametrize("runtime", ["pypy", "cpython"])
@pytest.mark.parametrize(
    "text",
    [
        "def gcd(a, b): return gcd(b, a % b) if b else a",
        "def gcd(a, b):\n    r = a % b\n    return b if a % b == 0 else gcd(b, r)",
        "def p(a, e): return 1 if e == 0 else a * p(a, e - 1) if e & 1 else p(a * a, e >> 1)",
        "def sort(a):\n    m = len(a) // 2\n    return sort(a[:m]) + sort(a[m:]) if m else a",
        "def build(i, lo, hi):\n    m = (lo + hi) // 2\n    if lo < hi: build(2 * i, m + 1, hi)",
        "def prefix(i): return i and tree[i] + prefix(i & (i - 1))",
        "import io\nclass A:\n    def read(self):\n"
        "        self.file = io.BytesIO()\n        self.file.read()",
        "def down(i):\n    if i < 99: down(i << 1 | 1)",
        COUNT.replace("):", "):  # cpkit: shallow"),
    ],
)
def test_plainly_shallow_recursion_is_left_alone(runtime, text):
    assert tuned_for(text, runtime).source.text == text
    assert warnings(text, request_for(runtime)) == []


@pytest.mark.parametrize(
    "text",
    [
        "def f(i, r): return r if i == 0 else f(i - 1, r * 10 % 7)",
        "def f(i, x): return x if i == 0 else f(i - 1, x // 2)",
        "def f(i, x):\n    i -= 1\n    return x if i == 0 or x < 0 else f(i, x // 2)",
        "def f(n): return n and (f(n // 2) if n % 2 == 0 else f(3 * n + 1))",
        "def f(n):\n    if n % 2 == 0: f(n // 2)\n    if n: f(n - 1)",
        "def f(i): return 0 if seen[i] else 1 + f(i % n + 1)",
        "def f(i, n): return 0 if seen[i] else 1 + f(i % n + 1, n)",
        "def f(r, d):\n    r %= d\n    return 0 if r in seen else 1 + f(r * 10, d)",
        "def f(r): return 0 if seen[r % d] else 1 + f(r * 2)",
        "def f(n):\n    n = after[n]\n    return n and 1 + f(n // 2)",
        "def f(a, i, s): return s if i == len(a) else f(a, i + 1, s + a[i] // 2)",
        "def f(i, x, y): return x if i == n else f(i + 1, (x + y) // 2, y)",
        "def f(u, w):\n    for v in g[u]:\n        if w: f(v, w * 2)",
    ],
)
def test_one_halving_argument_is_not_enough(text):
    assert "f_deep" in tuned_for(text, "pypy").source.text


def test_an_error_that_is_caught_elsewhere_is_no_obstacle():
    text = f"{COUNT}try:\n    int('x')\nexcept Exception:\n    trace.append(f(3000))"
    assert traces(sys.executable, [tuned_for(text, "pypy").source.text]) == [[3000]]


def test_a_caught_function_keeps_its_limit_and_holds_back_no_other():
    text = (
        f"{COUNT}def g(n):\n    try: return g(n + 1)\n    except: return n\ntrace += f(3000), g(0)"
    )
    [[counted, caught_at]] = traces(sys.executable, [tuned_for(text, "cpython").source.text])
    assert counted == 3000 and 900 < caught_at < 1000


ROOMY = f"""\
import sys, threading
sys.setrecursionlimit(10**6)
threading.stack_size(200 << 20)
{COUNT}trace += f(3000), threading.stack_size() >> 20
"""


@pytest.mark.parametrize(
    ("runtime", "more", "megabytes"),
    [
        ("pypy", "", 16),
        ("cpython", "", 16),
        ("pypy", "def gcd(a, b): return gcd(b, a % b) if b else a", 200),
        ("pypy", "def g(n): yield from g(n - 1)", 200),
        ("pypy", "def g(u): return tuple(sorted(g(v) for v in u))", 200),
        ("pypy", "def g(u):\n    for v in u: g(v)\n    form[u] = [form[v] for v in u]", 200),
        ("pypy", "def g(u): return 1 + max([g(v) for v in u])", 16),
        ("pypy", "import copy\ncopy.deepcopy([])", 200),
        ("pypy", "class A:\n    def __len__(self): return len(self.rest)", 200),
        ("pypy", "def g(h, n): return n and h(h, n - 1)\ng(g, 3)", 200),
        ("pypy", "class A:\n    def insert(self): self.left.insert()", 200),
    ],
)
def test_a_big_stack_shrinks_only_if_nothing_may_need_it(runtime, more, megabytes):
    text = tuned_for(ROOMY + more, runtime).source.text
    assert traces(sys.executable, [text]) == [[3000, megabytes]]


def test_a_needless_limit_is_lowered_on_pypy_alone(interpreter):
    text = tuned_for(ROOMY, "pypy").source.text + "trace.append(sys.getrecursionlimit())"
    assert warnings(ROOMY, request_for("pypy")) == []
    assert traces(sys.executable, [text])[0][-1] == 10**6
    assert traces(interpreter("pypy"), [text])[0][-1] == 10_000


def test_a_limit_that_is_read_is_left_as_it_is():
    text = f"import sys\n{COUNT}trace += f(3000), sys.getrecursionlimit()"
    assert traces(sys.executable, [tuned_for(text, "cpython").source.text]) == [[3000, 1000]]


def test_a_run_that_goes_too_deep_gives_advice_that_works(problem, cp):
    text = CAUGHT.format("RecursionError") + "print(f(int(input())))\n"
    case = {"samples/1.in": "20000\n", "samples/1.out": "20000\n"}
    problem({"solution.py": text, **case})
    failed = cp("test", "1A")
    assert failed.returncode == 1 and "set stack_size" in " ".join(failed.stdout.split())
    problem({"solution.py": text, **case}, toml="stack_size = 64\n")
    assert cp("test", "1A").returncode == 0
    problem({"solution.py": f"{COUNT}print(f(int(input())))\n", **case})  # as the warning says
    assert cp("test", "1A").returncode == 0
