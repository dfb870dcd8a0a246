"""Accept any shortest recurrence."""

import sys

from cplib.checking import read_case, require

given, output, answer = read_case(sys.argv[1:])
terms = given.integers(given.integer())
d = output.integer()
require(d == answer.integer(), "the length is wrong")
coefficients = output.integers(d, 0, 998244352)
for i in range(d, len(terms)):
    predicted = sum(c * terms[i - j] for j, c in enumerate(coefficients, 1))
    require(predicted % 998244353 == terms[i], f"term {i} does not obey it")
output.finish()
