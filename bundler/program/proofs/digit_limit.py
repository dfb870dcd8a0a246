"""Python refuses to read or print an int of over 4,300 digits, unless that limit is lifted."""

import ast
from collections.abc import Sequence

from bundler.program.facts import Facts

_MAKERS = [f"builtins.{name}" for name in ("__import__", "eval", "exec", "int", "pow", "sum")]


def may_strike(modules: Sequence[Facts]) -> bool:
    """The source does not tell how long its numbers get, so any number that it makes counts."""
    return not any(map(_sees_to_it, modules)) and any(
        facts.nodes(ast.BinOp, ast.AugAssign, ast.alias) or facts.names.possible_uses(*_MAKERS)
        for facts in modules
    )


def _sees_to_it(facts: Facts) -> bool:
    setters = facts.names.calls("sys.set_int_max_str_digits")
    is_set = any(facts.parents[call] in facts.body for call in setters)
    return is_set or bool(facts.names.possible_uses("sys.get_int_max_str_digits"))
