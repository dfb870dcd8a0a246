"""A problem: a folder under solutions/<judge>/, or a lone Python file anywhere."""

import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from bundler.archive.cases import Case, find_cases_beside, find_nested_cases, has_cases, natural_key
from bundler.archive.metadata import Metadata, ShownStatus, read_metadata
from bundler.archive.root import Archive, find_archive
from bundler.archive.spellings import as_spelt, spellings
from bundler.base.cache import Cache, user_cache
from bundler.base.diagnostics import Place, UserError
from bundler.base.files import read_clean
from bundler.base.inputs import is_file, note
from bundler.base.judges import GENERIC, Judge, load_judges
from bundler.base.settings import read_toml

if TYPE_CHECKING:
    from bundler.archive.verdicts import Submission

SOLUTION = "solution.py"
METADATA = "problem.toml"
NOTES = "notes.md"
SAMPLES = "samples"
TESTS = "tests"  # the full test set
PLACEHOLDER = "pass  # your solution goes here"  # the line that a new solution starts with


@dataclass(frozen=True)
class Problem:
    judge_key: str
    id: str
    solution: Path  # may not exist yet
    archive: Archive | None
    chosen_as: str = field(default="", compare=False)  # if it was not named: "saved last"

    @classmethod
    def in_archive(cls, archive: Archive, judge_key: str, id: str) -> "Problem":
        return cls(judge_key, id, solution_in(archive.solutions / judge_key / id), archive)

    @classmethod
    def from_file(cls, path: Path) -> "Problem":
        """Treat any Python file as a solution. One in a problem's folder solves that problem."""
        stays = path.is_symlink() and is_problem_folder(path.parent)  # with the problem's files
        path = path.parent.resolve() / path.name if stays else path.resolve()
        folder, archive = path.parent, find_archive(path.parent)
        is_main = _is_main(path)
        if archive and folder.parent.parent == archive.solutions:
            is_library = (folder.parent / "__init__.py").exists()
            if is_main or (is_problem_folder(folder) and not is_library):
                return cls(folder.parent.name, folder.name, path, archive)
        return cls(GENERIC, folder.name if is_main else path.stem, path, archive)

    @property
    def name(self) -> str:
        return f"{self.judge_key}/{self.id}"

    @property
    def is_variant(self) -> bool:
        """Tell another solution of an archived problem, such as fast.py beside solution.py."""
        if _is_main(self.solution) or not self.archive:
            return False
        return self.folder == self.archive.solutions / self.judge_key / self.id

    @property
    def label(self) -> str:
        """The target that names this very solution: codeforces/1A, or codeforces/1A/fast.py."""
        return f"{self.name}/{self.solution.name}" if self.is_variant else self.name

    @property
    def bundle_name(self) -> str:
        return f"{self.id}.{self.solution.stem}.py" if self.is_variant else f"{self.id}.py"

    @property
    def folder(self) -> Path:
        return self.solution.parent

    @property
    def root(self) -> Path:
        """The folder whose locks guard its files."""
        return self.archive.root if self.archive else self.folder

    @property
    def cache(self) -> Cache:
        return self.archive.cache if self.archive else user_cache()

    @property
    def settings_file(self) -> Path:
        """Its problem.toml, which may not exist."""
        usual = self.folder / METADATA
        return usual if os.path.lexists(usual) else as_spelt(usual)

    @cached_property
    def metadata(self) -> Metadata:
        return read_metadata(self.settings_file)

    @cached_property
    def stated_keys(self) -> frozenset[str]:
        """The keys that its problem.toml has. The rest of `metadata` is only defaults."""
        path = self.settings_file
        return frozenset(read_toml(path) if path.exists() else ())

    def allows(self, code: str) -> bool:
        """Tell whether `allow` names a diagnostic, in problem.toml or for the whole archive."""
        return code in (*self.metadata.allow, *(self.archive.config.allow if self.archive else ()))

    @cached_property
    def judges(self) -> Mapping[str, Judge]:
        return self.archive.judges if self.archive else load_judges()

    @property
    def judge(self) -> Judge:
        """Its judge's profile. A folder that has none gets the generic profile."""
        key = self.judge_key
        return self.judges.get(key.lower()) or replace(self.judges[GENERIC], key=key, name=key)

    @cached_property
    def submissions(self) -> "list[Submission]":
        from bundler.archive.verdicts import read_verdicts, verdicts_path  # `cp test` needs none

        return read_verdicts(verdicts_path(self.folder, self.id))

    @property
    def status(self) -> ShownStatus:
        return self.status_given(self.submissions)

    def status_given(self, submissions: "Sequence[Submission]") -> ShownStatus:
        """What the verdicts say, or else problem.toml, or else "unjudged" once there is code."""
        from bundler.archive.verdicts import status_by_verdicts

        if status := status_by_verdicts(submissions) or self.metadata.status:
            return status
        return "unjudged" if self.is_written else "todo"

    @property
    def is_written(self) -> bool:
        return self.solution.is_file() and PLACEHOLDER.encode() not in read_clean(self.solution)

    @property
    def is_unsolved(self) -> bool:
        """A solution that is there but cannot be reached, or is misnamed, is not absent."""
        if os.path.lexists(self.solution) or not os.access(self.folder, os.X_OK):
            return False
        return not spellings(self.solution)

    def require_solution(self) -> None:
        if not is_file(self.solution):
            message, hint = "there is no solution yet", f"`cp new {self.name}` starts one"
            hint = renaming_hint(self.solution) or hint
            raise UserError.of("no-solution", message, hint, Place(self.solution))

    def note_settings(self) -> None:
        """Count its settings as inputs, though they may be absent, or were read a moment ago."""
        note(*spellings(self.folder / METADATA))
        if self.archive:
            note(self.archive.root / "pyproject.toml", self.archive.templates / "judges.toml")

    def cases(self) -> list[Case]:
        """Those at the top of samples/ go by their own names, and the others by their paths."""
        top = as_spelt(self.folder / SAMPLES)
        return [
            case._replace(name=case.name.rpartition("/")[2]) if case.input.parent == top else case
            for case in self._cases_in(SAMPLES)
        ] + self._cases_beside()

    def _cases_beside(self) -> list[Case]:
        programs = [self.folder / SOLUTION, self.solution] if self.is_variant else [self.solution]
        return [case for program in programs for case in find_cases_beside(program)]

    def full_set(self) -> list[Case]:
        return self._cases_in(TESTS)

    @property
    def has_full_set(self) -> bool:
        return any(map(has_cases, spellings(self.folder / TESTS)))

    def _cases_in(self, name: str) -> list[Case]:
        return [case for top in spellings(self.folder / name) for case in find_nested_cases(top)]


