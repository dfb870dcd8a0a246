"""Standard modules are as the judge's Python has them, and as the program has left them."""

import pytest

from tests.pack.bundling import alone, behaviour, bundle
from tests.support import write_files


@pytest.mark.parametrize(
    "lib",
    [
        "from typing import List",
        "from collections import abc",
        "from collections.abc import Iterable",
        "import typing\ndef unused(): import collections.abc",
    ],
)
@pytest.mark.parametrize("use", ["collections.abc", "getattr(collections, 'abc')"])
def test_a_submodule_that_another_import_has_loaded(lib, use, exact):
    main = f"import collections, lib\nprint({use}.Sized.__name__)"
    assert "collections.abc" in exact({"main.py": main, "lib.py": lib}, "modules").forced_by.message


@pytest.mark.parametrize(
    "main",
    [
        "import collections.abc\nprint(collections.abc.Sized)",
        "from collections import abc\nprint(abc.Sized)",
        "def f():\n import collections.abc\n print(collections.abc.Sized)\nf()",
    ],
)
def test_a_submodule_that_is_imported_stays_flat(main, exact):
    assert "List" not in exact({"main.py": f"import lib\n{main}", "lib.py": "import typing"}).text


@pytest.mark.parametrize(
    "patch",
    ["setattr(math, 'gcd', max)", "math.__dict__.update(gcd=max)", "vars(math)['gcd'] = max"],
)
def test_an_import_stays_behind_a_patch_of_its_module(patch, exact):
    main = "import patch\nfrom math import gcd\nprint(gcd(2, 4))"
    assert exact({"main.py": main, "patch.py": f"import math\n{patch}"}, "modules")


@pytest.mark.parametrize(
    ("python", "main"),
    [
        ("3.13", "from itertools import *\nprint(*batched('abc', 2))"),
        ("3.13", "from lib import *\nfrom math import *\nprint(fma(1, 2, 3))"),
        ("3.8", "from lib import *\nfrom math import *\nprint(fma(1, 2, 3))"),
        ("pypy", "from gc import *\nif print: freeze = 1\nprint(freeze)"),
    ],
)
def test_a_star_import_binds_what_the_judges_python_has(python, main, interpreter, tmp_path):
    files = {"main.py": f"import lib\n{main}", "lib.py": "def fma(*values): return 0"}
    folder = write_files(tmp_path / "program", files)
    original = behaviour(folder / "main.py", python=interpreter(python))
    script = alone(bundle(folder).text, tmp_path / "judge")
    assert behaviour(script, python=interpreter(python)) == original and original[1] == 0


@pytest.mark.parametrize("line", ["wait = 1\nprint(wait)", "for major in [1]: print(major)"])
def test_a_variable_is_not_imported_from_a_module_that_lacks_it_on_windows(line, exact):
    files = {"main.py": f"from os import *\nimport lib\n{line}", "lib.py": ""}
    built = exact(files, judge="codeforces")
    assert "import" not in built.text and not built.warnings
