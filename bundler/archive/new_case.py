"""Adding a case to a problem without touching any that is there."""

from collections.abc import Iterable
from pathlib import Path

from bundler.archive.cases import Case, find_cases, taken_names
from bundler.archive.problem import SAMPLES, Problem
from bundler.base.files import blaming, read_bytes, write_together
from bundler.base.locks import locked


def add_case(
    problem: Problem, names: Iterable[str], input: bytes, answer: bytes | None
) -> Case | None:
    """Save a sample under the first of `names` that is free."""
    with locked(problem.root, "files"):
        return CaseWriter(problem.folder / SAMPLES).add(names, input, answer)


class CaseWriter:
    """Adds cases to one folder. Make and use it under the lock."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        with blaming(folder, "read"):
            self.earlier_cases = find_cases(folder)
            self._taken = taken_names(folder)
        self._with_input = {case.name.lower() for case in self.earlier_cases}

    def add(self, names: Iterable[str], input: bytes, answer: bytes | None) -> Case | None:
        for name in names:
            input_path, answer_path = self._folder / f"{name}.in", self._folder / f"{name}.out"
            # The answer first: without its input it is no case, so a kill leaves no half of one.
            files = {} if answer is None else {answer_path: answer}
            if name.lower() in self._taken:
                if not self._is_left_by_a_kill(answer_path, answer):
                    continue
                files = {}
            if write_together(files | {input_path: input}):
                self._taken.add(name.lower())
                self._with_input.add(name.lower())
                return Case(name, input_path, None if answer is None else answer_path)
        return None

    def _is_left_by_a_kill(self, path: Path, answer: bytes | None) -> bool:
        """Tell this very answer with no input, so that repeating a command completes its case."""
        is_alone = path.stem.lower() not in self._with_input
        return is_alone and path.is_file() and read_bytes(path) == answer
