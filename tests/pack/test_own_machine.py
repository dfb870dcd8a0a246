"""Files, modules and folders that the author's machine has, and the judge's has not."""

import json

import pytest

from bundler.base.diagnostics import UserError
from tests.pack.bundling import alone, behaviour, bundle
from tests.support import write_files

SWITCH = "sys.stdin = open('in.txt')"
SURE = [
    "{}",
    "LOCAL = True\nif LOCAL: {}",
    "DEBUG = 1\nif DEBUG == 1: {}",
    "ONLINE = 0\nif ONLINE: pass\nelse: {}",
    "LOCAL = True\nif LOCAL or len(sys.argv) > 1: {}",
    "def setup(): {}\nif __name__ == '__main__': setup()",
    "try: {}\nexcept ValueError: pass",
    "open(file='in.txt')",
]
UNSURE = [
    "table = None\ndef load():\n global table\n if not table: table = open('in.txt')\nload()",
    "if not os.environ.get('ONLINE_JUDGE'): {}",
    "if not os.getenv('SUBMITTED'): {}",
    "if os.path.exists('other.txt'): pass\nelse: {}",
    "if __debug__: {}",
    "if os.name == 'nt': {}",
    "ON_WINDOWS = sys.platform == 'win32'\nif ON_WINDOWS: {}",
    "try:\n import absent\n {}\nexcept ImportError: pass",
    "def main(): {}\ntry: main()\nexcept: pass",
    "def load(name): return open(name)\nload('in.txt')",
    "def load(name='in.txt'): return open(name)\nload()",
    "def load(stem): return open(stem + '.txt')\ndef read(x): return load(x)\nread(x='in')",
    "class T:\n def __init__(s, p): s.p = p\n def load(s): open(s.p)\nT('in.txt').load()",
]
GUARDED = [
    "if os.path.exists('in.txt'): {}",
    "if len(sys.argv) > 1: {}",
    "if sys.platform == 'darwin': {}",
    "if 'Users' in __file__: {}",
    "LOCAL = DEBUG = False\nif LOCAL or DEBUG: {}",
    "MODE = 'judge'\nif MODE == 'file': {}",
    "try: {}\nexcept: pass",
    "def setup(): {}\ntry: setup()\nexcept FileNotFoundError: pass",
    "def setup():\n if not os.path.isfile('in.txt'): return\n {}\nsetup()",
    "def load(name): return open(name)\nif os.path.exists('in.txt'): load('in.txt')",
    "def load(name): return os.path.exists(name) and open(name)\nload('in.txt')",
    "def load(name): return open(name)\nload(0)\nprint('in.txt')",
    "def save(name): return open(name, 'w')\nsave('in.txt')",
    "def is_local(): return sys.stdin.isatty()\nif is_local(): {}",
]
DEBUGGED = {
    "main.py": "try:\n from mydebug import show\nexcept ImportError:\n show = id\nshow(1)",
    "mydebug.py": "show = print",
}


def on_judge(built, tmp_path):
    return behaviour(alone(built.text, tmp_path / "judge"))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        *((text, ["error"]) for text in SURE),
        *((text, ["warning"]) for text in UNSURE),
        *((text, []) for text in GUARDED),
    ],
)
def test_a_read_of_a_local_file(text, expected, tmp_path):
    write_files(tmp_path, {"main.py": "import os, sys\n" + text.format(SWITCH), "in.txt": ""})
    try:
        found = bundle(tmp_path, "codeforces").warnings
    except UserError as error:
        found = error.diagnostics
    assert [(each.code, each.severity) for each in found] == [("data-file", s) for s in expected]


def test_a_file_that_a_library_is_asked_to_read(tmp_path):
    lib = "from pathlib import Path\ndef load(name): return Path(name).read_text()"
    main = "from lib import load as read\nprint(read('rows.txt'))"
    write_files(tmp_path, {"main.py": main, "lib.py": lib, "rows.txt": "a"})
    (warning,) = bundle(tmp_path).warnings
    assert (warning.code, warning.place.path.name, warning.place.line) == (
        "data-file",
        "main.py",
        2,
    )


def test_a_table_that_a_library_loads_on_first_use(tmp_path):
    lib = """
        from pathlib import Path
        rows = []
        def row(i):
            if not rows:
                rows.extend(Path(__file__).with_name("rows.txt").read_text().split())
            return rows[i]
    """
    write_files(tmp_path, {"main.py": "import lib\nlib.row(0)", "lib.py": lib, "rows.txt": "a"})
    (warning,) = bundle(tmp_path).warnings
    assert (warning.code, warning.place.path.name) == ("data-file", "lib.py")


