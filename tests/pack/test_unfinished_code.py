"""Debug calls, breakpoints and undefined names."""

import pytest

from bundler.base.resources import LIBRARY
from tests.pack.bundling import alone, behaviour, bundle
from tests.support import write_files

IMPORT = "from cplib.debug import debug\n"


@pytest.fixture
def built(tmp_path):
    def build(main, files=(), **options):
        library = {"cplib/__init__.py": "", "cplib/debug.py": (LIBRARY / "debug.py").read_text()}
        folder = write_files(tmp_path / "program", {"main.py": main, **library, **dict(files)})
        return bundle(folder, **{"fast_io": False, **options})

    return build


def codes(result):
    return [warning.code for warning in result.warnings]


@pytest.mark.parametrize("fast_io", [False, True])
def test_debug_calls_go_and_the_effects_of_their_arguments_stay(built, tmp_path, fast_io):
    main = """\
        import cplib.debug as aids
        from collections import defaultdict
        from cplib.debug import debug as show
        a, it, d = [1, 2, 3, 4], iter("xyz"), defaultdict(int)
        for i in range(2): show(i, "text", f"{a}", pair=(i, a))
        show(k=a.pop(), *[print("star")], **{"z": print("twice")})
        if a: aids.debug(*it or a, d[5], (n := 7), last=a
            .pop()); print(n)
        def steps():
            show((yield 1), x=(yield))
            show(x for x in a)
        print(a, list(it), dict(d), list(steps()))
        show(a[9])
    """
    result = built(main, fast_io=fast_io)
    assert "show" not in result.text
    assert "debug" not in result.text
    original = behaviour(tmp_path / "program/main.py")
    assert original == (b"star\ntwice\n7\n[1, 2] [] {5: 0} [1, None]\n", 1)
    assert behaviour(alone(result.text, tmp_path / "judge")) == original


@pytest.mark.parametrize(
    ("main", "files"),
    [
        ("import sys\nsys.stderr = sys.stdout\ndebug(1)", {}),
        (
            "class A:\n    def __repr__(self):\n        self.n = 1\n        return ''\ndebug(A())",
            {},
        ),
        ("debug(1)", {"cplib/debug.py": "def debug(*values, **named):\n    print(*values)\n"}),
        ("print(debug(1))", {}),
    ],
)
def test_a_debug_call_that_could_be_missed_stays_with_a_warning(built, main, files):
    result = built(IMPORT + main, files)
    assert ("def debug" in result.text, codes(result)) == (True, ["debug-kept"])


def test_a_repr_that_only_formats_is_no_obstacle(built):
    main = (
        "class A:\n    def __str__(self): return f'{len([])}'\n    __repr__ = __str__\ndebug(A())"
    )
    assert "debug" not in built(IMPORT + main).text


@pytest.mark.parametrize(
    ("main", "found"),
    [
        ("breakpoint()", ["breakpoint"]),
        ("import pdb\ndef f(): pdb.set_trace()\nf()", ["breakpoint"]),
        ("from cplib.debug import DEBUG\nif DEBUG: breakpoint()", []),
        ("print(x, x)", ["undefined-name"]),
        ("class A:\n    def __init__(self): self.a = b\nA()", ["undefined-name"]),
        ("print(sorted([], key=lambda a: b))", ["undefined-name"]),
        ("from helper import *\nprint(K, other)", ["undefined-name"]),
        ("print(x)  # cpkit: allow undefined-name", []),
        ("def unused(): return xrange(3)", []),
        ("try: input = raw_input\nexcept NameError: pass", []),
        ("import sys\nif sys.version_info[0] < 3: range = xrange", []),
        ("def f():\n    global n\n    n = 1\nf()\nprint(n)", []),
        ("from heapq import *\nheappush([], __file__); exit()", []),
        ("exec('n = 1'); print(n)", []),
        ("import builtins\nbuiltins.n = 1\nprint(n)", []),
        ("def f():\n    a: List[int] = []\nf()", []),
    ],
)
def test_warnings(built, main, found):
    assert codes(built(main, {"helper.py": "K = 1\n"})) == found


def test_an_undefined_name_gets_its_import_line_from_the_library_as_it_is_now(archive, problem, cp):
    problem({"solution.py": "total = 1\nprint(DSU(1), deque(), sys.argv, totl, Mine)\n"})
    said = cp("build", "1A").stderr
    hints = ("from cplib.dsu import DSU", "from collections import deque", "import sys", "'total'?")
    assert all(hint in said for hint in hints)
    write_files(archive, {"solutions/cplib/more/own.py": "class Mine: ...\n"})
    assert "`from cplib.more.own import Mine`" in cp("build", "1A").stderr
