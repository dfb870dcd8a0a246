import pytest

from bundler.run.model import Command

ANY_SPLIT = """
    import sys
    input, output, answer = (open(path).read() for path in sys.argv[1:])
    assert answer == "1 9\\n"
    if sum(map(int, output.split())) != int(input):
        sys.exit("the parts do not add up")
"""


def test_a_testlib_checker_accepts_any_right_answer(grade):
    assert grade("print(4, 6)", b"10\n", b"1 9\n", checker=ANY_SPLIT).verdict == "AC"
    outcome = grade("print(4, 7)", b"10\n", b"1 9\n", checker=ANY_SPLIT)
    assert (outcome.verdict, outcome.remarks) == ("WA", b"the parts do not add up\n")


@pytest.mark.parametrize(
    ("style", "checker", "verdict"),
    [
        ("testlib", "exit(2)", "WA"),
        ("testlib", "exit(7)", "WA"),
        ("testlib", "exit(3)", "FAIL"),
        ("testlib", "exit(42)", "FAIL"),
        ("testlib", "1 / 0", "FAIL"),
        ("testlib", "def (", "FAIL"),
        ("testlib", "import os; os.abort()", "FAIL"),
        ("kattis", "exit(0)", "FAIL"),
        ("kattis", "exit(43)", "WA"),
    ],
)
def test_exit_statuses(grade, style, checker, verdict):
    assert grade("print(1)", answer=b"1", checker=checker, style=style).verdict == verdict


def test_a_kattis_validator_reads_stdin_and_leaves_a_message(grade):
    checker = """
        import sys
        if input() == open(sys.argv[2]).read().strip()[::-1]:
            exit(42)
        open(sys.argv[3] + "judgemessage.txt", "w").write("not reversed")
        exit(43)
    """
    assert grade("print('ba')", answer=b"ab", checker=checker, style="kattis").verdict == "AC"
    outcome = grade("print('ab')", answer=b"ab", checker=checker, style="kattis")
    assert (outcome.verdict, outcome.remarks) == ("WA", b"not reversed")


def test_a_checker_that_cannot_start_is_fail(grade, tmp_path):
    outcome = grade("print(1)", answer=b"1", checker=Command((), (str(tmp_path / "gone"),), {}))
    assert outcome.verdict == "FAIL" and b"cannot run" in outcome.remarks


def test_a_checker_cannot_excuse_a_crash(grade):
    assert grade("1 / 0", answer=b"1", checker="pass").verdict == "RE"


OPENS_FILES = "open('b.out', 'w').write(open('a.in').read())"


@pytest.mark.parametrize(
    ("source", "as_submitted", "verdict"),
    [
        (OPENS_FILES, True, "AC"),
        (OPENS_FILES, False, "AC"),
        ("print(input())", False, "AC"),
        ("print(open('a.in').read())", True, "WA"),
        ("open('b.out', 'w').write(input())", True, "RE"),
        ("f = open('b.out', 'w')\nwhile True: f.write('x' * 9999)", True, "OLE"),
    ],
)
def test_named_files_bind_the_submitted_version_only(grade, source, as_submitted, verdict):
    files = {"input_file": "a.in", "output_file": "b.out", "output": 1}
    assert grade(source, b"7\n", b"7\n", as_submitted=as_submitted, **files).verdict == verdict
