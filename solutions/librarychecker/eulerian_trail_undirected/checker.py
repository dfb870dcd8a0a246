"""Accept any Euler trail."""

import sys

from cplib.checking import read_case, require

given, output, answer = read_case(sys.argv[1:])
for _ in range(given.integer()):
    n, m = given.integers(2)
    edges = [sorted(given.integers(2)) for _ in range(m)]
    exists = answer.word()
    require(output.word() == exists, f"expected {exists}")
    if exists == "Yes":
        answer.words(2 * m + 1)
        vertices, indices = output.integers(m + 1, 0, n - 1), output.integers(m, 0, m - 1)
        require(len(set(indices)) == m, "an edge is repeated")
        for i, index in enumerate(indices):
            require(sorted(vertices[i : i + 2]) == edges[index], f"edge {index} is out of place")
output.finish()
