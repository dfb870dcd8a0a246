"""Accept the points at one angle in any order."""

import sys
from math import gcd

from cplib.checking import read_case, require


def direction(x, y):
    return (x // gcd(x, y), y // gcd(x, y)) if x or y else (1, 0)


given, output, answer = read_case(sys.argv[1:])
n = given.integer()
found, expected = ([read.integers(2) for _ in range(n)] for read in (output, answer))
require(sorted(found) == sorted(expected), "these are not the points")
require(all(direction(*p) == direction(*q) for p, q in zip(found, expected)), "the order is wrong")
output.finish()
