"""operator, beyond the operators themselves."""

from typing import Any

import cpkit


def itemgetter(first: Any, *others: Any) -> Any:
    cpkit.require(len(others) < 3, "`itemgetter` is supported for up to three items")
    if len(others) == 0:
        return lambda row: row[first]
    if len(others) == 1:
        return lambda row: (row[first], row[others[0]])
    return lambda row: (row[first], row[others[0]], row[others[1]])
