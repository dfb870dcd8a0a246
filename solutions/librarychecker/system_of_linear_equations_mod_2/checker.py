"""Accept any solution with any basis."""

import random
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
targets = [int(bit) for bit in given.word()]
# Every equation for every vector is too slow. A wrong vector fails half of all sums of equations.
for _ in range(64):
    row = target = 0
    for i in range(n):
        if random.getrandbits(1):
            row, target = row ^ rows[i], target ^ targets[i]
    parities = [bin(row & vector).count("1") % 2 for vector in vectors]
    require(parities == [target] + [0] * dimension, "a vector is not a solution")
require(gf2_rank(vectors[1:]) == len(vectors[1:]), "the basis is not independent")
output.finish()
