"""The bundles in an archive's dist/, held against its problems."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from bundler.archive.problem import Problem
from bundler.archive.root import Archive
from bundler.base.files import read_clean
from bundler.base.judges import GENERIC

_SUFFIXES = (".py", ".cpp")


def solutions_of(problem: Problem) -> list[Problem]:
    """List a problem, and then each other Python file of its folder as its solution."""
    others = sorted(set(problem.folder.glob("*.py")) - {problem.solution})
    return [problem, *(replace(problem, solution=path) for path in others)]


def built_suffixes(archive: Archive, judge_key: str, solution: Problem) -> set[str]:
    """Tell in which languages a solution has a bundle."""
    path = archive.dist / judge_key.lower() / solution.bundle_name
    return {suffix for suffix in _SUFFIXES if path.with_suffix(suffix).exists()}


def orphans(archive: Archive, solutions: Sequence[Problem]) -> Iterator[Path]:
    """Find the bundles of solutions that are gone. A lone file's cannot be told."""
    owners: dict[str, list[Problem]] = {}
    for each in solutions:
        owners.setdefault(each.bundle_name.lower(), []).append(each)
    for path in sorted(path for suffix in _SUFFIXES for path in archive.dist.glob(f"*/*{suffix}")):
        key = path.parent.name
        if key != GENERIC and not any(
            each.judge.key == key or _is_built_from(path, each)
            for each in owners.get(path.with_suffix(".py").name.lower(), ())
        ):
            yield path


def _is_built_from(bundle: Path, problem: Problem) -> bool:
    """With --judge, a bundle goes to the other judge's folder, and its header names its own."""
    return f"{problem.judge.name} {problem.id}".encode() in read_clean(bundle)
