"""Accept the components in any order."""

import sys

from cplib.checking import read_case, require

given, output, answer = read_case(sys.argv[1:])
found, expected = (
    sorted(sorted(read.integers(read.integer())) for _ in range(read.integer()))
    for read in (output, answer)
)
require(found == expected, "these are not the components")
output.finish()
