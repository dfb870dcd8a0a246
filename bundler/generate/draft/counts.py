"""Numbers of rows, items or letters that follow from earlier numbers in the input."""

import re
from collections.abc import Callable, Iterator, Mapping
from itertools import combinations
from typing import NamedTuple

_MOST_SLOTS = 8  # the latest
INTEGER = re.compile(r"0|-?[1-9][0-9]{0,19}")


class Slot(NamedTuple):
    """A field that holds one number."""

    line: int  # which `Line` of the layout
    column: int


Scope = Mapping[Slot, int]

# Each way to get a count from earlier numbers: its cost, and its value.
_FORMS: dict[str, tuple[float, Callable[..., int]]] = {
    "{}": (0, lambda a: a),
    "{} - 1": (0.5, lambda a: a - 1),
    "2 * {}": (1.2, lambda a: 2 * a),
    "{} + 1": (1.4, lambda a: a + 1),
    "2 * {} - 1": (2.0, lambda a: 2 * a - 1),
    "{} - 2": (2.2, lambda a: a - 2),
    "3 * {}": (2.2, lambda a: 3 * a),
    "2 ** {}": (2.4, lambda a: 1 << min(a, 40) if a >= 0 else -1),
    "{} * {}": (2.0, lambda a, b: a * b),
    "{} + {}": (2.0, lambda a, b: a + b),
}


class Count(NamedTuple):
    """A number of rows, items or letters, such as n - 1."""

    form: str  # one of _FORMS, or a constant's digits
    slots: tuple[Slot, ...] = ()

    def value(self, scope: Scope) -> int | None:
        if not self.slots:
            return int(self.form)
        known = all(slot in scope for slot in self.slots)
        return _FORMS[self.form][1](*(scope[slot] for slot in self.slots)) if known else None


def counts_from(scope: Scope) -> Iterator[tuple[float, Count]]:
    slots = list(scope)[-_MOST_SLOTS:]
    for form, (cost, _) in _FORMS.items():
        for chosen in combinations(slots, form.count("{}")):
            yield cost, Count(form, chosen)