def solution_in(folder: Path) -> Path:
    """Return a folder's solution.py, in whatever letter case it has been saved."""
    usual = folder / SOLUTION
    with suppress(OSError):  # a folder that cannot be read is reported when it is used
        if not os.path.lexists(usual) and (found := as_spelt(usual)).suffix == ".py":
            return found
    return usual


def _is_main(path: Path) -> bool:
    is_near = path.name.lower() == SOLUTION
    return path.name == SOLUTION or (is_near and path == solution_in(path.parent))


def renaming_hint(wanted: Path) -> str:
    """Point to solution.py.txt, say, where solution.py is missing."""
    found = as_spelt(wanted)
    return "" if found == wanted else f"rename {found.name} to {wanted.name}"


def judge_folders(archive: Archive) -> list[str]:
    """List the folders under solutions/ that are not Python packages, as cplib is."""
    names = subfolders(archive.solutions)
    return [name for name in names if not (archive.solutions / name / "__init__.py").exists()]


def all_problems(archive: Archive) -> list[Problem]:
    """List every problem in natural order, those with no solution yet included."""
    return [problem for key in judge_folders(archive) for problem in problems_of(archive, key)]


def problems_of(archive: Archive, judge_key: str, prefix: str = "") -> list[Problem]:
    """List one judge's problems whose ids start with `prefix`, in any letter case."""
    return [
        Problem.in_archive(archive, judge_key, id)
        for id in subfolders(archive.solutions / judge_key, prefix)
        if is_problem_folder(f"{archive.solutions}/{judge_key}/{id}")
    ]


def is_problem_folder(folder: str | Path) -> bool:
    """A folder that cannot be entered counts, so that it is reported and not passed over."""
    marks = (SOLUTION, METADATA, NOTES, SAMPLES)
    if any(os.path.exists(f"{folder}/{name}") for name in marks):
        return True
    if not (os.path.isdir(folder) and os.access(folder, os.R_OK | os.X_OK)):
        return os.path.isdir(folder)
    return any(spellings(Path(folder, name)) for name in marks)


def subfolders(folder: Path, prefix: str = "") -> list[str]:
    if not folder.is_dir():
        return []
    prefix = prefix.lower()
    with os.scandir(folder) as entries:
        names = [e.name for e in entries if e.name.lower().startswith(prefix) and e.is_dir()]
    return sorted((name for name in names if not name.startswith((".", "__"))), key=natural_key)
