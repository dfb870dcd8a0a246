"""A malformed output is a wrong answer, and never a crash of the checker."""

import pytest

from cplib.checking import Output, read_case


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("1", "the output ends too soon"),
        ("1 2.0", "expected an integer, not 2.0"),
        ("1 1_0", "expected an integer, not 1_0"),
        pytest.param("1 " + "9" * 5000, "expected an integer", id="long"),
        ("1 10", "10 is not between 0 and 9"),
        ("-1 1", "-1 is not between 0 and 9"),
        ("1 2 3", "the output goes on after the answer"),
    ],
)
def test_a_malformed_output_is_rejected(text, complaint):
    output = Output(text)
    with pytest.raises(SystemExit, match=complaint):
        output.integers(2, 0, 9)
        output.finish()


def test_read_case_takes_the_files_in_a_checkers_order(tmp_path):
    for name, data in {"input": b"1\n", "output": b"2 \xff", "answer": b"3"}.items():
        (tmp_path / name).write_bytes(data)
    given, output, answer = read_case([tmp_path / name for name in ("input", "output", "answer")])
    assert (given.integer(), output.integer(), answer.integer()) == (1, 2, 3)
    with pytest.raises(SystemExit, match="expected an integer"):
        output.integer()
