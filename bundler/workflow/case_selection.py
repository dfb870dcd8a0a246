"""Which of a problem's cases a test runs."""

import posixpath
import re
from collections.abc import Sequence

from bundler.archive.cases import Case
from bundler.archive.problem import SAMPLES, TESTS, Problem
from bundler.archive.spellings import as_spelt
from bundler.base.diagnostics import Place, UsageError, UserError, did_you_mean
from bundler.base.files import read_clean
from bundler.base.inputs import note


def select_cases(problem: Problem, names: Sequence[str], full: bool) -> list[Case]:
    """Return the named cases, or all. There is at least one, and each has at most one answer."""
    more = problem.full_set() if full else []
    if full and not more:
        hint = f"import the problem's package, or save NAME.in and NAME.out files in {TESTS}/"
        place = Place(problem.folder / TESTS)
        raise UserError.of("no-full-set", "there is no full test set", hint, place)
    cases = problem.cases() + more
    if names:
        chosen = {case for name in names for case in _named(name, cases, problem)}
        cases = [case for case in cases if case in chosen]
    if not cases:
        hint = "paste one with `cp add`, or save 1.in and 1.out there"
        if problem.full_set():
            hint = f"--full runs those in {TESTS}/"
        folder = as_spelt(problem.folder / SAMPLES)
        raise UserError.of("no-cases", "there are no cases to run", hint, Place(folder))
    for case in cases:
        note(*case.files)
        _require_one_answer(case)
    return cases


def select_case(problem: Problem, name: str) -> Case:
    """Return one sample, or else one case of the full test set."""
    samples = problem.cases()
    is_sample = any(_is_named(case, name) for case in samples)
    first, *others = _named(name, samples + ([] if is_sample else problem.full_set()), problem)
    if others:
        message, hint = f"'{name}' names {len(others) + 1} cases", f"name one, such as {first.name}"
        raise UsageError.of("ambiguous-case", message, hint)
    return first


def _named(name: str, cases: Sequence[Case], problem: Problem) -> list[Case]:
    exact = [case for case in cases if case.name == name]
    if found := exact or [case for case in cases if _is_named(case, name)]:
        return found
    known = [case.name for case in cases]
    hint = did_you_mean(name, known) or f"the cases are: {', '.join(known[:20]) or 'none'}"
    if any(_is_named(case, name) for case in problem.full_set()):
        hint = "it is in the full test set: add --full"
    raise UsageError.of("unknown-case", f"there is no case '{name}'", hint)


def _is_named(case: Case, name: str) -> bool:
    """tests/secret/3 answers to `3`, `secret/3`, `secret` and the path of its input file."""
    path = f"/{case.name}/" if "/" in case.name else f"/{SAMPLES}/{case.name}/"
    name = re.sub(r"(?i)\.in(\.txt)?$", "", posixpath.normpath(name.replace("\\", "/")))
    return f"/{name}/" in path or f"/{name}/".endswith(path)


def _require_one_answer(case: Case) -> None:
    first, second = case.answer, case.second_answer
    if first and second and read_clean(first).split() != read_clean(second).split():
        message = f"it differs from {second.name}, and either could be the answer"
        raise UserError.of("two-answers", message, "delete the wrong one", Place(first))
