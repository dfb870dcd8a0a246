"""Writing a `checker.py`. What is wrong with the output ends it with status 1, which is WA."""

from __future__ import annotations

import re
import sys
from io import BytesIO
from math import inf
from pathlib import Path
from typing import Sequence

from cplib.io import Tokens


def require(condition: object, complaint: str) -> None:
    """Reject the output with the complaint, unless the condition holds.

    Time: O(1).

    >>> require(2 + 2 == 4, "the sum is wrong")
    """
    if not condition:
        sys.exit(complaint)


class Output:
    """The words that a solution printed. One that is missing or malformed rejects the output.

    Time: O(1) per character.

    >>> output = Output("Yes 2 7 9")
    >>> output.word(), output.integers(output.integer(0, 5), low=1)
    ('Yes', [7, 9])
    >>> output.finish()
    """

    def __init__(self, text: str) -> None:
        self.unread = text.split()[::-1]

    def word(self) -> str:
        """Return the next word."""
        require(self.unread, "the output ends too soon")
        return self.unread.pop()

    def integer(self, low: float = -inf, high: float = inf) -> int:
        """Return the next word, which must be an integer from low to high, both included."""
        word = self.word()
        require(re.fullmatch("-?[0-9]{1,4000}", word), f"expected an integer, not {word[:40]}")
        require(low <= int(word) <= high, f"{word[:40]} is not between {low} and {high}")
        return int(word)

    def integers(self, n: int, low: float = -inf, high: float = inf) -> list[int]:
        """Return the next n integers, each from low to high."""
        return [self.integer(low, high) for _ in range(n)]

    def finish(self) -> None:
        """Reject the output if any of it is unread."""
        require(not self.unread, "the output goes on after the answer")


def read_case(paths: Sequence[str]) -> tuple[Tokens, Output, Tokens]:
    """Return readers of the input, the output and the answer, given `sys.argv[1:]`.

    Time: O(size of the files).

    >>> import os
    >>> given, output, answer = read_case([os.devnull] * 3)
    >>> output.finish()
    """
    given, output, answer = (Path(path).read_bytes() for path in paths[:3])
    return Tokens(BytesIO(given)), Output(output.decode(errors="replace")), Tokens(BytesIO(answer))
