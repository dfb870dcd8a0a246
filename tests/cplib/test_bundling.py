"""Each public name, bundled alone with its docstring's example as the solution."""

import ast
import doctest
import re
import sys

import pytest

from bundler.archive.problem import Problem
from bundler.workflow.build import Build, BuildOptions
from scripts.library_docs import library_modules, public_definitions
from tests.support import run_python

pytestmark = pytest.mark.slow

MODULES = library_modules()
RUN_ALL = """\
import glob, runpy
for path in sorted(glob.glob("cplib.*.py")):
    print(path)
    runpy.run_path(path, run_name="__main__")
"""


def example(module, node):
    """Turn a doctest into a program, and return it with what it must print."""
    code, output = [], ""
    for step in doctest.DocTestParser().get_examples(ast.get_docstring(node)):
        code.append(f"print(repr(({step.source.strip()})))\n" if step.want else step.source)
        output += step.want
    used = sorted(set(re.findall(r"\w+", "".join(code))) & bound_names(MODULES[module]))
    return f"from cplib.{module} import {', '.join(used)}\n{''.join(code)}", output


def bound_names(tree):
    names = {node.name for node in tree.body if isinstance(node, ast.FunctionDef | ast.ClassDef)}
    targets = [target for node in tree.body for target in getattr(node, "targets", ())]
    return names | {target.id for target in targets if isinstance(target, ast.Name)}


def read_names(tree):
    names = [node for node in ast.walk(tree) if isinstance(node, ast.Name)]
    return {name.id for name in names if isinstance(name.ctx, ast.Load)}


@pytest.fixture(scope="module")
def bundles(tmp_path_factory):
    """Map "cplib.dsu.DSU", ... to its bundle and its expected output."""
    folder = tmp_path_factory.mktemp("examples")
    built = {}
    for module, tree in MODULES.items():
        for node in public_definitions(tree):
            code, output = example(module, node)
            solution = folder / f"example_{len(built)}.py"
            solution.write_text(code)
            build = Build(Problem.from_file(solution), BuildOptions(fast_io=False))
            built[f"cplib.{module}.{node.name}"] = build.bundle, output
    return dict(sorted(built.items()))


def test_every_public_name_comes_out_flat_with_nothing_unrelated(bundles):
    for name, (bundle, _) in bundles.items():
        assert (bundle.strategy, bundle.warnings) == ("flat", ()), name
        tree = ast.parse(bundle.text)
        imports = [node for node in tree.body if isinstance(node, ast.Import | ast.ImportFrom)]
        imported = {alias.asname or alias.name for node in imports for alias in node.names}
        assert not (bound_names(tree) | imported) - read_names(tree), name
        assert not re.search(r'typing|__future__|"""', bundle.text), name


@pytest.mark.parametrize("python", ["pypy", "3.8", f"3.{sys.version_info.minor}"])
def test_every_bundle_prints_what_its_example_says(bundles, python, interpreter, tmp_path):
    for name, (bundle, _) in bundles.items():
        (tmp_path / f"{name}.py").write_text(bundle.text)
    (tmp_path / "run_all.py").write_text(RUN_ALL)
    run = run_python(interpreter(python), tmp_path / "run_all.py", text=True, stdin="")
    assert run.stderr == ""
    assert run.stdout == "".join(f"{name}.py\n{output}" for name, (_, output) in bundles.items())
