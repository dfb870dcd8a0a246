"""Imports point one way, as docs/architecture.md says."""

import ast
import subprocess
import sys
from functools import cache
from graphlib import TopologicalSorter
from importlib.util import resolve_name

import pytest

from tests.support import ROOT

# Under bundler/, a folder may import these other folders, and `base`.
MAY_IMPORT = {
    "base": set(),
    "program": set(),
    "tune": {"program"},
    "gate": {"program"},
    "native": {"program"},
    "pack": {"program", "tune", "gate", "native"},
    "run": set(),
    "grade": {"run"},
    "generate": {"run", "grade"},
    "archive": set(),
    "site": {"archive"},
    "intake": {"archive"},
    "workflow": {"program", "tune", "gate", "pack", "run", "grade", "generate", "archive"},
    "submit": {"archive", "intake", "workflow"},
}
MAY_IMPORT["cli"] = set(MAY_IMPORT)
# The same one level down.
PROGRAM_MAY_IMPORT = {
    "text": set(),
    "stdlib": {"text"},
    "proofs": {"text", "stdlib"},
    "estimates": {"text", "stdlib", "proofs"},
}
PACK_MAY_IMPORT = {
    "scan": set(),
    "trim": {"scan"},
    "link": {"scan", "trim"},
    "flat": {"scan", "link"},
    "checks": {"scan", "link"},
    "emit": {"scan"},
    "cpp": {"emit"},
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
    """Return "link" for the package "bundler.pack" and the module "bundler.pack.link.shake"."""
    is_inside = module.startswith(f"{package}.")
    return module.removeprefix(f"{package}.").partition(".")[0] if is_inside else None


@pytest.mark.parametrize(
    ("package", "allowed"),
    [
        ("bundler", MAY_IMPORT),
        ("bundler.program", PROGRAM_MAY_IMPORT),
        ("bundler.pack", PACK_MAY_IMPORT),
    ],
)
def test_a_folder_imports_only_those_below_it(package, allowed):
    folders = {file.parent.name for file in ROOT.joinpath(*package.split(".")).glob("*/*.py")}
    assert folders <= allowed.keys()
    wrong = [
        f"{module} imports {imported}"
        for module in imports()
        if (folder := part_of(package, module)) in folders
        for imported in imports()[module]
        if part_of(package, imported) in folders - allowed[folder] - {folder, "base"}
    ]
    assert wrong == []


def test_no_proof_reaches_an_estimate_through_facts():
    files = list((ROOT / "bundler/program/proofs").rglob("*.py"))
    assert files and [file.name for file in files if ".estimated" in file.read_text()] == []


def test_there_is_no_import_cycle():
    order = list(TopologicalSorter(imports()).static_order())  # raises CycleError
    assert order.index("bundler.program.text.source") < order.index("bundler.pack.pipeline")


def test_the_scan_that_a_cached_build_makes_loads_no_facts():
    code = "import sys, bundler.workflow.build; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True, cwd=ROOT).split()
    assert "bundler.pack.scan.scanner" in loaded and "bundler.program.facts" not in loaded
