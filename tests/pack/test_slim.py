"""Docstrings, annotations, dead branches and path edits go, but only where nobody can tell."""

import black
import pytest

from bundler.base.resources import LIBRARY
from tests.pack.bundling import alone, behaviour, bundle
from tests.support import write_files

TYPED = '''\
    """Gone."""
    from typing import Generic, List, TypeVar

    T = TypeVar("T")
    LIMIT: (int) = 3


    class Box(Generic[T]):
        """Gone."""

        # pylint: disable=Gone
        size: int

        def __init__(self, *items: T, key: "List[T]" = None) -> (None):
            """Gone."""
            self.items: List[T] = list(items)[:LIMIT]  # type: ignore[Gone]

        def nothing(self): "Gone."
    '''


def test_a_typed_library_needs_no_typing(exact):
    built = exact({"main.py": "from lib import Box\nprint(Box(1).items)", "lib.py": TYPED})
    assert not any(word in built.text for word in ("Gone", "typing", "List", "Generic", "size"))


@pytest.mark.parametrize(
    "look",
    [
        "Box.__doc__",
        "getattr(Box.__init__, '__doc__')",
        "Box[int](1).items",
        "vars(Box).get('__annotations__')",
    ],
)
def test_what_is_looked_at_stays(look, exact):
    assert exact({"main.py": f"from lib import Box\nprint({look})", "lib.py": TYPED})


@pytest.mark.parametrize("look", ["Box.__init__.__annotations__", "Box.__mro__"])
def test_what_could_show_a_class_falls_back_whole(look, exact):
    assert exact({"main.py": f"from lib import Box\nprint({look})", "lib.py": TYPED}, "modules")


def test_fields_stay_for_a_dataclass_made_by_a_call(exact):
    lib = "from dataclasses import dataclass\nclass P:\n    x: int\nP = dataclass(P)"
    assert "x: int" in exact({"main.py": "from lib import P\nprint(P(1))", "lib.py": lib}).text


def test_a_module_for_debugging_stays_out_of_the_fallback(exact):
    main = "from cplib.debug import DEBUG\nif DEBUG:\n    import viewer\nprint(eval('DEBUG'))"
    files = {"main.py": main, "viewer.py": "", "cplib/debug.py": (LIBRARY / "debug.py").read_text()}
    assert "viewer" not in exact(files, "modules").text


def test_black_leaves_a_docstring_that_is_read(exact):
    main = 'def f():\n  """  Odd\n        indent  """\nprint(repr(f.__doc__))'
    assert "def f():\n    " in exact({"main.py": main}).text


def test_black_leaves_a_big_table(exact):
    table = ",".join(map(str, range(500)))
    assert f"[{table}]" in exact({"main.py": f"T=[{table}]\nprint(sum(T))"}).text


def test_a_bundle_is_black_formatted(exact):
    text = exact({"main.py": "from lib import Box;print( Box(1).items )", "lib.py": TYPED}).text
    assert black.format_str(text, mode=black.Mode()) == text


def test_black_adds_no_syntax_that_old_pythons_lack(exact, interpreter, tmp_path):
    a, b = "a" * 50, "b" * 50
    main = f"with open(0) as {a}, open(1, 'w', closefd=False) as {b}:\n    print(1)"
    script = alone(exact({"main.py": main}).text, tmp_path / "old")
    assert behaviour(script, python=interpreter("3.6")) == (b"1\n", 0)


@pytest.mark.parametrize("title", ["Decoding: rle", "a\nraise SystemExit(9)", "x\r\x0c\0\u2028y"])
def test_a_title_stays_a_comment(title, exact):
    assert exact({"main.py": "print('é')"}, header={"problem": "P", "title": title})


