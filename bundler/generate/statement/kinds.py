"""The kinds of guarantee that rules can find."""

from typing import Literal, NamedTuple

Kind = Literal[
    # Of numbers:
    "prime", "even", "odd", "multiple", "power of two", "numeral", "real", "places", "one of",
    "blank", "two different",
    # Of arrays, columns and matrices:
    "sum", "exact sum", "distinct", "different pairs", "permutation", "rearranged", "twice",
    "rising", "not falling", "falling", "not rising", "some item", "not all equal", "polygon",
    "symmetric", "diagonal",
    # Of graphs:
    "tree", "forest", "connected", "simple", "acyclic", "directed", "loops", "repeats",
    # Of strings:
    "letters", "quoted letters", "few letters", "each letter", "words", "spaces", "balanced",
    # Of the format:
    "to the end", "to a mark", "some query",
]  # fmt: skip


class Guarantee(NamedTuple):
    kind: Kind
    words: str  # as they stand in the sentence
    symbols: tuple[str, ...] = ()  # those in the sentence; for a sum, its factors if known
    most: int = 0  # of a sum
    letters: str = ""
    choices: tuple[str, ...] = ()  # the words that it quotes
    value: str = ""  # of an exact sum, a blank or a diagonal
