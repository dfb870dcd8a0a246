"""Accept any maximum matching."""

import sys

from cplib.checking import read_case, require

given, output, answer = read_case(sys.argv[1:])
left, right, m = given.integers(3)
edges = {tuple(given.integers(2)) for _ in range(m)}
count = output.integer()
require(count == answer.integer(), "the size of the matching is wrong")
pairs = {tuple(output.integers(2)) for _ in range(count)}
require(pairs <= edges, "a pair is not an edge")
require(len({a for a, _ in pairs}) == len({b for _, b in pairs}) == count, "a vertex is used twice")
output.finish()
