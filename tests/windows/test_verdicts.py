import subprocess
import sys
import time

import psutil
import pytest

from bundler.run.limits import MB
from bundler.run.model import Command

SLACK = 30  # seconds, where time is not what is tested
SPIN = "while True: pass"
SPIN_IN_THREAD = "import threading\nthreading.Thread(target=exec, args=['while 1: pass']).start()"
OVERFLOW = "import ctypes; ctypes.windll.kernel32.ExitProcess(0xC00000FD)"
DOUBLING = "print(21); raise SystemExit(input() != '42')"


@pytest.mark.parametrize(
    ("source", "options", "verdict", "cause"),
    [
        ("print(2 * int(input()))", {}, "AC", ""),
        ("print(41)", {}, "WA", ""),
        ("print(42); raise SystemExit(3)", {}, "RE", "exited with status 3"),
        (OVERFLOW, {}, "RE", "overflowed the stack"),
        (SPIN, {"time": 1}, "TLE", ""),
        (SPIN_IN_THREAD, {"time": 1}, "TLE", ""),
        ("import time; time.sleep(3); print(42)", {"time": 1}, "TLE", ""),
        ("a = b'x' * (200 << 20); print(42)", {"memory": 100}, "MLE", ""),
        ("a = []\nwhile True: a.append([1] * 10**5)", {"memory": 100}, "MLE", ""),
        ("while True: print('x' * 9999)", {"output": 1}, "OLE", ""),
        ("print(42)", {"checker": "1 / 0"}, "FAIL", "crashed"),
    ],
)
def test_each_verdict(grade, source, options, verdict, cause):
    outcome = grade(source, b"21\n", b"42\n", **{"time": SLACK, **options})
    assert outcome.verdict == verdict and cause in outcome.cause, outcome


def test_a_checker_that_is_no_program_fails(grade, tmp_path):
    (checker := tmp_path / "checker.exe").write_bytes(b"MZ")
    outcome = grade("pass", time=SLACK, checker=Command((), (str(checker),), {}))
    assert outcome.verdict == "FAIL" and b"cannot run" in outcome.remarks


def test_time_and_memory_are_the_programs_own(grade):
    source = "import time\na = b'x' * (80 << 20)\ndel a\nwhile time.process_time() < 1: pass"
    small, large = grade("pass", time=SLACK), grade(source, time=SLACK)
    assert large.time > 0.9
    assert 70 * MB < large.memory - small.memory < 100 * MB


def test_an_orphan_is_charged_and_ended(grade):
    source = f"""
        import subprocess, sys
        print(subprocess.Popen([sys.executable, "-c", {SPIN!r}]).pid, file=sys.stderr)
    """
    outcome = grade(source, time=2)
    assert outcome.verdict == "TLE"
    assert not psutil.pid_exists(int(outcome.stderr))


def test_no_program_outlives_a_tool_that_is_killed(archive, problem, tmp_path):
    sign = tmp_path / "pid"
    source = f"import os\nopen({str(sign)!r}, 'w').write(str(os.getpid()))\n{SPIN}"
    problem({"solution.py": source}, toml="time_limit = 90")
    command = [sys.executable, "-P", "-m", "bundler", "test", "1A", "--debug"]
    with subprocess.Popen(command, cwd=archive, stdout=subprocess.DEVNULL) as tool:
        while not (sign.exists() and sign.read_text()):
            assert tool.poll() is None
            time.sleep(0.05)
        program = psutil.Process(int(sign.read_text()))
        tool.kill()
    assert psutil.wait_procs([program], SLACK) == ([program], [])


@pytest.mark.parametrize(
    ("source", "limit", "verdict"),
    [
        ("print(2 * int(input()))", SLACK, "AC"),
        ("print(input()); input()", SLACK, "WA"),
        ("import sys; print(2 * int(input())); sys.stdin.readline()", 1.5, "IDLE"),
    ],
)
def test_a_dialogue(grade, source, limit, verdict):
    outcome = grade(source, interactor=DOUBLING, time=limit)
    assert (outcome.verdict, outcome.transcript[0]) == (verdict, ("interactor", b"21"))


@pytest.mark.parametrize(("own", "theirs", "verdict"), [(0.8, 0, "TLE"), (0, 0.8, "AC")])
def test_a_sleep_is_charged_to_the_side_that_slept(grade, own, theirs, verdict):
    source = f"import time\nfor _ in range(4): input(); time.sleep({own}); print(flush=True)"
    interactor = f"import time\nfor _ in range(4): time.sleep({theirs}); print(); input()"
    assert grade(source, interactor=interactor, time=2).verdict == verdict
