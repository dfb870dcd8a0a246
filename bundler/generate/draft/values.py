"""The expression that makes each number or array which is not a size."""

import re

from bundler.generate.draft.fields import Field
from bundler.generate.draft.graphs import named_as_interval
from bundler.generate.draft.guesses import Caution
from bundler.generate.draft.makers import Maker
from bundler.generate.draft.plan import Plan
from bundler.generate.draft.ranges import Range, Ranges
from bundler.generate.draft.rules import INDEX, Rule, ends
from bundler.generate.draft.strings import Strings
from bundler.generate.statement.expressions import Expr, spell


class Values:
    def __init__(self, plan: Plan, ranges: Ranges, caution: Caution) -> None:
        self._plan, self._ranges, self._caution = plan, ranges, caution
        self.traits: dict[Field, str] = {}  # what the draft makes of a field, besides its range
        self.strings = Strings(plan, ranges, self.traits)

    def one(self, part: Field) -> Maker:
        if part.kind not in ("integer", "decimal"):
            return self.strings.one(part)
        known = self._ranges.decide(part)
        bounds, guesses = self._ranges.text(known), (part.name,) * known.guessed
        if part.kind == "decimal":
            shown = {len(token.partition(".")[2]) for token in part.tokens}
            is_padded = shown == {part.places}
            is_padded |= any(re.search(r"\.\d*0$", token) for token in part.tokens)
            options = f"places={part.places}{', padded=False' * (not is_padded)}"
            return Maker(f"random_decimal({bounds}, {options})", guesses)
        if excluded := self._ranges.excluded(part):
            self._ranges.kept.update(excluded)
            gaps = ", ".join(dict.fromkeys(map(self._ranges.spelt, excluded.values())))
            self.traits[part] = f"not {gaps}"
            return Maker(f"random_except({bounds}, {gaps})", guesses)
        if known.low == known.high:
            return Maker(self._ranges.spelt(known.low), guesses)
        code = f"{self._drawer(part, known)}({bounds})"
        if part.blank and not self._ranges.is_at_most(known.low, known.high):
            code += f" if {' <= '.join(map(self._ranges.spelt, known[:2]))} else {part.blank}"
        return Maker(code, guesses)

    def rearranged(self, part: Field, original: Field) -> Maker:
        self.traits[part] = f"{original.name} in another order"
        items = f"{original.name}[item] for item in random_permutation(len({original.name}))"
        return Maker(f"[{items}]" if part.length else f'"".join({items})')

    def array(self, part: Field, length: str) -> Maker:
        if part.kind == "string" and part.distinct:
            return self.strings.words(part, length)
        if part.kind != "integer":
            return self._item_by_item(part, length)
        if part.has_each_twice:
            self._ranges.decide_whole(part)
            self.traits[part] = "each twice"
            return Maker(
                f"[{min(part.numbers)} + item // 2 for item in random_permutation({length})]"
            )
        known, patterns = self._ranges.preview(part), self._caution.patterns
        counters = self._plan.counters(part.length)
        is_index = known.guessed or known.high.names & {counter.key for counter in counters}
        seems_whole = is_index and not part.order and self._seems_a_permutation(part, known)
        if part.is_permutation or seems_whole:
            self._ranges.decide_whole(part)
            self.traits[part] = "a permutation"
            guesses = (part.name,) * (not part.is_permutation and not part.distinct)
            return Maker(f"random_permutation({length}, first={min(part.numbers)})", guesses)
        if parents := self.parents(part):
            return parents
        if (excluded := self._ranges.excluded(part)) and (part.distinct or part.order):
            return self.column(part, length)
        if self._ranges.varies(part) or excluded:
            return self._item_by_item(part, length)
        if summed := self._within_sum(part, length):
            return summed
        has_room = known.top >= sum(self._ranges.decided[counter].top for counter in counters)
        seems_distinct = patterns and counters and has_room and part.are_distinct()
        seems_sorted = part.rises() >= (12, 3, 1)[patterns] and not part.order
        seems_sorted &= bool(patterns or not self._plan.has_statement)
        made = self.column(part, length, distinct=bool(seems_distinct))
        if seems_sorted:
            self.traits[part] = "sorted"
            return Maker(f"sorted({made.code})", (part.name,))
        return made

    def _within_sum(self, part: Field, length: str) -> Maker | None:
        """Equal shares of a sum would keep every item small. They remain for special arrays."""
        is_special = part.distinct or part.order or part.has_each_value or part.need or part.fixed
        if part not in self._plan.shares or is_special or part.has_two_values:
            return None
        most, share = self._plan.shares[part]
        self._ranges.rules.remove(share)
        self._ranges.kept.add(share)
        known = self._ranges.decide(part)
        self.traits[part] = f"at most {spell(most)} in sum"
        code = f"random_array({length}, {self._ranges.text(known)}, total={spell(most)})"
        return Maker(code, (part.name,) * known.guessed)

    def parents(self, part: Field) -> Maker | None:
        """Make a rooted tree, unless a bound shows that the values are no vertices."""
        if not part.parents or part.distinct or part.order:
            return None
        [n] = self._plan.counters(self._plan.count_of(part))
        first, mark, is_rising, has_any_root = part.parents
        known = self._ranges.preview(part)
        is_index = known.guessed or (known.high.names and known.high.names <= {n.key, INDEX})
        if not is_index or known.low.names or known.bottom > first:
            return None
        self._ranges.decide(part)
        own = (rule for rule in self._ranges.rules if rule.names == {part.key})
        self._ranges.kept.update(r for r in own if INDEX in r.left.names | r.right.names)
        self.traits[part] = "the parents of a tree"
        is_rising |= bool(self._caution.patterns)
        if has_any_root:
            return Maker(f"random_rooted({n.name}, first={first}, mark={mark})")
        code = f"random_parents({n.name}, first={first}{', rising=False' * (not is_rising)})"
        return Maker(code if mark is None else f"[{mark}, *{code}]")

    def shares(self, part: Field) -> tuple[Maker, Maker] | None:
        """Cut an array's total into its items, unless one could then be too large."""
        if not (part.total and part.length) or part.distinct or part.order or part.fixed:
            return None
        known, count = self._ranges.preview(part), self._plan.expr(part.length)
        if known.low.names or known.bottom < 0 or self._ranges.varies(part):
            return None
        if not self._ranges.is_at_most(part.total, known.high):
            return None
        self._ranges.decide(part)
        self.traits[part] = f"adding up to {self._ranges.spelt(part.total)}"
        least = f"{known.bottom} * " * (known.bottom > 1) + f"({count.code})"
        left = Expr.parse(f"{part.total.code} - {least}") if known.bottom else part.total
        spare, inner = self._ranges.spelt(left), self._ranges.spelt(count.plus(-1))
        item = "b - a" + f" + {known.bottom}" * (known.bottom > 0)
        cuts = f"[0, *sorted(random_array({inner}, 0, {spare})), {spare}]"
        return Maker(cuts), Maker(f"[{item} for a, b in zip(cuts, cuts[1:])]")

    def column(self, part: Field, length: str, distinct: bool = False) -> Maker:
        """Make all the values at once, as those that are distinct or in order must be."""
        known = self._ranges.decide(part)
        distinct |= part.distinct
        function = "random_distinct" if distinct else "random_array"
        function = "random_covering" if part.has_each_value and not distinct else function
        taken = f", taken={part.apart_from.list_name}" if part.apart_from else ""
        code = f"{function}({length}, {self._ranges.text(known)}{taken})"
        for rule, gap in [*self._ranges.excluded(part).items()][:1] if part.length else ():
            code = self._skipping(part, f"{function}({length}, {{}})", known, rule, gap) or code
        if part.order:
            code = f"sorted({code}{', reverse=True' * (part.order in ('falling', 'not rising'))})"
        other = "distinct" if distinct else "each at least once" * part.has_each_value
        self.traits[part] = part.order or other
        if not part.length:
            for place, value in part.fixed:  # a column has no name under which to set an item
                others = f"{code}{'[1:]' if place == 0 else '[:-1]'}"
                code = f"[{value}, *{others}]" if place == 0 else f"[*{others}, {value}]"
        return Maker(code, (part.name,) * known.guessed)

    def _skipping(self, part: Field, call: str, known: Range, rule: Rule, gap: Expr) -> str:
        """Draw from one value fewer, and move up those from the gap on."""
        if any(self._plan.by_key[key].length for key in gap.names - {INDEX}):
            return ""
        if INDEX in gap.names and not part.is_indexed_by_row:
            return ""
        self._ranges.kept.add(rule)
        drawn = call.format(self._ranges.text(known._replace(high=known.high.plus(-1))))
        return f"[item + (item >= {self._ranges.spelt(gap)}) for item in {drawn}]"

    def interval(self, left: Field, right: Field) -> Maker | None:
        """Make two neighbours together, if the first is never the greater."""
        if (
            not left.kind == right.kind == "integer"
            or right.length
            or left.rounding
            or right.rounding
        ):
            return None
        low, high = self._ranges.preview(left), self._ranges.preview(right)
        after = ends(self._ranges.rules, right.key, False, [left.key])
        is_lone = not (self._plan.is_many(left) or high.high.names or self._is_small(high))
        if (is_lone and any(end.names for end in after)) or self._is_further_related(left, right):
            return None
        is_strict = left.expr.plus(1) in after
        if is_strict or left.expr in after:
            if (low.low.plus(is_strict), low.high.plus(is_strict)) != (high.low, high.high):
                return None
            guessed = high.guessed
        elif self._seem_ordered(left, right, low, high):
            gaps = [b - a for a, b in zip(left.numbers, right.numbers, strict=True)]
            is_telling = min(gaps) > 0 and (len(gaps) >= 7 or self._caution.patterns > 0)
            is_strict = is_telling and self._ranges.is_at_most(low.low.plus(1), high.high)
            guessed = not (high.guessed and high.high.names)
        else:
            return None
        differing = [
            r for r in self._ranges.rules if r.sign == "!=" and r.names == {left.key, right.key}
        ]
        is_strict |= bool(differing)
        self._ranges.kept.update(differing)
        self._ranges.decide(left)
        self._ranges.decide(right)
        self.traits[right] = f"{'above' if is_strict else 'at least'} {left.name}"
        bounds = self._ranges.text(low._replace(high=high.high))
        code = f"random_interval({bounds}{', strict=True' * is_strict})"
        return Maker(code, (left.name, right.name) * guessed)

    def _is_further_related(self, left: Field, right: Field) -> bool:
        """As by r - l <= 100, which two ends that are drawn together would not keep."""
        later = {part.key for part in self._plan.fields[self._plan.fields.index(right) + 1 :]}
        both = (rule for rule in self._ranges.rules if {left.key, right.key} <= rule.names)
        rules = (rule for rule in both if rule.sign == "<=" and later.isdisjoint(rule.names))
        return not all(rule.only_orders(left.expr, right.expr) for rule in rules)

    def _seem_ordered(self, left: Field, right: Field, low: Range, high: Range) -> bool:
        """Given bounds that say nothing of it outweigh all but the names l and r."""
        gaps = [b - a for a, b in zip(left.numbers, right.numbers, strict=True)]
        are_guessed = low.guessed and high.guessed
        if min(gaps) < 0 or not (are_guessed or low[:2] == high[:2]):
            return False
        if self._plan.has_statement and not are_guessed and not self._caution.patterns:
            return False
        is_same_limit = low.high.names == high.high.names or len(gaps) > 2
        are_indices = self._plan.is_in_rows(left) and high.high.names and is_same_limit
        is_likely = len(gaps) >= (7, 2, 1)[self._caution.patterns]
        return bool(named_as_interval(left, right) or (are_indices and are_guessed) or is_likely)

    def _seems_a_permutation(self, part: Field, known: Range) -> bool:
        """With a statement, it takes distinct values from a range with none to spare."""
        if not (self._plan.has_statement and part.length):
            return part.permutation_evidence() > (4, 1, 0)[self._caution.patterns]
        if known.guessed:
            return part.permutation_evidence() > 4
        room = None if known.low.names else known.high.plus(1 - known.bottom)
        return part.distinct and part.are_permutations() and room == self._plan.expr(part.length)

    def _item_by_item(self, part: Field, length: str) -> Maker:
        item = self.one(part)
        has_index = "i" in re.findall(r"\w+", item.code.partition('"')[0])
        has_index &= not part.is_indexed_by_row
        turns = f"i in range(1, {length} + 1)" if has_index else f"_ in range({length})"
        return item._replace(code=f"[{item.code} for {turns}]")

    @staticmethod
    def _is_small(known: Range) -> bool:
        """No program counts up to such a value."""
        return bool(known.bottom < 0 or known.top < 10)

    def _drawer(self, part: Field, known: Range) -> str:
        """A lone number may be counted up to, and one under a size is tried as a size is."""
        limits = [self._plan.by_key[key] for key in known.high.names - {INDEX}]
        if self._plan.is_many(part) or self._is_small(known):
            return "random_int"
        if limits and known.guessed:
            return "random_int"
        if not any(map(self._plan.is_size, limits)):
            return "lone_int"
        # Two sizes of one range are equal in every shape, as a start and an end must not be.
        beside = (p for p in self._plan.record_of(part).fields if p is not part and not p.length)
        has_twin = any(self._ranges.decided.get(other) == known for other in beside)
        return "random_int" if has_twin else "size"
