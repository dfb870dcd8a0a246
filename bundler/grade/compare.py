"""Comparing an output with the answer, and finding the first place where they part.

Outputs reach tens of megabytes, so the work is done by whole-buffer operations, a chunk at a time.
"""

import math
import re
import unicodedata
from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from bundler.base.files import for_display
from bundler.base.judges import CompareMode, CompareStyle
from bundler.grade.kattis_tokens import tokens_match
from bundler.grade.line_ends import end_line
from bundler.grade.tolerance import ToleranceKind, has_nan, is_integer, plainly_close, worst_error

_CHUNK = 1 << 16  # bytes
_BATCH = 1 << 11  # tokens
_SPACES = b" \t\n\r\v\f"
_TO_SPACE = bytes.maketrans(_SPACES, b" " * len(_SPACES))
_TO_MASK = bytes(32 if byte in _SPACES else 120 for byte in range(256))  # " " or "x"
_SPACE = re.compile(rb"\s")
_TOKEN = re.compile(rb"\S+")
_NEAR = 1e-2  # a larger error is no rounding error
_CONTEXT_LINES = 2
_CONTEXT_BYTES = 40


class Comparison(NamedTuple):
    mode: CompareMode = "tokens"
    ignore_case: bool = False
    tolerance: float | None = None
    tolerance_kind: ToleranceKind = "either"
    relative_tolerance: float | None = None  # allowed besides `tolerance`
    style: CompareStyle = "testlib"

    @property
    def counts_final_newline(self) -> bool:
        return (self.style, self.mode) == ("kattis", "exact")


class Excerpt(NamedTuple):
    """A place in a text, with a little of what surrounds it."""

    line: int
    above: tuple[bytes, ...]
    before: bytes  # on the same line, as are the next two
    at: bytes  # a token or a run of spaces; empty at the end of a line or of the text
    after: bytes
    ended: bool


class Difference(NamedTuple):
    token: int  # counted from 1 on the output's line
    output: Excerpt
    answer: Excerpt
    near_miss: str = ""


def compare(output: bytes, answer: bytes, rules: Comparison) -> Difference | None:
    offsets = _first_difference(output, answer, rules)
    if offsets is None:
        return None
    start = output.rfind(b"\n", 0, offsets[0]) + 1
    token = _count_tokens(output[start : offsets[0]]) + 1
    hint = _near_miss(output, answer, offsets, rules)
    return Difference(token, _excerpt(output, offsets[0]), _excerpt(answer, offsets[1]), hint)


def _first_difference(output: bytes, answer: bytes, rules: Comparison) -> tuple[int, int] | None:
    if rules.ignore_case:
        output, answer = output.lower(), answer.lower()
    if rules.tolerance is None:
        if output == answer:
            return None
    elif output == answer and (rules.style == "kattis" or not has_nan(output)):
        return None
    # What they share need not be split into tokens, unless it may hold a nan.
    shared = _shared_length(output, answer) if rules.tolerance is None else 0
    shared = output[:shared].translate(_TO_SPACE).rfind(b" ") + 1
    index = _differing_token(output[shared:], answer[shared:], rules)
    if index is not None:
        return _token_start(output, index, shared), _token_start(answer, index, shared)
    if rules.mode == "tokens":
        return None
    ours, theirs = _layout(output, rules), _layout(answer, rules)
    if ours == theirs:
        return None
    index = _count_tokens(ours[: _shared_length(ours, theirs)])
    left, right = _token_end(output, index), _token_end(answer, index)
    same = _shared_length(output[left:], answer[right:])
    return left + same, right + same


def _differing_token(output: bytes, answer: bytes, rules: Comparison) -> int | None:
    if rules.tolerance is not None:
        for number, (ours, theirs) in enumerate(_batches(output, answer)):
            if (index := _too_far(ours, theirs, rules)) is not None:
                return number * _BATCH + index
        return None
    output, answer = _single_spaced(output), _single_spaced(answer)
    return None if output == answer else output.count(b" ", 0, _shared_length(output, answer))


def _too_far(ours: list[bytes], theirs: list[bytes], rules: Comparison) -> int | None:
    """Find the first pair of tokens that the tolerance does not cover."""
    tolerance, kind, besides = rules.tolerance or 0, rules.tolerance_kind, rules.relative_tolerance
    if rules.style == "testlib":
        tolerance += 1e-15  # for the rounding of the subtraction itself
    if kind != "relative" and plainly_close(ours, theirs, tolerance):
        return None
    pairs = zip(ours, theirs, strict=True)
    if rules.style == "kattis":
        absolute = 0 if kind == "relative" else tolerance
        relative = max(0 if kind == "absolute" else tolerance, besides or 0)
        matches = (tokens_match(a, b, absolute, relative) for a, b in pairs)
    elif worst_error(ours, theirs, kind) <= tolerance:
        return None
    else:
        matches = (
            worst_error([a], [b], kind) <= tolerance
            or worst_error([a], [b], "relative") <= (besides or 0)
            for a, b in pairs
        )
    return next((index for index, is_match in enumerate(matches) if not is_match), None)


def _layout(text: bytes, rules: Comparison) -> bytes:
    """Reduce a text to what must match besides its tokens."""
    if rules.tolerance is not None:
        text = _TOKEN.sub(b"x", text)
    if rules.mode == "exact":
        return text if rules.counts_final_newline else end_line(text)
    text = text.rstrip().replace(b" \n", b"\n")
    if any(space + b"\n" in text for space in (b" ", b"\t", b"\r")):
        text = b"\n".join(line.rstrip() for line in text.split(b"\n"))
    return text


