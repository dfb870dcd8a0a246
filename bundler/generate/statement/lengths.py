"""The lengths that a sentence gives its strings: "n characters", "of length m", |s| = n."""

import re
from contextlib import suppress

from bundler.generate.statement.clauses import COUNT
from bundler.generate.statement.expressions import Expr
from bundler.generate.statement.relations import term

_ADJECTIVE = r"(?!line|row|string|word|contain|consist|with|has|are|and)[a-z-]{3,}"
_WORDINGS = (
    re.compile(rf"\b(?:length|size)(?: is| of| exactly| equal to)* {COUNT}(?!\w)"),
    re.compile(
        rf"(?<!first )(?<!most )(?<!up to ){COUNT}(?:-| (?:{_ADJECTIVE} ){{0,4}}?)"
        r"(?:character|letter|digit|symbol|bit|char|zeroe?|one|cell)s?\b",
        re.IGNORECASE,
    ),
    re.compile(rf"\| = {COUNT}(?!\w)"),
    re.compile(r"\.\.\. ?[A-Za-z]_\{?(?:\w,)?(?P<count>[A-Za-z])\}?$"),  # S_1S_2...S_N, in a format
)


def find_lengths(sentence: str) -> list[Expr]:
    """Constants are left out, since samples cannot mistake one for another."""
    lengths = []
    for found in (found for wording in _WORDINGS for found in wording.finditer(sentence)):
        with suppress(ValueError):
            lengths.append(term(found["count"]))
    return [length for length in dict.fromkeys(lengths) if length.names]
