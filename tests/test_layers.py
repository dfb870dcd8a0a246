"""Imports point one way, as docs/architecture.md says."""

import ast
import subprocess
import sys
from functools import cache
from graphlib import TopologicalSorter
from importlib.util import resolve_name

import pytest

from tests.support import ROOT

# Under bundler/, a folder may import these other folders, and any of the loose files.
MAY_IMPORT = {
    "pack": set(),
    "grade": set(),
    "archive": set(),
    "draft": {"grade"},
    "intake": {"archive"},
    "workflow": {"archive", "draft", "grade", "pack"},
    "submit": {"archive", "intake", "workflow"},
    "cli": {"archive", "draft", "grade", "intake", "pack", "submit", "workflow"},
}
ENTRY_POINTS = {"__main__", "pytest_plugin"}
# The same under bundler/pack/.
SHARED = {"text", "stdlib", "facts"}
STAGE_MAY_IMPORT = {
    "text": set(),
    "stdlib": {"text"},
    "facts": {"text", "stdlib"},
    "scan": SHARED,
    "trim": {*SHARED, "scan"},
    "link": {*SHARED, "scan"},
    "flat": {*SHARED, "scan", "link"},
    "tune": SHARED,
    "gate": {*SHARED, "scan", "trim", "link"},
    "emit": {*SHARED, "scan"},
}


@cache
def imports():
    """Map each module under bundler/ to those of them that it imports, in any way or place."""
    files = {}
    for file in (ROOT / "bundler").rglob("*.py"):
        name = ".".join(file.relative_to(ROOT).with_suffix("").parts)
        files[name.removesuffix(".__init__")] = file
    return {name: set(imported_by(file, files)) & files.keys() for name, file in files.items()}


def imported_by(file, modules):
    package = ".".join(file.parent.relative_to(ROOT).parts)
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            origin = resolve_name("." * node.level + (node.module or ""), package)
            for alias in node.names:
                submodule = f"{origin}.{alias.name}"
                yield submodule if submodule in modules else origin


def part_of(package, module):
    """Return "gate" for the package "bundler.pack" and the module "bundler.pack.gate.syntax"."""
    is_inside = module.startswith(f"{package}.")
    return module.removeprefix(f"{package}.").partition(".")[0] if is_inside else None


@pytest.mark.parametrize(
    ("package", "allowed"), [("bundler", MAY_IMPORT), ("bundler.pack", STAGE_MAY_IMPORT)]
)
def test_a_folder_imports_only_those_below_it(package, allowed):
    folders = {file.parent.name for file in ROOT.joinpath(*package.split(".")).glob("*/*.py")}
    assert folders <= allowed.keys()
    wrong = [
        f"{module} imports {imported}"
        for module in imports()
        if (folder := part_of(package, module)) in folders
        for imported in imports()[module]
        if part_of(package, imported) in folders - allowed[folder] - {folder}
    ]
    assert wrong == []


def test_the_shared_files_import_no_layer():
    for module, imported in imports().items():
        if part_of("bundler", module) not in MAY_IMPORT.keys() | ENTRY_POINTS:
            assert not {part_of("bundler", each) for each in imported} & MAY_IMPORT.keys(), module


def test_the_bundler_has_no_import_cycle():
    inside = {
        name: found for name, found in imports().items() if part_of("bundler", name) == "pack"
    }
    order = list(TopologicalSorter(inside).static_order())  # raises CycleError
    assert order.index("bundler.pack.text.source") < order.index("bundler.pack.pipeline")


def test_the_scan_that_a_cached_build_makes_loads_no_facts():
    code = "import sys, bundler.workflow.build; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True, cwd=ROOT).split()
    assert "bundler.pack.scan.scanner" in loaded and "bundler.pack.facts" not in loaded
