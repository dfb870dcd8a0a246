"""Which of the test cases inside one input failed.

A solution that reads a test case and then prints its answer shows where each one begins. Queries
are read and answered in the same way, so one part is also run alone: only a test case can be.
"""

import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from bundler.grade.compare import Comparison, compare
from bundler.grade.model import FailedPart, Outcome

_CASE_NUMBER = re.compile(rb"(?im)^((?:case|test|scenario|data ?set)\W*)\d+")


class Part(NamedTuple):
    input: bytes
    output: bytes
    line: int  # of the whole output, where its own begins


def split(input: bytes, output: bytes, printed: Sequence[int]) -> list[Part]:
    """`printed` has the size of the output just before each line of the input was read."""
    lines = input.splitlines(keepends=True)
    starts = [i for i in range(len(printed)) if i == 0 or printed[i] > printed[i - 1]]
    cuts = [*((i, printed[i]) for i in starts), (len(printed), len(output))]
    return [
        Part(b"".join(lines[a:b]), output[c:d], output.count(b"\n", 0, c) + 1)
        for (a, c), (b, d) in pairwise(cuts)
    ]


def failed_part(
    parts: list[Part],
    outcome: Outcome,
    answer: bytes,
    rules: Comparison,
    run: Callable[[bytes], Outcome],
) -> FailedPart | None:
    """Find the part that crashed or first differs; None unless the parts are test cases."""
    crashed, ending = outcome.verdict == "RE", b""
    if parts and not (crashed or parts[-1].output):  # a line such as `0 0`, or the end of the file
        *parts, (ending, _, _) = parts
    if len(parts) < 2 or not parts[-1].input.strip():
        return None
    index = len(parts) - 1 if crashed else _first_wrong(parts, outcome)
    # The first part may hold a heading, so another proves more.
    probe = index - 1 if crashed else max(index, 1)
    heading, _, first = parts[0].input.partition(b"\n")
    count = int(heading) if re.fullmatch(rb"\s*\d{1,9}\s*", heading) and first.strip() else 0
    readings = [(b"", parts, None if crashed else len(parts))]
    if count == len(parts) or (crashed and count > len(parts)):
        readings.insert(0, (b"1\n", [parts[0]._replace(input=first), *parts[1:]], count))
    for prefix, cases, total in readings:
        alone = run(prefix + cases[probe].input + ending)
        below = answer.splitlines(keepends=True)[cases[probe].line - 1 :]
        expected = b"".join(below[: alone.output.count(b"\n")])
        is_right = bool(expected) and _match(alone.output, expected, rules)
        is_same = _match(alone.output, cases[probe].output, rules)
        if alone.passed and (is_right or is_same):
            passes_alone = probe == index and is_right and not is_same
            return FailedPart(index + 1, total, *cases[index][:2], passes_alone)
    return None


def _first_wrong(parts: Sequence[Part], outcome: Outcome) -> int:
    assert outcome.difference
    found, wanted = outcome.difference.output, outcome.difference.answer
    # Where the answer goes on and the output starts a new line, the line above is too short.
    is_short = not found.before.strip() and wanted.before.strip() and wanted.line < found.line
    line = found.line - bool(is_short)
    return max((i for i, part in enumerate(parts) if part.line <= line), default=0)


def _match(output: bytes, other: bytes, rules: Comparison) -> bool:
    """Run alone, the fifth test case prints `Case #1`."""
    output, other = (_CASE_NUMBER.sub(rb"\1", text) for text in (output, other))
    return compare(output, other, rules) is None
