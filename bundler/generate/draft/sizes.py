"""The call that makes each size, so that the whole input keeps to its totals."""

from collections.abc import Sequence
from math import ceil, log, prod
from typing import NamedTuple

from bundler.generate.draft.fields import Field
from bundler.generate.draft.makers import Maker
from bundler.generate.draft.plan import Plan, Rows, Total
from bundler.generate.draft.ranges import Ranges
from bundler.generate.draft.rules import INDEX
from bundler.generate.draft.totals import all_totals
from bundler.generate.statement.expressions import Expr, spell

_CELLS = "cells"
_MOST_WORDS = 4 * 10**5


class _Share(NamedTuple):
    """What one size may take of a total."""

    total: Total
    divisors: list[Expr]  # the other factors that are decided by now
    later: list[Field]  # and those that are not


class Sizes:
    def __init__(self, plan: Plan, ranges: Ranges) -> None:
        self._plan, self._ranges = plan, ranges
        self.totals = all_totals(plan, ranges)
        self._per_case: Total | None = None  # one test case's share of it is in _CELLS

    def is_size(self, part: Field) -> bool:
        is_summed = any(part in total.parts for total in self.totals)
        return is_summed or (self._plan.is_size(part) and not part.length)

    def of_cases(self, counter: Field, lead: Field) -> tuple[str, Maker] | None:
        """Make the first size of every test case at once. Return the loop's variable too."""
        cases, size = self._ranges.preview(counter), self._ranges.preview(lead)
        own = [total for total in self.totals if lead in total.parts]
        if cases.bottom > 1 or size.names or (self.totals and not own):
            return None
        total = min(own, key=lambda total: (-len(total.parts), total.most), default=None)
        self._ranges.decide(counter)
        variable, bounds = "length" if lead.kind == "string" else lead.name, self._ranges.text(size)
        if total and len(total.parts) == 2:
            sides = [self._ranges.preview(part) for part in total.parts]
            least, highest = prod(max(1, s.bottom) for s in sides), prod(s.top for s in sides)
            variable, bounds = _CELLS, f"{spell(least)}, {spell(min(highest, total.most))}"
            self._per_case = total
        else:
            self._ranges.decide(lead)
        summed = f", total={spell(total.most)}" if total else ""
        guesses = [part.name for part, known in ((counter, cases), (lead, size)) if known.guessed]
        guesses += ["total"] * bool(total and total.guessed)
        most = self._ranges.spelt(cases.high)
        code = f"case_sizes({most}, {bounds}{summed}{self._small(lead)})"
        return variable, Maker(code, tuple(guesses))

    def of_case_count(self, counter: Field) -> Maker:
        """As few cases as fill a total, so that each is large. Many are a shape of their own."""
        shares = [share for total in self.totals if (share := self._share(counter, total))]
        cases = self._ranges.preview(counter)
        if not shares or cases.bottom > 1:
            return self.of_one(counter)
        share = min(shares, key=lambda share: share.total.most // self._least(share))
        self._ranges.decide(counter, Expr.of(share.total.most // self._least(share)))
        tops = (int(self._ranges.preview(part).top) for part in share.later)
        least, most = self._least(share), share.total.most
        bounds = f"{spell(cases.top)}, {spell(least)}, {spell(max(least, min(most, prod(tops))))}"
        guesses = [counter.name] * cases.guessed + ["total"] * any(s.total.guessed for s in shares)
        return Maker(f"len(case_sizes({bounds}, total={spell(most)}))", tuple(guesses))

    def of_rows(self, part: Field, rows: Rows) -> Maker | None:
        """Make at once the sizes of lists that an earlier size keeps short when rows are few."""
        totals = [total for total in self.totals if part in total.parts]
        known, count = self._ranges.preview(part), self._plan.expr(rows.times)
        share = self._share(part, totals[0]) if len(totals) == 1 else None
        if not share or share.later or share.total.parts != (part,) or part.rounding:
            return None
        if INDEX in known.names or not known.high.names or count not in share.divisors:
            return None
        self._ranges.decide(part)
        outer = list(share.divisors)
        outer.remove(count)
        total = self._spelt(share._replace(divisors=outer))
        code = f"row_sizes({self._ranges.spelt(count)}, {self._ranges.text(known)}, total={total})"
        return Maker(code, (*[part.name] * known.guessed, *["total"] * share.total.guessed))

    def of_one(self, part: Field) -> Maker:
        """A size that multiplies a later one is a `side`, so that neither is always least."""
        shares = [share for total in self.totals if (share := self._share(part, total))]
        fixed = [
            self._divided(Expr.of(share.total.most // self._least(share)), share.divisors)
            for share in shares
            if share.total != self._per_case
        ]
        found = self._ranges.decide(part, _smallest(fixed))
        low, high = self._ranges.spelt(found.low), self._ranges.spelt(found.high)
        for share in (share for share in shares if share.total == self._per_case):
            divisor = f" // {least}" if (least := self._least(share)) > 1 else ""
            high = f"max({low}, min({high}, {self._spelt(share)}{divisor}))"
        if squares := [share for share in shares if share.later]:
            code = f"side({low}, {high}, {self._spelt(squares[0])})"
        elif part in self._plan.splitting:
            code = f"side({low}, {high}, {spell(self._plan.splitting[part])})"
        else:
            code = f"size({low}, {high}{self._small(part)})"
        guesses = [part.name] * found.guessed + ["total"] * any(s.total.guessed for s in shares)
        return Maker(code, tuple(guesses))

    def _share(self, part: Field, total: Total) -> _Share | None:
        """A total bounds the product of its sizes and of the loops around them."""
        plan, by_key = self._plan, self._plan.by_key
        loops = plan.around(max(total.parts, key=plan.fields.index))
        loops = loops[1:] if total == self._per_case else loops
        factors = [*(plan.expr(rows.times) for rows in loops), *(p.expr for p in total.parts)]
        others = [f for f in factors if part.key not in f.names and INDEX not in f.names]
        decided = {other.key for other in self._ranges.decided}
        later = [by_key[key] for f in others if not f.names <= decided for key in f.names]
        share = _Share(total, [factor for factor in others if factor.names <= decided], later)
        return share if any(part.key in factor.names for factor in factors) else None

    def _least(self, share: _Share) -> int:
        return prod(map(self._least_of, share.later))

    def _least_of(self, part: Field) -> int:
        """Strings that all differ need a few letters each."""
        least = max(1, int(self._ranges.preview(part).bottom))
        if part.kind != "string" or not part.distinct:
            return least
        return max(least, ceil(log(_MOST_WORDS, max(2, len(part.alphabet())))))

    def _spelt(self, share: _Share) -> str:
        whole = Expr(_CELLS) if share.total == self._per_case else Expr.of(share.total.most)
        names = {key: part.number for key, part in self._plan.by_key.items()}
        return self._divided(whole, share.divisors).spelt(names)

    def _divided(self, whole: Expr, divisors: Sequence[Expr]) -> Expr:
        for divisor in divisors:
            may_be_zero = self._ranges.extremes(divisor)[0] < 1
            code = f"max(1, {divisor.code})" if may_be_zero else f"({divisor.code})"
            whole = Expr.parse(f"{whole.code} // {code}")
        return whole

    def _small(self, part: Field) -> str:
        return ", small=4" * (part.slot in self._plan.exponents)


def _smallest(shares: Sequence[Expr]) -> Expr | None:
    codes = list(dict.fromkeys(share.code for share in shares))
    return Expr.parse(f"min({', '.join(codes)})") if codes[1:] else next(iter(shares), None)
