"""The runtime's sort and `max` serve only where no result could tell them from PyPy's."""

from collections.abc import Callable, Collection
from functools import partial

from bundler.native.infer.build import builtin, literal, tuple_of
from bundler.native.infer.context import Context
from bundler.native.infer.protocols import item_type, items
from bundler.native.tree import Expression
from bundler.native.types import Box, Record, Series, Type, has_kind


def _sort(name: str, keys_at: int, context: Context, *values: Expression) -> Expression | None:
    if name != "sorted" and not has_kind(values[0].type, "list"):
        return None
    is_plain = _has_full_order(item_type(items(context, values[keys_at])))
    return None if is_plain else context.call(f"timsort.{name}", *values)


def _max(context: Context, *values: Expression) -> Expression | None:
    """The runtime asks `<`, where Python asks `>`."""
    source = values[0] if len(values) == 1 else tuple_of(*values)
    if _has_full_order(item_type(items(context, source))):
        return None
    return context.call("builtins.best", source, literal(None), builtin("Ellipsis"), literal(True))


def _has_full_order(type: Type, seen: Collection[Box] = ()) -> bool:
    """Tell values that every stable sort leaves in the same order: no instances, and no sets."""
    for only in type:
        if isinstance(only, Record | Series):
            parts = only.fields if isinstance(only, Record) else [only.item]
            if not all(_has_full_order(part, seen) for part in parts):
                return False
        elif isinstance(only, Box) and only not in seen:
            is_sequence = only.kind in ("list", "deque")
            if not is_sequence or not _has_full_order(only.cell("item").type, [*seen, only]):
                return False
    return True


RULES: dict[tuple[str, int | None], Callable[..., Expression | None]] = {
    ("max", 1): _max,
    ("max", 2): _max,
    ("sorted", 1): partial(_sort, "sorted", 0),
    (".sort", 1): partial(_sort, "sort", 0),
    ("cpkit.sort", 2): partial(_sort, "sort", 0),
    ("cpkit.sort_by", 3): partial(_sort, "sort_by", 1),
}
