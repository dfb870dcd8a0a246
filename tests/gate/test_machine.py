import subprocess
from pathlib import Path

import pytest

from bundler import gate
from bundler.base.diagnostics import Place
from bundler.pack.emit.site_builtins import with_exit
from bundler.program.request import Request
from tests.gate.support import brief, check, codes, source, target
from tests.support import run_python, slow

GUARDED = [
    "try:\n    import {0}\nexcept ImportError:\n    pass",
    "try:\n    import {0}\nexcept (OSError, ModuleNotFoundError):\n    pass",
    "try:\n    from {0} import x\nexcept:\n    pass",
    "try:\n    import heapq\nexcept ImportError:\n    import {0}",
    "from contextlib import suppress\nwith suppress(ImportError):\n    import {0}",
    "import sys\nif sys.platform != 'win32':\n    import {0}",
    "import os\nLOCAL = 'ME' in os.environ\nif LOCAL:\n    import {0}",
    "DEBUG = False\nif DEBUG:\n    import {0}",
    "from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n    import {0}",
    "import os\ndef f():\n    if os.name == 'nt':\n        return\n    import {0}",
]
UNGUARDED = [
    "import {0}",
    "import os, {0}.sub as s",
    "def f():\n    from {0} import x",
    "if __name__ == '__main__':\n    import {0}",
    "DEBUG = True\nif DEBUG:\n    import {0}",
    "DEBUG = False\nif not DEBUG:\n    import {0}",
    "if int(input()):\n    import {0}",
    "try:\n    import {0}\nexcept ValueError:\n    pass",
    "try:\n    import {0}\nexcept ImportError:\n    raise SystemExit(1)",
    "try:\n    import {0}\nfinally:\n    pass",
    "try:\n    def f():\n        import {0}\nexcept ImportError:\n    pass",
    "try:\n    pass\nexcept ImportError:\n    pass\nelse:\n    import {0}",
]


@pytest.mark.parametrize(
    ("module", "where", "code"),
    [("numpy", "cses", "missing-package"), ("resource", "codeforces", "wrong-os")],
)
def test_an_import_is_refused_unless_guarded(module, where, code):
    for text in GUARDED:
        assert check(text.format(module), where) == [], text
    for text in UNGUARDED:
        found = check(text.format(module), where)
        assert [(d.severity, d.code) for d in found] == [("error", code)], text


@pytest.mark.parametrize(
    ("text", "where", "severity"),
    [
        ("import numpy", "codeforces", "warning"),
        ("import numpy", "atcoder", None),
        ("try: import numpy\nexcept ImportError: import scipy", "cses", "error"),
        ("import numpy", "generic", None),
        ("import numpy", "luogu", "error"),
        ("import numpy", "luogu cpython", None),
        ("import mine.graphs\nfrom . import x", "cses", None),
        ("import pypyjit", "atcoder", None),
        ("import pypyjit", "codeforces cpython", "error"),
        ("import resource", "cses", None),
        ("import resource", "generic", None),
        ("import msvcrt", "atcoder", "error"),
        ("import msvcrt", "cses", "warning"),
        ("import os\nos.fork()", "codeforces", "error"),
        ("from signal import SIGALRM", "codeforces", "error"),
        ("import os\nif hasattr(os, 'fork'): os.fork()", "codeforces", None),
        ("import os\ntry: os.fork()\nexcept AttributeError: pass", "codeforces", None),
        ("open('/dev/stdin')", "codeforces", "error"),
        ("open('/dev/stdin')", "atcoder", None),
    ],
)
def test_each_judge_has_its_own_machine(text, where, severity):
    found = [d.severity for d in check(text, where, inlined=["mine"])]
    assert found == ([severity] if severity else [])


def test_the_hint_names_the_runtime_that_has_the_package():
    (error,) = check("import numpy", "librarychecker")
    assert 'runtime = "cpython"' in error.hint


def test_only_force_lifts_a_refusal():
    text = "import resource  # cpkit: allow wrong-os"
    assert brief(text, allow=("wrong-os",)) == [("error", "wrong-os", 1)]
    assert brief("import resource", force=True) == [("warning", "wrong-os", 1)]


def test_a_repeated_message_is_cut_short():
    assert codes("import resource\n" * 50 + "import fcntl") == ["wrong-os"] * 6


