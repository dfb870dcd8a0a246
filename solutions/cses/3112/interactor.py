"""Plays the judge. The case's input is the hidden integer."""

import sys
from pathlib import Path

LARGEST = 10**9
QUESTIONS = 30

hidden = int(Path(sys.argv[1]).read_text())
for asked, line in enumerate(sys.stdin):
    kind, _, number = line.strip().partition(" ")
    if kind not in ("?", "!") or not number.isdecimal() or not 1 <= int(number) <= LARGEST:
        sys.exit(f"expected '? y' or '! x' with a number from 1 to {LARGEST}, got {line!r}")
    if kind == "!":
        sys.exit(0 if int(number) == hidden else f"the hidden integer was {hidden}")
    if asked == QUESTIONS:
        sys.exit(f"more than {QUESTIONS} questions")
    print("YES" if int(number) < hidden else "NO", flush=True)
sys.exit("the solution ended without an answer")
