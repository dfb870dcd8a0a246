"""The snapshots of the tuning traps. Those of tests/cases are taken by test_conformance.py."""

import pytest

from bundler.base.diagnostics import UserError
from tests.pack.bundling import CASES, TRAPS, bundle
from tests.pack.snapshot import SNAPSHOTS, assert_as_in_snapshot, summary
from tests.support import write_files


def describe(folder, runtime):
    try:
        return summary(bundle(folder, "codeforces", runtime, force=True))
    except UserError as error:
        return f"refused: {error}\n"


@pytest.mark.parametrize("name", TRAPS)
def test_trap_matches_its_snapshot(name, tmp_path, monkeypatch):
    monkeypatch.chdir(write_files(tmp_path, {"main.py": TRAPS[name]["program"].encode()}))
    assert_as_in_snapshot(f"trap-{name}", describe(tmp_path, "pypy"), describe(tmp_path, "cpython"))


def test_no_snapshot_has_lost_its_program():
    programs = {*(case.name for case in CASES), *(f"trap-{name}" for name in TRAPS)}
    assert {path.stem for path in SNAPSHOTS.iterdir()} <= programs
