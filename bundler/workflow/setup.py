"""From a problem and its build to what the grader takes: an interpreter, rules and programs."""

import os
import re
import sys
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from bundler.archive.cases import Case
from bundler.base.diagnostics import Place, UserError
from bundler.grade.judge import Trial, judge
from bundler.grade.model import Outcome, Rules, Solution
from bundler.grade.version_agreement import Agreement, Reruns, roomy_limits, settle
from bundler.pack.scan.finder import holds_compiled_code
from bundler.run.commands import (
    Script,
    hiding,
    hosted,
    python_command,
    with_arguments,
    with_variables,
)
from bundler.run.guests.host import MOST_STACK_ON_WINDOWS, OPENED
from bundler.run.interpreters import Interpreter, closest, installed, named
from bundler.run.limits import Limits
from bundler.run.model import Command
from bundler.run.runner import Runner
from bundler.run.tracebacks import point_home
from bundler.workflow.build import Build
from bundler.workflow.cpp import compiled_command
from bundler.workflow.helper_programs import Role, helper_file, is_python, native_command
from bundler.workflow.judging_rules import comparison_of, limits_of
from bundler.workflow.machine.missing_packages import require_packages

# As unforeseen as a judge's, but the same for both versions, whose sets then keep one order.
_HASH_SEED = str(int.from_bytes(os.urandom(3)) + 1)
_NO_STACK = re.compile(rb"(can't start new thread|size not valid.*)\s*\Z")