def _near_miss(output: bytes, answer: bytes, offsets: tuple[int, int], rules: Comparison) -> str:
    output, answer = output[offsets[0] :], answer[offsets[1] :]
    ours, theirs = next(_tokens(output), b""), next(_tokens(answer), b"")
    for whose, token in (("the answer", theirs), ("the output", ours)):
        if name := _invisible(token):
            return f"{whose} holds an invisible character, {name}"
    loose = rules._replace(mode="tokens")
    if {output, answer} == {b"", b"\n"} and rules.counts_final_newline:
        return (
            f"{'the answer' if output else 'the output'} lacks the final line break, which counts"
        )
    if ours.lower() == theirs.lower():
        if _first_difference(output, answer, loose) is None:
            return f'differs only in spaces or line breaks, which compare = "{rules.mode}" counts'
        if _first_difference(output, answer, loose._replace(ignore_case=True)) is None:
            return "differs only in letter case: set ignore_case = true if the judge takes any"
        return "nan matches nothing" if rules.tolerance is not None and has_nan(ours) else ""
    if rules.tolerance is None and is_integer(theirs) and worst_error([ours], [theirs]) == 0:
        return "the answer is an integer, which must be printed as one"
    worst = 0.0
    for batch in _batches(output, answer):
        if (worst := max(worst, worst_error(*batch, rules.tolerance_kind))) > _NEAR:
            return ""
    bound = f"1e{math.ceil(math.log10(max(worst, 1e-15)) - 1e-6)}"
    if rules.tolerance is None:
        return f"within {bound}: set tolerance in problem.toml if the statement allows an error"
    return f"within {bound}, but tolerance is {rules.tolerance:g}"


def _invisible(token: bytes) -> str:
    text = for_display(token[:_CHUNK])
    found = next((each for each in text if not each.isprintable()), None)
    return f"U+{ord(found):04X} {unicodedata.name(found, '')}".rstrip() if found else ""


def _excerpt(text: bytes, offset: int) -> Excerpt:
    def line_start(position: int) -> int:
        return text.rfind(b"\n", 0, position) + 1

    def clip(start: int, end: int) -> bytes:
        cut = min(end, start + 2 * _CONTEXT_BYTES)
        return text[start:cut] + b"..." * (cut < end)

    start = above = line_start(offset)
    end = found if (found := text.find(b"\n", offset)) >= 0 else len(text)
    lines: list[bytes] = []
    while above and len(lines) < _CONTEXT_LINES:
        lines.insert(0, clip(line_start(above - 1), above - 1))
        above = line_start(above - 1)
    run = re.compile(rb"\S+|\s*").match(text, offset, end)
    stop = run.end() if run else offset
    first, last = max(start, offset - _CONTEXT_BYTES), min(end, stop + _CONTEXT_BYTES)
    return Excerpt(
        line=text.count(b"\n", 0, offset) + 1,
        above=tuple(lines),
        before=b"..." * (first > start) + text[first:offset],
        at=clip(offset, stop),
        after=text[stop:last] + b"..." * (last < end),
        ended=offset >= len(text),
    )


def _shared_length(left: bytes, right: bytes) -> int:
    """Measure the common prefix: by chunks, then by halves of the chunk that differs."""
    length, most, step = 0, min(len(left), len(right)), _CHUNK
    while step:
        end = length + step
        if end <= most and left[length:end] == right[length:end]:
            length = end
        else:
            step //= 2
    return length


def _chunks(text: bytes, start: int = 0) -> Iterator[bytes]:
    """Cut a text between tokens."""
    while start < len(text):
        space = _SPACE.search(text, start + _CHUNK)
        end = space.end() if space else len(text)
        yield text[start:end]
        start = end


def _single_spaced(text: bytes) -> bytes:
    """Follow each token by exactly one space."""
    spaced: list[bytes] = []
    for chunk in _chunks(text):
        chunk = chunk.translate(_TO_SPACE)
        while b"  " in chunk:
            chunk = chunk.replace(b"  ", b" ")
        if chunk := chunk.strip():
            spaced += chunk, b" "
    return b"".join(spaced)


def _tokens(text: bytes) -> Iterator[bytes]:
    return chain.from_iterable(map(bytes.split, _chunks(text)))


def _batches(output: bytes, answer: bytes) -> Iterator[tuple[list[bytes], list[bytes]]]:
    """Pair lists of tokens. The text that ends first is padded with empty ones."""
    left, right = _tokens(output), _tokens(answer)
    while True:
        ours, theirs = list(islice(left, _BATCH)), list(islice(right, _BATCH))
        if not ours and not theirs:
            return
        yield ours + [b""] * (len(theirs) - len(ours)), theirs + [b""] * (len(ours) - len(theirs))


def _count_tokens(text: bytes) -> int:
    return (b" " + text.translate(_TO_MASK)).count(b" x")


def _token_start(text: bytes, index: int, start: int = 0) -> int:
    """Find the token with that index, counted from `start`; or else the end of the text."""
    for chunk in _chunks(text, start):
        if index < (count := _count_tokens(chunk)):
            return start + len(chunk) - len(chunk.split(None, index)[-1])
        index, start = index - count, start + len(chunk)
    return len(text)


def _token_end(text: bytes, count: int) -> int:
    """Find the end of the first `count` tokens."""
    last = _TOKEN.match(text, _token_start(text, count - 1)) if count else None
    return last.end() if last else 0
