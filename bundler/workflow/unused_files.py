"""Files that look as if they were meant for a test, which does not use them."""

import re
from collections.abc import Iterator
from pathlib import Path

from bundler.archive.cases import find_cases, has_cases, nested_folders
from bundler.archive.problem import SAMPLES, TESTS, Problem
from bundler.archive.spellings import spellings
from bundler.base.diagnostics import Diagnostic, Place, did_you_mean
from bundler.base.inputs import listing
from bundler.workflow.build import Build
from bundler.workflow.helper_programs import (
    Role,
    helper_files,
    is_executable,
    is_python,
)
from bundler.workflow.setup import script_of

_MOST_NAMED = 5
_LIKE_CASE_FOLDER = "sample|test|examples?|cases|test_?cases"
_NOT_DATA = (".bak", ".orig", ".old", ".md", ".py", ".zip", ".png", ".pdf")
_INPUT_WORDS = {"in", "inp", "input"}
_ANSWER_WORDS = {"out", "output", "ans", "answer", "a", "expected", "exp", "ok", "res"}
_ROLE_WORDS: dict[Role, tuple[str, ...]] = {
    "checker": ("checker", "check", "chk", "scorer", "spj"),
    "interactor": ("interactor", "interact", "interactive"),
    "brute": ("brute", "bruteforce", "naive", "slow", "stupid", "bf"),
    "gen": ("gen", "generator", "generate"),
}
_NOT_PROGRAMS = (".h", ".hpp", ".md", ".toml", ".in", ".out", ".ans", ".log", ".o", ".pyc", "~")


def unused_cases(problem: Problem, full: bool) -> Iterator[Diagnostic]:
    """An input that is not run, or an answer that some case may lack, is an error."""
    tops = [top for name in [SAMPLES, *[TESTS] * full] for top in spellings(problem.folder / name)]
    found = [each for top in tops for folder in nested_folders(top) for each in _strays(folder)]
    found.sort(key=lambda each: each.severity != "error")
    yield from found[:_MOST_NAMED]
    if rest := found[_MOST_NAMED:]:
        message = f"this is the first of {len(rest)} more that no case uses"
        yield rest[0]._replace(message=message, hint="")
    for folder in listing(problem.folder, _LIKE_CASE_FOLDER):
        if has_cases(folder):
            yield unused(folder, "the cases in here are not run", f"move them into {SAMPLES}/")


def _strays(folder: Path) -> Iterator[Diagnostic]:
    cases = find_cases(folder)
    used = {path for case in cases for path in case.files}
    lacks_answer = any(case.answer is None for case in cases)
    hint = "a case is NAME.in, with NAME.out or NAME.ans beside it"
    for path in listing(folder):
        if path in used or path.is_dir():
            continue
        if words := (_INPUT_WORDS | _ANSWER_WORDS).intersection(_words(path.name)):
            stray = unused(path, "this looks like part of a case, but no case uses it", hint)
            is_missed = lacks_answer or words & _INPUT_WORDS
            is_data = not path.name.lower().endswith(_NOT_DATA)
            yield stray._replace(severity="error") if is_missed and is_data else stray


def unused_helpers(build: Build, role: Role) -> Iterator[Diagnostic]:
    if files := helper_files(build.problem, role):
        for path in files[1:]:
            # An executable beside C++ source was made from it.
            if not is_executable(path) or is_python(files[0]):
                yield unused(path, f"{files[0].name} is used, and this is not", "keep only one")
        return
    hint = f"the name must be {role}.py, {role}.cpp or, for an executable, {role}"
    for path in sorted(build.problem.folder.iterdir()):
        if _looks_like(path, role) and path not in (
            build.problem.solution,
            *script_of(build).sources,
        ):
            yield unused(path, "by its name this is a helper, but it is not used", hint)


def _looks_like(path: Path, role: Role) -> bool:
    name = path.name.lower()
    if name.startswith((".", "#")) or name.endswith(_NOT_PROGRAMS) or not path.is_file():
        return False
    stem = name.partition(".")[0]
    is_typo = sorted(stem) == sorted(role) or (stem[:2] == role[:2] and did_you_mean(stem, [role]))
    return bool(is_typo) or any(word in _ROLE_WORDS[role] for word in _words(stem))


def _words(name: str) -> list[str]:
    return re.findall("[a-z]+", name.lower())


def unused(path: Path, message: str, hint: str = "") -> Diagnostic:
    return Diagnostic("unused-file", message, hint, Place(path), "warning")
