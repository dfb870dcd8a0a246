"""Checking the programs that judge a solution, before their word counts.

Each function yields what it could not establish, and raises UserError for a program that is
wrong. What passes is remembered until the program or the cases change.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import TypeVar, cast

from bundler.archive.cases import Case
from bundler.base.cache import digest, tool_digest
from bundler.base.diagnostics import Diagnostic, Place, UserError
from bundler.base.files import for_display, read_bytes
from bundler.base.inputs import Inputs
from bundler.grade.checkers import check
from bundler.grade.judge import Trial, execute, rule_on
from bundler.grade.model import Outcome, Rules, Solution
from bundler.grade.vetting import checker_exams, interactor_exams, what_it_rejects
from bundler.run.commands import hosted
from bundler.run.model import Command
from bundler.run.opened_files import record_opened
from bundler.run.runner import HELPER_LIMITS, Runner
from bundler.run.tracebacks import point_home
from bundler.workflow.helper_programs import Role, helper_file
from bundler.workflow.setup import Setup

T = TypeVar("T")
Trials = dict[str, Trial]  # by what to call them, such as "case 1"

_MOST_CASES = 8
_BRUTE_LIMITS = HELPER_LIMITS._replace(time=2)  # a sample may be too large for a brute force
_QUOTED_LINES = 8


def trials_of(setup: Setup, cases: Iterable[Case]) -> Trials:
    """Read a few small cases. One saved by `cp stress` may hold only a brute force's figure."""
    cases = sorted(cases, key=lambda case: case.input.stat().st_size)
    chosen = [case for case in cases if not case.name.startswith("stress-")] or cases
    return {f"case {case.name}": setup.read(case) for case in chosen[:_MOST_CASES]}


def vet_jury(
    setup: Setup, runner: Runner, solution: Solution, trials: Trials
) -> Iterator[Diagnostic]:
    """Check the interactor, which takes a `solution` that it accepts, or else the checker."""
    rules, problem = setup.rules, setup.build.problem
    role: Role = "interactor" if rules.interactor else "checker"
    place = _place(setup, role)

    def examine() -> str | None:
        cases = list(trials.values())
        if rules.interactor:
            rejects = what_it_rejects(interactor_exams(runner, rules, solution, cases))
        else:
            _require_answers_accepted(setup, runner, trials)
            rejects = what_it_rejects(checker_exams(runner, rules, cases))
        if rejects == "nothing" and not problem.allows("accepts-anything"):
            status = 43 if rules.style == "kattis" else 1
            message = f"the {role} rejected none of many wrong outputs, so its AC means nothing"
            hint = (
                f"to reject, it must exit with status {status}, whatever it prints; "
                'if every output is right, set allow = ["accepts-anything"]'
            )
            raise UserError.of("accepts-anything", message, hint, place)
        return rejects

    rejects = _remembered(setup, runner, [rules.checker, rules.interactor], trials, examine)
    if rejects == "only wrong forms" and not problem.allows("accepts-anything"):
        message = f"the {role} rejected a malformed output, but accepted every change of a value"
        hint = 'if any value is right, set allow = ["accepts-anything"]'
        yield Diagnostic("accepts-anything", message, hint, place, "warning")


def _require_answers_accepted(setup: Setup, runner: Runner, trials: Trials) -> None:
    """An answer that is blank, or in a Kattis package, need not be a whole output."""
    rules, may_reject = setup.rules, setup.build.problem.allows("rejects-answer")
    assert rules.checker
    for label, (input, answer) in trials.items():
        right = answer or b""
        ruling = check(runner, rules, rules.checker, input, right, right)
        if ruling.verdict == "AC" or may_reject:
            continue
        if rules.style == "kattis" or not right.strip():
            junk = check(runner, rules, rules.checker, input, right, b"not an answer\n")
            if junk.verdict != "AC":
                continue
        message = _quoting(f"given the answer of {label} as output, {ruling.cause}", ruling.remarks)
        hint = (
            "mend the checker or that answer; "
            'if answers are not whole outputs, set allow = ["rejects-answer"]'
        )
        raise UserError.of("rejects-answer", message, hint, _place(setup, "checker"))


