"""Warnings that a run checks less than its author may think."""

import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from bundler.archive.cases import find_cases, nested_folders
from bundler.archive.problem import METADATA, SAMPLES, TESTS, Problem
from bundler.base.diagnostics import Diagnostic, Place, did_you_mean
from bundler.base.inputs import listing
from bundler.workflow.build import Build
from bundler.workflow.helper_programs import (
    Role,
    helper_file,
    helper_files,
    is_executable,
    is_python,
)
from bundler.workflow.setup import script_of

_MOST_NAMED = 5
_CASE_WORDS = {"in", "input", "out", "output", "ans", "answer", "a", "expected", "exp", "ok", "res"}
_ROLE_WORDS: dict[Role, tuple[str, ...]] = {
    "checker": ("checker", "check", "chk", "scorer", "spj"),
    "interactor": ("interactor", "interact", "interactive"),
    "brute": ("brute", "bruteforce", "naive", "slow", "stupid", "bf"),
    "gen": ("gen", "generator", "generate"),
}
_NOT_PROGRAMS = (".h", ".hpp", ".md", ".toml", ".in", ".out", ".ans", ".log", ".o", ".pyc", "~")


def warnings_for_test(build: Build, full: bool = False) -> tuple[Diagnostic, ...]:
    problem = build.problem
    folders = [problem.folder / SAMPLES]
    if full:
        folders += nested_folders(problem.folder / TESTS)
    return _allowed(problem, [*_unused_cases(folders), *_about_judging(build)])


def warnings_for_stress(build: Build) -> tuple[Diagnostic, ...]:
    problem = build.problem
    found = [*_about_judging(build), *unused_helpers(build, "gen")]
    if not helper_file(problem, "interactor"):
        found += unused_helpers(build, "brute")
    elif brute := helper_file(problem, "brute"):
        found.append(_unused(brute, "the interactor judges, so this brute force is not used"))
    return _allowed(problem, found)


def _about_judging(build: Build) -> Iterator[Diagnostic]:
    yield from unused_helpers(build, "checker")
    yield from unused_helpers(build, "interactor")
    if (tolerance := build.problem.metadata.tolerance or 0) >= 1:
        message = f"a tolerance of {tolerance:g} is so large that wrong numbers will pass"
        hint = f"did you mean {1 / tolerance:g}?" if tolerance > 1 else "1e-6 is usual"
        place = Place(build.problem.folder / METADATA)
        yield Diagnostic("large-tolerance", message, hint, place, "warning")


def _unused_cases(folders: Sequence[Path]) -> Iterator[Diagnostic]:
    unused: list[Path] = []
    for folder in folders:
        used = {path for case in find_cases(folder) for path in case.files}
        others = (path for path in listing(folder) if path not in used and not path.is_dir())
        unused += (path for path in others if _CASE_WORDS.intersection(_words(path.name)))
    hint = "a case is NAME.in, with NAME.out or NAME.ans beside it"
    for path in unused[:_MOST_NAMED]:
        yield _unused(path, "this looks like part of a case, but no case uses it", hint)
    if rest := unused[_MOST_NAMED:]:
        yield _unused(rest[0], f"this is the first of {len(rest)} more that no case uses")


def unused_helpers(build: Build, role: Role) -> Iterator[Diagnostic]:
    if files := helper_files(build.problem, role):
        for path in files[1:]:
            # An executable beside C++ source was made from it.
            if not is_executable(path) or is_python(files[0]):
                yield _unused(path, f"{files[0].name} is used, and this is not", "keep only one")
        return
    hint = f"the name must be {role}.py, {role}.cpp or, for an executable, {role}"
    for path in sorted(build.problem.folder.iterdir()):
        if _looks_like(path, role) and path not in (
            build.problem.solution,
            *script_of(build).sources,
        ):
            yield _unused(path, "by its name this is a helper, but it is not used", hint)


def _looks_like(path: Path, role: Role) -> bool:
    name = path.name.lower()
    if name.startswith((".", "#")) or name.endswith(_NOT_PROGRAMS) or not path.is_file():
        return False
    stem = name.partition(".")[0]
    is_typo = sorted(stem) == sorted(role) or (stem[:2] == role[:2] and did_you_mean(stem, [role]))
    return bool(is_typo) or any(word in _ROLE_WORDS[role] for word in _words(stem))


def _words(name: str) -> list[str]:
    return re.findall("[a-z]+", name.lower())


def _unused(path: Path, message: str, hint: str = "") -> Diagnostic:
    return Diagnostic("unused-file", message, hint, Place(path), "warning")


def _allowed(problem: Problem, warnings: Iterable[Diagnostic]) -> tuple[Diagnostic, ...]:
    silenced = (*(problem.archive.config.allow if problem.archive else ()), *problem.metadata.allow)
    return tuple(warning for warning in warnings if warning.code not in silenced)
