"""A bundle recurses as its source would with an unlimited stack."""

import re
import sys
from textwrap import dedent

import pytest

from tests.pack.bundling import alone, bundle
from tests.support import ROOT, run_python, write_files
from tests.tune.recursion.forms import FORMS
from tests.tune.recursion.support import MOST_MEMORY, peak_memory, traces, tuned_for

PROGRAMS = {name: "N = 3000\n" + dedent(text) for name, text in FORMS.items()}
PATH = """\
n = int(input())
graph = [[] for _ in range(n)]
for v in range(1, n):
    graph[v].append(v - 1)
    graph[v - 1].append(v)
"""
DFS = """\
def dfs(u, parent):
    size = 1
    for v in graph[u]:
        if v != parent:
            size += dfs(v, u)
    return size
"""
COUNT = "def count(n):\n    return n and 1 + count(n - 1)\n"


def built(folder, text, runtime="pypy", files=None, **options):
    write_files(folder / "program", {"main.py": text, **(files or {})})
    return bundle(folder / "program", "codeforces", runtime, [ROOT / "solutions"], **options)


def printed(result, folder, python=sys.executable, stdin=b""):
    return run_python(python, alone(result.text, folder / "judge"), stdin).stdout.decode()


@pytest.mark.parametrize(
    ("runtime", "python"),
    [
        ("pypy", "host"),
        ("cpython", "host"),
        pytest.param("pypy", "pypy", marks=pytest.mark.slow),
        pytest.param("pypy", "3.8", marks=pytest.mark.slow),
        pytest.param("cpython", "3.13", marks=pytest.mark.slow),
    ],
)
def test_every_form(runtime, python, interpreter):
    python = sys.executable if python == "host" else interpreter(python)
    results = {name: tuned_for(text, runtime) for name, text in PROGRAMS.items()}
    assert [name for name, each in results.items() if set(each.outcomes.values()) != {None}] == []
    expected = traces(python, list(PROGRAMS.values()), "big stack")
    actual = traces(python, [each.source.text for each in results.values()])
    for name, wanted, got in zip(PROGRAMS, expected, actual, strict=True):
        assert got and got[-1] != "RecursionError", name
        assert got == wanted or wanted[-1] == "RecursionError", name  # as from 3.12 on


def test_the_function_stays_as_it_was_written_but_for_its_count(tmp_path):
    dfs = DFS.replace("    size = 1", "    size = seen[u] = 1")
    result = built(tmp_path, f"{PATH}seen = [0] * n\n{dfs}print(dfs(0, -1))")
    counted = dfs.replace("parent):", "parent, room=1900):").replace("u)", "u, room - 1)")
    guard = "    if not room:\n        return dfs_deep(u, parent)\n    size = seen"
    assert counted.replace("    size = seen", guard) in result.text
    assert result.warnings == ()
    assert printed(result, tmp_path, stdin=b"5000") == "5000\n"


@pytest.mark.parametrize(
    ("body", "starts_again"),
    [
        ("return n and 1 + f(n - 1)", True),
        ("if up[n] != n: up[n] = f(up[n])\n    return up[n]", True),
        ("t = 0\n    for v in [n - 1] * bool(n): t += 1 + f(v)\n    return t", True),
        ("n -= 1\n    return 1 + (n and f(n))", False),
        ("up[0] += 1\n    return n and f(n - 1) + up[0]", False),
        ("if n: up[0] = f(n - 1)\n    return up.pop()", False),
        ("for v in left: return v + f(n)\n    return 0", False),
        ("return (n - 1 in left) and f(n - 1) + 1", False),
        ("more = up\n    more += [n]\n    return f(n - 1) if n else len(up)", False),
    ],
)
def test_only_a_call_that_changed_nothing_is_started_again(body, starts_again):
    start = "up, left = [0, *range(6000)], iter(range(6000, -1, -1))\n"
    text = f"{start}def f(n):\n    {body}\ntrace += f(6000), sum(up), len(list(left))"
    tuned = tuned_for(text, "pypy").source.text
    assert ("except RecursionError" in tuned) == starts_again
    assert traces(sys.executable, [tuned]) == traces(sys.executable, [text], "big stack")


INTERVALS = """\
from functools import lru_cache
@lru_cache({})
def cost(left, right):
    options = []
    for cut in range(left, right):
        options.append(cost(left, cut) + cost(cut + 1, right))
    return min(options, default=0) + (left ^ right)
trace.append(cost(0, 12))
"""


