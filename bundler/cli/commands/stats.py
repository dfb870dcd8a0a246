"""`cp stats`: the archive's counts as bar charts."""

import json
import shutil
import sys
from collections import Counter
from collections.abc import Iterator, Mapping

from bundler.archive.search.counts import count_ratings, count_solves, count_tags, tally
from bundler.cli.output import paint
from bundler.cli.search_options import Json, Judges, Rating, Statuses, Tags, Uses, Words, find
from bundler.cli.views.columns import one_line, pad, width

_MOST_TAGS = 20
_MOST_MONTHS = 12
_LONGEST_BAR = 40


def command(
    words: Words = None,
    judge: Judges = None,
    tag: Tags = None,
    rating: Rating = None,
    status: Statuses = None,
    uses: Uses = None,
    as_json: Json = False,
) -> None:
    """Chart the archive by judge, status, rating and tag, and its solves over time."""
    entries = find(words, judge, tag, rating, status, uses)
    ratings = {_label(band): count for band, count in count_ratings(entries).items()}
    if unrated := len(entries) - sum(ratings.values()):
        ratings["unrated"] = unrated
    charts = {
        "judge": tally(entry.judge for entry in entries),
        "status": tally(entry.status for entry in entries),
        "rating": ratings,
        "tag": count_tags(entries),
    }
    solves = count_solves(entries)
    if as_json:
        print(json.dumps({"total": len(entries), **charts, "solves": solves}))
    elif entries:
        print(f"{len(entries):,} problem{'s' * (len(entries) > 1)}")
        hidden_tags = len(charts["tag"]) - _MOST_TAGS
        charts["tag"] = dict(list(charts["tag"].items())[:_MOST_TAGS])
        titled = {f"By {kind}": chart for kind, chart in charts.items()}
        tags = {"By tag": titled.pop("By tag")}  # last, above the count of those left out
        print("\n".join(_draw(titled | _over_time(solves) | tags, len(entries))))
        if hidden_tags > 0:
            print(paint(f"  and {hidden_tags} more, which --json lists", "dim"))


def _label(band: range) -> str:
    return f"{band[0]}-{band[-1]}" if len(band) > 1 else str(band[0])


def _over_time(months: Mapping[str, int]) -> dict[str, dict[str, int]]:
    """Chart the last months, and the years too when there are more."""
    years: Counter[str] = Counter()
    if len(months) > _MOST_MONTHS:
        for month, count in months.items():
            years[month[:4]] += count
    return {"Solved by year": years, "Solved by month": dict(list(months.items())[-_MOST_MONTHS:])}


def _draw(charts: Mapping[str, Mapping[str, int]], total: int) -> Iterator[str]:
    label_width = max(width(one_line(label)) for chart in charts.values() for label in chart)
    count_width = len(f"{total:,}")
    room = shutil.get_terminal_size().columns - label_width - count_width - 6
    longest = max(10, min(room, _LONGEST_BAR))
    block = "■" if sys.stdout.encoding.lower().startswith("utf") else "#"
    for title, chart in charts.items():
        if chart:
            yield "\n" + paint(title, "bold")
        for label, count in chart.items():
            bar = block * -(-count * longest // max(chart.values()))  # rounded up, so that 1 shows
            line = f"  {pad(one_line(label), label_width)}  {count:>{count_width},}"
            yield f"{line}  {paint(bar, 'cyan')}" if bar else line
