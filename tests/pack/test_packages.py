"""Other people's libraries, installed as test dependencies."""

import ast
import pkgutil
import sys
from pathlib import Path

import atcoder
import pytest

from bundler.base.diagnostics import UserError
from bundler.pack.emit.notices import copyright_line
from tests.pack.bundling import alone, bundle
from tests.support import run_python, write_files

ACL = [each.name for each in pkgutil.iter_modules(atcoder.__path__) if each.name[0] != "_"]
ACL_USES = {
    "convolution": "convolution(998244353, [1, 2], [3, 4]), convolution_int([1], [-2])",
    "scc": "SCCGraph(3).scc()",
    "twosat": "TwoSAT(2).satisfiable()",
    "maxflow": "MFGraph(2).flow(0, 1)",
    "string": "suffix_array('banana')",
}
DSU = """\
    from atcoder.dsu import DSU
    d = DSU(4)
    d.merge(0, 1)
    print(d.same(0, 1))
    print(d.groups())
    """
SORTED = "from sortedcontainers import SortedList\ns = SortedList([3, 1])\nprint(s, s == [1, 3])"


@pytest.mark.slow
@pytest.mark.parametrize("module", ACL)
def test_every_module_of_ac_library_is_flat(module, exact, tmp_path):
    tree = ast.parse(Path(atcoder.__path__[0], f"{module}.py").read_text())
    names = ", ".join(n.name for n in tree.body if getattr(n, "name", "_")[0] != "_")
    main = f"from atcoder.{module} import {names}\nprint(len([{names}]), {ACL_USES.get(module)})"
    assert "import atcoder" not in exact({"main.py": main}).text


def test_a_dsu_solution_is_small(exact):
    built = exact({"main.py": DSU})
    assert built.size < 2000 and "ac-library-python 0.1.0. Licence: CC0" in built.text


@pytest.mark.slow
def test_a_sorted_list_fits_with_its_notice(exact, interpreter, tmp_path):
    built = exact({"main.py": SORTED}, judge="codeforces")
    assert built.size < 57_000
    assert "sortedcontainers 2.4.0. Copyright 2014-2019 Grant Jenks. Licence: Apache" in built.text
    on_pypy = run_python(interpreter("pypy"), alone(built.text, tmp_path / "pypy"))
    assert on_pypy.stdout == b"SortedList([1, 3]) True\n"


@pytest.mark.slow
def test_the_other_sorted_containers(exact):
    main = "from sortedcontainers import *\nprint(SortedDict(b=1, a=2).keys(), SortedSet('ba'))"
    assert exact({"main.py": main}, judge="codeforces").size < 60_000


@pytest.mark.parametrize("main", [DSU, SORTED])
def test_what_the_judge_provides_stays_an_import(main, exact):
    built = exact({"main.py": main}, judge="atcoder")
    assert built.size < 300 and "Includes" not in built.text


@pytest.mark.parametrize(
    "main",
    [
        "from pyrival.data_structures import FenwickTree\ntree = FenwickTree.FenwickTree([1, 2])",
        "from pyrival.data_structures.FenwickTree import FenwickTree\ntree = FenwickTree([1, 2])",
    ],
)
def test_pyrival(main, exact):
    built = exact({"main.py": f"{main}\nprint(tree.query(2))"})
    assert "__path__" not in built.text and "pyrival/__init__.py" not in built.text


def test_pyrivals_heap_which_imports_by_name(exact):
    main = "from pyrival.data_structures.Heap import Heap\nprint(Heap([2, 1]).pop())"
    assert "PyRival" in exact({"main.py": main}, "modules").text


@pytest.mark.parametrize("main", ["import pyrival.FenwickTree", "from pyrival import FenwickTree"])
def test_a_form_that_needs_pyrivals_path_edits_is_refused(main, refused):
    found = refused({"main.py": main})
    assert "__path__" in found.message and "pyrival.data_structures.FenwickTree" in found.hint


@pytest.mark.parametrize("strategy", [None, "modules"])
def test_lines_lead_back_to_the_sources(strategy, tmp_path):
    lib = '"""Doc."""\n\ndef f(\n  x: int):\n  """Doc."""\n  y = 1; return y // (\n     x)\n'
    folder = write_files(tmp_path, {"main.py": "from lib import f\n\n\n\nf(0)", "lib.py": lib})
    built = bundle(folder, strategy=strategy)
    script = alone(built.text, tmp_path / "judge")
    frames = [
        line.split('"') for line in run_python(sys.executable, script).stderr.decode().split("\n")
    ]
    places = [
        built.locate(
            "" if frame[1].endswith("main.py") else frame[1], int(frame[2].split()[2][:-1])
        )
        for frame in frames
        if frame[0] == "  File "
    ]
    assert [(place.path.name, place.line) for place in places] == [("main.py", 5), ("lib.py", 6)]


@pytest.mark.parametrize(
    ("licence", "claim"),
    [
        ("Copyright © 2020 José\r\n".encode("utf-16"), "Copyright © 2020 José"),
        (b"Copyright 2020 Ada\n\n\x93as is\x94", "Copyright 2020 Ada"),
        ("MIT\nCopyright © 2020 José\n".encode("latin-1"), None),
    ],
)
def test_a_copyright_line_is_copied_exactly_or_not_at_all(tmp_path, licence, claim):
    (path := tmp_path / "LICENSE").write_bytes(licence)
    if claim:
        assert copyright_line(path) == claim
    else:
        with pytest.raises(UserError, match=r"LICENSE:2: error\[encoding\]"):
            copyright_line(path)
