"""Imports point one way, as docs/architecture.md says."""

import ast

import pytest

from tests.support import ROOT

LAYERS = {"archive", "cli", "grade", "intake", "pack", "workflow"}
MAY_IMPORT = {
    "pack": set(),
    "grade": set(),
    "archive": set(),
    "intake": {"archive"},
    "workflow": {"archive", "grade", "pack"},
}


@pytest.mark.parametrize("layer", MAY_IMPORT)
def test_a_layer_imports_only_those_below_it(layer):
    files = list((ROOT / "bundler" / layer).rglob("*.py"))
    nodes = [node for file in files for node in ast.walk(ast.parse(file.read_bytes()))]
    froms = [node for node in nodes if isinstance(node, ast.ImportFrom)]
    imported = {f"{node.module}.{alias.name}" for node in froms for alias in node.names}
    used = {name.split(".")[1] for name in imported if name.startswith("bundler.")}
    assert files and used & LAYERS <= MAY_IMPORT[layer] | {layer}
