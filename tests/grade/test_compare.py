import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bundler.grade import compare as module
from bundler.grade.compare import Comparison, compare

TOKENS, LINES, EXACT = Comparison("tokens"), Comparison("lines"), Comparison("exact")
CLOSE = Comparison(tolerance=1e-6)


@pytest.mark.parametrize(
    ("rules", "output", "answer", "matches"),
    [
        (TOKENS, b"1 2 \n", b"1 2\n", True),
        (TOKENS, b"\n1\n\n2", b"1 2\n", True),
        (TOKENS, b"1 2 3\n", b"1 2\n", False),
        (TOKENS, b"12\n", b"1 2\n", False),
        (TOKENS, b"", b"0\n", False),
        (TOKENS, b"\n", b"", True),
        (TOKENS, b"01\n", b"1\n", False),
        (TOKENS, b"\xef\xbb\xbf1\n", b"1\n", False),
        (LINES, b"1 2  \n3\t\n\n", b"1 2\n3\n", True),
        (LINES, b"1\n2\n", b"1 2\n", False),
        (LINES, b"1  2\n", b"1 2\n", False),
        (EXACT, b"1 2", b"1 2\n", True),
        (EXACT, b"1 2 \n", b"1 2\n", False),
        (EXACT, b"1 2\n\n", b"1 2\n", False),
        (EXACT, b"1 2\r\n", b"1 2\n", False),
        (Comparison(ignore_case=True), b"yes\n", b"YES\n", True),
        (CLOSE, b"0.3333333\n", b"0.333333333\n", True),
        (CLOSE, b"0.33\n", b"0.333333333\n", False),
        (CLOSE, b"1000000900.0\n", b"1000000000.0\n", True),
        (CLOSE, b"1000001100.0\n", b"1000000000.0\n", False),
        (CLOSE, b"1e-7\n", b"0.0\n", True),
        (CLOSE, b"2\n", b"2.0\n", True),
        (CLOSE, b"1000000001\n", b"1000000000\n", False),
        (CLOSE, b"2.0\n", b"2\n", True),
        (CLOSE, b"0.0 7\n", b"0 7\n", True),
        (CLOSE, b"0.0 1000000001\n", b"0 1000000000\n", False),
        (CLOSE._replace(tolerance_kind="absolute"), b"1000.0001\n", b"1000.0\n", False),
        (CLOSE._replace(tolerance_kind="relative"), b"1000.0001 0.0\n", b"1000.0 0\n", True),
        (CLOSE._replace(tolerance_kind="relative"), b"0.0010001\n", b"0.001\n", False),
        (CLOSE._replace(tolerance_kind="relative"), b"1e-9\n", b"0.0\n", False),
        (CLOSE, b"nan\n", b"0.5\n", False),
        (CLOSE, b"1 nan\n", b"1 nan\n", False),
        (CLOSE, b"banan\n", b"banan\n", True),
        (CLOSE, b"1e999\n", b"1e998\n", False),
        (CLOSE, b"1_0.0\n", b"10.0\n", False),
        (CLOSE, b"0.5\n", b"0.5 0.0\n", False),
        (Comparison("lines", tolerance=1e-6), b"0.50 1 \n", b"0.5 1\n", True),
        (Comparison("lines", tolerance=1e-6), b"0.50\n1\n", b"0.5 1\n", False),
    ],
)
def test_what_matches(rules, output, answer, matches):
    assert (compare(output, answer, rules) is None) == matches


@pytest.mark.parametrize(
    ("rules", "output", "answer", "hint"),
    [
        (TOKENS, b"Yes\nno\n", b"YES\nNO\n", "differs only in letter case"),
        (TOKENS, b"0.33333333\n", b"0.3333334\n", "within 1e-7: set tolerance"),
        (CLOSE, b"0.33334\n", b"0.333333\n", "within 1e-5, but tolerance is 1e-06"),
        (TOKENS, b"2.0\n", b"2\n", "the answer is an integer"),
        (EXACT, b"1 2 \n", b"1 2\n", "differs only in spaces"),
        (CLOSE, b"nan\n", b"nan\n", "nan matches nothing"),
    ],
)
def test_a_near_miss_says_so(rules, output, answer, hint):
    assert compare(output, answer, rules).near_miss.startswith(hint)


@pytest.mark.parametrize("output", [b"yes YES 0.5", b"YES NO 0.6", b"YES NO", b"YES NO 0.50 1"])
def test_a_plain_miss_gets_no_excuse(output):
    assert compare(output, b"YES NO 0.5", TOKENS).near_miss == ""


@pytest.mark.parametrize("line_end", [b"\n", b" \n"])
def test_one_wrong_line_in_100000(line_end):
    lines = [b"%d" % number for number in range(1, 100_001)]
    answer = b"\n".join(lines)
    lines[76_542] = b"oops"
    found = compare(line_end.join(lines), answer, TOKENS)
    assert (found.output.line, found.output.at, found.answer.at) == (76_543, b"oops", b"76543")
    assert found.answer.above == (b"76541", b"76542")


def test_one_wrong_token_in_a_line_of_a_million():
    answer = b" ".join(b"%d" % number for number in range(1, 1_000_001))
    found = compare(answer.replace(b" 654321 ", b" 654320 "), answer, TOKENS)
    assert (found.token, found.output.at, found.answer.at) == (654_321, b"654320", b"654321")
    assert found.output.before.endswith(b"654319 654320 ")
    assert len(found.output.before + found.output.after) < 100


PLAIN_FORMS = {
    "tokens": bytes.split,
    "lines": lambda text: [line.rstrip() for line in text.rstrip().split(b"\n")],
    "exact": lambda text: text if text.endswith(b"\n") or not text else text + b"\n",
}
texts = st.lists(st.sampled_from([b"a", b"b", b" ", b"\n", b"\t"]), max_size=9).map(b"".join)


@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(texts, texts, texts, st.sampled_from(list(PLAIN_FORMS)), st.sampled_from([None, 0.1]))
def test_chunked_comparison_agrees_with_the_plain_one(start, ours, theirs, mode, tolerance):
    output, answer = start + ours, start + theirs
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(module, "_CHUNK", 2)
        patch.setattr(module, "_BATCH", 2)
        found = compare(output, answer, Comparison(mode, tolerance=tolerance))
    assert (found is None) == (PLAIN_FORMS[mode](output) == PLAIN_FORMS[mode](answer))
    if output.split() != answer.split():
        pairs = zip([*output.split(), b""], [*answer.split(), b""], strict=False)
        assert (found.output.at, found.answer.at) == next(p for p in pairs if p[0] != p[1])
