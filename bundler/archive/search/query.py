"""Which problems a search wants, and in what order."""

import math
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from bundler.archive.search.record import Entry, fold
from bundler.base.diagnostics import UsageError
from bundler.base.judges import NICKNAMES, Judge

Order = Literal["id", "rating", "title"]

_NUMBER = re.compile("[0-9]+")


@dataclass(frozen=True, slots=True)
class RatingRange:
    low: float
    high: float

    @classmethod
    def parse(cls, text: str) -> "RatingRange":
        hint = "write 1600, 1600-2000, 1600- or -2000"
        found = re.fullmatch(r"(\d{1,9})?\s*(-|\.\.|\+$)?\s*(?(2)(\d{1,9})?)", text.strip())
        if not found or not (found[1] or found[3]):
            raise UsageError.of("bad-rating", f"'{text}' is not a range of ratings", hint)
        low, high = found[1], found[3] if found[2] else found[1]
        if low and high and int(low) > int(high):
            hint = f"write {high}-{low}"
            raise UsageError.of("bad-rating", f"the range '{text}' runs backwards", hint)
        return cls(int(low) if low else -math.inf, int(high) if high else math.inf)

    def __contains__(self, rating: int | None) -> bool:
        return rating is not None and self.low <= rating <= self.high


@dataclass(frozen=True)
class Query:
    """A problem must have every word, tag and symbol, and any one of the judges and statuses."""

    words: Sequence[str] = ()
    judges: Sequence[str] = ()
    tags: Sequence[str] = ()
    rating: RatingRange | None = None
    statuses: Sequence[str] = ()
    uses: Sequence[str] = ()
    judge_spellings: Mapping[str, str] = field(default_factory=dict)

    @cached_property
    def _needles(self) -> list[tuple[bytes, bytes]]:
        """Each word as it may stand anywhere in a problem's text, and at its start, as its name."""
        words = map(fold, self.words)
        return [(_encoded(word), _encoded(self._as_name(word))) for word in words]

    def _as_name(self, word: str) -> str:
        """Read `cf 4a`, `cf/4a` and `cf4a` as `codeforces/4a`, and `cf` as `codeforces/`."""
        for spelling, judge in self.judge_spellings.items():
            if found := re.fullmatch(rf"{re.escape(spelling)}(?:[ /]|(?=\d)|$)(.*)", word):
                return f"{judge}/{found[1]}"
        return word

    def _hits(self, text: bytes) -> Iterator[bool]:
        return (text.startswith(name) or word in text for word, name in self._needles)

    def matches(self, entry: Entry, text: bytes) -> bool:
        return (
            (not self.judges or entry.judge in self.judges)
            and (not self.statuses or entry.status in self.statuses)
            and (self.rating is None or entry.rating in self.rating)
            and (not self.tags or {*map(tag_key, self.tags)} <= {*map(tag_key, entry.tags)})
            and (not self.uses or all(_uses(entry, symbol) for symbol in self.uses))
            and all(self._hits(text))
        )

    def ordered(self, entries: Iterable[Entry], order: Order | None) -> list[Entry]:
        """Sort by id. With no `order`, a match in the heading goes before one in the body."""
        found = sorted(entries, key=_natural_order)
        if order == "rating":
            found.sort(key=lambda entry: math.inf if entry.rating is None else entry.rating)
        elif order == "title":
            found.sort(key=lambda entry: fold(entry.title or entry.id))
        elif order is None and self.words:
            found.sort(key=lambda entry: -sum(self._hits(_encoded(fold(entry.heading)))))
        return found


def judge_spellings(judges: Mapping[str, Judge]) -> dict[str, str]:
    """Map each way to write a judge before an id to its folder, both folded."""
    names = {name: key for key, judge in judges.items() for name in (key, judge.name)} | NICKNAMES
    return {fold(name): fold(key) for name, key in names.items()}


def _encoded(text: str) -> bytes:
    return text.encode(errors="surrogateescape")


def _natural_order(entry: Entry) -> str:
    """Put 900A before 1866L. Strings compare several times faster than lists of their parts."""
    padded = _NUMBER.sub(lambda number: number[0].zfill(20), f"{entry.judge} {entry.id}".lower())
    return f"{padded} {entry.name}"


def tag_key(tag: str) -> str:
    """Make one tag of "Binary Search", "binary-search" and "binary_search"."""
    return fold(tag.replace("-", " ").replace("_", " "))


def _uses(entry: Entry, symbol: str) -> bool:
    """Match whole parts of a dotted name: `DSU`, `dsu.DSU` or `cplib.dsu`, but not `DS`."""
    wanted = f".{symbol.lower()}."
    return any(wanted in f".{name.lower()}." for name in entry.uses)
