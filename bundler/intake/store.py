"""Filing arrivals in the archive.

Filing only adds, one whole file or case at a time. So it never harms the user's work, and if it is
killed, filing the same arrival again completes it.
"""

import os
import shutil
from collections.abc import Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from itertools import chain, count
from pathlib import Path

import tomlkit

from bundler.archive.blank_solution import blank_solution, usual_url
from bundler.archive.borrowed import GITIGNORE, ignore_borrowed
from bundler.archive.ids import Address, guess_from_url, page_url, safe_name
from bundler.archive.metadata import FORMAT, read_metadata
from bundler.archive.new_case import CaseWriter
from bundler.archive.problem import (
    METADATA,
    PLACEHOLDER,
    SAMPLES,
    SOLUTION,
    TESTS,
    Problem,
    judge_folders,
)
from bundler.archive.root import Archive
from bundler.archive.spellings import as_spelt, spellings
from bundler.archive.statement import keep_statement, statement_path
from bundler.archive.targets import find_filed, find_problem
from bundler.base.append import append_lines
from bundler.base.diagnostics import Place, UserError
from bundler.base.files import blaming, read_clean, write_atomic, write_new
from bundler.base.locks import Subject, locked
from bundler.base.settings import read_toml
from bundler.intake.full_test_set import copy_tests, missing_tests
from bundler.intake.incoming_problem import Arrival, Sample
from bundler.intake.placing import Namesakes, name_versions
from bundler.intake.stray_markup import remove_markup

CHECKERS = [role + end for role in ("checker", "interactor") for end in (".py", ".cpp", ".c")]


@dataclass
class Receipt:
    problem: Problem
    is_new: bool
    written: list[str] = field(default_factory=list)  # names of files, other than cases
    keys: list[str] = field(default_factory=list)  # those that problem.toml gained
    cases: int = 0  # how many samples were added or completed
    tests: int = 0  # likewise, in the full test set

    @property
    def outcome(self) -> str:
        if self.is_new:
            return "new"
        return "updated" if self.written or self.cases or self.tests else "unchanged"


class Store:
    def __init__(self, archive: Archive, rehearsal: Path | None = None) -> None:
        """With a `rehearsal` folder, work on copies there and leave the archive as it is."""
        self.archive, self._rehearsal = archive, rehearsal
        self._judge_folders = {name.lower(): name for name in judge_folders(archive)}
        self._namesakes = Namesakes(lambda address: self._workplace(self._problem_at(address)))

    def file(self, arrival: Arrival) -> Receipt:
        """Add what the archive lacks. What could not be added joins `arrival.warnings`."""
        with self._locked("files"):
            receipt = self._file_all_but_tests(arrival)
        if arrival.tests:
            with self._locked("tests"):
                tests = missing_tests(folder := receipt.problem.folder / TESTS, arrival)
                if not self._rehearsal:
                    copy_tests(folder, tests)
            receipt.tests = len(tests)
        return receipt

    def _locked(self, subject: Subject) -> AbstractContextManager[None]:
        return nullcontext() if self._rehearsal else locked(self.archive.root, subject)

    def _file_all_but_tests(self, arrival: Arrival) -> Receipt:
        problem = self._locate(arrival)
        folder = self._workplace(problem)
        receipt = Receipt(problem, is_new=not os.path.isdir(folder))
        name_versions(folder, arrival, lambda: blank_solution(problem))
        files, facts = dict(arrival.files), dict(arrival.facts)
        if own := _other_checker(folder, arrival):
            message = f"{problem.name} has its own {own}, which was kept"
            arrival.warn("kept", message, "to take the one here, move that one away and repeat")
            facts = {key: value for key, value in facts.items() if not key.startswith("checker_")}
        else:
            files = arrival.checker | files
        if _is_finished_work(arrival):
            facts.setdefault("status", "solved")
        if ignore_borrowed(folder, _borrowed(problem, folder, files, arrival)):
            receipt.written.append(GITIGNORE)
        if arrival.start_solution and not spellings(folder / SOLUTION):
            files.setdefault(SOLUTION, blank_solution(problem))
        for name, content in files.items():
            if write_new(folder / name, content):
                receipt.written.append(name)
            elif (present := read_clean(folder / name)).strip() == content.strip():
                continue
            elif name == SOLUTION and present == blank_solution(problem):
                write_atomic(folder / name, content)
                receipt.written.append(name)
            else:
                message = f"{problem.name} already has a different {name}, which was kept"
                arrival.warn("kept", message, "to take this one, move that one away and repeat")
                if name == SOLUTION:
                    facts.pop("status", None)  # it spoke of the other solution
        receipt.keys = self._add_facts(as_spelt(folder / METADATA), problem, arrival, facts)
        if receipt.keys:
            receipt.written.append(METADATA)
        if arrival.statement.strip() and not statement_path(folder).exists():
            keep_statement(folder, arrival.statement)
        if not arrival.has_exact_samples:
            remove_markup(arrival)
        receipt.cases = _add_samples(folder / SAMPLES, arrival)
        return receipt

    def _locate(self, arrival: Arrival) -> Problem:
        arrival.address = self._namesakes.settle(arrival)
        address, title = arrival.address, arrival.facts.get("title")
        problem = self._problem_at(address)
        # An earlier release, which did not know the URL's form, may have made up a folder for it.
        if not problem.folder.exists() and (
            guess := guess_from_url(address.url, self.archive.judges)
        ):
            earlier = find_problem(self.archive, guess.judge, guess.id)
            if earlier and page_url(earlier) == address.url:
                return earlier
        # Some sites show a whole contest under one URL; then only titles tell problems apart.
        if address.guessed and title:
            present = read_metadata(self._workplace(problem) / METADATA).title
            if present not in ("", title):
                return self._problem_at(address._replace(id=safe_name(f"{address.id}-{title}")))
        return problem

    def _problem_at(self, address: Address) -> Problem:
        key = self._judge_folders.get(address.judge.lower(), address.judge)
        if os.path.exists(package := self.archive.solutions / key / "__init__.py"):
            message = f"'{key}' is a Python package, so it cannot hold a judge's problems"
            raise UserError.of("not-a-judge", message, place=Place(package.parent))
        present = find_filed(self.archive, key, address.id)
        return present or Problem.in_archive(self.archive, key, address.id)

    def _workplace(self, problem: Problem) -> Path:
        if not self._rehearsal:
            return problem.folder
        copy = self._rehearsal / problem.name
        if os.path.isdir(problem.folder) and not copy.exists():
            with blaming(problem.folder, "read"):
                ignore = shutil.ignore_patterns(TESTS)
                shutil.copytree(
                    problem.folder,
                    copy,
                    ignore=ignore,
                    copy_function=shutil.copy,
                    ignore_dangling_symlinks=True,
                )
        return copy

    def _add_facts(
        self, path: Path, problem: Problem, arrival: Arrival, facts: dict[str, object]
    ) -> list[str]:
        """Add the keys that problem.toml lacks, and return them."""
        facts = _with_url(arrival.address.url, facts)
        if write_new(path, _settings_text(facts)):
            return ["format", *facts]
        for stated in ({}, {"status": "solved"}) if arrival.address.url else ():
            bare = _with_url(usual_url(problem), {}) | stated
            if facts | stated != bare and read_clean(path) == _settings_text(bare).encode():
                write_atomic(path, _settings_text(facts | stated))  # its URL came from the id
                return list(facts)
        try:
            read_metadata(path)
        except UserError as error:
            arrival.warnings += [d._replace(severity="warning") for d in error.diagnostics]
            return []
        present = read_toml(path)
        for key in ("time_limit", "memory_limit", "checker_style"):
            if key in facts and present.get(key, facts[key]) != facts[key]:
                message = f"{key} is {facts[key]} here, but problem.toml's {present[key]} was kept"
                arrival.warn("kept", message)
        if "tolerance" in present:
            facts.pop("tolerance_kind", None)  # it spoke of the other tolerance
            facts.pop("relative_tolerance", None)
        if missing := {key: value for key, value in facts.items() if key not in present}:
            append_lines(path, tomlkit.dumps(missing))
        return list(missing)


