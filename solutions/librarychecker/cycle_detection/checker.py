"""Accept any cycle."""

import sys

from cplib.checking import read_case, require

given, output, answer = read_case(sys.argv[1:])
n, m = given.integers(2)
edges = [given.integers(2) for _ in range(m)]
length = output.integer(-1, m)
require(length and (length < 0) == (answer.integer() < 0), "wrong about whether there is a cycle")
cycle = output.integers(length, 0, m - 1)
require(len(set(cycle)) == len(cycle), "an edge is repeated")
require(all(edges[cycle[i - 1]][1] == edges[e][0] for i, e in enumerate(cycle)), "not a cycle")
output.finish()