@pytest.mark.parametrize(("size", "kept"), [("None", "cost_cache.get((left, cut))"), (99, "@lru")])
def test_a_hit_on_cpython_runs_no_python_function(size, kept):
    text = tuned_for(INTERVALS.format(size), "cpython").source.text
    expected, actual = traces(sys.executable, [INTERVALS.format(size), text])
    assert kept in text and actual == expected


def test_a_new_cpython_needs_only_a_higher_limit(tmp_path):
    text = f"import sys\nsys.setrecursionlimit(2000)\n{DFS}{PATH}print(dfs(0, -1))"
    result = built(tmp_path, text, "cpython")
    assert DFS in result.text and "dfs_deep" not in result.text and result.warnings == ()
    assert printed(result, tmp_path, stdin=b"5000") == "5000\n"


@pytest.mark.parametrize("python", ["host", "3.8"])
def test_an_unknown_cpython_gets_both_the_limit_and_a_twin(python, interpreter):
    text = tuned_for(f"{COUNT}trace.append(count(5000))", "cpython", python=None).source.text
    assert "count_deep" in text and "NEEDS_NO_STACK" in text
    assert traces(sys.executable if python == "host" else interpreter(python), [text]) == [[5000]]


def test_recursion_in_a_handler_is_kept_off_pythons_own_stack():
    text = "def f(n):\n    try: return {0: 0}[n]\n    except KeyError: return f(n - 1)"
    assert "run_deep" in tuned_for(text, "cpython").source.text


def test_a_printed_call_keeps_its_place(tmp_path):
    text = "def f(n):\n    if n:\n        print(n, f(n - 1), end='|')\n    return -n\nf(2000)"
    for runtime in "pypy", "cpython":
        expected = "".join(f"{n} {1 - n}|" for n in range(1, 2001))
        assert printed(built(tmp_path, text, runtime), tmp_path) == expected


@pytest.mark.parametrize("call", ["f(n - 1)", "[f(m) for m in [n - 1]]", "g(n - 1)"])
def test_a_traceback_points_home(tmp_path, call):
    text = f"def f(n):\n    if n == 0:\n        1 / n\n    return {call}\ndef g(n): f(n)\nf(900)"
    result = built(tmp_path, text)
    errors = run_python(sys.executable, alone(result.text, tmp_path / "judge")).stderr.decode()
    lines = re.findall(r'main.py", line (\d+)', errors)
    assert (
        len(lines) < 2000
        and result.locate("", int(lines[-1])).line == 3
        and "ZeroDivisionError" in errors
    )


def test_library_code_is_rewritten_when_it_is_flattened(tmp_path):
    text, files = "from chains import count\nprint(count(5000))", {"chains.py": COUNT}
    assert printed(built(tmp_path, text, files=files), tmp_path) == "5000\n"
    [warning] = built(tmp_path, text, files=files, strategy="modules").warnings
    assert warning.place.path.name == "chains.py" and "keeps as it is" in warning.message


def test_a_cache_draws_no_warning_of_its_own(tmp_path):
    text = f"from functools import cache\n@cache\n{COUNT}count(int(input()))"
    assert built(tmp_path, text).warnings == ()


@pytest.mark.parametrize("call", ["f(n + 1)", "g(n + 1)"])
@pytest.mark.parametrize("runtime", ["pypy", "cpython"])
def test_endless_recursion_ends(monkeypatch, runtime, call):
    monkeypatch.setattr("bundler.tune.levers.recursion.limits.DEPTH", 5000)
    text = f"def f(n):\n    trace[:] = [n]\n    {call}\ndef g(n): f(n + 1)\nf(0)"
    [[reached, error]] = traces(sys.executable, [tuned_for(text, runtime).source.text])
    assert error == "RecursionError" and 4900 < reached < 7000


@pytest.mark.slow
@pytest.mark.parametrize(
    ("runtime", "python", "levels", "dfs"),
    [
        ("pypy", "pypy", 500_000, DFS),
        ("pypy", "pypy", 200_000, DFS.replace("size += dfs(v, u)", "with box: size += dfs(v, u)")),
        ("pypy", "3.13", 200_000, DFS),
        ("cpython", "3.13", 200_000, DFS),
    ],
    ids=["loop", "generators", "on the other runtime", "raised limit"],
)
def test_memory(tmp_path, interpreter, runtime, python, levels, dfs):
    text = f"import contextlib\nbox = contextlib.nullcontext()\n{PATH}{dfs}assert dfs(0, -1) == n"
    script = alone(built(tmp_path, text, runtime).text, tmp_path / "judge")
    assert peak_memory(interpreter(python), script, str(levels)) < MOST_MEMORY
