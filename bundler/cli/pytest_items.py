"""An archived problem as pytest sees it: one test for each case and version."""

from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import pytest

from bundler.archive.problem import Problem
from bundler.base.diagnostics import UserError
from bundler.cli.views.failures import explain, peek
from bundler.run.runner import open_runner
from bundler.workflow.build import Build, BuildOptions
from bundler.workflow.test import VARIANTS, TestRun, Variant, run_cases


def is_archived(solution: Path) -> bool:
    try:
        archive = Problem.from_file(solution).archive
    except UserError:  # its settings are broken, which collecting will report
        return True
    return archive is not None and archive.solutions == solution.resolve().parents[2]


class ProblemFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        try:
            self._problem = Problem.from_file(self.path)
        except UserError as error:
            raise self.CollectError(str(error)) from None
        cases = self._problem.cases()
        for case in cases:
            for variant in VARIANTS:
                name = f"{case.name}-{variant}"
                yield CaseItem.from_parent(self, name=name, case=case.name, variant=variant)
        if not cases:  # this one fails, and says why
            yield CaseItem.from_parent(self, name="cases", case=None, variant="modular")

    def setup(self) -> None:
        self._stack = ExitStack()
        self._runner = self._stack.enter_context(open_runner(1))
        self._build = Build(self._problem, BuildOptions(runtime=self.config.getoption("runtime")))
        self._runs: dict[str | None, TestRun] = {}

    def teardown(self) -> None:
        self._stack.close()

    def test_run(self, case: str | None) -> TestRun:
        if case not in self._runs:
            names = [case] if case else []
            self._runs[case] = run_cases(self._build, self._runner, names, write=False)
        return self._runs[case]


class CaseItem(pytest.Item):
    parent: ProblemFile

    def __init__(self, *, case: str | None, variant: Variant, **options: Any) -> None:
        super().__init__(**options)
        self._case, self._variant = case, variant

    def runtest(self) -> None:
        test_run = self.parent.test_run(self._case)
        errors = [error for error in test_run.all_errors if error.code != "no-answer"]
        if not test_run.results or (self._variant == "bundled" and errors):
            pytest.fail("\n".join(map(str, errors)), pytrace=False)
        case, result = test_run.results[0]
        outcome = result.outcomes[self._variant]
        if self._variant == "modular" and result.is_excused:
            pytest.skip(f"only the modular version runs out of {outcome.ran_out_of}")
        if not outcome.passed or (self._variant == "bundled" and result.agreement == "different"):
            lines = explain(f"case {case.name}", peek(case.input), result)
            pytest.fail("\n".join(lines), pytrace=False)
        if outcome.verdict == "RAN":
            pytest.skip("it ran, but the case has no answer to check it by")

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, f"{self.path.parts[-3]}/{self.path.parts[-2]} {self.name}"
