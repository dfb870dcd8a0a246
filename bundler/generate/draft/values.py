"""The expression that makes each field which is not a size."""

from typing import NamedTuple

from bundler.generate.draft.counts import Count
from bundler.generate.draft.fields import Field
from bundler.generate.draft.graphs import named_as_interval
from bundler.generate.draft.plan import Plan
from bundler.generate.draft.ranges import Caution, Ranges

_LOWER_CASE = "abcdefghijklmnopqrstuvwxyz"


class Maker(NamedTuple):
    code: str
    guessed: bool = False


class Values:
    def __init__(self, plan: Plan, ranges: Ranges, caution: Caution) -> None:
        self._plan, self._ranges, self._caution = plan, ranges, caution

    def count(self, count: Count) -> str:
        return count.form.format(*(self._plan.by_slot[slot].name for slot in count.slots))

    def one(self, part: Field, in_row: bool) -> Maker:
        if part.kind == "word":
            words = sorted(set(part.tokens))
            if all(len(word) == 1 for word in words):
                return Maker(f"random.choice({literal(part.alphabet())})")
            return Maker(f"random.choice([{', '.join(map(literal, words))}])")
        if part.kind == "string":
            return self.string(part, self.count(part.letters) if part.letters else "size(1, 10)")
        known = self._ranges.of_value(part)
        if part.kind == "decimal":
            places = max(len(token.partition(".")[2]) for token in part.tokens)
            return Maker(f'f"{{random.uniform({known}):.{places}f}}"', known.guessed)
        is_lone = not (in_row or known.limit or known.bottom < 0 or known.top < 10)
        return Maker(f"{'lone_int' if is_lone else 'random_int'}({known})", known.guessed)

    def string(self, part: Field, length: str) -> Maker:
        alphabet = part.alphabet()
        if alphabet == _LOWER_CASE:
            return Maker(f"random_string({length})")
        return Maker(f"random_string({length}, {literal(alphabet)})")

    def array(self, part: Field, length: str) -> Maker:
        if part.kind != "integer":
            item = self.one(part, in_row=True)
            return item._replace(code=f"[{item.code} for _ in range({length})]")
        known, patterns = self._ranges.of_value(part), self._caution.patterns
        counters = [self._plan.by_slot[slot] for slot in (part.length.slots if part.length else ())]
        tops = [self._ranges.decided[counter].top for counter in counters]
        if known.guessed or known.limit or known.top in tops:
            if part.permutation_evidence() > (4, 1, 0)[patterns]:
                return Maker(f"random_permutation({length}, first={min(part.numbers)})")
            if part.are_parents():
                return Maker(f"random_parents({counters[0].name}, first=1)")
        code = f"random_array({length}, {known})"
        limits = [self._ranges.decided[counter].limit for counter in counters]
        has_room = known.limit in (*counters, *limits) if known.limit else known.top >= sum(tops)
        if patterns and tops and has_room and part.are_distinct():
            code = f"random.sample(range({known.low}, {known.high} + 1), {length})"
        if part.rises() >= (12, 3, 1)[patterns]:
            return Maker(f"sorted({code})", guessed=True)
        return Maker(code, known.guessed)

    def interval(self, left: Field, right: Field, in_row: bool) -> Maker | None:
        """Make two neighbours together, if the first is never the greater."""
        if not left.kind == right.kind == "integer" or right.length:
            return None
        gaps = [b - a for a, b in zip(left.numbers, right.numbers, strict=True)]
        givens = [part.given for part in (left, right) if part.given]
        if min(gaps) < 0 or any(given.is_relative for given in givens) or len(set(givens)) > 1:
            return None
        low, high = self._ranges.preview_value(left), self._ranges.preview_value(right)
        patterns, is_named = self._caution.patterns, named_as_interval(left, right)
        are_indices = in_row and high.limit and (low.limit is high.limit or len(gaps) > 2)
        is_likely = len(gaps) >= (7, 2, 1)[patterns] and len(givens) != 1
        if not (is_named or are_indices or is_likely):
            return None
        top, limit = low.high if left.given else high.high, high.limit
        if limit and not givens and low.bottom == 0 and right.is_below(limit):
            top = f"{limit.number} - 1"
        least_top = high.top
        if limit:
            least_top = self._ranges.decided[limit].bottom - (top != limit.number)
        is_strict = min(gaps) > 0 and (len(gaps) >= 7 or patterns > 0) and least_top > low.bottom
        code = f"random_interval({low.low}, {top}{', strict=True' * is_strict})"
        return Maker(code, guessed=not (givens or limit))


def literal(text: str) -> str:
    """Quote other people's text, in double quotes where that needs no escape."""
    quoted = ascii(text)
    return quoted if '"' in text or "'" in text else f'"{quoted[1:-1]}"'
