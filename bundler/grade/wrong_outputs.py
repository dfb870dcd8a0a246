"""Outputs to try a checker on, made from a right one. Any one of them may happen to be right."""

import re
from collections.abc import Callable
from string import ascii_lowercase, ascii_uppercase, digits

_NUMBER = re.compile(rb"(?<![\w.])-?\d{1,18}(?:\.\d+)?(?![\w.])")
_ALPHABETS = (ascii_lowercase, ascii_uppercase, digits)
_NEXT_CHARACTER = bytes.maketrans(
    "".join(_ALPHABETS).encode(), "".join(each[1:] + each[0] for each in _ALPHABETS).encode()
)
_OPPOSITES = {b"yes": b"no", b"possible": b"impossible", b"true": b"false", b"first": b"second"}
_OPPOSITES |= {second: first for first, second in _OPPOSITES.items()}
_CHANGES: tuple[Callable[[int], int], ...] = (
    lambda number: number + 1,
    lambda number: number - 1,
    lambda number: 1,
    lambda number: 1000 * abs(number) + 10**9,
    lambda number: -abs(number) - 2,
)


def with_other_values(right: bytes) -> list[bytes]:
    """Keep its form, so that only a checker which looks at the values can reject them."""
    start, _, last_line = right.rstrip().rpartition(b"\n")
    outputs = [re.sub(rb"[A-Za-z]+", lambda word: _opposite(word[0]), right)]
    for change in _CHANGES:
        outputs.append(_renumbered(right, change))
        if start:  # the lines above may say how much follows
            outputs.append(b"%s\n%s\n" % (start, _renumbered(last_line, change)))
    if not _NUMBER.search(right):
        outputs += right.translate(_NEXT_CHARACTER), right.rstrip()[::-1] + b"\n"
    return _unlike(right, outputs)


def malformed(right: bytes) -> list[bytes]:
    half = b" ".join(right.split()[: len(right.split()) // 2])
    outputs = [b"", b"not an answer\n", right.translate(_NEXT_CHARACTER), b"-7\n" * 50, half]
    return _unlike(right, [*outputs, right + b"\n7\n"])


def _opposite(word: bytes) -> bytes:
    other = _OPPOSITES.get(word.lower())
    if other is None:
        return word
    return other.upper() if word.isupper() else other.title() if word.istitle() else other


def _renumbered(text: bytes, change: Callable[[int], int]) -> bytes:
    def changed(number: re.Match[bytes]) -> bytes:
        whole, point, fraction = number[0].partition(b".")
        return b"%d%s%s" % (change(int(whole)), point, fraction)

    return _NUMBER.sub(changed, text)


def _unlike(right: bytes, outputs: list[bytes]) -> list[bytes]:
    return [output for output in dict.fromkeys(outputs) if output.split() != right.split()]
