"""Running the modular version by hand: with DEBUG true, no limits, and a debugger at call."""

import os
import subprocess
from pathlib import Path
from typing import NamedTuple

from bundler.archive.cases import Case
from bundler.grade.checkers import Desk, Ruling
from bundler.grade.judge import Trial
from bundler.run.guests import DEBUGGER
from bundler.run.limits import Usage
from bundler.run.spools import Spool
from bundler.workflow.helper_programs import helper_file
from bundler.workflow.setup import Setup


class Ending(NamedTuple):
    status: int
    ruling: Ruling | None = None  # an interactor's
    output: bytes = b""  # what it wrote to the output file, if it ran in a folder of ours


def run_by_hand(setup: Setup, case: Case | None, pdb: bool) -> Ending:
    """With no case, the program reads our own standard input."""
    problem = setup.build.problem
    if case is None:
        return Ending(_call(setup, pdb, problem.folder))
    trial, meta = Trial.read(case.input, case.answer), problem.metadata
    if meta.interactive or helper_file(problem, "interactor"):
        return _converse(setup, pdb, trial)
    folder = problem.folder
    if meta.input_file:  # not among the user's files, where one may have that name
        (folder := setup.folder / "run").mkdir()
        (folder / meta.input_file).write_bytes(trial.input)
    with Spool(trial.input) as input:
        status = _call(setup, pdb, folder, input.fileno())
    if meta.input_file and meta.output_file and (folder / meta.output_file).is_file():
        return Ending(status, output=(folder / meta.output_file).read_bytes())
    return Ending(status)


def _converse(setup: Setup, pdb: bool, trial: Trial) -> Ending:
    assert setup.rules.interactor
    (folder := setup.folder / "desk").mkdir()
    with Spool() as log:
        desk = Desk(folder, setup.rules, log)
        desk.lay_out(trial.input, trial.answer)
        call, pipe = desk.call(setup.rules.interactor), subprocess.PIPE
        with subprocess.Popen(
            call.python + call.argv,
            stdin=pipe,
            stdout=pipe,
            stderr=log.fileno(),
            cwd=folder,
            env=call.env,
        ) as jury:
            assert jury.stdin and jury.stdout
            streams = jury.stdout.fileno(), jury.stdin.fileno()
            status = _call(setup, pdb, setup.build.problem.folder, *streams)
        return Ending(status, desk.ruling("interactor", Usage(jury.returncode, 0, None, None)))


def _call(
    setup: Setup, pdb: bool, folder: Path, input: int | None = None, output: int | None = None
) -> int:
    """While the program has other input, or ours is a terminal, ours is the debugger's."""
    program, script = setup.as_written, str(setup.build.problem.solution)
    spare = [os.dup(0)] if os.name != "nt" and (input is not None or os.isatty(0)) else []
    commands = str(spare[0]) if spare else "-"
    arguments = (*program.python, str(DEBUGGER), script, commands, *["pdb"] * pdb)
    env = {"TERM": os.environ.get("TERM", "dumb"), **program.env}  # for editing the commands
    try:
        return subprocess.call(
            arguments, stdin=input, stdout=output, cwd=folder, env=env, pass_fds=spare
        )
    finally:
        for descriptor in spare:
            os.close(descriptor)