@dataclass(frozen=True)
class Setup:
    """All that running one problem takes. `folder` is scratch space."""

    build: Build
    folder: Path
    debug: bool = False

    @cached_property
    def python(self) -> Interpreter:
        return choose_interpreter(self.build)

    @cached_property
    def rules(self) -> Rules:
        problem, meta = self.build.problem, self.build.problem.metadata
        interactor = self._jury("interactor")
        if meta.interactive and not interactor:
            message = (
                "the problem is interactive, and has no interactor.py or .cpp to play the judge"
            )
            hint = (
                "`cp new ID --with interactor` starts one; or be the judge yourself with `cp run`"
            )
            raise UserError.of("no-interactor", message, hint, Place(problem.folder))
        return Rules(
            limits_of(self.build),
            comparison_of(self.build),
            self._jury("checker"),
            interactor,
            meta.checker_style,
            meta.input_file,
            meta.output_file,
            meta.checker_flags,
            verbose=self.debug,
        )

    @cached_property
    def modular(self) -> Solution:
        target = self.build.target
        if not (megabytes := target.stack_size):
            return Solution(self.as_written)
        if target.judge.os == "windows":  # as in the bundle
            megabytes = min(megabytes, MOST_STACK_ON_WINDOWS)
        return Solution(with_arguments(hosted(self.as_written, "deep"), megabytes))

    @property
    def opened_log(self) -> Path:
        """Once this file is made, a Python checker or interactor logs there what it opens."""
        return self.folder / "opened"

    @cached_property
    def bundled(self) -> Solution:
        if self.build.target.is_cpp:
            command = compiled_command(self.build, self.build.bundle.text, self.folder / "bundled")
            return Solution(command, as_submitted=True)
        program, path = self.build.program, self.folder / "bundled" / "main.py"
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(self.build.bundle.text.encode())
        command = python_command(
            self.python.executable,
            Script(path, packages=program.provided),
            self.folder / "provided",
            site=self.build.target.judge.site_builtins,
            alone=not program.provided,  # a package such as scipy needs its neighbours
        )
        return Solution(with_variables(command, PYTHONHASHSEED=_HASH_SEED), as_submitted=True)

    @cached_property
    def traced(self) -> Command:
        """For C++ alone: see traced.py."""
        return compiled_command(self.build, self.build.traced_bundle.text, self.folder / "traced")

    def sibling(self, name: str, python: Interpreter | None = None) -> Command:
        """Run another script of the problem's folder; by default, as a solution would be."""
        build = sibling_build(self.build, name)
        return self._command(python or choose_interpreter(build), script_of(build), name)

    def helper(self, role: Role) -> Command | None:
        """A brute force in Python runs as a solution would; the others, on our own Python."""
        problem = self.build.problem
        with self.build.inputs.recording():
            if (path := helper_file(problem, role)) is None:
                return None
            if not is_python(path):
                return native_command(self.build, role, self.folder)
            if role == "brute":
                return self.sibling(path.name)
            command = self.sibling(path.name, named(sys.executable))
            return hosted(command, "generate" if role == "gen" else "judge")

    def read(self, case: Case) -> Trial:
        return Trial.read(case.input, case.answer, self.rules)

    def judge(
        self, runner: Runner, solution: Solution, trial: Trial, limits: Limits | None = None
    ) -> Outcome:
        rules = self.rules._replace(limits=limits or self.rules.limits)
        outcome = judge(runner, rules, solution, trial)
        if (megabytes := self.build.target.stack_size) and _NO_STACK.search(outcome.stderr):
            cause = f"could not start: this machine refuses stack_size = {megabytes}"
            outcome = outcome._replace(cause=cause)
        stderr = point_home(outcome.stderr, self._locate if solution.as_submitted else None)
        return outcome._replace(stderr=stderr, remarks=point_home(outcome.remarks))

    def settle(
        self, runner: Runner, trial: Callable[[], Trial], original: Outcome, copy: Outcome | None
    ) -> tuple[Outcome, Agreement]:
        """Compare the two versions, running them again on `trial()` if they part."""
        limits, roomy = self.rules.limits, Solution(hosted(self.as_written, "roomy"))
        reruns = Reruns(
            lambda: self.judge(runner, self.modular, trial()),
            lambda: self.judge(runner, roomy, trial(), roomy_limits(limits)),
            lambda: self.judge(runner, self.bundled, trial()),
        )
        return settle(original, copy, limits, reruns)

    @cached_property
    def as_written(self) -> Command:
        """The modular version, with no more stack than Python gives."""
        require_packages(self.build, self.python)
        command = self._command(self.python, script_of(self.build), "modular")
        if self.debug:  # only `cp run` has someone to stop for
            return with_variables(command, CPKIT_DEBUG="1", PYTHONBREAKPOINT="0")
        return hiding(command, self.build.program.left_out)  # as they are on the judge

    def _locate(self, file_name: str, line: int) -> Place | None:
        is_bundle = file_name == self.bundled.command.argv[0]
        return self.build.bundle.locate("" if is_bundle else file_name, line)

    def _command(self, python: Interpreter, script: Script, name: str) -> Command:
        command = python_command(python.executable, script, self.folder / f"{name}.packages")
        return with_variables(command, PYTHONHASHSEED=_HASH_SEED)

    def _jury(self, role: Role) -> Command | None:
        # Unbuffered, so that a deadlock is never its missing flush.
        variables = {"PYTHONUNBUFFERED": "1", OPENED: str(self.opened_log)}
        return with_variables(command, **variables) if (command := self.helper(role)) else None


@dataclass(frozen=True)
class WithoutChecker(Setup):
    """A generated input has no answer, and a checker may itself be slow at full size."""

    @cached_property
    def rules(self) -> Rules:
        return super().rules._replace(checker=None)


def sibling_build(build: Build, name: str) -> Build:
    problem = replace(build.problem, solution=build.problem.folder / name)
    return Build(problem, build.options, build.inputs)


def script_of(build: Build) -> Script:
    """Describe the modular program. One that cannot be bundled may still run."""
    solution = build.problem.solution
    try:
        program = build.program
    except UserError:
        return Script(solution, build.search_roots)
    return Script(solution, build.import_roots, program.packages, program.files)


def choose_interpreter(build: Build) -> Interpreter:
    if build.options.python:
        return named(build.options.python)
    runtime, level = build.target.python_name, build.target.runtime.level
    try:
        python = closest(runtime, level, build.needed_version)
        compiled = [path for path in build.program.packages.values() if holds_compiled_code(path)]
    except UserError:  # running it will show what is wrong
        return closest(runtime, level)
    if not compiled:
        return python
    # A compiled package works only in the interpreter that it was installed for.
    owners = (python, named(sys.executable), *installed("cpython"), *installed("pypy"))
    return next((p for p in owners if compiled[0].parent in p.site_packages), python)
