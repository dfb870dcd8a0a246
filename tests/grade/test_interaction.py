import pytest

from bundler.grade import monitor, processes
from bundler.grade.runner import open_runner

DOUBLING = """
    import sys
    number = int(open(sys.argv[1]).read())
    print(number)
    if int(sys.stdin.readline()) != 2 * number:
        sys.exit("not the double")
    print("thanks")
"""
RIGHT = "print(2 * int(input())); input()"


@pytest.mark.parametrize(
    ("solution", "interactor", "verdict"),
    [
        (RIGHT, DOUBLING, "AC"),
        ("print(2 * int(input()))", DOUBLING, "AC"),
        ("print(input()); input()", DOUBLING, "WA"),  # its EOFError is only a consequence
        ("print(input(), flush=True)\nwhile True: pass", DOUBLING, "WA"),
        ("print(0); assert input() != '-1'", "input(); print(-1); exit(1)", "WA"),
        ("input()", DOUBLING, "WA"),  # the interactor's ValueError is one too
        ("input(); 1 / 0", DOUBLING, "RE"),
        (RIGHT + "; 1 / 0", DOUBLING, "RE"),
        (RIGHT + "; input()", DOUBLING, "RE"),
        ("while True: pass", DOUBLING, "TLE"),
        ("import time; time.sleep(99)", DOUBLING, "TLE"),
        ("while True: print('x' * 9999)", "import sys\nfor line in sys.stdin: pass", "OLE"),
        (RIGHT, "1 / 0", "FAIL"),
        ("print(1)", "input(); 1 / 0", "FAIL"),
        (RIGHT, "import time; time.sleep(99)", "FAIL"),
        (RIGHT, "import time; time.sleep(0.6); print(1); input(); print()", "AC"),
    ],
)
def test_the_blame_falls_on_the_right_side(grade, solution, interactor, verdict):
    outcome = grade(solution, b"21", None, interactor=interactor, time=0.3, output=1)
    assert outcome.verdict == verdict, outcome


def test_a_missing_flush_is_idle_long_before_the_time_limit(grade):
    solution = "import sys; read = sys.stdin.readline; print(2 * int(read())); read()"
    outcome = grade(solution, b"21", None, interactor=DOUBLING, time=10_000)
    assert (outcome.verdict, outcome.transcript) == ("IDLE", (("interactor", b"21"),))
    assert "flush" in outcome.cause


def test_a_long_transcript_keeps_its_two_ends(grade):
    interactor = "for i in range(500): print(i); input()\nexit(1)"
    outcome = grade("while True: print('got', input())", interactor=interactor)
    assert outcome.transcript[:2] == (("interactor", b"0"), ("solution", b"got 0"))
    assert outcome.transcript[20] == (None, b"... 920 more lines")
    assert outcome.transcript[-1] == ("solution", b"got 499")


def test_the_checker_gets_what_the_interactor_wrote(grade):
    interactor = "import sys; open(sys.argv[2], 'w').write(input())"
    checker = "import sys; exit(open(sys.argv[2]).read() != 'right')"
    assert grade("print('right')", interactor=interactor, checker=checker).verdict == "AC"
    assert grade("print('wrong')", interactor=interactor, checker=checker).verdict == "WA"


def test_kattis_interactors(grade):
    interactor = "exit(42 if input() == 'right' else 43)"
    assert grade("print('right')", interactor=interactor, style="kattis").verdict == "AC"


def test_a_dialogue_needs_neither_fork_nor_proc(grade, monkeypatch):
    monkeypatch.setattr(processes, "CAN_FORK", False)
    monkeypatch.setattr(monitor, "sample", lambda pid, launcher: None)
    with open_runner(1) as runner:
        options = {"interactor": DOUBLING, "runner": runner, "time": 30}
        assert grade(RIGHT, b"21", **options).verdict == "AC"
        assert grade("print(input()); input()", b"21", **options).verdict == "WA"
