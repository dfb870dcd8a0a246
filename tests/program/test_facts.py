"""What `Facts` answers. In each program, `ask(...)` holds the expression in question."""

import ast

import pytest

from bundler.program.estimates.control import Reach
from bundler.program.facts import Facts
from bundler.program.proofs.errors import may_continue_after
from bundler.program.proofs.hazards import Hazard, find_hazards
from bundler.program.text.source import Source


def asked(text):
    facts = Facts(Source.generated(text))
    (call,) = (call for call in facts.nodes(ast.Call) if ast.unparse(call.func) == "ask")
    return facts, call.args[0]


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("ask(pow)", "builtins.pow"),
        ("from math import *\nask(pow)", "math.pow"),
        ("import os.path as p\nask(p.join)", "os.path.join"),
        ("from sys import stdin as s\ndef f(): ask(s.buffer.read)", "sys.stdin.buffer.read"),
        ("from mine import *\nask(pow)", None),
        ("import math\nif input(): from math import *\nask(pow)", None),
        ("from math import gcd\nfrom fractions import gcd\nask(gcd)", None),
        ("def f():\n global pow\n pow = 1\nask(pow)", None),
        ("def f(pow): ask(pow)", None),
    ],
)
def test_what_a_name_is_sure_to_mean(text, meaning):
    facts, node = asked(text)
    assert facts.names.means(node) == meaning


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("x = 1\nask(x)", True),
        ("for x in a: ask(x)", True),
        ("x = 1\ndef f(): ask(x)", True),
        ("if a: x = 1\nelif b: x = 2\nelse: raise E\nask(x)", True),
        ("while True:\n x = f()\n if x: break\nask(x)", True),
        ("for _ in a:\n if b: x = 1; break\nelse: x = 2\nask(x)", True),
        ("try: x = f()\nexcept E: x = 0\nask(x)", True),
        ("with a as x: ask(x)", True),
        ("def x(): ask(x)", True),
        ("@d\ndef x(): ask(x)", False),
        ("class x: ask(x)", False),
        ("while True:\n if a: break\n x = 1\nask(x)", False),
        ("for _ in a:\n for _ in b: pass\n else: break\nelse: x = 2\nask(x)", False),
        ("try: x = f()\nfinally: ask(x)", False),
        ("with a: x = f()\nask(x)", False),
        ("match a:\n case 1: x = 1\nask(x)", False),
        ("a and (x := 1)\nask(x)", False),
        ("x: int\nask(x)", False),
        ("for x in a: pass\nask(x)", False),
        ("if a: x = 1\nask(x)", False),
        ("def f(): ask(x)\nf()\nx = 1", False),
        ("x = 1\ndel x\nask(x)", False),
        ("x = 1\ntry: pass\nexcept E as x: pass\nask(x)", False),
    ],
)
def test_whether_a_variable_is_always_bound(text, expected):
    facts, _ = asked(text)
    assert facts.bindings.is_always_bound("x") == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("if a:\n x = 1\n ask(x)\nprint(x)", True),
        ("lambda x: ask(x)", True),
        ("[ask(x) for y in a for x in y]", True),
        ("[0 for x in a for y in ask(x)]", True),
        ("[0 for y in a if ask(x) for x in y]", False),
        ("def f(x):\n while a: ask(x); del x", False),
        ("x = 1\ndef f():\n ask(x)\n x = 2", False),
    ],
)
def test_whether_a_variable_is_bound_at_one_read(text, expected):
    facts, node = asked(text)
    assert facts.bindings.is_bound(node) == expected


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("N = 10**6\nask(2 * N + 5)", 2_000_005),
        ("a, b = 1, 4\nask(a << b)", 16),
        ("N = 5\nN += 1\nask(N)", None),
        ("N = N\nask(N)", None),
        ("ask(9**9**9)", None),
        ("ask(2**61 - 1)", 2305843009213693951),
        ("ask(-int(1e6) // 3)", -333334),
        ("ask(1 // 0)", None),
        ("ask(int(1e999))", None),
        ("def int(x): pass\nask(int(5))", None),
        ("class A:\n N = 1\n ask(N)", None),
    ],
)
def test_the_value_of_a_number(text, value):
    facts, node = asked(text)
    assert facts.numbers.of(node) == value


@pytest.mark.parametrize(
    ("text", "reach"),
    [
        ("if __name__ == '__main__': ask(0)", Reach.SURE),
        ("def f(): ask(0)\ndef g(): f()\ng()", Reach.SURE),
        ("if input(): ask(0)", Reach.UNSURE),
        ("def f(): ask(0)\nrun(f)", Reach.UNSURE),
        ("if __debug__: ask(0)", Reach.TRUSTS_JUDGE),
        ("import sys\ndef f(): ask(0)\nif sys.argv[1:]: f()", Reach.GUARDED),
    ],
)
def test_how_likely_the_judge_is_to_run_a_line(text, reach):
    facts, node = asked(text)
    assert facts.estimated.control.reach(node) is reach


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("ask(0)", False),
        ("for x in ask(0): pass", False),
        ("def f(): ask(0)\nf()", False),
        ("[ask(0) for x in a]", True),
        ("def f(): ask(0)\ndef g(): f()\nwhile a: g()", True),
        ("def f(): ask(0); f()\nf()", True),
    ],
)
def test_what_can_run_many_times(text, expected):
    facts, node = asked(text)
    assert facts.calls.repeats(node) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("try: f()\nexcept EOFError: pass", False),
        ("try: f()\nexcept: pass", True),
        ("try: f()\nfinally: g()", True),
        ("Thread(target=f).start()", False),
        ("t = Thread(target=f)\nt.start()\nt.join()", False),
        ("t = Thread(target=f)\nt.start()\nt.join()\ng()", True),
        ("for _ in a: Thread(target=f).start()", True),
        ("def g(): Thread(target=f).start()", True),
    ],
)
def test_whether_code_may_run_after_exit(text, expected):
    facts = Facts(Source.generated(f"from threading import Thread\n{text}"))
    assert may_continue_after(facts, "SystemExit") == expected


@pytest.mark.parametrize(
    ("text", "hazards"),
    [
        ("import heapq, sys\nsys.stdout.write(str(heapq.heappop(a)))", set()),
        ("eval(a)", {Hazard.REFLECTION}),
        ("import sys\nsys.stdout.buffer.write(a)", {Hazard.STREAMS}),
        ("class A:\n def __del__(self): pass", {Hazard.SHUTDOWN}),
        ("import subprocess\nsubprocess.run(a)", {Hazard.UNKNOWN_CODE}),
    ],
)
def test_a_hazard_has_only_its_own_kind(text, hazards):
    assert set(find_hazards(Facts(Source.generated(text)), [], ())) == hazards
