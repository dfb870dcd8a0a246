"""From a build and its test to what is submitted, and where."""

from dataclasses import replace

from bundler.archive.ids import judge_of_url, page_url, submit_url
from bundler.archive.submissions import keep_submission
from bundler.base.diagnostics import UserError
from bundler.base.judges import GENERIC, RUNTIME_TITLES
from bundler.submit.model import Destination, Job
from bundler.workflow.build import Build
from bundler.workflow.setup import choose_interpreter
from bundler.workflow.test import TestRun

_USUAL_LANGUAGES = {"pypy": "PyPy 3", "cpython": "Python 3", "cpp": "C++20"}


def destination_of(build: Build) -> Destination:
    """It has no pages if they belong to a judge that the bundle was not built for."""
    problem, judge = build.problem, build.target.judge
    placed = replace(problem, judge_key=judge.key) if problem.judge_key == GENERIC else problem
    page = submit_url(placed)
    owner = judge_of_url(page, problem.judges)
    if build.options.judge and owner and judge.key not in (owner.key, GENERIC):
        return Destination(problem, judge, "", "")
    return Destination(problem, judge, page_url(placed), page)


def for_tested_runtime(build: Build) -> Build:
    """Build for the runtime that the test will use, unless the user has chosen one."""
    if build.options.runtime or build.problem.metadata.runtime or build.target.is_cpp:
        return build
    tested = choose_interpreter(replace(build)).runtime  # a copy: the test reads the files anew
    if tested == build.target.runtime_name or tested not in build.target.judge.runtimes:
        return build
    return Build(build.problem, build.options._replace(runtime=tested))


def job_of(test_run: TestRun) -> Job:
    """Keep the text that was tested, if it may be submitted."""
    build = test_run.build
    test_run.require_unchanged()
    if not test_run.bundle:
        raise UserError.of("not-submitted", "nothing was copied or sent, as there is no bundle")
    if not (test_run.ok or build.options.force):
        is_unchecked = all(result.ok for _, result in test_run.results) and not test_run.errors
        reason = "checked too little" if is_unchecked else "did not pass"
        message = f"nothing was copied or sent, as the test {reason}"
        raise UserError.of("not-submitted", message, "to submit all the same, add --force")
    text, target = test_run.bundle.text, build.target
    language = target.runtime.language or _USUAL_LANGUAGES[target.runtime_name]
    kept = keep_submission(build.problem, text, build.dist_path.suffix)
    return Job(text, target.runtime_name, language, kept, test_run.require_unchanged)


def language_mismatch(test_run: TestRun) -> str:
    """Say how the language to submit in differs from the one that was tested, if it does."""
    target, python = test_run.build.target, test_run.python
    if not (python and test_run.results and test_run.results[0][1].bundled):
        return "not tested"
    if target.is_cpp:
        return ""
    if python.runtime == target.runtime_name and target.runtime.level in (None, python.version):
        return ""
    wanted = f"{RUNTIME_TITLES[target.runtime_name]} {target.runtime.python or ''}".rstrip()
    return f"differs from the test, which ran on {python}, not {wanted}"