@pytest.mark.parametrize(
    "branches",
    [
        "if D: print('GONE')",
        "if D:\n    print('GONE')\nelse:\n    print('''a\n    b''')\n    print(2)",
        "if not D:\n    print(1)\nelif x: print('GONE')\nelse: print('GONE')",
        "if D and x: print('GONE')\nelif x: print(1)\nelse: print(2)",
        "if not x: print(0)\nelif D: print('GONE')\nelse: print(2)",
        "if not x: print(0)\nelif D: print('GONE')",
        "if not x: print(0)\nelif (not D): print(1)\nelse: print('GONE')",
        "for i in range(2):\n    if D:\n        import GONE\nprint(D)",
        "if not D:\n\tif D: print('GONE')\n\tprint(1)",
    ],
)
@pytest.mark.parametrize(
    ("imports", "flag"),
    [("from cplib.debug import DEBUG", "DEBUG"), ("from template import *", "debug.DEBUG")],
)
def test_debug_blocks_are_absent(branches, imports, flag, exact):
    files = {
        "main.py": f"{imports}\nx = 1\n{branches.replace('D', flag)}",
        "template.py": "from cplib import debug",
        "cplib/debug.py": (LIBRARY / "debug.py").read_text(),
    }
    text = exact(files).text
    assert "GONE" not in text and "environ" not in text


@pytest.mark.parametrize("dead", ["yield", "x = 1", "global y"])
def test_a_dead_block_that_shapes_its_function_stays(dead, exact):
    main = f"""\
        from typing import TYPE_CHECKING
        x = y = 0
        def f():
            if TYPE_CHECKING:
                {dead}
            y = 5
            return x
        try: print(type(f()).__name__, y)
        except UnboundLocalError: print("local")
        """
    assert dead in exact({"main.py": main}).text


def test_python_2_branches_go(exact):
    lib = """\
        import sys
        if sys.version_info[0] < 3:
            from cStringIO import StringIO
        else:
            from io import StringIO
        try:
            from functools import reduce
        except ImportError:
            from GONE import reduce
        new = sys.version_info >= (3, 10)
        """
    text = exact({"main.py": "from lib import *\nprint(new, reduce, StringIO)", "lib.py": lib}).text
    assert "GONE" not in text and "cStringIO" not in text and "(3, 10)" in text


@pytest.mark.parametrize(
    "edit",
    [
        "sys.path.append('../mine')",
        "sys.path.insert(0, os.path.join(os.path.dirname(__file__), '..', 'mine'))",
        "sys.path += [str(Path(__file__).resolve().parents[1] / 'mine')]",
        "HERE = os.path.dirname(os.path.abspath(__file__))\nsys.path.append(HERE + '/../mine')",
        "if '../mine' not in sys.path:\n    sys.path.append('../mine')",
        "ROOT = Path(__file__).parent.parent / 'mine'\nsys.path.append(str(ROOT))",
        "sys.path.insert(1, os.path.join(sys.path[0], '../mine'))",
        "sys.path = ['../mine'] + sys.path",
        "sys.path[:0] = ['../mine']",
        "import site\nsite.addsitedir('../mine')",
        "sys.path.insert(0, '../mine')\nimport algo\nsys.path.pop(0)",
        "for name in ('none', 'mine'):\n    sys.path.append(os.path.join('..', name))",
        "def setup(): sys.path.insert(0, '../mine')\nsetup()",
        "sys.path.extend(['{root}/mine'])",
    ],
)
def test_a_library_reached_through_sys_path(edit, exact, tmp_path):
    write_files(tmp_path, {"mine/algo/two.py": "x = 2"})
    edit = edit.format(root=tmp_path)
    main = f"import os, sys\nfrom pathlib import Path\n{edit}\nfrom algo.two import x\nprint(x)"
    text = exact({"main.py": main}).text
    assert "../mine" not in text and "sys.path" not in text and "__file__" not in text


@pytest.mark.parametrize("edit", ["insert(0, 'old')", "insert(1, 'old')", "append('old')"])
def test_the_place_of_a_folder_in_sys_path_counts(edit, exact):
    main = f"import sys\nsys.path.{edit}\nimport ds\nprint(ds.x)"
    assert not exact({"main.py": main, "ds.py": "x = 1", "old/ds.py": "x = 2"}).warnings


def test_an_edit_that_cannot_be_followed_is_warned_of(exact):
    main = "import sys\nsys.path.reverse()\nimport ds"
    assert [each.code for each in exact({"main.py": main, "ds.py": ""}).warnings] == [
        "computed-path"
    ]


def test_a_bare_folder_does_not_hide_an_installed_package(tmp_path):
    write_files(tmp_path, {"roots/atcoder/abc/solution.py": "", "main.py": "import atcoder.dsu"})
    assert bundle(tmp_path, roots=[tmp_path / "roots"]).strategy == "flat"
