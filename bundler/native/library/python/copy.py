"""copy, for lists and for what cannot change."""

from typing import Any

import cpkit


def copy_(x: Any) -> Any:
    cpkit.require(
        isinstance(x, (list, dict, set, int, float, str, tuple)),
        "`copy` is supported only for built-in types",
    )
    return x.copy() if isinstance(x, (list, dict, set)) else x


def deepcopy(x: Any) -> Any:
    if not isinstance(x, list):
        cpkit.require(
            x is None or isinstance(x, (int, float, str)),
            "`deepcopy` is supported only for lists of one or two levels",
        )
        return x
    copies: Any = {}  # a row that is there twice is so in the copy too
    return [copy_row(item, copies) if isinstance(item, list) else copy_item(item) for item in x]


def copy_row(row: Any, copies: Any) -> Any:
    if cpkit.address(row) not in copies:
        copies[cpkit.address(row)] = [copy_item(item) for item in row]
    return copies[cpkit.address(row)]


def copy_item(x: Any) -> Any:
    cpkit.require(
        x is None or isinstance(x, (int, float, str)),
        "`deepcopy` is supported only for lists of one or two levels",
    )
    return x
