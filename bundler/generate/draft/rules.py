"""Given relations between fields, and the ends of a field's range that follow from them."""

from collections.abc import Collection, Iterator, Sequence
from typing import Literal, NamedTuple

from bundler.generate.statement.expressions import Expr, isolate

INDEX = "i"  # in an Expr: the number, from 1, of the row or of the array's item

_LONGEST_CHAIN = 4  # of fields that bound one another


class Rule(NamedTuple):
    left: Expr  # its names are the keys of fields
    sign: Literal["<=", "!="]
    right: Expr
    source: str = ""  # the sentence, or what was typed; "" if it follows from the format
    is_typed: bool = False

    @property
    def names(self) -> frozenset[str]:
        return (self.left.names | self.right.names) - {INDEX}

    def only_orders(self, first: Expr, second: Expr) -> bool:
        """Tell whether its sides are those of first <= second, or of first < second."""
        plain = {(first, second), (first.plus(1), second), (first, second.plus(-1))}
        return (self.left, self.right) in plain

    def end(self, key: str) -> tuple[bool, Expr] | None:
        """Return an end of a field's range, after whether it is the upper one."""
        is_about = self.sign == "<=" and key in self.names
        return isolate(key, self.left, self.right) if is_about else None


def strict_rules(rules: Sequence[Rule], whole: set[str]) -> list[Rule]:
    """From a <= b and a != b follows a <= b - 1, for the fields that are `whole` numbers."""
    differing = {frozenset((rule.left, rule.right)) for rule in rules if rule.sign == "!="}
    return [
        rule._replace(right=rule.right.plus(-1))
        for rule in rules
        if rule.sign == "<=" and rule.names <= whole
        if frozenset((rule.left, rule.right)) in differing
    ]


def ends(
    rules: Sequence[Rule], key: str, upper: bool, known: Collection[str], past: Sequence[str] = ()
) -> list[Expr]:
    """List a field's upper or lower ends, in terms of the `known` names only.

    Another name gives way to its own ends: with r unknown, l < r <= n makes n - 1 an end of l.
    """

    def resolved(end: Expr) -> Iterator[Expr]:
        if not (unknown := sorted(end.names.difference(known))):
            yield end
        elif len(past) < _LONGEST_CHAIN:
            name, others = unknown[0], dict.fromkeys(end.names, 5)
            grows = end.value(others | {name: 50}) >= end.value(others | {name: 1})
            for its in ends(rules, name, upper == grows, known, [*past, key]):
                try:
                    replaced = end.replacing({name: its})
                except ValueError:  # as m ** n may be, it is too large to bound anything
                    continue
                yield from resolved(replaced)

    solved = (rule.end(key) for rule in rules if rule.names.isdisjoint(past))
    own = [found[1] for found in solved if found and found[0] == upper]
    return list(dict.fromkeys(found for end in own for found in resolved(end)))