def vet_brute(setup: Setup, runner: Runner, brute: Command, trials: Trials) -> Iterator[Diagnostic]:
    """It may be too slow for some samples, or refuse them, but must get none wrong."""
    place, rules = _place(setup, "brute"), setup.rules._replace(limits=_BRUTE_LIMITS)

    def examine() -> int:
        """Count the samples that it could not finish."""
        outcomes = {
            label: _try_brute(runner, rules, brute, trial) for label, trial in trials.items()
        }
        failures = {label: o for label, o in outcomes.items() if o.verdict != "AC"}
        passed_one = len(failures) < len(outcomes)
        for label, outcome in failures.items():
            if outcome.verdict in ("WA", "FAIL") or (outcome.verdict == "RE" and not passed_one):
                raise _brute_failed(place, label, outcome, trials[label])
        return len(failures)

    if setup.build.problem.allows("unchecked-brute"):
        return
    hint = "`cp add` takes a small case"
    missed = _remembered(setup, runner, [brute, rules.checker], trials, examine)
    if missed == len(trials):
        why = "every sample is too large for it" if trials else "no sample has an answer"
        yield Diagnostic("unchecked-brute", f"it was not checked: {why}", hint, place, "warning")
    elif missed:
        message = f"the brute force could not finish {missed} of {len(trials)} samples"
        yield Diagnostic("unchecked-brute", message, "it passed the others", severity="note")


def _try_brute(runner: Runner, rules: Rules, brute: Command, trial: Trial) -> Outcome:
    outcome, output = execute(runner, rules, Solution(brute), trial)
    if outcome.ran_out_of == "stack" and brute.python:
        outcome, output = execute(runner, rules, Solution(hosted(brute, "roomy")), trial)
    if not outcome.passed:
        return outcome
    answer, words = trial.answer or b"", output.split()
    if rules.checker and words and words == answer.split()[: len(words)]:
        trial, output = Trial(trial.input, output), answer  # the checker may need only the optimum
    return rule_on(runner, rules, trial, outcome, output)


def _brute_failed(place: Place, label: str, outcome: Outcome, trial: Trial) -> UserError:
    if outcome.verdict == "RE":
        message = _quoting(f"on {label}, it {outcome.cause}", outcome.stderr)
    elif not outcome.output.strip():
        message = f"on {label}, it printed nothing"
    else:
        cause = f" ({outcome.cause})" if outcome.cause else ""
        message = _quoting(f"it gets {label} wrong{cause}: it printed", outcome.output)
        message += "\n  " + _quoting("and the answer is", trial.answer or b"")
    hint = (
        "a brute force must pass the samples; "
        'if they are too large for it, set allow = ["unchecked-brute"]'
    )
    return UserError.of("helper-failed", message, hint, place)


def _remembered(
    setup: Setup,
    runner: Runner,
    programs: Sequence[Command | None],
    trials: Trials,
    examine: Callable[[], T],
) -> T:
    problem = setup.build.problem
    versions = [_version(command) for command in programs if command]
    if not all(versions):
        return examine()
    settings = setup.rules._replace(checker=None, interactor=None, verbose=False)
    allowed = [problem.allows(code) for code in ("accepts-anything", "rejects-answer")]
    texts = (text or b"" for trial in trials.values() for text in trial)
    key = digest(tool_digest(), repr((settings, allowed, list(trials))), *versions, *texts)
    if (found := problem.cache.recall("vetted", key)) is not None:
        return cast(T, found)
    log, opened = setup.opened_log, Inputs()
    was_logging = log.exists()
    log.touch()
    found = examine()
    with opened.recording():
        record_opened(log, runner.scratch)
    if not was_logging:  # thousands of stress runs may follow
        log.unlink()
    problem.cache.keep("vetted", key, found, opened)
    return found


def _version(command: Command) -> str:
    """Digest a program's code; "" if that cannot be known, as for a script that calls others."""
    if command.python:
        return digest(*command.python, *map(read_bytes, command.sources)) if command.sources else ""
    code = Path(command.argv[0]).read_bytes()
    return "" if code.startswith(b"#!") else digest(code)


def _place(setup: Setup, role: Role) -> Place:
    problem = setup.build.problem
    return Place(helper_file(problem, role) or problem.folder)


def _quoting(message: str, text: bytes) -> str:
    lines = for_display(point_home(text)).splitlines()[-_QUOTED_LINES:]
    return "\n    ".join([message, *(line[:200] for line in lines)])
