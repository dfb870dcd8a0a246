"""Accept the components in any topological order."""

import sys

from cplib.checking import read_case, require

given, output, answer = read_case(sys.argv[1:])
found, expected = (
    [sorted(read.integers(read.integer())) for _ in range(read.integer())]
    for read in (output, answer)
)
require(sorted(found) == sorted(expected), "these are not the components")
place = {u: i for i, component in enumerate(found) for u in component}
n, m = given.integers(2)
for _ in range(m):
    a, b = given.integers(2)
    require(place[a] <= place[b], f"the edge from {a} to {b} points backwards")
output.finish()
