"""Every public name states its contract, its examples are true, and the manual is current."""

import ast
import doctest
from importlib import import_module

import pytest

from scripts import library_docs
from scripts.library_docs import LIBRARY, library_modules, public_definitions

MODULES = library_modules()


@pytest.mark.parametrize("name", MODULES)
def test_each_public_name_has_a_contract_a_complexity_and_a_true_example(name):
    assert (LIBRARY / f"{name}.py").read_bytes().isascii()
    for node in public_definitions(MODULES[name]):
        docstring = ast.get_docstring(node)
        assert "Time:" in docstring, node.name
        assert ">>>" in docstring, node.name
        if isinstance(node, ast.ClassDef):
            assert all(map(ast.get_docstring, public_definitions(node))), node.name
    assert doctest.testmod(import_module(f"cplib.{name}")).failed == 0


def test_the_manual_is_current():
    assert library_docs.main(["--check"]) == 0, "run: python scripts/library_docs.py"


def test_a_stale_manual_fails_the_check_until_it_is_written_again(tmp_path):
    page = tmp_path / "library.md"
    page.write_text("old")
    assert library_docs.main(["--check"], page) == 1
    assert page.read_text() == "old"
    assert library_docs.main([], page) == 0
    assert library_docs.main(["--check"], page) == 0
    assert "- `union(a: int, b: int) -> bool`: Join the sets" in page.read_text()
    assert page.read_text().count("- `assign(left: int, right: int, value: int)") == 3  # inherited
