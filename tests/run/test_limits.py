"""Verdicts that come from watching the process."""

import resource
from dataclasses import replace

import pytest

from bundler.run import monitor
from bundler.run.limits import MB
from bundler.run.runner import open_runner

LOOPING_CHILD = """
    import subprocess, sys
    child = subprocess.Popen([sys.executable, "-c", "while True: pass"], {options})
    print(child.pid, file=sys.stderr, flush=True)
    {then}
"""


@pytest.mark.parametrize("source", ["while True: pass", "import time; time.sleep(1000)"])
def test_an_endless_program_is_tle(grade, source):
    outcome = grade(source, time=0.2)
    assert (outcome.verdict, outcome.time > 0.2) == ("TLE", True)


def test_sleeping_past_the_limit_is_tle_even_with_the_right_answer(grade):
    assert grade("import time; time.sleep(1); print(1)", answer=b"1", time=0.2).verdict == "TLE"


@pytest.mark.parametrize("options", ["", "start_new_session=True"])
@pytest.mark.parametrize("then", ["child.wait()", "pass"])
def test_a_looping_child_is_tle_and_is_not_left_behind(grade, is_running, options, then):
    outcome = grade(LOOPING_CHILD.format(options=options, then=then), time=0.25)
    assert outcome.verdict == "TLE"
    assert not is_running(int(outcome.stderr))


@pytest.mark.parametrize("stream", ["stdout", "stderr"])
def test_endless_printing_is_ole_and_is_not_held_in_memory(grade, stream):
    before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    outcome = grade(f"import sys\nwhile True: print('x' * 9999, file=sys.{stream})")
    assert (outcome.verdict, outcome.cause) == ("OLE", "printed more than the limit of 64 MB")
    assert len(outcome.output + outcome.stderr) < 100_000
    assert resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before < 30_000


def test_printing_that_is_too_slow_to_reach_the_limit_is_still_ole(grade):
    source = "while True: print('x' * 9999); sum(range(10**5))"
    assert grade(source, answer=b"1", time=0.5).verdict == "OLE"


def test_a_program_cannot_ignore_the_output_limit(grade):
    source = "while True:\n  try: print('x' * 9999)\n  except OSError: pass"
    assert grade(source, output=1).verdict == "OLE"


@pytest.mark.parametrize(
    "source", ["a = []\nwhile True: a.append([1] * 10**5)", "[0] * 10**12", "[0] * 10**7"]
)
def test_too_much_memory_is_mle(grade, source):
    outcome = grade(source, memory=48)
    assert outcome.verdict == "MLE"
    assert outcome.memory < 1000 * MB


def test_the_peak_is_the_programs_own(grade):
    ballast = b"x" * (150 * MB)
    with open_runner(1) as runner:
        small = grade("pass", runner=runner).memory
        large = grade("a = b'x' * (40 << 20)", runner=runner).memory
    assert small < len(ballast) / 4
    assert 38 * MB < large - small < 42 * MB


def test_a_segfault_names_the_signal_and_the_likely_cause(grade, interpreter):
    source = "import sys; sys.setrecursionlimit(10**8)\ndef f(): f()\nf()"
    outcome = grade(source, python=interpreter("3.8"))
    assert outcome.verdict == "RE"
    assert "SIGSEGV" in outcome.cause and "recursion" in outcome.cause


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("print(1); raise SystemExit(3)", "exited with status 3"),
        ("def f(): f()\nf()", "recursed too deep"),
        ("import os; os.kill(os.getpid(), 11)", "was killed by SIGSEGV; most likely recursion"),
    ],
)
def test_a_crash_is_re_whatever_was_printed(grade, source, cause):
    outcome = grade(source, answer=b"1")
    assert (outcome.verdict, outcome.cause[: len(cause)]) == ("RE", cause)


def test_the_environment_is_cleaned(grade, monkeypatch):
    monkeypatch.setenv("PYTHONUNBUFFERED", "1")
    monkeypatch.setenv("CPKIT_DEBUG", "1")
    source = "import os; print('PYTHONUNBUFFERED' in os.environ, 'CPKIT_DEBUG' in os.environ)"
    assert grade(source, answer=b"False False").verdict == "AC"


def test_stdin_is_a_file_as_on_most_judges(grade):
    source = "import os; print(os.read(0, os.fstat(0).st_size).decode())"
    assert grade(source, b"5\n", b"5\n").verdict == "AC"


def test_limits_hold_without_proc(grade, monkeypatch):
    monkeypatch.setattr(monitor, "HAS_PROC", False)
    assert grade("print(input())", b"1", b"1", time=30).verdict == "AC"
    assert grade("import time; time.sleep(99)", time=0.1).verdict == "TLE"
    assert grade(LOOPING_CHILD.format(options="", then="child.wait()"), time=0.2).verdict == "TLE"
    assert grade("a = b'x' * 10**8\nwhile True: pass", time=30, memory=48).verdict == "MLE"


@pytest.mark.parametrize("python", ["3.6", "3.13", "pypy"])
def test_warm_runs_share_no_state_and_exit_as_fresh_ones_do(grade, runner, interpreter, python):
    source = """
        import atexit, builtins, heapq, sys, threading
        builtins.runs = heapq.runs = getattr(builtins, "runs", 0) + getattr(heapq, "runs", 0) + 1
        atexit.register(print, "last")
        threading.Timer(0.01, print, [heapq.runs, input(), __name__]).start()
        sys.exit()
    """
    options = {"runner": replace(runner, warm=True), "python": interpreter(python)}
    for word in (b"a", b"b"):
        outcome = grade(source, word + b"\nunread\n", b"1 %s __main__ last" % word, **options)
        assert outcome.verdict == "AC", outcome
