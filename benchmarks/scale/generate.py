"""Seeded write-ups, from which `cp import` makes an archive of any size."""

import random
from itertools import accumulate, product
from pathlib import Path

RARE_WORD = "zugzwang"  # in the notes of one problem in a hundred
COMMON_WORD = "answer"  # in all

_TAGS = ["dp", "graphs", "greedy", "math", "strings", "trees", "games", "binary-search", "geometry"]
_SYLLABLES = [consonant + vowel for consonant in "bdklmnrst" for vowel in "aeio"]
_WORDS = ["".join(parts) for parts in product(_SYLLABLES, repeat=3)]
random.Random(0).shuffle(_WORDS)
_ZIPF = list(accumulate(1 / rank for rank in range(1, len(_WORDS) + 1)))

_WRITE_UP = """\
---
title: "CF {contest}{index} - {title}"
tags: {tags}
codeforces_contest: {contest}
codeforces_index: "{index}"
rating: {rating}
---
## Problem Understanding

{0} The answer is at most $n \\cdot {number}$. {rare}

## Approaches

{1}

| Approach | Time |
|---|---|
| Brute force | $O(n^2)$ |
| This one | $O(n \\log n)$ |

{2}

## Python Solution

```python
from cplib.games import mex


def solve({name}):
    total = sum({name}) % {number}
    return total + mex({name})


print(solve(list(map(int, input().split()))))
```
"""


def write_write_ups(folder: Path, count: int) -> None:
    """Write problems 1A to 1E, 2A and so on, each with about 2.5 KB of notes."""
    folder.mkdir(parents=True)
    for number in range(count):
        rng = random.Random(number)
        contest, index = number // 5 + 1, "ABCDE"[number % 5]
        text = _WRITE_UP.format(
            *(_words(rng, 110) + "." for _ in range(3)),
            contest=contest,
            index=index,
            title=_words(rng, 2).title(),
            tags=rng.sample(_TAGS, 2),
            rating=round(rng.triangular(8, 35, 12)) * 100,
            number=number + 1000,
            name=_words(rng, 1) + "s",
            rare=RARE_WORD if number % 100 == 0 else "",
        )
        (folder / f"{contest}{index}.md").write_text(text)


def _words(rng: random.Random, count: int) -> str:
    return " ".join(rng.choices(_WORDS, cum_weights=_ZIPF, k=count))
