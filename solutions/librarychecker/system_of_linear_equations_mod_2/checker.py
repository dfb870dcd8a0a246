"""Accept any solution with any basis."""

import sys

from cplib.checking import read_case, require
from cplib.gf2 import gf2_rank

given, output, answer = read_case(sys.argv[1:])
n, m = given.integers(2)
rows = [int(word, 2) for word in given.words(n)]
dimension = output.integer()
require(dimension == answer.integer(), "the dimension is wrong")
words = [output.word() for _ in range(dimension + 1)]
require(all(len(word) == m and not word.strip("01") for word in words), f"expected {m} bits")
vectors = [int(word, 2) for word in words]
for vector, targets in zip(vectors, [given.word()] + ["0" * n] * dimension):
    parities = "".join(str(bin(row & vector).count("1") % 2) for row in rows)
    require(parities == targets, "a vector is not a solution")
require(gf2_rank(vectors[1:]) == len(vectors[1:]), "the basis is not independent")
output.finish()
