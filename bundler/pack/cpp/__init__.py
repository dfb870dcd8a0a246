"""The stages that make an assembled program one C++ file."""

from bundler import gate, native
from bundler.base.diagnostics import UserError
from bundler.pack.assembled import Assembled
from bundler.pack.bundle import TracedBundle
from bundler.program.request import Request
from bundler.program.text.source import Source


def translate(assembled: Assembled, request: Request) -> Assembled:
    python = _one_module(assembled)
    code, warnings = native.translate(python)
    return assembled._replace(
        main=code,
        warnings=(*assembled.warnings, *gate.not_allowed(warnings, python, request)),
        added_code=("the C++ runtime",),
    )


def translate_traced(assembled: Assembled) -> TracedBundle:
    python = _one_module(assembled)
    return TracedBundle(native.translate(python, is_traced=True).code.text, tuple(python.origins))


def _one_module(assembled: Assembled) -> Source:
    if cause := assembled.forced_by:
        message = f"C++ needs the program as one module, and {cause.message}"
        hint = f"{cause.hint or 'do without this'}; or stay with Python: --runtime pypy"
        raise UserError.of("no-translation", message, hint, cause.place)
    return assembled.main
