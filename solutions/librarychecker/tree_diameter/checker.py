"""Accept any heaviest path."""

import sys

from cplib.checking import read_case, require

given, output, answer = read_case(sys.argv[1:])
n = given.integer()
weight = {}
for _ in range(n - 1):
    a, b, c = given.integers(3)
    weight[a, b] = weight[b, a] = c
total = output.integer()
path = output.integers(output.integer(1, n), 0, n - 1)
steps = list(zip(path, path[1:]))
require(len(set(path)) == len(path) and all(step in weight for step in steps), "not a path")
require(total == sum(weight[step] for step in steps), "the path has another weight")
require(total == answer.integer(), "the path is not a heaviest one")
output.finish()
