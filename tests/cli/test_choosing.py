"""Letters, the solution saved last, and more than one solution."""

import json
import os
from itertools import count

import pytest

from bundler.archive.recent_work import Saves
from bundler.archive.root import require_archive
from bundler.archive.targets import resolve_one, resolve_target
from bundler.archive.watched_targets import watched
from bundler.base.diagnostics import UsageError
from tests.support import write_files

BLANK = (
    'def main():\n    pass  # your solution goes here\n\n\nif __name__ == "__main__":\n    main()\n'
)


@pytest.fixture
def save(archive):
    """Write files under solutions/, each a second later than the one before, and long ago."""
    clock = count(10**9)

    def write(*names, text="print(1)\n"):
        for name in names:
            name = name if "." in name else f"{name}/solution.py"
            path = write_files(archive / "solutions", {name: text}) / name
            os.utime(path, (next(clock),) * 2)
        return path

    return write


def labels(text, cwd, guess="solution"):
    return [problem.label for problem in resolve_target(text, cwd, guess)]


def test_a_letter_is_in_the_contest_that_one_is_in_or_else_the_latest(archive, save):
    save("codeforces/7A", "codeforces/7B", "codeforces/70A", "atcoder/abc1_a", "atcoder/abc1_b")
    save("cses/1068")
    assert labels("A", archive) == ["atcoder/abc1_a"]
    assert labels("a", archive / "solutions/codeforces/7B") == ["codeforces/7A"]
    save("codeforces/7B")
    save("codeforces/70A/problem.toml", text="rating = 800\n")  # as `cp sync` does
    assert labels("a", archive) == ["codeforces/7A"]


def test_a_letter_never_leaves_its_contest(archive, save):
    save("codeforces/7C", "codeforces/8A", "codeforces/8F1", "codeforces/8F2")
    assert labels("f", archive) == ["codeforces/8F1", "codeforces/8F2"]
    assert labels("f2", archive) == ["codeforces/8F2"]
    with pytest.raises(UsageError, match=r"codeforces/8 has no problem C .*\n.*A, F1, F2"):
        resolve_one("c", archive)


def test_a_problem_that_is_received_again_makes_its_contest_the_latest(archive, save, cp):
    save("codeforces/7A", "codeforces/7B", "codeforces/7B/samples/1.in", "codeforces/8A")
    os.utime(archive / "solutions/codeforces/7B/samples", (0, 0))
    assert labels("a", archive) == ["codeforces/8A"]
    cp("new", "7B")
    assert labels("a", archive) == ["codeforces/7A"]


def test_submit_never_guesses(archive, save, cp):
    save("codeforces/7A", "codeforces/8A", "codeforces/8B")
    refused = cp("submit", "a", "--no-open")
    assert (refused.returncode, "the latest is 8A" in refused.stderr) == (2, True)
    assert "no-target" in cp("submit", "--no-open").stderr
    assert labels("b", archive, "nothing") == ["codeforces/8B"]
    assert labels("a", archive / "solutions/codeforces/7A", "nothing") == ["codeforces/7A"]


def test_saved_last_passes_over_helpers_modules_and_untouched_templates(archive, save):
    save("codeforces/7B", text="import util\n")
    save("codeforces/7A", "codeforces/7B/util.py", "codeforces/7B/gen.py", "cplib/new.py")
    save("codeforces/7C", text=BLANK.replace("\n", "\r\n"))
    assert labels(None, archive) == ["codeforces/7A"]
    save("codeforces/7B/fast.py")
    assert labels(None, archive) == ["codeforces/7B/fast.py"]
    assert labels(None, archive / "solutions/codeforces/7A") == ["codeforces/7A"]


def test_the_heading_names_the_choice_even_when_nothing_runs(save, cp):
    save("codeforces/7A", text="print(")
    assert cp("test").stdout.startswith("codeforces/7A (saved last)")
    assert cp("test", "a").stdout.startswith("codeforces/7A (the latest contest)")


def test_a_watch_covers_problems_that_arrive_later(archive, save, monkeypatch):
    monkeypatch.setattr("bundler.archive.recent_work._REST", 0)
    first, saves = watched("8", archive)
    assert first is None
    save("codeforces/8A", "codeforces/8B", text=BLANK)
    save("codeforces/80A")
    assert saves.poll(None) is None
    path = save("codeforces/8B")
    assert (saves.poll(None), saves.poll(None)) == (path, None)
    assert watched("8B", archive)[1] is None
    first, saves = watched("codeforces/8", archive)
    assert (first.id, isinstance(saves, Saves)) == ("8B", True)
    with pytest.raises(UsageError):
        watched("nonsense", archive)


def test_between_full_looks_a_watch_still_sees_the_recent_problems(archive, save, monkeypatch):
    monkeypatch.setattr("bundler.archive.recent_work._REST", 10**9)
    save("codeforces/8A", "codeforces/8B")
    saves = Saves(require_archive(archive))
    assert save("codeforces/8A/fast.py") == saves.poll(None)


def test_another_solution_has_the_problems_judge_and_a_bundle_of_its_own(archive, problem, cp):
    for name in ("codeforces/1A", "codeforces/1B"):
        problem({"fast.py": f"print(2 * int(input()))  # {name}\n"}, name)
    built = json.loads(cp("build", "solutions/codeforces/1A/fast.py", "--json").stdout)
    assert (built["judge"], built["runtime"]) == ("codeforces", "cpython")
    assert cp("test", "1B/fast").stdout.startswith("codeforces/1B/fast.py")
    bundles = sorted((archive / "dist/codeforces").glob("*.py"))
    assert [path.name for path in bundles] == ["1A.fast.py", "1B.fast.py"]
    assert "# codeforces/1A" in bundles[0].read_text()


def test_check_names_stale_and_orphaned_bundles(archive, problem, cp):
    folder = problem({"fast.py": "print(1)\n", "old.py": "print(1)\n"})
    for arguments in (["1A"], ["1A/fast"], ["1A/old"], ["1A", "--judge", "atcoder"]):
        cp("build", *arguments)
    write_files(archive / "dist", {"codeforces/2B.py": "", "cses/1A.py": "", "generic/a.py": ""})
    (folder / "old.py").unlink()
    checked = cp("build", "--all", "--check")
    named = [line.partition(":")[0] for line in checked.stderr.splitlines() if "[orphan]" in line]
    assert named == ["dist/codeforces/1A.old.py", "dist/codeforces/2B.py", "dist/cses/1A.py"]
    assert checked.returncode == 0
    (folder / "fast.py").write_text("print(2)\n")
    assert "cp build codeforces/1A/fast.py" in cp("build", "--all", "--check").stderr
