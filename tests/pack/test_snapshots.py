"""The text, levers and warnings of each test program's bundle, kept as files to review.

After a change that is meant to alter them: CPKIT_TEST_UPDATE=1 pytest tests/pack/test_snapshots.py
"""

import difflib
import os
import sys
from pathlib import Path

import pytest

from bundler.diagnostics import UserError
from tests.pack.bundling import CASES, TRAPS, bundle
from tests.support import write_files

SNAPSHOTS = Path(__file__).with_name("snapshots")
PROGRAMS = {case.name: case for case in CASES if not case.name.startswith("syntax312")}
PROGRAMS |= {f"trap-{name}": trap["program"] for name, trap in TRAPS.items()}


def describe(folder, runtime):
    try:
        built = bundle(folder, "codeforces", runtime, force=True)
    except UserError as error:
        return f"refused: {error}\n"
    lines = [f"strategy: {built.strategy}", f"fast IO: {built.fast_io}"]
    lines += [f"lever: {lever}" for lever in built.levers]
    lines += [f"warning: {each.place} {each.code}: {each.message}" for each in built.warnings]
    return "\n".join([*lines, "", built.text])


@pytest.mark.skipif(sys.version_info >= (3, 12), reason="f-strings have other positions there")
@pytest.mark.parametrize("name", PROGRAMS)
def test_bundle_is_as_it_was(name, tmp_path, monkeypatch):
    folder = PROGRAMS[name]
    if isinstance(folder, str):
        folder = write_files(tmp_path, {"main.py": folder.encode()})
    monkeypatch.chdir(folder)
    pypy, cpython = describe(folder, "pypy"), describe(folder, "cpython")
    changes = difflib.unified_diff(pypy.split("\n"), cpython.split("\n"), "pypy", "cpython", n=0)
    found = pypy + "".join(f"\n{line.rstrip()}" for line in changes)
    path = SNAPSHOTS / f"{name}.txt"
    if os.environ.get("CPKIT_TEST_UPDATE"):
        path.write_bytes(found.encode())
    assert found == path.read_bytes().decode()


def test_no_snapshot_has_lost_its_program():
    assert {path.stem for path in SNAPSHOTS.iterdir()} <= PROGRAMS.keys()
