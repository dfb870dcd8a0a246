"""One variable of the input, and what its values in the samples have in common."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from math import lgamma, log
from string import ascii_lowercase
from typing import Literal, NamedTuple

from bundler.generate.draft.counts import INTEGER, ROW, Count, Scope, Slot, counts_from
from bundler.generate.draft.patterns import pattern_of
from bundler.generate.draft.rounding import Rounding
from bundler.generate.statement.expressions import Expr, Number
from bundler.generate.statement.pieces import Described
from bundler.generate.statement.relations import Relation

# A word is one of a few, such as "add". A pattern is a time, a date or the like.
Kind = Literal["integer", "decimal", "word", "pattern", "string"]
Order = Literal["rising", "not falling", "falling", "not rising"]

_DECIMAL = re.compile(r"-?[0-9]{1,20}(\.[0-9]+)?")


class Sighting(NamedTuple):
    tokens: Sequence[str]  # one, or a whole array
    scope: Scope
    group: int
    order: int = 0  # of its line, over all the samples


class Parents(NamedTuple):
    """Of a rooted tree."""

    first: int  # the root's number
    mark: int | None  # what stands for the root's own parent, if it is given
    is_rising: bool = True  # each parent is less than its child
    has_any_root: bool = False


class Need(NamedTuple):
    """What at least one `item` of an array must meet."""

    condition: Relation
    example: int


@dataclass(eq=False)
class Field:
    own_name: str  # in the solution; "" if unknown
    sightings: list[Sighting]
    slot: Slot | None = None  # where later counts can refer to it
    length: Count | None = None  # of an array
    is_number: bool = False  # to the solution
    usual_name: str = ""  # in statements
    name: str = ""  # in the draft
    key: str = ""  # its name in an Expr
    told: Described | None = None  # its line, in the statement
    stated_name: str = ""
    # What the statement guarantees, apart from the plan's rules:
    distinct: bool = False
    is_permutation: bool = False
    order: Order | None = None
    stated_letters: str = ""
    letter_count: Expr | None = None  # it has only the first so many of its alphabet
    stated_words: tuple[str, ...] = ()
    stated_places: int = 0
    rounding: Rounding | None = None
    total: Expr | None = None  # what an array's items add up to
    has_told_length: bool = False  # of a string
    is_numeral: bool = False  # a string of digits with no leading zero
    has_each_letter: bool = False
    has_joined_floor: bool = False  # in a grid, every "." can be reached
    has_each_value: bool = False
    has_each_twice: bool = False
    blank: str = ""  # a value outside its bounds that may stand for any item, as -1 does
    needed_letters: str = ""
    need: Need | None = None
    has_two_values: bool = False
    apart_from: "Field | None" = None  # earlier values, of which it has none
    is_balanced: bool = False  # a string of brackets
    parents: Parents | None = None
    source: "Field | None" = None  # the earlier strings of which it names one; it holds the place
    original: "Field | None" = None  # the earlier array or string that it has in another order
    is_indexed_by_row: bool = False  # an array in whose bounds i is its row, and not its item
    fixed: list[tuple[int, int]] = field(default_factory=list)  # an item's place, and its value
    not_zero: list[int] = field(default_factory=list)  # places of items

    @property
    def expr(self) -> Expr:
        return Expr(self.key)

    def turn_into_numbers(self, sightings: list[Sighting]) -> None:
        self.sightings, self.kind, self.letters = sightings, "integer", None
        self.tokens = [token for sighting in sightings for token in sighting.tokens]

    def measure(self, token: str) -> Number:
        """What a bound on this field bounds."""
        if self.kind in ("integer", "decimal"):
            return float(token) if "." in token else int(token)
        return len(token)

    @property
    def step(self) -> Number:
        """The least difference between two values."""
        return 10.0**-self.places if self.kind == "decimal" else 1

    @property
    def places(self) -> int:
        return max(self.stated_places, self.shown_places)

    @property
    def shown_places(self) -> int:
        return max((len(token.partition(".")[2]) for token in self.tokens), default=0)

    @cached_property
    def tokens(self) -> list[str]:
        return [token for sighting in self.sightings for token in sighting.tokens]

    @cached_property
    def numbers(self) -> list[int]:
        return [int(token.partition(".")[0]) for token in self.tokens]

    @cached_property
    def arrays(self) -> list[list[int]]:
        return [[*map(int, sighting.tokens)] for sighting in self.sightings]

    def matrices(self) -> list[list[Sequence[str]]]:
        """List its tokens row by row, for each run of rows."""
        found: dict[int, list[Sequence[str]]] = {}
        for sighting in self.sightings:
            found.setdefault(sighting.group, []).append(sighting.tokens)
        return list(found.values())

    @cached_property
    def kind(self) -> Kind:
        tokens, longest = self.tokens, max(map(len, self.tokens), default=0)
        if all(map(INTEGER.fullmatch, tokens)):
            return "string" if self._looks_like_digit_strings() else "integer"
        if all(map(_DECIMAL.fullmatch, tokens)) and any("." in token for token in tokens):
            return "decimal"
        if longest == 1:
            return "word"
        if pattern_of(tokens):
            return "pattern"
        repeats = len(tokens) >= 2 * len(set(tokens)) and all(map(str.isalpha, tokens))
        return "word" if repeats and not (self.letters and self.letters.slots) else "string"

    def _looks_like_digit_strings(self) -> bool:
        lengths = set(map(len, self.tokens))
        if self.is_number or self.length or max(lengths, default=0) < 3:
            return False
        is_binary = set("".join(self.tokens)) <= {"0", "1"}
        if self.letters and self.letters.slots:
            is_round = all(token.rstrip("0") == "1" for token in self.tokens)
            return not is_round and (is_binary or len(self.tokens) > 1 or max(lengths) > 4)
        return is_binary and any(token.count("1") > 2 for token in self.tokens) and max(lengths) > 3

    @cached_property
    def letters(self) -> Count | None:
        """The length of each token, if an earlier number or a constant gives it."""
        pairs = [(len(token), seen.scope) for seen in self.sightings for token in seen.tokens]
        if not pairs:
            return None
        lengths = {length for length, _ in pairs}
        earlier = {slot: value for slot, value in pairs[0][1].items() if slot != self.slot}
        # Of equal numbers, the last: the rows of an n by m grid have m letters.
        for cost, count in sorted(counts_from(dict(reversed(earlier.items()))), key=lambda c: c[0]):
            is_telling = len(lengths) > (2 if ROW in count.slots else 1)
            is_plausible = cost == 0 or is_telling or (cost < 1.3 and len(pairs) < 3)
            if is_plausible and all(count.value(scope) == length for length, scope in pairs):
                return count
        return Count(str(*lengths)) if len(lengths) == 1 and len(pairs) >= 3 else None

    @property
    def is_repeated(self) -> bool:
        return len(self.tokens) > 2

    @property
    def is_free_string(self) -> bool:
        """Nothing gives its length."""
        return self.kind == "string" and not self.letters

    @property
    def number(self) -> str:
        """How a later bound refers to it."""
        return {"string": "len({})", "decimal": "float({})"}.get(self.kind, "{}").format(self.name)

    @property
    def list_name(self) -> str:
        """The variable that holds all the values of an array or a column."""
        return self.name if self.length else f"all_{self.name}"

    def is_below(self, other: "Field") -> bool:
        if other.kind == "string":
            return max(self.numbers) < max(map(len, other.tokens))
        return self.stays_below(other.slot)

    def indexes(self, string: "Field") -> bool:
        """Tell whether this column of rows could hold positions in a string of free length."""
        if self.kind != "integer" or self.length or not self.is_repeated:
            return False
        return 0 <= min(self.numbers) <= max(self.numbers) <= max(map(len, string.tokens))

    def limits(self, slots: Iterable[Slot]) -> list[Slot]:
        """List the slots that no value exceeds, the tightest first."""
        if self.kind != "integer" or min(self.numbers, default=-1) < 0:
            return []
        tops = [(max(a), s.scope) for a, s in zip(self.arrays, self.sightings, strict=True) if a]
        fitting = [s for s in slots if all(top <= scope.get(s, -1) for top, scope in tops)]
        return sorted(fitting, key=lambda slot: sum(scope[slot] - top for top, scope in tops))

    def stays_below(self, slot: Slot | None) -> bool:
        pairs = zip(self.arrays, self.sightings, strict=True)
        return all(slot and value < seen.scope[slot] for array, seen in pairs for value in array)

    def are_permutations(self) -> bool:
        first = min(self.numbers, default=1)
        return first in (0, 1) and all(
            sorted(a) == [*range(first, first + len(a))] for a in self.arrays
        )

    def permutation_evidence(self) -> float:
        """How unlikely it is, in bits, that the arrays are all permutations by chance."""
        if not self.are_permutations():
            return 0
        return sum(len(a) * log(len(a)) - lgamma(len(a) + 1) for a in self.arrays if a) / log(2)

    def rises(self) -> int:
        """Count the steps up, if the arrays never step down."""
        steps = [b - a for array in self.arrays for a, b in pairwise(array)]
        return sum(step > 0 for step in steps) if min(steps, default=0) >= 0 else 0

    def are_distinct(self) -> bool:
        return all(len(set(array)) == len(array) for array in self.arrays)

    @property
    def is_capitalised(self) -> bool:
        """As names are."""
        is_told = not self.stated_letters or {"a", "A"} <= set(self.stated_letters)
        are_names = all(token.isalpha() and token.istitle() for token in self.tokens)
        return is_told and are_names and any(token[1:] for token in self.tokens)

    def alphabet(self) -> str:
        """The letters seen; or all of their class, if they look like a choice from it."""
        letters = set("".join(self.tokens)) - {" "}
        if self.is_capitalised:
            return ascii_lowercase
        if self.stated_letters:
            return self.stated_letters
        for first, last, few in (("a", "z", 3), ("A", "Z", 5), ("0", "9", 3)):
            whole = {chr(code) for code in range(ord(first), ord(last) + 1)}
            if len(letters & whole) > few:
                letters |= whole
        return "".join(sorted(letters))