@pytest.mark.parametrize(
    ("size", "where", "options", "expected"),
    [
        (65_535, "codeforces", {}, []),
        (65_536, "codeforces", {}, ["error"]),
        (65_536, "codeforces", {"allow": ("too-large",)}, ["error"]),
        (65_536, "codeforces", {"force": True}, ["warning"]),
        (10**6, "kattis", {}, ["warning"]),
        (10**6, "kattis", {"allow": ("too-large",)}, []),
        (10**9, "generic", {}, []),
    ],
)
def test_source_limit(size, where, options, expected):
    request = Request(target(where), **options)
    found = gate.check_size(size, request, Place(Path("a.py")), "table.py (60 KB)")
    assert [d.severity for d in found] == expected
    assert all("table.py" in d.hint and f"{size:,}" in d.message for d in found)


EXITS = [
    "print(1)\nexit(3)\nprint(2)",
    "quit(code=4)",
    "'''Text.'''; exit(len(__doc__))",
    "'''Text.'''\nfrom __future__ import generator_stop\n@exit\ndef f(): pass",
    "site = 5\nstop = quit\nstop(site)",
    "eval('exit(6)')",
    "if input() == 'no':\n    exit = print\nexit(7)",
    "for _ in range(2):\n    try:\n        print(input())\n        exit()\n    except: pass",
]


@pytest.mark.parametrize("name", ["pypy", *slow("3.6", "3.13")])
def test_exit_works_without_site(tmp_path, interpreter, name):
    python, script = interpreter(name), tmp_path / "a.py"
    for text in EXITS:
        script.write_text(text)
        original = run_python(python, script, b"a\nb\n")
        script.write_text(with_exit(source(text), target("dmoj").judge).text)
        command = [python, "-S", script]
        adapted = subprocess.run(command, input=b"a\nb\n", capture_output=True)
        assert (adapted.returncode, adapted.stdout) == (original.returncode, original.stdout), text
        assert b"NameError" not in adapted.stderr


@pytest.mark.parametrize(
    ("text", "where"),
    [
        ("exit()", "codeforces"),
        ("import sys\nsys.exit()  # exit", "dmoj"),
        ("def f(exit): return exit", "dmoj"),
    ],
)
def test_nothing_is_added_without_need(text, where):
    assert with_exit(source(text), target(where).judge).text == text


def test_adapted_lines_remember_their_origin():
    adapted = with_exit(source("x = 1\nexit()"), target("dmoj").judge)
    assert adapted.place(adapted.tree.body[-1]).line == 2


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("import threading\nthreading.stack_size(256 << 20)", [("error", "wrong-os", 2)]),
        ("from _thread import stack_size\nstack_size(2**28)", [("error", "wrong-os", 2)]),
        (
            "import threading as t\nSIZE = 2 * 10**8\nt.stack_size(SIZE)",
            [("warning", "big-stack", 3)],
        ),
        ("import threading\nthreading.stack_size(128 << 20)", []),
    ],
)
def test_a_big_stack_on_windows(text, expected):
    assert brief(text) == expected
    assert brief(text, "cses") == []


@pytest.mark.parametrize(
    ("comment", "allow", "hint"),
    [
        ("# cpkit: allow hash-key", (), "did you mean 'hash-keys'?"),
        ("# cpkit: allow hash_keys", (), "did you mean 'hash-keys'?"),
        ("# cpkit: allow hash-keys, popfront", (), "did you mean 'pop-front'?"),
        ("", ("wrong_os",), "did you mean 'wrong-os'?"),
        ("# cpkit: allow hash-keys as they are well-known", (), None),
    ],
)
def test_a_misspelt_code_in_allow(comment, allow, hint):
    found = [(each.code, each.hint) for each in check(f"print(1)  {comment}", allow=allow)]
    assert found == ([("unknown-code", hint)] if hint else [])


def test_a_part_of_cpython_is_reported_for_pypy():
    (warning,) = check("from _heapq import heappush", "codeforces pypy")
    assert (warning.code, warning.severity) == ("missing-package", "warning")
    assert warning.hint.startswith("write heapq in place of _heapq")
    assert check("from _heapq import heappush", "codeforces cpython") == []
    assert check("from _collections import deque", "codeforces pypy") == []
    for text in GUARDED:
        assert check(text.format("_bisect"), "codeforces pypy") == [], text
