"""Accept any longest increasing subsequence."""

import sys

from cplib.checking import read_case, require

given, output, answer = read_case(sys.argv[1:])
values = given.integers(given.integer())
indices = output.integers(output.integer(), 0, len(values) - 1)
require(len(indices) == answer.integer(), "the length is wrong")
for i, j in zip(indices, indices[1:]):
    require(i < j and values[i] < values[j], f"index {j} cannot follow {i}")
output.finish()