@pytest.mark.parametrize(
    "main",
    [
        "import sys\nif sys.stdin.isatty(): import absent",
        "import os\nif 'LOCAL' in os.environ: __import__('absent')",
        "def load(): import absent\ntry: load()\nexcept ImportError: print('none')",
    ],
)
def test_a_guarded_import_may_be_missing(main, exact):
    assert exact({"main.py": main}, judge="cses").warnings == ()


def test_an_optional_import_of_ones_own_module_warns(exact):
    (warning,) = exact(DEBUGGED).warnings
    assert (warning.code, warning.place.line) == ("optional-import", 2)
    assert 'local_only = ["mydebug"]' in warning.hint


@pytest.mark.parametrize("strategy", [None, "modules"])
def test_local_only_leaves_a_module_out(strategy, tmp_path):
    files = {"main.py": "import lib", "lib.py": DEBUGGED["main.py"], "mydebug/__init__.py": "1/0"}
    built = bundle(write_files(tmp_path, files), "cses", local_only=["mydebug"], strategy=strategy)
    assert (on_judge(built, tmp_path), built.warnings) == ((b"", 0), ())


@pytest.mark.parametrize("main", ["import mydebug", "from mydebug.tools import show"])
def test_local_only_refuses_an_import_that_is_needed(main, refused):
    assert refused({**DEBUGGED, "main.py": main}, local_only=["mydebug"]).code == "local-only"


@pytest.mark.parametrize("settings", ["pyproject.toml", "solutions/cses/1/problem.toml"])
def test_local_only_is_a_setting(settings, cpkit, archive):
    heading = "[tool.cpkit]\n" if settings == "pyproject.toml" else ""
    files = {
        "solutions/cses/1/solution.py": DEBUGGED["main.py"],
        "solutions/mydebug.py": DEBUGGED["mydebug.py"],
        settings: f'{heading}local_only = ["mydebug"]',
    }
    write_files(archive, files)
    assert json.loads(cpkit("build", "cses/1", "--json").stdout)["warnings"] == []
    assert behaviour(archive / "dist/cses/1.py") == (b"", 0)


@pytest.mark.parametrize("line", ["from rich import print", "import rich.pretty", "import yaml"])
def test_cpkits_own_dependencies_are_no_optional_import(line, tmp_path):
    write_files(tmp_path, {"main.py": f"try: {line}\nexcept ImportError: print('absent')"})
    built = bundle(tmp_path, "codeforces")
    assert line in built.text and built.size < 300 and not built.warnings


def test_a_package_of_the_judges_needs_no_local_copy(tmp_path):
    write_files(tmp_path, {"main.py": "from numba import njit\nprint(njit)"})
    built = bundle(tmp_path, "atcoder", "cpython")
    assert "from numba import njit" in built.text and not built.warnings


@pytest.mark.parametrize(
    "edit",
    [
        "parts = Path(__file__).resolve().parts\n"
        "sys.path.append('/'.join(parts[: parts.index('program') + 1]))",
        "root = next(p for p in Path(__file__).resolve().parents if p.name == 'program')\n"
        "if str(root) not in sys.path: sys.path.insert(0, str(root))",
        "here = os.path.abspath(__file__)\nsys.path += [here[: here.index('program')]]",
    ],
)
def test_a_path_edit_that_would_fail_on_the_judge_is_left_out(edit, exact):
    main = f"import os, sys\nfrom pathlib import Path\n{edit}\nimport lib\nprint(lib.x)"
    built = exact({"main.py": main, "lib.py": "x = 1"})
    assert "__file__" not in built.text
    assert [warning.code for warning in built.warnings] == ["computed-path"]


@pytest.mark.parametrize(
    "lib",
    [
        "x = ['a', 'b']\nsys.path.append(x.pop())",
        "rest = (c for c in 'ab')\nsys.path.append(next(rest))\nx = list(rest)",
        "sys.path.append(os.environ.setdefault('X', 'a'))\nx = os.environ.get('X')",
        "sys.path.append(x := 'ab'[:1])",
        "x = 'ab'[:1]\nsys.path.append(x)",
    ],
)
def test_what_else_a_path_edit_does_still_happens(lib, exact):
    assert exact({"main.py": "import lib\nprint(lib.x)", "lib.py": f"import os, sys\n{lib}"})
