"""The stages after the scan, in order. Each raises UserError with every reason for a refusal."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from bundler.base.diagnostics import Place, UserError
from bundler.pack.assembled import Assembled
from bundler.pack.bundle import Bundle, TracedBundle
from bundler.pack.checks import check_for_judge, check_modules
from bundler.pack.emit import emit
from bundler.pack.explain import report
from bundler.pack.flat import flatten
from bundler.pack.link import link
from bundler.pack.scan.program import Program
from bundler.pack.trim import trim
from bundler.pack.tuning import tune_solution, untuned_if_only_that_fits
from bundler.program.request import Request
from bundler.program.text.source import OverlappingEdits


def pack(program: Program, request: Request) -> Bundle:
    """Bundle a program as Python."""
    with faults_as_refusals(program):
        assembled = assemble(program, request)
        emitted = _as_python(assembled, request)
        fitted = untuned_if_only_that_fits(emitted, request, partial(_as_python, assembled))
        return report(fitted, request)


def _as_python(assembled: Assembled, request: Request) -> Assembled:
    tuned = tune_solution(assembled, request)
    accepted = check_for_judge(tuned, request)
    return emit(accepted, request)


def pack_cpp(program: Program, request: Request) -> Bundle:
    """Bundle a program as C++. Python's tuning, traps and versions do not apply."""
    from bundler.pack.cpp import translate  # a Python bundle needs none of the translator
    from bundler.pack.cpp.header import under_header
    from bundler.pack.cpp.named_files import with_named_files

    with faults_as_refusals(program):
        assembled = assemble(program, request)
        translated = translate(assembled, request)
        redirected = with_named_files(translated, request)
        emitted = under_header(redirected, request)
        return report(emitted, request)


def pack_traced(program: Program, request: Request) -> TracedBundle:
    from bundler.pack.cpp import translate_traced

    with faults_as_refusals(program):
        return translate_traced(assemble(program, request))


def assemble(program: Program, request: Request) -> Assembled:
    """Run the stages that every back end shares: they leave one untuned module, if they can."""
    with faults_as_refusals(program):
        trimmed = trim(program)
        linked = link(trimmed, request)
        checked = check_modules(linked, request)
        return flatten(checked, request)


@contextmanager
def faults_as_refusals(program: Program) -> Iterator[None]:
    try:
        yield
    except RecursionError:
        message = "the program is nested more deeply than the bundler can follow"
        hint = "split the longest expression, or the longest chain of imports"
        raise UserError.of("too-deep", message, hint, Place(program.main.path)) from None
    except OverlappingEdits as error:
        message = "two of the bundler's changes meet on this line, which is a fault of cpkit's"
        hint = "write the statement more plainly, on a line of its own"
        raise UserError.of("bundler-fault", message, hint, error.place) from None
