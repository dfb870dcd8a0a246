"""How many problems there are of each kind."""

from collections import Counter
from collections.abc import Iterable, Sequence

from bundler.archive.search.query import tag_key
from bundler.archive.search.record import Entry

_MOST_BANDS = 32


def tally(values: Iterable[str]) -> dict[str, int]:
    """Count values, the commonest first."""
    return dict(sorted(Counter(values).items(), key=lambda item: (-item[1], item[0])))


def tag_spellings(entries: Iterable[Entry]) -> dict[str, str]:
    """Map each way that a tag is written to the commonest way."""
    commonest: dict[str, str] = {}
    written = tally(tag for entry in entries for tag in entry.tags)
    return {tag: commonest.setdefault(tag_key(tag), tag) for tag in written}


def count_tags(entries: Sequence[Entry]) -> dict[str, int]:
    spelling = tag_spellings(entries)
    return tally(tag for entry in entries for tag in {spelling[tag] for tag in entry.tags})


def count_ratings(entries: Iterable[Entry]) -> dict[range, int]:
    """Count ratings in bands of equal width, from the lowest to the highest with none left out."""
    ratings = [entry.rating for entry in entries if entry.rating is not None]
    if not ratings:
        return {}
    low, high = min(ratings), max(ratings)
    width = 100 if high >= 100 else 1  # some judges rate from 1 to 10
    while high // width - low // width >= _MOST_BANDS:
        width *= 2
    counts = Counter(rating // width for rating in ratings)
    bands = range(low // width, high // width + 1)
    return {range(band * width, (band + 1) * width): counts[band] for band in bands}


def count_solves(entries: Iterable[Entry]) -> dict[str, int]:
    """Count first accepted submissions by month ("2026-12", in UTC), with no month left out."""
    counts = Counter(entry.solved_at[:7] for entry in entries if entry.solved_at)
    if not counts:
        return {}
    first, last = min(counts), max(counts)
    years = range(int(first[:4]), int(last[:4]) + 1)
    months = (f"{year:04}-{month:02}" for year in years for month in range(1, 13))
    return {month: counts[month] for month in months if first <= month <= last}
