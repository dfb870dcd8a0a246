"""A short output and its answer, with the tokens in which they differ."""

from difflib import SequenceMatcher
from itertools import zip_longest

from bundler.grade.compare import Comparison, compare
from bundler.grade.model import Marked


def mark_differences(output: bytes, answer: bytes, rules: Comparison) -> tuple[Marked, Marked]:
    """Tokens are paired in order. If their numbers differ, the runs that match are paired first."""
    ours, theirs = output.split(), answer.split()
    gaps = [(0, len(ours), 0, len(theirs))]
    if len(ours) != len(theirs):
        left, right = (
            t.lower().split() if rules.ignore_case else t.split() for t in (output, answer)
        )
        steps = SequenceMatcher(None, left, right, autojunk=False).get_opcodes()
        gaps = [step[1:] for step in steps if step[0] != "equal"]
    pairs = (pair for a, b, c, d in gaps for pair in zip_longest(range(a, b), range(c, d)))
    wrong = [
        (i, j) for i, j in pairs if i is None or j is None or compare(ours[i], theirs[j], rules)
    ]
    return (
        Marked(output, frozenset(i for i, _ in wrong if i is not None)),
        Marked(answer, frozenset(j for _, j in wrong if j is not None)),
    )
