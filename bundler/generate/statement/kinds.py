"""The kinds of guarantee that rules can find."""

from typing import Literal, NamedTuple

Kind = Literal[
    "sum", "different pairs", "two different", "distinct", "permutation", "rising", "not falling",
    "falling", "not rising", "tree", "connected", "simple", "acyclic", "forest", "letters",
    "to the end", "to a mark", "prime", "even", "odd", "multiple", "power of two", "polygon",
    "numeral", "words", "spaces", "each letter", "exact sum", "directed", "balanced",
    "some query", "places", "real", "few letters", "rearranged", "one of", "blank",
    "symmetric", "diagonal", "twice", "some item", "not all equal",
]  # fmt: skip


class Guarantee(NamedTuple):
    kind: Kind
    words: str  # as they stand in the sentence
    symbols: tuple[str, ...] = ()  # those in the sentence; for a sum, its factors if known
    most: int = 0  # of a sum
    letters: str = ""
    choices: tuple[str, ...] = ()  # the words that it quotes
    value: str = ""  # of an exact sum, a blank or a diagonal