def _settings_text(facts: Mapping[str, object]) -> str:
    return tomlkit.dumps({"format": FORMAT, **facts})


def _is_finished_work(arrival: Arrival) -> bool:
    code = arrival.files.get(SOLUTION)
    if not code or code == arrival.borrowed.get(SOLUTION):
        return False
    return arrival.is_finished and PLACEHOLDER.encode() not in code


def _borrowed(
    problem: Problem, folder: Path, files: dict[str, bytes], arrival: Arrival
) -> dict[str, bytes]:
    """Pick out other people's files, except where one of the user's has the name and stays."""

    def is_taken(name: str) -> bool:
        if not os.path.lexists(folder / name):
            return False
        present = read_clean(folder / name)
        return present.strip() != files[name].strip() and present != blank_solution(problem)

    # By content, as a solution may have been renamed to stand beside the user's.
    names = (name for name in files if files[name] in arrival.borrowed.values())
    return {name: files[name] for name in names if not is_taken(name)}


def _other_checker(folder: Path, arrival: Arrival) -> str | None:
    """Name the problem's checker, if the arrival brings a different one."""
    present = [name for name in CHECKERS if arrival.checker and os.path.exists(folder / name)]
    return next((n for n in present if read_clean(folder / n) != arrival.checker.get(n)), None)


def _with_url(url: str, facts: dict[str, object]) -> dict[str, object]:
    first = {"title": facts.get("title"), "url": url}
    return {key: value for key, value in first.items() if value} | facts


def _add_samples(folder: Path, arrival: Arrival) -> int:
    """Add the samples whose inputs are new, whatever names the present ones have."""
    if not arrival.samples:
        return 0
    writer = CaseWriter(folder)
    known = {_essence(read_clean(case.input)): case for case in writer.earlier_cases}
    numbers = map(str, count(1))
    added = 0
    for sample in _distinct(arrival.samples):
        if not (case := known.get(_essence(sample.input))):
            wishes = chain([safe_name(sample.name)] if sample.name else [], numbers)
            writer.add(wishes, sample.input, sample.output)
            added += 1
        elif sample.output is None:
            continue
        elif not case.answer:
            added += write_new(folder / f"{case.name}.out", sample.output)
        elif _essence(read_clean(case.answer)) != _essence(sample.output):
            message = f"{SAMPLES}/{case.answer.name} has another answer to this input, and was kept"
            arrival.warn("kept", message)
    return added


def _distinct(samples: list[Sample]) -> list[Sample]:
    """Keep one sample per input, preferring one that has an answer."""
    chosen: dict[bytes, Sample] = {}
    for sample in samples:
        key = _essence(sample.input)
        if key not in chosen or chosen[key].output is None:
            chosen[key] = sample
    return list(chosen.values())


def _essence(content: bytes) -> bytes:
    """Leave out the spaces at line ends, which one source keeps and another trims."""
    return b"\n".join(line.rstrip() for line in content.rstrip().splitlines())
