"""Accept either square root."""

import sys

from cplib.checking import read_case, require

given, output, answer = read_case(sys.argv[1:])
for _ in range(given.integer()):
    y, p = given.integers(2)
    root = output.integer(-1, p - 1)
    require((root < 0) == (answer.integer() < 0), f"wrong about whether {y} is a square mod {p}")
    require(root < 0 or root * root % p == y, f"{root} is not a root of {y} mod {p}")
output.finish()
