"""Python in, C++ out: a file that prints and exits as the source does on PyPy, or a refusal."""

import ast
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from bundler.base.diagnostics import Diagnostic, Place, UserError
from bundler.native import checks
from bundler.native.analyse import Analysis, live_copies
from bundler.native.emit import emit
from bundler.native.infer import infer
from bundler.native.normalise import normalise
from bundler.native.refusal import Refusal
from bundler.native.variables import Module
from bundler.program.text.source import Source

_DEEPEST = 6000  # frames; inference follows the program's calls with calls of its own


class Translation(NamedTuple):
    code: Source  # C++, with the origin of each line
    warnings: tuple[Diagnostic, ...]


def translate(source: Source, is_traced: bool = False) -> Translation:
    """Translate one module, or raise UserError.

    A traced program tells which lines of `source` it is running: see runtime/trace.hpp.
    """
    with _refusals_as_errors(source), _room_to_recurse():
        module = Module(normalise(source))
        solver, main = infer(module)
        copies = live_copies(main)
        checks.refuse_what_was_refused(copies)
        analysis = Analysis(solver, copies)
        checks.check(analysis)
        lines = emit(analysis, source.text, is_traced)
    origins = [source.origins[line.origin - 1] if line.origin else None for line in lines]
    code = Source("\n".join(line.text for line in lines), origins)
    inexact = [_inexact(_place(source, node)) for node in checks.inexact_calls(analysis)]
    return Translation(code, tuple(inexact[:1]))


def _place(source: Source, node: ast.AST | None) -> Place | None:
    return source.place(node) if node and hasattr(node, "lineno") else None


def _inexact(place: Place | None) -> Diagnostic:
    message = "this comes from the judge's C library, whose last bit may differ from PyPy's"
    hint = "it matters only where floats are compared or printed exactly"
    return Diagnostic("last-bit", message, hint, place, "warning")


@contextmanager
def _refusals_as_errors(source: Source) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        place, reason, fix = _place(source, refusal.node), refusal.reason, refusal.fix
        if variable := refusal.variable:
            seen = [(what, _place(source, node)) for what, node in variable.first_seen.items()]
            parts = [f"{what} from line {where.line}" for what, where in seen if where]
            reason = f"`{variable.name}` holds {' and '.join(parts)}, and {reason}"
            fix = f"keep each kind of value in a variable of its own, or {fix}"
        hint = f"{fix}; or stay with Python: --runtime pypy"
        raise UserError.of("no-translation", reason, hint, place) from None


@contextmanager
def _room_to_recurse() -> Iterator[None]:
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(max(limit, _DEEPEST))
    try:
        yield
    finally:
        sys.setrecursionlimit(limit)
