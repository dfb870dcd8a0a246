"""The mode in which a call opens a file."""

import ast

from bundler.program.text.nodes import has_star


def open_mode(call: ast.Call, index: int = 1) -> str | None:
    """Return "rb" for `open(name, "rb")`, or None if it is computed. `index` is its position."""
    given = [*call.args[index:], *(k.value for k in call.keywords if k.arg in ("mode", None))]
    match given:
        case _ if has_star(call.args):
            return None
        case []:
            return "r"
        case [ast.Constant(str(mode)), *_]:
            return mode
    return None
