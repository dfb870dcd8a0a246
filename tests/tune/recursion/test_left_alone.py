"""What the recursion lever leaves as it is, what the warning says, and the program's limits."""

import sys

import pytest

from bundler import gate
from bundler.tune import tune
from tests.support import run_python
from tests.tune.recursion.support import MOST_MEMORY, peak_memory, request_for, traces, tuned_for
from tests.tune.support import save, source

COUNT = "def f(n):\n    return n and 1 + f(n - 1)\n"
CACHED = f"from functools import lru_cache\n@lru_cache(None)\n{COUNT}"
OWN_DICT = (
    "known = {}\ndef f(n):\n    if n not in known:\n        known[n] = n and 1 + f(n - 1)\n"
    "    return known[n]\n"
)
LISTED = "def f(n): return n and 1 + sum([f(m) for m in [n - 1]])\n"
FIRST = "def f(n):\n    if not n: return 0\n    below = f(n - 1)\n    return below + 1\n"
CAUGHT = f"{COUNT}try:\n    f(3)\nexcept {{}}:\n    pass\n"

# A program; words of the reason; words of the advice; the program once that is followed.
OBSTACLES = [
    (CAUGHT.format("RecursionError"), "may catch", "EOFError", CAUGHT.format("EOFError")),
    (CAUGHT.format("Exception"), "may catch", "EOFError", CAUGHT.format("EOFError")),
    (CAUGHT.format(""), "may catch", "EOFError", CAUGHT.format("EOFError")),
    (f"{COUNT}eval('f')", "uses eval", "do without", COUNT),
    (f"{COUNT}f.__defaults__", "uses f.__defaults__", "do without", COUNT),
    (f"{COUNT}class A:\n    def __del__(self): pass", "uses __del__", "do without", COUNT),
    (f"{CACHED}f.cache_info()", "cannot be followed", "dict of your own", OWN_DICT),
    (CACHED.replace("None", "len('a')"), "computes its cache's", "lru_cache(None)", CACHED),
    ("def f(n): return f(n - 1)" + " + 1" * 600, "too long a chain", "split it", COUNT),
    ("def f(n): return n and 1 + sum(map(f, [next(n)]))", "hands the", "comprehension", LISTED),
    ("f = [lambda n: n and 1 + f[0](n - 1)]", "in a lambda", "with def", COUNT),
    (f"import functools\n{COUNT}f = functools.cache(f)", "a cache", "above its def", CACHED),
    (
        "class A:\n    def __getitem__(self, n): return n and 1 + self[n - 1]",
        "runs __getitem__ without naming it",
        "a plain method",
        "class A:\n    def at(self, n): return n and 1 + self.at(n - 1)\n"
        "    def __getitem__(self, n): return self.at(n)\nf = lambda n: A()[n]\n",
    ),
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
def test_a_function_that_its_author_calls_shallow_is_left_alone(runtime):
    text = COUNT.replace("):", "):  # cpkit: shallow")
    assert tuned_for(text, runtime).source.text == text
    assert warnings(text, request_for(runtime)) == []


def test_an_error_that_is_caught_elsewhere_is_no_obstacle():
    text = f"{COUNT}try:\n    int('x')\nexcept Exception:\n    trace.append(f(3000))"
    assert "unwind" not in tuned_for(text, "pypy").source.text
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
        ("pypy", "def gcd(a, b): return gcd(b, a % b) if b else a", 16),
        ("pypy", "def g(n): return n and g(n - 1)  # cpkit: shallow", 200),
        ("pypy", "def g(n): yield from g(n - 1)", 200),
        ("pypy", "def g(u): return tuple(sorted(g(v) for v in u))", 200),
        ("pypy", "def g(u): return 1 + max([g(v) for v in u])", 16),
        ("pypy", "rows = [[(i, j) for j in range(3)] for i in range(3)]", 16),
        ("pypy", "t = ()\nfor i in range(3): t = i, t", 200),
        ("pypy", "d = e = {}\nfor i in range(3): e = e.setdefault(i, {})", 200),
        ("pypy", "items = [1]\nfor i in range(3): items = map(abs, items)", 200),
        ("pypy", "import collections\nP = collections.namedtuple('P', 'a')\nP(0)", 200),
        (
            "pypy",
            "from dataclasses import dataclass\n@dataclass\nclass A:\n    rest: object\n"
            "a = None\nfor i in range(3): a = A(a)",
            200,
        ),
        ("pypy", "import copy\ncopy.deepcopy([])", 200),
        (
            "pypy",
            "class A:\n    def __len__(self): return len(self.rest)\nA.rest = A()\nf or len(A())",
            200,
        ),
    ],
)
def test_a_big_stack_shrinks_only_if_nothing_may_need_it(runtime, more, megabytes):
    text = tuned_for(ROOMY + more, runtime).source.text
    assert traces(sys.executable, [text]) == [[3000, megabytes]]


@pytest.mark.parametrize(("more", "limit"), [("", 2500), ("t = ()\nt = t, t\n", 10**6)])
def test_a_high_limit_is_lowered_only_if_nothing_may_need_it(more, limit):
    text = tuned_for(ROOMY + more, "pypy").source.text
    assert (
        traces(sys.executable, [f"{text}\ntrace.append(sys.getrecursionlimit())"])[0][-1] == limit
    )
    assert ("except RecursionError" in text) == (limit == 2500)  # else the stack may end first


@pytest.mark.slow
def test_data_that_a_loop_nests_keeps_its_room(tmp_path, interpreter):
    text = f"""{ROOMY.rpartition("trace")[0]}
def nested():
    t = ()
    for i in range(100_000): t = t,
    return t
threading.Thread(target=lambda: print(f(9), nested() == nested())).start()
""".replace("10**6", "250_000")
    script = save(tmp_path, tuned_for(text, "pypy").source.text)
    assert run_python(interpreter("pypy"), script).stdout == b"9 True\n"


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
