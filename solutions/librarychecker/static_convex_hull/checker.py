"""Accept a hull from any of its corners."""

import sys

from cplib.checking import read_case, require

given, output, answer = read_case(sys.argv[1:])
for case in range(1, given.integer() + 1):
    found, expected = (
        [read.integers(2) for _ in range(read.integer())] for read in (output, answer)
    )
    start = found.index(expected[0]) if expected and expected[0] in found else 0
    require(found[start:] + found[:start] == expected, f"hull {case} is wrong")
output.finish()
