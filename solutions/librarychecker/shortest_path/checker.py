"""Accept any shortest path."""

import sys

from cplib.checking import read_case, require

given, output, answer = read_case(sys.argv[1:])
n, m, s, t = given.integers(4)
weight = {(a, b): c for a, b, c in (given.integers(3) for _ in range(m))}
total = output.integer()
require(total == answer.integer(), "the distance is wrong")
if total >= 0:
    steps = [tuple(output.integers(2)) for _ in range(output.integer(1, n - 1))]
    path = [s] + [b for _, b in steps]
    require(steps == list(zip(path, path[1:])) and path[-1] == t, "the steps do not join s to t")
    require(len(set(path)) == len(path) and all(step in weight for step in steps), "not a path")
    require(total == sum(weight[step] for step in steps), "the path has another weight")
output.finish()
