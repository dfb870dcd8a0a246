"""Accept any solution with any basis."""

import sys

from cplib.checking import read_case, require
from cplib.gauss import matrix_rank
from cplib.matrix import matrix_product

MOD = 998244353
given, output, answer = read_case(sys.argv[1:])
n, m = given.integers(2)
columns = list(zip(*[given.integers(m) for _ in range(n)]))
dimension = output.integer()
require(dimension == answer.integer(), "the dimension is wrong")
if dimension >= 0:
    vectors = [output.integers(m, 0, MOD - 1) for _ in range(dimension + 1)]
    expected = [given.integers(n)] + [[0] * n] * dimension
    require(matrix_product(vectors, columns, MOD) == expected, "a vector is not a solution")
    require(matrix_rank(vectors[1:], MOD) == dimension, "the basis is not independent")
output.finish()
