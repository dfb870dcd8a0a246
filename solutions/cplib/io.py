"""Reading input word by word."""

from __future__ import annotations

import sys
from itertools import chain, islice, repeat, starmap
from typing import Any, Callable, Iterator


class Tokens:
    r"""The whitespace-separated words of standard input, or of a binary stream, in UTF-8.

    `integer()` and `word()` return the next one. Line breaks mean nothing. Reading past the end
    raises EOFError. Output is flushed before each wait, so interactive problems work.

    Requires: it is the stream's only reader; do not mix it with `input()`.
    Time: O(1) per character. Memory: 64 KiB and the longest word.

    >>> from io import BytesIO
    >>> read = Tokens(BytesIO(b"3\n10 20\n30 yes"))
    >>> read.integers(read.integer()), read.word()
    ([10, 20, 30], 'yes')
    """

    def __init__(self, stream: Any = None) -> None:
        blocks = _blocks(stream or sys.stdin.buffer)
        self._words = chain(chain.from_iterable(blocks), starmap(_ended, repeat(())))
        # Attributes, not methods: a call runs no Python code.
        self.word: Callable[[], str] = self._words.__next__
        self.integer: Callable[[], int] = map(int, self._words).__next__

    def words(self, n: int) -> list[str]:
        """Return the next n words."""
        return list(islice(self._words, n))

    def integers(self, n: int) -> list[int]:
        """Return the next n words as integers."""
        return list(map(int, islice(self._words, n)))


def _blocks(stream: Any) -> Iterator[list[str]]:
    unfinished: list[bytes] = []
    while True:
        sys.stdout.flush()
        data = stream.read1(1 << 16)
        cut = max(data.rfind(b" "), data.rfind(b"\n")) + 1
        if cut or not data:
            yield b"".join([*unfinished, data[:cut]]).decode().split()
            unfinished = []
        if not data:
            return
        unfinished.append(data[cut:])


def _ended() -> str:
    raise EOFError("the input has no more words")
