"""From a problem and its build to what the grader takes: an interpreter, rules and programs."""

import os
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from bundler.diagnostics import Place, UserError
from bundler.files import blaming
from bundler.grade.commands import (
    Script,
    clean_environment,
    hosted,
    python_command,
    with_arguments,
    with_variables,
)
from bundler.grade.compare import Comparison
from bundler.grade.interpreters import Interpreter, closest, installed, named
from bundler.grade.judge import Trial, judge
from bundler.grade.limits import MB, Limits
from bundler.grade.model import Outcome, Rules, Solution
from bundler.grade.processes import Command
from bundler.grade.runner import Runner
from bundler.grade.tracebacks import point_home
from bundler.pack.scan.finder import holds_compiled_code
from bundler.workflow.build import Build

# As unforeseen as a judge's, but the same for both versions, whose sets then keep one order.
_HASH_SEED = str(int.from_bytes(os.urandom(3)) + 1)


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
        problem, profile = self.build.problem, self.build.target.judge
        meta = problem.metadata
        interactor = self._jury("interactor")
        if meta.interactive and not interactor:
            message = "the problem is interactive, and has no interactor.py to play the judge"
            hint = "write one, or be the judge yourself with `cp run`"
            raise UserError.of("no-interactor", message, hint, Place(problem.folder))
        ignore_case = profile.ignore_case if meta.ignore_case is None else meta.ignore_case
        return Rules(
            Limits(self.build.time_limit, meta.memory_limit * MB),
            Comparison(meta.compare or profile.compare, ignore_case, meta.tolerance),
            self._jury("checker"),
            interactor,
            meta.checker_style,
            meta.input_file,
            meta.output_file,
            meta.checker_flags,
        )

    @cached_property
    def modular(self) -> Solution:
        command = self._command(self.python, script_of(self.build), "modular")
        if stack_size := self.build.problem.metadata.stack_size:
            command = with_arguments(hosted(command, "deep"), stack_size)
        return Solution(with_variables(command, CPKIT_DEBUG="1") if self.debug else command)

    @cached_property
    def bundled(self) -> Solution:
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

    def sibling(self, name: str, python: Interpreter | None = None) -> Command:
        """Run another script of the problem's folder; by default, as a solution would be."""
        build = sibling_build(self.build, name)
        return self._command(python or choose_interpreter(build), script_of(build), name)

    def judge(self, runner: Runner, solution: Solution, trial: Trial) -> Outcome:
        outcome = judge(runner, self.rules, solution, trial)
        stderr = point_home(outcome.stderr, self._locate if solution.as_submitted else None)
        return outcome._replace(stderr=stderr, remarks=point_home(outcome.remarks))

    def _locate(self, file_name: str, line: int) -> Place | None:
        is_bundle = file_name == self.bundled.command.argv[0]
        return self.build.bundle.locate("" if is_bundle else file_name, line)

    def _command(self, python: Interpreter, script: Script, name: str) -> Command:
        command = python_command(python.executable, script, self.folder / f"{name}.packages")
        return with_variables(command, PYTHONHASHSEED=_HASH_SEED)

    def _jury(self, role: str) -> Command | None:
        path = jury_file(self.build, role)
        if path is None:
            return None
        if path.suffix == ".py":  # unbuffered, so that a deadlock is never its missing flush
            command = hosted(self.sibling(path.name, named(sys.executable)), "judge")
            return with_variables(command, PYTHONUNBUFFERED="1")
        if not os.access(path, os.X_OK):
            raise UserError.of("not-executable", "it cannot be run", "run chmod +x", Place(path))
        with blaming(path, "read"), path.open("rb") as file:
            if re.fullmatch(rb"#!.*\r\n", file.readline(1000)):
                message = "the system cannot run a script that has CRLF line ends"
                raise UserError.of("not-executable", message, "save it with LF", Place(path, 1))
        return Command((), (str(path),), clean_environment())


def jury_file(build: Build, role: str) -> Path | None:
    paths = (build.problem.folder / f"{role}{suffix}" for suffix in (".py", "", ".exe"))
    return next((path for path in paths if path.is_file() and path != build.problem.solution), None)


def jury_sources(build: Build) -> Iterator[Path]:
    """List the checker and the interactor, with all that they import."""
    for path in filter(None, (jury_file(build, "checker"), jury_file(build, "interactor"))):
        yield path
        if path.suffix == ".py":
            yield from script_of(sibling_build(build, path.name)).sources


def sibling_build(build: Build, name: str) -> Build:
    return Build(replace(build.problem, solution=build.problem.folder / name), build.options)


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
    runtime, level = build.target.runtime_name, build.target.runtime.level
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
