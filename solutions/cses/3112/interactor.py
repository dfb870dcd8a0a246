"""Plays the judge. The case's input is the hidden integer."""

import sys

from cplib.checking import Output, read_case, require

LARGEST = 10**9
QUESTIONS = 30

given, _, _ = read_case(sys.argv[1:])
hidden = given.integer()
for asked in range(QUESTIONS + 1):
    line = Output(sys.stdin.readline())
    kind, number = line.word(), line.integer(1, LARGEST)
    line.finish()
    require(kind in ("?", "!"), f"expected ? or !, not {kind}")
    if kind == "!":
        break
    require(asked < QUESTIONS, f"more than {QUESTIONS} questions")
    print("YES" if number < hidden else "NO", flush=True)
require(number == hidden, f"the hidden integer was {hidden}")
